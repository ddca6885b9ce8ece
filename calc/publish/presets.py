"""The question that the calculator in a rule's page opens on."""

from ..calculators import describe
from ..calculators.asking import ask
from ..calculators.examples import example_packs
from ..engine.kits import kits_of
from ..links import typed
from ..model import BASE_PACK, Entry, Json
from ..rulebook import Rulebook

Presets = dict[str, dict[str, str]]


def presets_of(rulebook: Rulebook, entry: Entry) -> Presets:
    """Return the starting inputs of each calculator that applies an entry. The first is shown."""
    packs = with_pack(rulebook, entry["pack"])
    return {name: _preset(rulebook, entry, name, packs) for name in _applying(entry)}


def _applying(entry: Entry) -> list[str]:
    if "calculators" in entry:
        return list(entry["calculators"])
    if entry["type"] == "weapon":
        return ["shooting" if entry["kind"] == "missile" else "melee"]
    return []


def with_pack(rulebook: Rulebook, pack: str) -> list[str]:
    """Return the packs that are on in the page of one of a pack's rules."""
    packs = dict.fromkeys([*(rulebook.default_packs or ()), pack])
    return [each for each in packs if each != BASE_PACK]


def _preset(rulebook: Rulebook, entry: Entry, name: str, packs: list[str]) -> dict[str, str]:
    """Choose the entry in the form, or else its worked example, or else a weapon that has it."""
    rules = rulebook.choose(packs)
    fields = rules.derived(("fields", name), lambda: describe(rulebook, name, {}, packs)["fields"])
    for field in fields:
        for option in field["options"]:
            if option["label"] == entry["name"] and option["id"] in (entry["slug"], entry["id"]):
                return {field["name"]: option["id"]}
    for example in _examples(rulebook).get(entry["id"], ()):
        needs_no_more = {BASE_PACK, *packs}.issuperset(example_packs(example))
        if example["calculator"] == name and needs_no_more and not example.get("rulings"):
            given = ask(rulebook, name, example["given"], packs, forgiving=True).given
            return {key: typed(value) for key, value in given.items()}
    for field in fields:
        for option in field["options"] if field["name"] == "weapon" else ():
            weapon = rules.find("weapon", option["id"])
            if weapon and entry["id"] in kits_of(rules).of(weapon).entries:
                return {"weapon": option["id"]}
    return {}


def _examples(rulebook: Rulebook) -> dict[str, list[Json]]:
    def by_rule() -> dict[str, list[Json]]:
        found: dict[str, list[Json]] = {}
        for example in rulebook.examples:
            found.setdefault(example["rule"], []).append(example)
        return found

    return rulebook.choose(()).derived("examples by rule", by_rule)
