"""Everything that can be found wrong with packs, in one run."""

from collections.abc import Sequence
from typing import NamedTuple

from ..book.overlaps import Overlap, overlaps
from ..rulebook import Rulebook
from .folders import Folder, built_in_folders, read_folders
from .logo import read_logo
from .problems import Place, Problem, Report
from .proving import prove, warnings_on
from .sources import compile_packs, pack_ids, pack_warnings


class Checked(NamedTuple):
    """Packs with no problem, and what their author should still know.

    Attributes:
        packs: The ids of the packs that were named.
        reviews: What their drafts ask a person to check.
        overlaps: Where one of them and another pack change the same thing.
        warnings: What is probably not read as its author meant.
    """

    rulebook: Rulebook
    packs: list[str]
    reviews: list[tuple[Place, str]]
    overlaps: list[Overlap]
    warnings: Sequence[Problem] = ()


def check_packs(dirs: Sequence[Folder]) -> Checked:
    """Load packs and run their worked examples. With no folders, check the built-in packs.

    Raises:
        PackError: With every problem, each by file and line.
    """
    report = Report()
    folders = read_folders(dirs, report)
    compiled = compile_packs(folders, report)
    rulebook, index = compiled.rulebook, compiled.ids
    packs = pack_ids(dirs) if dirs else list(rulebook.packs)
    for source in index.sources.values():
        read_logo(source, report)
    prove(compiled, packs, report)
    report.raise_any()
    reviews = [
        (written.fields.at("review", number), note)
        for written in index.entries.values()
        if written.pack in packs
        for number, note in enumerate(written.fields.get("review", ()))
    ]
    own = [o for o in overlaps(rulebook) if any(change.pack in packs for change in o.changes)]
    entries = (entry for pack in packs for entry in rulebook.of_pack[pack])
    warnings = {*pack_warnings(dirs or built_in_folders()), *warnings_on(compiled, entries)}
    return Checked(rulebook, packs, reviews, own, sorted(warnings))
