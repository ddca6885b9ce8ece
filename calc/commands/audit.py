"""``wyrdlight audit``: list the figures of an article that a pack lacks."""

from pathlib import Path

import click

from ..articles.optional_libraries import explaining_missing_library
from .options import pack_option


@click.command("audit", short_help="List an article's figures that a pack lacks.")
@click.argument("article", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument(
    "folder", metavar="DIR", type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@pack_option
def command(article: Path, folder: Path, packs: tuple[Path, ...]) -> None:
    """List the article's dice, distances, modifiers and prices that the pack lacks.

    Exits with 1 if it lacks any.
    """
    with explaining_missing_library():
        from ..articles.audit import audit

    count, gaps = audit(article, folder, packs)
    for gap in gaps:
        where = f"is not in {' or '.join(gap.near[:3])}, though the pack has it elsewhere"
        verdict = where if gap.near else "is not in the pack"
        click.echo(f"{article}:{gap.line}: {gap.kind} {gap.written} {verdict}\n    {gap.context}")
    lacking = sum(not gap.near for gap in gaps)
    click.echo(
        f"{count} figures in the article: {lacking} not in the pack, "
        f"{len(gaps) - lacking} only in another entry."
    )
    if lacking:
        raise SystemExit(1)
