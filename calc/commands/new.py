"""``wyrdlight new``: start a pack."""

import os
import shlex
from pathlib import Path
from subprocess import list2cmdline

import click

from ..packs.starter import start_pack


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
def command(folder: Path) -> None:
    """Start a small working pack in DIR, whose name becomes its id."""
    # The command prompt of Windows knows only double quotes.
    as_typed = list2cmdline if os.name == "nt" else shlex.join
    pack_id, typed = start_pack(folder), as_typed([click.format_filename(folder)])
    click.echo(
        f"Made the pack {pack_id}. Edit rules.yaml and pack.yaml in {typed}, and try:\n"
        f"  wyrdlight check {typed}\n"
        f"  wyrdlight calc shooting --pack {typed} --rules {pack_id} --weapon harpoon --fog\n"
        f"  wyrdlight serve --pack {typed}"
    )
