"""Uses a form's chooser as a reader does."""


def choose(page, name, row, search=None):
    """Open the list of the input `name`, search it, and tap the first row that starts so."""
    page.locator(f"#in-{name}").click()
    page.get_by_role("searchbox").fill(row if search is None else search)
    page.locator(f'dialog [data-words^="{row}"]:visible').first.click()
