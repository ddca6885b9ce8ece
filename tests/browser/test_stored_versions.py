"""What the scripts kept under an earlier or a later release."""

import json

import pytest
from playwright.sync_api import expect

# As the first release stored them.
SET_UP = {"format": 1, "data": {"rules": ["psychology"], "rulings": {}, "at": 1}}
VISIT = "rules=into-the-dark"
TWO_RELEASES_LATER = """(kind) => {
  Wyrdlight.choices.formats[kind] = 3;
  Wyrdlight.storage.steps[kind] = {
    1: (data) => ({ ...data, added: [1] }),
    2: (data) => ({ ...data, added: [...data.added, 2] }),
  };
}"""
STORE = """Wyrdlight.store("tonight", {label: "set-up", check: (data) => data.added})"""


@pytest.fixture
def offline(tab, site_url):
    tab.goto(f"{site_url}offline.html")
    return tab


def put(page, area, name, value):
    """Store a value under one of the site's names, and return the expression that reads it."""
    place = f"{area}[Wyrdlight.storage.prefix + '{name}']"
    page.evaluate(f"(text) => {place} = text", json.dumps(value))
    return f"JSON.parse({place})"


def test_the_first_releases_set_up_and_visit_open(offline):
    put(offline, "localStorage", "tonight", SET_UP | {"data": SET_UP["data"] | {"more": 1}})
    put(offline, "sessionStorage", "tonight:visit", VISIT)
    offline.reload()
    assert offline.evaluate("Wyrdlight.setup.packs()") == ["into-the-dark"]
    assert offline.evaluate("Wyrdlight.setup.leaveLink(), Wyrdlight.setup.packs()") == [
        "psychology"
    ]


@pytest.mark.parametrize(("version", "had"), [(1, {}), (2, {"added": [1]})])
def test_carried_data_takes_only_the_steps_that_it_lacks(offline, version, had):
    offline.evaluate(TWO_RELEASES_LATER, "tonight")
    stores = {"tonight": {"format": version, "data": SET_UP["data"] | had}}
    carried = {"kind": "wyrdlight-data", "format": 1, "stores": stores}
    offline.get_by_label("Paste data").fill(json.dumps(carried))
    offline.get_by_role("button", name="Bring it in").click()
    expect(offline.locator("#carry-in")).to_have_text("Brought in your set-up.")
    assert offline.evaluate(f"{STORE}.load()") == SET_UP["data"] | {"added": [1, 2]}


def test_a_link_with_no_version_is_of_the_first(offline):
    offline.evaluate(TWO_RELEASES_LATER, "link")
    assert offline.evaluate("Wyrdlight.here.read().added") == [1, 2]


def test_data_on_which_a_step_fails_is_set_aside(offline):
    offline.evaluate(TWO_RELEASES_LATER, "tonight")
    put(offline, "localStorage", "tonight", SET_UP | {"format": 2})
    assert offline.evaluate(f"{STORE}.load()") is None
    aside = offline.evaluate("localStorage[Wyrdlight.storage.prefix + 'tonight:damaged:0']")
    assert json.loads(aside) == SET_UP | {"format": 2}


@pytest.mark.parametrize(
    ("area", "name"), [("localStorage", "tonight"), ("sessionStorage", "tonight:visit")]
)
def test_a_later_releases_data_is_explained_and_kept(offline, area, name):
    later = {"format": 99, "data": "in another shape"}
    stored = put(offline, area, name, later)
    offline.reload()
    expect(offline.locator("[data-notice]")).to_contain_text("from a newer Wyrdlight")
    offline.evaluate("Wyrdlight.setup.set({rules: ['psychology'], rulings: {}})")
    assert offline.evaluate(stored) == later
