"""A stranger's pack is safe to load: it stays in its folder, and past a limit it is refused."""

import cProfile
import os
import pstats
import re
import tracemalloc

import pytest
from command_line import needs_caps, run_capped
from pack_files import problems, write_pack

from wyrdlight.packs import PackError, limits
from wyrdlight.packs.folders import read_folder
from wyrdlight.packs.logo import club_logo
from wyrdlight.packs.problems import Report
from wyrdlight.packs.sources import compile_packs

pytestmark = pytest.mark.slow

RULE = "rules:\n  - {id: fog, name: Fog, summary: Thick.}\n"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")


def rules(count, prefix="r", more=""):
    return "rules:\n" + "".join(
        f"- {{id: {prefix}{n}, name: R, summary: S{more}}}\n" for n in range(count)
    )


def multiplying_aliases(seed):
    return f"a0: &a0 [{seed}]\n" + "".join(
        f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 12)
    )


SQUARES = "{change: s0, set: 99999}, {change: hit, add: s40}" + "".join(
    f", {{change: s{n + 1}, set: s{n}, per: s{n}}}" for n in range(40)
)
PAST_A_LIMIT = {
    "aliases that multiply": (lambda: {"a.yaml": multiplying_aliases("x")}, "every alias"),
    "aliases of a long text": (lambda: {"a.yaml": multiplying_aliases("x" * 9**6)}, "every alias"),
    "an alias of itself": (lambda: {"a.yaml": "rules: &a [*a]"}, "alias of nothing"),
    "deep brackets": (lambda: {"a.yaml": "rules: " + "[" * 400_000}, "levels deep"),
    "deep dashes": (lambda: {"a.yaml": "- " * 400_000 + "x"}, "levels deep"),
    "deep aliases": (
        lambda: {"a.yaml": "- &a0 []\n" + "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(9999))},
        "levels deep",
    ),
    "a large file": (lambda: {"a.yaml": b"#" * (limits.MOST_FILE_BYTES + 1)}, "larger than"),
    "a large pack": (
        lambda: {f"{n}.yaml": b"#" * limits.MOST_FILE_BYTES for n in range(5)},
        f"larger than {limits.MOST_PACK_BYTES:,}",
    ),
    "many files": (lambda: {f"{n}.yaml": "" for n in range(limits.MOST_FILES)}, "200 files"),
    "many entries": (lambda: {"a.yaml": rules(limits.MOST_ENTRIES + 1)}, "5,000 entries"),
    "many values": (lambda: {"a.yaml": "rules: [" + "a," * 400_000 + "]"}, "100,000 values"),
    "many CSV rows": (lambda: {"a.csv": "name,s\n" + "a,1\n" * 240_000}, "5,000 rows"),
    "many CSV columns": (lambda: {"a.csv": "name,s" + ",x" * 400_000}, "search stopped"),
    "many faults": (lambda: {"a.yaml": rules(4000, more=", see_also: r-x")}, "search stopped"),
    "a long number": (
        lambda: {"a.yaml": rules(1, more=", price: " + "9" * 500_000)},
        "at most 100,000",
    ),
    "a long chain of traits": (
        lambda: {
            "a.yaml": "traits:\n"
            + "".join(
                f"- {{id: t{n}, name: T, summary: S, traits: t{n - 1}}}\n" for n in range(999)
            )
        },
        "100 traits",
    ),
    "a number squared again and again": (
        lambda: {"a.yaml": rules(1, more=f", effects: [{SQUARES}]")},
        "vast",
    ),
    "huge dice": (
        lambda: {"a.yaml": rules(150, more=", dice: 10D100, rows: [{roll: 1+}]")},
        "add up to 200",
    ),
}


# These fill the list of problems, or show only in a calculation. The rest share a run and its cap.
ALONE = [
    *("many CSV columns", "many faults", "a long chain of traits", "huge dice"),
    "a number squared again and again",
]


@needs_caps
@pytest.mark.parametrize("case", ALONE)
def test_refused_alone_under_a_cap_on_memory_and_time(tmp_path, case):
    files, words = PAST_A_LIMIT[case]
    result = run_capped("check", write_pack(tmp_path, files=files()), megabytes=400, seconds=20)
    assert result.returncode == 2, result.stderr[-500:]
    assert words in result.stderr


@needs_caps
def test_refused_together_under_a_cap_on_memory_and_time(tmp_path):
    expected = {
        write_pack(tmp_path, pack_id=f"club-{number:02}", files=files()): words
        for number, (case, (files, words)) in enumerate(PAST_A_LIMIT.items())
        if case not in ALONE
    }
    result = run_capped("check", *expected, megabytes=400, seconds=20)
    assert result.returncode == 2, result.stderr[-500:]
    said = re.split(r"\n(?=\S)", result.stderr)
    for folder, words in expected.items():
        assert any(str(folder) in each and words in each for each in said), (words, result.stderr)


def test_too_many_packs(tmp_path):
    (problem,) = problems(*[write_pack(tmp_path)] * (limits.MOST_PACKS + 1))
    assert f"more than {limits.MOST_PACKS} packs" in problem.message


def cost(folder):
    """Return the calls made and the peak memory, which unlike a time are the same on every run."""
    report = Report()
    folders = [read_folder(folder, report)]
    tracemalloc.start()
    with cProfile.Profile() as profile:
        compile_packs(folders, report)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    report.raise_any()
    return pstats.Stats(profile).total_calls, peak


def test_ten_times_the_pack_costs_ten_times_as_much(tmp_path):
    more = (
        ", text: 'See [[r0]], {n}.', figures: {n: 1}, see_also: [r1], dice: D6,"
        " rows: [{roll: 1-6}], effects: [{change: hit, add: n, when: shooting}]"
    )

    def pack(size):
        table = "name,range\n" + "".join(f"Gun {n},12\n" for n in range(size))
        files = {"guns.csv": table}
        return write_pack(tmp_path / str(size), rules(size, more=more), pack_id="core", files=files)

    _, usual, tenfold = (cost(pack(size)) for size in (2, 20, 200))
    assert tenfold[0] <= 11 * usual[0]
    assert tenfold[1] <= 11 * usual[1]


def test_a_tag_runs_no_code(tmp_path):
    made = tmp_path / "made"
    (problem,) = problems(write_pack(tmp_path, f"rules: !!python/object/apply:os.mkdir ['{made}']"))
    assert "tag" in problem.message
    assert not made.exists()


@pytest.mark.parametrize("name", ["../up", "/root", "a/b", "..", "a\\b", "a.html", "'a\n\n  b'"])
def test_an_id_is_never_a_path(tmp_path, name):
    manifest = f"format: 1\nid: {name}\ntitle: A\nsummary: B\n"
    folder = write_pack(tmp_path, RULE.replace("fog", name), files={"pack.yaml": manifest})
    assert [problem.message[:14] for problem in problems(folder)] == ['"id" cannot be'] * 2


@posix_only
def test_a_link_out_of_the_folder_is_not_read(tmp_path):
    (tmp_path / "private.yaml").write_text("private-words: 1")
    folder = write_pack(tmp_path)
    (folder / "more.yaml").symlink_to(tmp_path / "private.yaml")
    (problem,) = problems(folder)
    assert "outside the pack's folder" in problem.message


@posix_only
def test_pipes_and_loops_are_not_opened(tmp_path):
    folder = write_pack(tmp_path)
    os.mkfifo(folder / "pipe.yaml")
    (folder / "loop.yaml").symlink_to("loop.yaml")
    assert ["no ordinary file" in problem.message for problem in problems(folder)] == [True] * 2


PNG = b"\x89PNG\r\n\x1a\n"
SVG = '<svg xmlns="http://www.w3.org/2000/svg">%s</svg>'


def with_logo(parent, name, content):
    return write_pack(parent, manifest=f"site: {{logo: '{name}'}}", files={name: content})


def test_a_logo_is_a_picture(tmp_path):
    drawing = SVG % '<linearGradient id="a"/><circle r="4" style="fill:url(#a)"/>'
    assert club_logo([with_logo(tmp_path / "a", "Logo.PNG", PNG)]) == (".png", PNG)
    assert club_logo([with_logo(tmp_path / "b", "a.svg", drawing)]) == (".svg", drawing.encode())
    assert club_logo([write_pack(tmp_path)]) is None


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("../logo.png", PNG, "outside"),
        ("logo.png", PNG + bytes(limits.MOST_LOGO_BYTES), "larger than"),
        ("logo.png", "<script>alert(1)</script>", "not the picture"),
        ("logo.html", PNG, "not the picture"),
        ("logo.svg", SVG % "<script>alert(1)</script>", "shapes"),
        ("logo.svg", SVG % '<g onload="alert(1)"/>', "shapes"),
        ("logo.svg", SVG % "<foreignObject/>", "shapes"),
        ("logo.svg", SVG % '<use href="other.svg#a"/>', "shapes"),
        ("logo.svg", SVG % "<style>@import 'other.css';</style>", "shapes"),
        ("logo.svg", '<!DOCTYPE svg [<!ENTITY a "b">]>' + SVG % "&a;", "shapes"),
    ],
    ids=lambda value: "",
)
def test_a_logo_that_is_more_than_a_picture(tmp_path, name, content, words):
    with pytest.raises(PackError, match=words) as raised:
        club_logo([with_logo(tmp_path, name, content)])
    assert raised.value.problems[0].place.line == 5
