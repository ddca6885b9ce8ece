"""The fixtures that save time must hide nothing."""

from harness.accessibility import DROP_REPEATS
from harness.pages import WarmPages

DIM_IN_THE_DARK = "@media (prefers-color-scheme: dark) { * { color: #111 !important } }"


def test_a_warm_page_comes_back_with_nothing_stored(browser, site_url):
    pages, seen = WarmPages(browser, site_url), []
    for _ in range(2):
        with pages.lent({}, [], bool) as page:
            page.goto(site_url)
            seen.append((page, page.evaluate("[localStorage.left, sessionStorage.left]")))
            page.evaluate("onpagehide = () => (localStorage.left = sessionStorage.left = 1), 0")
    page.context.close()
    assert seen == [(page, [None, None])] * 2


def test_axe_finds_an_odd_row_among_repeats_and_a_fault_of_the_dark_alone(tab, site_url, axe):
    tab.goto(f"{site_url}compare/index.html")
    rows = "<li>Row</li>" * 9 + "<li><img></li>"
    tab.locator("h1").evaluate(
        "(h1, list) => h1.insertAdjacentHTML('afterend', list)", f"<ul>{rows}</ul>"
    )
    tab.add_style_tag(content=DIM_IN_THE_DARK)
    tab.evaluate(DROP_REPEATS)
    found = {fault.partition(" at ")[0] for fault in axe(tab, dark_too=True)}
    assert found >= {"image-alt", "dark: color-contrast"} and "color-contrast" not in found
