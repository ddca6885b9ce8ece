"""Finding inputs that no form could offer, and traits that bring too many others."""

from collections import defaultdict
from collections.abc import Iterator

from ..errors import InputError
from ..questions.field import Field
from ..rulebook import Rulebook
from ..rulebook.entries import Input
from .limits import MOST_TRAITS
from .nodes import Fault
from .problems import quote

# The command line and links use these names themselves.
_RESERVED = ("rules", "ruling", "pack", "json", "help", "v")


def entry_problems(rulebook: Rulebook) -> Iterator[tuple[str, Fault]]:
    """Yield each fault with the id of its entry."""
    grants = _grants(rulebook)
    for full_id, entry in rulebook.entries.items():
        for number, written in enumerate(entry.get("inputs", ())):
            for key, message, advice in _input_problems(written):
                yield full_id, (("inputs", number, key), message, advice)
        if _brings_too_many(full_id, grants):
            message = f"this brings more than {MOST_TRAITS} traits, counting their own."
            yield full_id, (("traits",), message, "Give it fewer.")


def _input_problems(written: Input) -> Iterator[tuple[str, str, str]]:
    name, kind = written["name"], written.get("kind", "flag")
    if name in _RESERVED:
        yield "name", f"links and commands already use {quote(name)}.", "Give it another name."
    if kind == "choice" and "options" not in written:
        yield "kind", "a choice with nothing to choose.", 'List its "options".'
    elif kind != "choice" and "options" in written:
        yield "options", f"a {kind} has no options.", 'Add "kind: choice", or remove them.'
    elif "default" in written:
        options, aliases = tuple(written.get("options", ())), written.get("aliases")
        try:
            Field(name, name, kind, options=options, aliases=aliases).read(written["default"])
        except InputError as error:
            yield "default", f"the default does not suit a {kind}.", error.problem


def _grants(rulebook: Rulebook) -> dict[str, list[str]]:
    grants: dict[str, list[str]] = defaultdict(list)
    for full_id, entry in rulebook.entries.items():
        grants[full_id] += [trait["id"] for trait in entry.get("traits", ())]
        for race in entry.get("races", ()):
            grants[race["id"]].append(full_id)
        for replaced in entry.get("replaces", ()):
            grants[replaced].append(full_id)
    return grants


def _brings_too_many(full_id: str, grants: dict[str, list[str]]) -> bool:
    found: set[str] = set()
    waiting = [full_id]
    while waiting and len(found) <= MOST_TRAITS:
        new = set(grants[waiting.pop()]) - found
        found |= new
        waiting += new
    return len(found) > MOST_TRAITS
