"""The ``wyrdlight`` command."""

import gc
import io
import sys
from importlib import import_module

import click

from .errors import WyrdlightError

COMMANDS = (
    *("build", "serve", "calc", "roster", "matchup"),
    *("new", "check", "normalise", "audit", "export"),
)
# By default the collector walks the whole rulebook again and again, and finds next to nothing.
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


class _Commands(click.Group):
    """Imports a command only when it is run, so that ``calc`` never waits for MkDocs."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # Windows would write a redirected stream as cp1252, which has no inch mark or minus sign.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        return super().parse_args(ctx, args)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f".commands.{cmd_name}", __package__).command
        return command

    def invoke(self, ctx: click.Context) -> object:
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except WyrdlightError as error:
            message = str(error)
        except OSError as error:
            subject = f"Cannot use {error.filename}" if error.filename else "Cannot go on"
            message = f"{subject}: {error.strerror or error}."
        click.echo(message, err=True)
        raise click.exceptions.Exit(2)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="wyrdlight")
def main() -> None:
    """An offline Mordheim rules reference with exact odds."""
