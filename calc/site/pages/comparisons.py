"""Packs side by side: their darkness, their bottle rules, and what each replaces."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...answers.answering import calculate_typed
from ...book.versions import Options, Version, consulted_rulings, versions
from ...book.weapon_tables import weapon_table, weapon_tables
from ...calculators.bottle import BOTTLE
from ...calculators.darkness import DARKNESS
from ...questions import links
from ...questions.answer_types import BottleFindings, DarknessFindings
from ...questions.calculator import Calculator, Found
from ...rulebook.entries import Entry, Pack, WrittenEffect
from ...rulebook.kinds import is_weapon
from ...rulebook.text import percent, show_figure
from ...rulebook.values import Values
from ..navigation import COMPARISONS, above
from ..page import Page
from .library import Library, by_name, grouped, is_light

# The situations in which the systems are compared. They are questions, not figures of any rule.
_DISTANCE = 8
_WARBAND = {"models": 12, "leadership": 8, "next-leadership": 7}


class _Answer(NamedTuple):
    """A cell that a calculator filled, and the address that shows its working."""

    text: str
    address: str


def _changes(stat: str, unless_asked: str = "") -> Callable[[WrittenEffect], bool]:
    return lambda effect: (
        effect.get("change") == stat and unless_asked not in effect.get("when", ())
    )


def _grants(fact: str) -> Callable[[WrittenEffect], bool]:
    return lambda effect: effect.get("grant") == fact


# Each subject of the darkness comparison, and the effects that make a rule belong to it.
_SUBJECTS = {
    "Shooting": (_changes("hit", unless_asked="melee"), _grants("hidden")),
    "Close combat": (_changes("hit", unless_asked="shooting"),),
    "Leadership": (_changes("leadership-roll"), _grants("test-to-charge")),
    "Running and spells": (_grants("no-running"), _changes("spell-range")),
}


def pages(library: Library) -> Iterator[Page]:
    """Yield each comparison, and the page that lists them."""
    replacing = [
        pack
        for pack in library.packs.values()
        if "switch" not in pack and _replacements(library, pack)
    ]
    compared = [_darkness(library), _bottle(library), *(_against(library, p) for p in replacing)]
    yield from compared
    yield Page(
        "compare/index.md",
        COMPARISONS.title,
        html=library.render("comparisons", "compare/index.md", pages=compared),
        summary="The packs' versions of the same rules, side by side.",
    )


def _replacements(library: Library, pack: Pack) -> list[tuple[Entry, Entry]]:
    """Return each entry that a pack replaces, with its replacement."""
    own = by_name(library.of_pack[pack["id"]])
    return [(library.entries[old], new) for new in own for old in new.get("replaces", ())]


def _cell(
    library: Library,
    calculator: Calculator[Found],
    pack: str,
    inputs: Values,
    read: Callable[[Found], str],
) -> list[Version[_Answer]]:
    """Return part of an answer under each choice of the rulings that change it."""
    rulebook, name = library.rulebook, calculator.name

    def text(options: Options) -> str:
        return read(calculate_typed(rulebook, calculator, inputs, [pack], options)["answer"])

    def linked(version: Version[str]) -> Version[_Answer]:
        rulings = consulted_rulings(rulebook, name, inputs, [pack], version.options)
        address = links.calculator_address(name, links.query(inputs, [pack], rulings))
        return Version(version.options, _Answer(version.value, address))

    consulted = consulted_rulings(rulebook, name, inputs, [pack])
    return list(map(linked, versions(rulebook, consulted, text)))


def _darkness(library: Library) -> Page:
    of_pack = grouped(library.of_topic["darkness"], lambda entry: entry["pack"])
    systems = {
        pack: entries
        for pack, entries in of_pack.items()
        if any(entry["type"] == "rule" and entry.get("effects") for entry in entries)
    }

    def pick(wanted: Callable[[Entry], object]) -> dict[str, list[Entry]]:
        return {pack: list(filter(wanted, entries)) for pack, entries in systems.items()}

    def with_effect(tests: tuple[Callable[[WrittenEffect], bool], ...]) -> Callable[[Entry], bool]:
        return lambda entry: any(test(each) for each in library.effects(entry) for test in tests)

    seeing = pick(lambda entry: "races" in entry and "darkness" in entry.get("calculators", ()))
    subjects = {
        "Who sees": seeing,
        "Light": pick(
            lambda entry: (
                is_light(entry) or any(map(is_light, library.rulebook.twins.get(entry["id"], ())))
            )
        ),
        **{subject: pick(with_effect(tests)) for subject, tests in _SUBJECTS.items()},
    }
    seers = {trait["id"] for traits in seeing.values() for trait in traits}
    races = [
        (race, gifts)
        for race in by_name(library.of_type["race"])
        if (gifts := [grant for grant in library.traits(race) if grant.entry["id"] in seers])
    ]
    path = "compare/darkness.md"
    return Page(
        path,
        "The darkness systems compared",
        html=library.render(
            "compare-darkness",
            path,
            systems=list(systems),
            distance=_DISTANCE,
            numbers=_in_the_dark(library, list(systems)),
            subjects=subjects,
            races=races,
        ),
        summary="Who sees, what gives light, and what the dark does to shooting and Leadership.",
        keywords=("compare darkness",),
        parent=above(COMPARISONS),
        wide=True,
    )


def _in_the_dark(library: Library, packs: list[str]) -> dict[str, list[list[Version[_Answer]]]]:
    def signed(modifier: int) -> str:
        return show_figure(modifier, "+") if modifier else "no change"

    rows: dict[str, Callable[[DarknessFindings], str]] = {
        "Sees it": lambda answer: "yes" if answer["sees"] else "no",
        "Shooting": lambda a: signed(a["shooting_modifier"]) if a["may_shoot"] else "no shot",
        "Close combat": lambda answer: signed(answer["melee_modifier"]),
        "Leadership": lambda answer: signed(answer["leadership_modifier"]),
    }
    return {
        row: [_cell(library, DARKNESS, pack, {"distance": _DISTANCE}, read) for pack in packs]
        for row, read in rows.items()
    }


def _bottle(library: Library) -> Page:
    rules = [
        entry
        for entry in library.entries.values()
        if any(effect.get("use") == "bottle-rule" for effect in library.effects(entry))
    ]
    situations = {
        **{f"{lost} out of action": {"out-of-action": lost} for lost in (2, 3, 5, 6)},
        "2 out, 4 knocked down": {"out-of-action": 2, "knocked-down": 4},
        "6 out, with the leader": {"out-of-action": 6, "leader-down": True},
    }
    numbers = {
        situation: [_cell(library, BOTTLE, r["pack"], _WARBAND | inputs, _verdict) for r in rules]
        for situation, inputs in situations.items()
    }
    path = "compare/bottle.md"
    return Page(
        path,
        " against ".join(dict.fromkeys(rule["name"] for rule in rules)),
        html=library.render("compare-bottle", path, rules=rules, warband=_WARBAND, numbers=numbers),
        summary="When a warband must test, when it may leave, and how likely it is to stay.",
        parent=above(COMPARISONS),
    )


def _verdict(answer: BottleFindings) -> str:
    if answer["must_test"] and answer["pass"] is not None:
        return f"Tests on Ld {answer['target']}: stays {percent(answer['pass'])}"
    return "No test, but may leave" if answer["may_leave"] else "No test"


def _against(library: Library, pack: Pack) -> Page:
    pairs = _replacements(library, pack)
    armed = [(old, new) for old, new in pairs if is_weapon(old) and is_weapon(new)]
    of_kind = grouped(armed, lambda pair: pair[1]["kind"])
    added = [
        e for e in library.of_pack[pack["id"]] if e["type"] == "weapon" and "replaces" not in e
    ]
    path = f"packs/{pack['id']}/compared.md"
    html = library.render(
        "compare-pack",
        path,
        pack=pack,
        tables=[
            weapon_table(library.prose, kind, [weapon for pair in both for weapon in pair])
            for kind, both in sorted(of_kind.items())
        ],
        added=weapon_tables(library.prose, added),
        others=[pair for pair in pairs if pair not in armed],
    )
    return Page(
        path,
        f"Base {'weapons' if armed else 'rules'} against {pack['title']}",
        html=html,
        summary="Everything that the pack replaces, beside its new version.",
        parent=above(COMPARISONS),
    )
