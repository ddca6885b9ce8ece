"""The house rules that are one tick box each, with what each does to the odds."""

from collections.abc import Iterator
from typing import NamedTuple

from ...answers.answering import calculate
from ...book.figures import shown, style_of
from ...questions import links
from ...questions.blocks import uncapitalised
from ...rulebook import Rulebook
from ...rulebook.entries import Example, Pack
from ...rulebook.text import percent, plain

_FIGURES_SHOWN = 4


class Switch(NamedTuple):
    """A house rule: what it ``says``, its ``effect``, and the ``address`` that shows more."""

    id: str
    title: str
    says: str
    effect: str
    address: str


def switches(rulebook: Rulebook) -> dict[str, list[Switch]]:
    """Return the switches under each heading."""
    found: dict[str, list[Switch]] = {}
    for pack in rulebook.packs.values():
        if "switch" in pack:
            found.setdefault(pack["switch"], []).append(switch_of(rulebook, pack))
    return dict(sorted(found.items()))


def first_example(rulebook: Rulebook, pack: Pack) -> Example | None:
    """Return the example that shows a switch at work."""
    return next((each for each in rulebook.examples if each["pack"] == pack["id"]), None)


def switch_of(rulebook: Rulebook, pack: Pack) -> Switch:
    """Describe a pack that is a switch."""
    own = rulebook.of_pack[pack["id"]]
    says = plain(own[0]["summary"], own[0], rulebook.entries) if own else pack["summary"]
    if example := first_example(rulebook, pack):
        effect = _before_and_after(rulebook, example)
        query = links.query(example["given"], [pack["id"]], {})
        address = links.calculator_address(example["calculator"], query)
    else:
        figures = list(_figures(rulebook, pack))
        more = f" And {len(figures) - _FIGURES_SHOWN} more." * (len(figures) > _FIGURES_SHOWN)
        effect = " ".join(figures[:_FIGURES_SHOWN]) + more or "No odds are worked out for it."
        address = f"packs/{pack['id']}/index.html"
    return Switch(pack["id"], pack["title"], says, effect, address)


def _before_and_after(rulebook: Rulebook, example: Example) -> str:
    pack, name = example["pack"], example["calculator"]
    # The base game has no place for an input that the switch itself adds.
    added = {each["name"] for entry in rulebook.of_pack[pack] for each in entry.get("inputs", ())}
    usual = {key: value for key, value in example["given"].items() if key not in added}
    before, after = (
        calculate(rulebook, name, given, packs, alternatives=False)["display"]
        for given, packs in ((usual, []), (example["given"], [pack]))
    )
    if before["chance"] and after["chance"] and before["chance_label"] == after["chance_label"]:
        was, now = percent(before["chance"]), f"{percent(after['chance'])} {after['chance_label']}"
    else:
        was, now = (uncapitalised(each["headline"]) for each in (before, after))
    effect = f"{was} → {now}" if usual == example["given"] else f"{now}, and {was} otherwise"
    return f"{example['name']}: {effect}."


def _figures(rulebook: Rulebook, pack: Pack) -> Iterator[str]:
    for patch in (each for each in rulebook.patches if each["pack"] == pack["id"]):
        entry = rulebook.entries[patch["entry"]]
        for name, value in patch["figures"].items():
            _, sign, unit = style_of(entry, name)
            was = shown(entry["figures"].get(name, "?"), sign, unit)
            yield f"{entry['name']}: {was} → {shown(value, sign, unit)}."
