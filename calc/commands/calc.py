"""``wyrdlight calc``: ask a calculator."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import click

from ..answers import calculate
from ..answers.asking import ask
from ..calculators import CALCULATORS
from ..errors import InputError
from ..packs import load_packs
from ..questions.field import Field, quoted
from .options import pack_option, read_ruling
from .printing import answer_text, inputs_text

_FLAG_WORDS = ("0", "1", "true", "false", "yes", "no", "on", "off")


@click.command(
    "calc",
    add_help_option=False,
    context_settings={"ignore_unknown_options": True},
    epilog=f"NAME is one of {', '.join(CALCULATORS)}. 'calc NAME --help' lists its inputs.",
)
@click.argument("words", metavar="NAME [--INPUT VALUE]...", nargs=-1, type=click.UNPROCESSED)
@click.option("--rules", multiple=True, metavar="PACK,PACK", help="The packs that are on.")
@click.option("--ruling", "rulings", multiple=True, metavar="ID=OPTION", help="Switch a ruling.")
@pack_option
@click.option("--json", "as_json", is_flag=True, help="Print the whole answer as JSON.")
@click.option("--help", "wants_help", is_flag=True, help="Show this message and exit.")
@click.pass_context
def command(
    context: click.Context,
    words: tuple[str, ...],
    rules: tuple[str, ...],
    rulings: tuple[str, ...],
    packs: tuple[Path, ...],
    as_json: bool,
    wants_help: bool,
) -> None:
    """Work out exact odds."""
    wants_help = wants_help or "-h" in words
    if not words or words[0].startswith("-"):
        if not wants_help:
            raise InputError("calculator", f"name one first: {', '.join(CALCULATORS)}.")
        click.echo(context.get_help())
        return
    name, rulebook = words[0], load_packs(packs)
    chosen = ",".join(rules) if rules else None
    question = ask(rulebook, name, {}, chosen)
    if wants_help:
        click.echo(inputs_text(question))
        return
    inputs = _read_inputs(words[1:], question.form.fields)
    answer = calculate(rulebook, name, inputs, chosen, dict(map(read_ruling, rulings)))
    click.echo(json.dumps(answer, indent=2) if as_json else answer_text(answer, rulebook))


def _read_inputs(words: Sequence[str], fields: Mapping[str, Field]) -> dict[str, object]:
    """Read ``--name value``, ``--name=value`` and ``--flag``. Packs decide which names exist."""
    inputs: dict[str, object] = {}
    waiting = list(words)
    while waiting:
        word = waiting.pop(0)
        if not word.startswith("--"):
            raise InputError("inputs", f"{quoted(word)} follows no input. Write --name value.")
        name, sign, value = word[2:].partition("=")
        name = name.lower().replace("_", "-")
        field = fields.get(name)
        follows = bool(waiting) and not waiting[0].startswith("--")
        if field and field.kind == "flag":
            follows = follows and waiting[0].lower() in _FLAG_WORDS
        elif field and not sign and not follows:
            raise InputError(name, f"it needs a value, as in --{name} VALUE.")
        given = value if sign else waiting.pop(0) if follows else True
        is_more = field and field.kind == "list" and name in inputs
        inputs[name] = f"{inputs[name]},{given}" if is_more else given
    return inputs
