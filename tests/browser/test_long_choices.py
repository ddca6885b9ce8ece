"""No choice outside the calculators widens its page or covers its neighbour."""

from pathlib import Path

from playwright.sync_api import expect

ROSTER = Path(__file__).parents[1] / "rosters" / "samples" / "wardens.mordheim.yml"
# Each select shows its own longest option, and then one as long as a club's pack may name a thing.
FAULTS = """(within) => {
  const top = document.querySelector(within);
  const controls = [...top.querySelectorAll("select, input, button, textarea")]
    .filter((each) => each.checkVisibility());
  const selects = controls.filter((each) => each.matches("select"));
  const faults = selects.length ? [] : ["no select is on show"];
  const check = (select) => {
    const box = select.getBoundingClientRect();
    const name = select.selectedOptions[0].text;
    const covers = (other) => {
      const { left, right, top, bottom } = other.getBoundingClientRect();
      return Math.min(right, box.right) - Math.max(left, box.left) > 1
        && Math.min(bottom, box.bottom) - Math.max(top, box.top) > 1;
    };
    const beside = select.closest("form, .bt-grid, [data-filters]") ?? select.parentElement;
    if (controls.some((other) => other !== select && beside.contains(other) && covers(other)))
      faults.push(`${name} covers a neighbour`);
    if (box.width < 44) faults.push(`${name} is too narrow to tap`);
    if (box.right > select.parentElement.getBoundingClientRect().right + 1)
      faults.push(`${name} spills out`);
    if ([document.documentElement, top].some((each) => each.scrollWidth > each.clientWidth + 1))
      faults.push(`${name} widens the page`);
  };
  for (const select of selects) {
    const chosen = select.selectedIndex;
    [...select.options].sort((a, b) => b.text.length - a.text.length)[0].selected = true;
    check(select);
    const clubs = new Option("A club's long name, ".repeat(6), "", true, true);
    select.add(clubs);
    check(select);
    clubs.remove();
    select.selectedIndex = chosen;
  }
  return faults;
}"""


def faults(page, within):
    found = []
    for width in (320, 390):
        page.set_viewport_size({"width": width, "height": 740})
        found += [f"{width}: {fault}" for fault in page.evaluate(FAULTS, within)]
    return found


def test_the_weapon_tables(page, site_url):
    page.goto(f"{site_url}topics/weapons.html")
    assert faults(page, "main") == []


def test_the_map(page, site_url):
    page.goto(f"{site_url}map.html")
    expect(page.locator("#mp")).to_have_attribute("data-state", "live")
    page.evaluate("document.querySelectorAll('#mp details').forEach((each) => each.open = true)")
    assert faults(page, "#mp") == []


def test_the_tracker(page, site_url):
    def open_(place):
        page.wait_for_selector("#battle[data-settled]")
        page.locator(f'#battle [data-open^="{place}"]:visible').first.click()
        page.wait_for_selector("#battle[data-settled]")

    page.set_viewport_size({"width": 390, "height": 740})
    page.goto(f"{site_url}battle.html")
    sheet = page.locator("#bt-sheet")
    page.wait_for_selector("#battle[data-settled]")
    found = faults(page, "#battle")
    open_("import-0")
    page.get_by_label("Choose a file").set_input_files(ROSTER)
    expect(sheet.locator("select")).to_be_visible()
    found += faults(page, "#bt-sheet")
    page.get_by_role("button", name="Use this roster").click()
    open_("import-1")
    open_("add-1")
    page.get_by_text("Type one in").click()
    found += faults(page, "#bt-sheet")
    assert found == []
