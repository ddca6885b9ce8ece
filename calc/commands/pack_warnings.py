"""Telling a pack's author what is probably not read as they meant."""

from collections.abc import Sequence
from pathlib import Path

import click

from ..packs.limits import MOST_PROBLEMS
from ..packs.problems import Problem
from ..packs.sources import pack_warnings


def warning_text(warnings: Sequence[Problem]) -> str:
    """Return the first warnings, each by file and line."""
    lines = [
        str(warning._replace(message=f"warning: {warning.message}"))
        for warning in warnings[:MOST_PROBLEMS]
    ]
    if len(warnings) > MOST_PROBLEMS:
        lines.append(f"These are the first {MOST_PROBLEMS} warnings of {len(warnings):,}.")
    return "\n".join(lines)


def warn_about(packs: Sequence[Path]) -> None:
    """Print the packs' warnings on standard error."""
    if warnings := pack_warnings(packs):
        click.echo(warning_text(warnings), err=True)
