"""Finds what a step left out, by counting the words that went in against those that came out.

No step is asked what it dropped, so a new finder cannot lose a line unseen.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from .figures import find_figures
from .records import Line

_WORD = re.compile(r"[^\W\d_]+|\d+")
_FUSED = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")


@dataclass
class Passage:
    """What was made of the lines from one place in an article to the next.

    Attributes:
        words: Each can stand for one word of the article.
        labels: Words such as "Range" that a field stands for, however often they are written.
        has_profile: Whether a run of digits may have been read as one value each.
    """

    words: Counter[str] = field(default_factory=Counter)
    labels: set[str] = field(default_factory=set)
    has_profile: bool = False

    def add(self, text: str = "", labels: str = "") -> None:
        self.words.update(map(_stem, _words(text)))
        self.labels.update(map(_stem, _words(labels)))

    def take(self, word: str) -> bool:
        """Use up a word, and return whether there was one."""
        if self.words[_stem(word)] > 0:
            self.words[_stem(word)] -= 1
            return True
        digits = Counter(re.findall("10$|.", word) if self.has_profile and word.isdigit() else ())
        is_held = bool(digits) and all(self.words[each] >= count for each, count in digits.items())
        self.words.subtract(digits if is_held else ())
        return is_held


def leftovers(lines: Iterable[Line], passages: dict[int, Passage]) -> Iterator[tuple[Line, str]]:
    """Yield each line that the passages, by their first lines, lack words of, with those words."""
    starts = sorted(passages)
    for line in lines:
        # A passage can start in the middle of a line, so the one before may hold its opening.
        place = bisect_left(starts, line.number)
        own = [start for start in starts[place : place + 1] if start == line.number]
        near = [passages[start] for start in own + starts[max(0, place - 1) : place]]
        words = _words(line.text)
        lacking = [
            word
            for word in words
            if not any(_stem(word) in each.labels for each in near)
            and not any(each.take(word) for each in reversed(near))
        ]
        if lacking:
            yield line, line.text if len(lacking) == len(words) else " ".join(lacking)


def _words(text: str) -> list[str]:
    """Return the words and numbers, with "1D6", "1,200" and "six inches" as a pack has them."""
    pieces, done = [], 0
    for figure in find_figures(text):
        pieces += [text[done : figure.start], f" {figure.value} "]
        done = figure.end
    return _WORD.findall(_FUSED.sub(" ", "".join([*pieces, text[done:]])))


def _stem(word: str) -> str:
    return word.casefold().removesuffix("s").lstrip("0") or word.casefold()
