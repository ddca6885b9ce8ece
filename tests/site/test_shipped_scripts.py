"""Scripts and styles reach the reader without their comments, and with all else."""

from wyrdlight.site.static_files import shipped_text

KEPT = """const a = /** @type {any} */ (b); // Why.
/** @type {any} */ (a).c = "/* build */";
/* release */ {}
const address = "https://example.org/*";
"""


def test_only_indents_and_whole_lines_of_comment_are_dropped(tmp_path):
    script = tmp_path / "a.js"
    script.write_bytes(
        f"// @ts-check\n  /**\n   * Two * three.\n   */\n  {KEPT}/* End. */\n".encode()
    )
    assert shipped_text(script).decode() == KEPT
