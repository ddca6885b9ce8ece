"""Runs axe-core in a page."""

from functools import cache

from wyrdlight.site.pyodide import npm_file

# Preloading would fetch the stylesheets, which a page in a folder may not do. Describing each
# element that passes would take half of the time.
_OPTIONS = {"preload": False, "resultTypes": ["violations"]}
_COLOUR_RULES = ["color-contrast", "link-in-text-block"]
# Axe's time grows with a page. Of rows or items with the very same markup, three tell it all.
DROP_REPEATS = """() => {
  const shape = (node) =>
    `<${[node.tagName, node.className, node.getAttributeNames(), [...node.children].map(shape)]}>`;
  for (const list of document.querySelectorAll("main :is(table, tbody, ul, ol)")) {
    const seen = {};
    for (const item of [...list.children]) {
      const key = shape(item);
      seen[key] = (seen[key] ?? 0) + 1;
      if (seen[key] > 3) item.remove();
    }
  }
}"""


@cache
def _source():
    return npm_file("axe-core", "axe.min.js").decode()


def faults(page, **options):
    """Return a line for each accessibility fault."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_source())
    script = "(options) => axe.run(options).then((all) => all.violations)"
    return [
        f"{violation['id']} at {node['target']}: {node['failureSummary']}"
        for violation in page.evaluate(script, _OPTIONS | options)
        for node in violation["nodes"]
    ]


def faults_in_the_dark(page):
    """Return a light page's faults in the dark scheme, which changes nothing but its colours."""
    page.emulate_media(color_scheme="dark")
    try:
        return [f"dark: {fault}" for fault in faults(page, runOnly=_COLOUR_RULES)]
    finally:
        page.emulate_media(color_scheme="light")
