"""Whatever a pack holds, reading it gives a result or our own error."""

import copy
import functools
from contextlib import suppress
from pathlib import Path

import yaml
from fuzzing import seeded
from hypothesis import given
from hypothesis import strategies as st
from pack_files import KEPT_PACK

from wyrdlight.book.overlaps import overlaps
from wyrdlight.dice import roll
from wyrdlight.packs import PackError, value_formats
from wyrdlight.packs.export import downloads
from wyrdlight.packs.folders import PackFolder, read_folders
from wyrdlight.packs.problems import Report
from wyrdlight.packs.sources import compile_packs, read_sources

KEPT = {path.name: path.read_bytes() for path in KEPT_PACK.iterdir() if path.suffix != ".svg"}
PIECES = [
    *"0169+-−–.,;:\"'″½²٣dD /|#&*!?{}[]\t\n",
    *("66", "100", "1e9", "nan", "user", " gc", " or less", "[[", "]]", "- ", ": ", "null", "\\"),
]
scraps = st.lists(st.sampled_from(PIECES), max_size=7).map("".join) | st.text(max_size=8)


@seeded(250)
@given(scraps)
def test_typed_values(text):
    for read in value_formats.FORMATS.values():
        with suppress(value_formats.Unreadable):
            clean = read(text)
            if read in (
                value_formats.whole,
                value_formats.dice,
                value_formats.roll,
                value_formats.strength,
            ):
                assert read(str(clean)) == clean


@seeded(60)
@given(st.integers(1, 4), st.integers(2, 20), st.integers(-9, 9), st.sampled_from(["", " "]))
def test_dice_mean_what_was_typed(count, sides, bonus, gap):
    added = f"{gap}{'−' if bonus < 0 else '+'}{gap}{abs(bonus)}"
    totals = list(roll(value_formats.dice(f"{count}d{sides}{added}")).weights)
    assert totals == list(range(count + bonus, count * sides + bonus + 1))


@seeded(60)
@given(st.integers(0, 999), st.sampled_from(".,"), st.sampled_from(["", '"', " ″", " inches"]))
def test_distances_mean_what_was_typed(tenths, point, unit):
    assert value_formats.distance(f"{tenths // 10}{point}{tenths % 10}{unit}") == tenths / 10


@seeded(300)
@given(st.sampled_from(sorted(KEPT)), st.data())
def test_damaged_files(name, data):
    content = KEPT[name]
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(content)))
        put = data.draw(scraps.map(str.encode) | st.binary(max_size=3))
        content = content[:at] + put + content[at + data.draw(st.integers(0, 9)) :]
    report = Report()
    with suppress(PackError):
        read_sources([PackFolder(Path("kept"), KEPT | {name: content})], report)
    for problem in report.problems:
        assert problem.place.line >= 1
        assert problem.advice


def places(node):
    """Yield the path to every value of a file."""
    for step in range(len(node)) if isinstance(node, list) else node:
        yield (step,)
        if isinstance(node[step], list | dict):
            yield from ((step, *path) for path in places(node[step]))


def follow(node, path):
    return functools.reduce(lambda inner, step: inner[step], path, node)


FILES = {
    name: yaml.load(KEPT[name].replace(b"null", b"'-'"), yaml.BaseLoader)
    for name in ("pack.yaml", "rules.yaml")
}
PLACES = list(places(FILES))
WORDS = sorted({str(follow(FILES, path)) for path in PLACES})
strays = st.one_of(
    scraps,
    st.sampled_from(WORDS),
    st.sampled_from([None, [], {}, [[]], [{}], [None]]),
    st.sampled_from(PLACES).map(lambda path: follow(FILES, path)),
)


def compiled(files):
    changed = {name: yaml.safe_dump(content).encode() for name, content in files.items()}
    report = Report()
    folders = [*read_folders([], report), PackFolder(Path("kept"), KEPT | changed)]
    return compile_packs(folders, report).rulebook, report.problems


def test_the_pack_is_sound_before_it_is_changed():
    assert compiled(FILES)[1] == []


@seeded(40)
@given(st.sampled_from(PLACES), strays)
def test_any_value_in_any_field(path, stray):
    files = copy.deepcopy(FILES)
    follow(files, path[:-1])[path[-1]] = stray
    rulebook, problems = compiled(files)
    if problems:
        assert all(problem.place.file.startswith("kept") for problem in problems)
    else:
        assert rulebook.choose(rulebook.packs).entries
        assert all(overlap.verdict for overlap in overlaps(rulebook))
        assert all(downloads(rulebook).values())
