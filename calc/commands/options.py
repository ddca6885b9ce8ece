"""Options that several commands share."""

from pathlib import Path

import click

from ..errors import InputError
from ..questions.field import quoted

pack_option = click.option(
    "--pack",
    "packs",
    metavar="DIR",
    multiple=True,
    type=click.Path(path_type=Path),
    help="Also load the pack in this folder, or in this one YAML file. May be repeated.",
)


def read_ruling(typed: str) -> tuple[str, str]:
    """Return the ruling and the option of ``ID=OPTION``."""
    name, sign, option = typed.partition("=")
    if not sign:
        raise InputError("ruling", f"{quoted(typed)} has no option. Write it as ID=OPTION.")
    return name, option
