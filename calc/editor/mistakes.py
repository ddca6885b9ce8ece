"""Puts what the checks found beside a form's fields, in words that need no YAML."""

import re

from ..packs.device import Mistake

IDLE = "A part of it changed no answer that was tried. Check that its conditions can all hold."
# A message and its advice, as the command line has them, and what a form says instead.
_REWORDED = (
    (r'cannot (?:read|set) .*?"\. (?=Write|Roll|Put|A figure|An effect)(.*)', r"\1"),
    (r'cannot set "(.*?)" of .* It has no such figure.*', r"This site's rule has no figure “\1”."),
    (r'"\w+" is longer than (.*?) letters\..*', r"This is longer than \1 letters. Shorten it."),
    (r"the row (.*) overlaps (.*) on line \d+\. (.*)", r"\1 overlaps \2. \3"),
    (r"a gap in the table: no row (.*)", r"There is no row \1"),
    (r'unknown (?:entry|trait|pack) "(.*?)"\..*', r"It names “\1”, which this site does not have."),
    (r'unknown (?:fact|input|option) "(.*?)"\..*', r"No rule here asks about “\1”."),
    (r'"(\w+)" is already patched .*', r"Another change already sets its \1. Edit that one."),
    (
        r"this effect.* changed no answer .*",
        IDLE,
    ),
    (r'(where both apply, this .*), which also set ".*', r"\1."),
    (r"longer than (.* keeps)\..*", r"The house rules would be longer than \1. Start another set."),
)


def in_words(mistake: Mistake) -> str:
    """Return a problem or a warning as a sentence or two."""
    said = f"{mistake.message} {mistake.advice}"
    for pattern, instead in _REWORDED:
        if found := re.fullmatch(pattern, said, re.DOTALL):
            said = found.expand(instead)
            break
    return said[0].upper() + said[1:]
