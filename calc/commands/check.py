"""``wyrdlight check``: report every problem of some packs, and run their worked examples."""

from collections.abc import Iterator
from pathlib import Path

import click

from ..book.overlaps import overlaps
from ..packs.checking import Checked, check_packs
from ..packs.problems import PackError, printable
from ..rulebook.text import counted
from .pack_warnings import warn_about, warning_text


@click.command("check")
@click.argument("folders", metavar="[DIR]...", nargs=-1, type=click.Path(path_type=Path))
def command(folders: tuple[Path, ...]) -> None:
    """Check packs and run their worked examples.

    Name a pack together with any that it requires. With no DIR, it checks the built-in packs.
    A pack that is one YAML file is named by that file.
    """
    try:
        checked = check_packs(folders)
    except PackError:
        # An unread file or a cut line is often the cause of a problem.
        warn_about(folders)
        raise
    if checked.warnings:
        click.echo(f"{warning_text(checked.warnings)}\n")
    click.echo("\n".join(map(printable, _lines(checked))))


def _contests(checked: Checked) -> Iterator[str]:
    """Give those of the club's own game in full, and only count the rest."""
    rulebook = checked.rulebook
    contests = every = [overlap for overlap in checked.overlaps if overlap.is_contest]
    if rulebook.default_packs is not None:
        game = rulebook.choose([*rulebook.default_packs, *checked.packs])
        met = (each for each in overlaps(rulebook, game) if each.is_contest)
        contests = [each for each in met if any(c.pack in checked.packs for c in each.changes)]
    if contests:
        yield "Changed by more than one pack:"
        for overlap in contests:
            yield f"  {overlap.subject}" + (f" ({overlap.entry})" if overlap.entry else "")
            yield from (f"    {change.pack}: {change.text}" for change in overlap.changes)
            yield f"    {overlap.verdict}"
        yield ""
    if (others := len(every) - len(contests)) > 0:
        count = counted(others, "overlap")
        yield f'{count} with packs that are off by default: see "Where packs meet" on the site.'
        yield ""


def _lines(checked: Checked) -> Iterator[str]:
    rulebook = checked.rulebook
    if checked.reviews:
        yield "To review:"
        yield from (f"  {place}: {note}" for place, note in checked.reviews)
        yield ""
    yield from _contests(checked)
    for pack in checked.packs:
        entries, rulings, examples = (
            sum(each["pack"] == pack for each in every)
            for every in (rulebook.entries.values(), rulebook.rulings.values(), rulebook.examples)
        )
        yield (
            f"{pack}: no problems. {counted(entries, 'entry', 'entries')}, "
            f"{counted(rulings, 'ruling')}, {counted(examples, 'worked example')} passed."
        )
    if checked.warnings:
        yield f"See the {counted(len(checked.warnings), 'warning')} above."
