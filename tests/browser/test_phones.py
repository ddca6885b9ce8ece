"""An iPhone, as far as Chromium can imitate one: no popovers, a notch, and the share sheet."""

import json
from pathlib import Path

import pytest
from harness.phones import HOME_SCREEN, IPHONE
from harness.server import hosted
from playwright.sync_api import expect

NO_POPOVERS = """
for (const name of ["popover", "showPopover", "hidePopover", "togglePopover"]) {
  delete HTMLElement.prototype[name];
}"""
# The sheet answers each call with the next of `outcomes`: an error's name, or nothing.
SHARE_SHEET = """
window.outcomes = [];
window.shared = [];
navigator.share = async ({files: [file]}) => {
  const outcome = outcomes.shift();
  if (outcome) throw new DOMException("", outcome);
  shared.push([file.name, await file.text()]);
};"""
UNDER_THE_EDGES = """([top, right, bottom, left]) => {
  const pinned = ".wl-header, #bt-bar, .wl-toasts, .wl-search, .wl-verdict";
  const shown = [...document.querySelectorAll("a, button, input, select, h1, [role=status]")]
    .filter((each) => each.checkVisibility())
    // These are out of sight, or reach the edges by their padding alone.
    .filter((each) => !each.matches(".wl-skip, .wl-to-workings, #bt-status"));
  return shown.filter((each) => {
    const box = each.getBoundingClientRect();
    const upright = each.closest(pinned) && box.top < innerHeight && box.bottom > 0;
    return box.width > 1 && (box.left < left || box.right > innerWidth - right
      || (upright && (box.top < top || box.bottom > innerHeight - bottom)));
  }).map((each) => each.outerHTML.slice(0, 80));
}"""


def without_popovers(page):
    """Give the attributes and the selector names that this browser does not know either."""

    def rename(route):
        response = route.fetch()
        route.fulfill(response=response, body=response.text().replace("popover", "unknown"))

    page.add_init_script(NO_POPOVERS)
    for pattern in ("**/*.html", "**/*.css"):
        page.route(pattern, rename)
    return page


def test_without_popovers_the_menu_and_previews_work(new_page, site_url):
    page = without_popovers(new_page(**IPHONE))
    page.goto(f"{site_url}glossary.html")
    menu, button = page.locator("#wl-menu"), page.get_by_role("button", name="Menu")
    expect(menu).to_be_hidden()
    for close in (
        button.tap,
        lambda: page.keyboard.press("Escape"),
        lambda: page.touchscreen.tap(200, 2),
    ):
        button.tap()
        expect(menu).to_be_in_viewport(ratio=1)
        expect(button).to_have_attribute("aria-expanded", "true")
        assert page.locator("#wl-content").bounding_box()["width"] == 390
        close()
        expect(menu).to_be_hidden()

    page.goto(f"{site_url}rules/into-the-dark/darksight.html")
    page.locator('#wl-content p a[href*="rules/"]:not([data-direct] a, [data-direct])').first.tap()
    expect(page.locator("#wl-preview")).to_be_in_viewport(ratio=1)


def test_without_popovers_or_scripts_the_menu_follows_the_page(new_page, site_url):
    page = without_popovers(new_page(**IPHONE, java_script_enabled=False))
    page.goto(f"{site_url}downloads.html")
    text, menu = (page.locator(each).bounding_box() for each in ("#wl-content", "#wl-menu"))
    assert text["width"] == menu["width"] == 390
    assert menu["y"] >= text["y"] + text["height"] - 1


def test_nothing_lies_under_the_notch_or_the_home_bar(new_page, site_url):
    page = new_page(**IPHONE)
    devtools = page.context.new_cdp_session(page)
    held = {(390, 844): (47, 0, 34, 0), (693, 320): (0, 44, 21, 44)}
    for address in ("calculators/bottle.html", "battle.html"):
        page.goto(site_url + address)
        page.wait_for_selector("[data-state=live], [data-settled]")
        assert "viewport-fit=cover" in page.locator("[name=viewport]").get_attribute("content")
        page.evaluate("Wyrdlight.notify('long', 'A long notice. '.repeat(6))")
        for (width, height), insets in held.items():
            page.set_viewport_size({"width": width, "height": height})
            named = dict(zip(("top", "right", "bottom", "left"), insets, strict=True))
            devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": named})
            for opener in ("Menu", "Search"):
                page.get_by_role("button", name=opener).first.tap()
                assert page.evaluate(UNDER_THE_EDGES, insets) == []
                page.keyboard.press("Escape")


@pytest.fixture
def app(new_page):
    page = new_page(**IPHONE)
    page.add_init_script(HOME_SCREEN + SHARE_SHEET)
    return page


def test_an_app_saves_a_battle_through_the_share_sheet(app, site_url):
    app.goto(f"{site_url}battle.html#bt-more")
    said, save = app.locator("#bt-status"), app.get_by_role("button", name="Save to a file")
    for outcome in ("AbortError", "DataError"):
        app.evaluate("(outcome) => outcomes.push(outcome)", outcome)
        save.tap()
        app.wait_for_function("!outcomes.length")
        expect(said).to_have_text("No file was saved.")

    app.evaluate("outcomes.push('NotAllowedError')")
    save.tap()
    again = app.get_by_role("button", name="Save or share")
    expect(again).to_be_visible()
    expect(said).to_be_empty()
    again.tap()
    expect(said).to_have_text("Shared wyrdlight-battle.json.")
    ((name, text),) = app.evaluate("shared")
    assert (name, json.loads(text)["kind"]) == ("wyrdlight-battle.json", "wyrdlight-battle")


def test_a_damaged_copy_is_offered_until_it_has_really_been_shared(app, site_url):
    app.goto(f"{site_url}downloads.html")
    app.evaluate("localStorage.setItem(`${Wyrdlight.storage.prefix}tonight`, 'torn')")
    offer = app.get_by_role("button", name="Download it")
    app.reload()
    app.evaluate("outcomes.push('AbortError')")
    offer.tap()
    app.reload()
    offer.tap()
    app.wait_for_function("shared[0]?.[1] === 'torn'")
    app.reload()
    expect(offer).to_have_count(0)

    app.get_by_role("link", name="rulebook.md").tap()
    app.wait_for_function("shared[0]?.[0] === 'rulebook.md'")


def test_downloads_and_addresses_without_a_slash_work_offline(new_page, site, homes):
    page = new_page(service_workers="allow")
    with hosted(site) as host:
        handler = host.RequestHandlerClass

        class Allowing(handler):
            def end_headers(self):
                self.send_header("Service-Worker-Allowed", "/")
                super().end_headers()

        host.RequestHandlerClass = Allowing
        bare = host.url.removesuffix("/")
        homes.append(bare)
        page.goto(f"{host.url}downloads.html")
        both = (
            "navigator.serviceWorker.getRegistrations().then((all) => all.filter((r) => r.active))"
        )
        expect(page.locator("html")).to_have_attribute("data-offline-state", "ready")
        page.evaluate(f"""async () => {{
            while ((await {both}).length < 2) await new Promise((go) => setTimeout(go, 50));
        }}""")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    with page.expect_download() as download:
        page.get_by_role("link", name="rulebook.md").click()
    assert download.value.suggested_filename == "rulebook.md"
    assert Path(download.value.path()).read_bytes() == (site / "downloads/rulebook.md").read_bytes()
    for address in (bare, f"{bare}/manual"):
        page.goto(f"{address}?from=poster")
        assert page.url == f"{address}/?from=poster"
        expect(page.locator("h1")).to_be_visible()
