"""``wyrdlight export``: write the merged rulebook as open data."""

from pathlib import Path

import click

from ..packs import load_packs
from ..packs.export import FORMATS
from ..packs.export.saving import paths_of, save_export
from .options import pack_option
from .pack_warnings import warn_about


@click.command("export")
@click.option(
    "--format",
    "format_name",
    required=True,
    type=click.Choice(list(FORMATS), case_sensitive=False),
    help="JSON with its schema, one Markdown document, or CSV tables.",
)
@click.option(
    "--out",
    required=True,
    metavar="PATH",
    type=click.Path(path_type=Path, allow_dash=True),
    help="A folder, a file name with a suffix, or a dash for standard output.",
)
@click.option("--force", is_flag=True, help="Replace files that are not an earlier export.")
@pack_option
def command(format_name: str, out: Path, packs: tuple[Path, ...], force: bool = False) -> None:
    """Write every pack as JSON, Markdown or CSV."""
    warn_about(packs)
    files = FORMATS[format_name](load_packs(packs))
    if str(out) == "-":
        click.echo(next(iter(files.values())), nl=False)
        return
    paths = paths_of(out, list(files))
    for copy in save_export(dict(zip(paths, files.values(), strict=True)), force):
        click.echo(copy, err=True)
    for path in paths:
        click.echo(f"Wrote {path}")
