"""What is different tonight: all that a player of the base game has to be told."""

from collections.abc import Iterator

from ..forms.markup import Child, Html, join, tag
from ..rulebook import BASE_PACK, Rules
from ..rulebook.entries import Entry
from ..rulebook.in_force import HOUSE_TOPIC
from ..rulebook.text import label
from .books import SWITCHES, in_force
from .changes import Change
from .notes import counting
from .order import CATALOGUE, HOUSE_RULES, is_switched_off, pack_contents
from .passages import Passages

# A pack with more entries gives a line to its rules alone, and only names the rest.
_MOST_LINES = 15
_ALWAYS_A_LINE = ("rule", "test")
_VERBS = {"replaced": "Replaces", "banned": "Bans", "effect": "Changes"}
_MOST_NAMED = 6


def differences(passages: Passages, rules: Rules) -> Html:
    """Write each pack's part, from house rules to the weakest, and then the switched rulings."""
    counted = [
        (key, change)
        for key, every in passages.notes.changes.items()
        for change in counting(rules, key, every)
        if key in rules.entries or change["kind"] == "replaced"
    ]
    packs = [pack for pack in reversed(rules.packs) if pack != BASE_PACK]
    switched = list(_switched(passages, rules))
    if not packs and not switched:
        return tag("p", "Nothing: tonight's game is the base game.", class_="wl-lead")
    house, others = list[Html](), list[Html]()
    common: list[Html] = []
    for pack in packs:
        about, lines = rules.rulebook.packs[pack], _of_pack(passages, rules, pack, counted)
        if "switch" in about:
            common[:0] = lines
        else:
            is_house = HOUSE_RULES in pack_contents(rules.rulebook, pack).chapters
            (house if is_house else others).append(_part(about["title"], about["summary"], lines))
    parts = [*house, *[_part(SWITCHES, "", common)] * bool(common), *others]
    if switched:
        parts.append(tag("section", tag("h2", "Rulings"), tag("ul", switched)))
    return join(in_force(rules), tag("div", parts, class_="wl-book wl-differences"))


def _part(title: str, summary: str, lines: list[Html]) -> Html:
    about = tag("p", summary, class_="wl-muted") if summary else None
    return tag("section", tag("h2", title), about, tag("ul", lines) if lines else None)


def _of_pack(
    passages: Passages, rules: Rules, pack: str, counted: list[tuple[str, Change]]
) -> list[Html]:
    own = [(key, change) for key, change in counted if change["pack"] == pack]
    entries = [
        rules.entries[entry["id"]]
        for part in pack_contents(rules.rulebook, pack)
        for chapter in part.values()
        for entry in chapter
        if entry["id"] in rules.entries and not is_switched_off(rules, entry)
    ]
    lines: list[Child] = []
    named: dict[str, list[Html]] = {}
    for entry in entries:
        made = [(key, change) for key, change in own if change["by"] == entry["id"]]
        is_general = any(change["kind"] in ("effect", "gained", "banned") for _, change in made)
        if len(entries) <= _MOST_LINES or entry["type"] in _ALWAYS_A_LINE or is_general:
            lines.append(_line(passages, entry, made))
        else:
            kind = CATALOGUE.get(entry["type"]) or f"{label(entry['type']).capitalize()}s"
            heading = f"{kind}, {'changed' if 'replaces' in entry else 'new'}"
            named.setdefault(heading, []).append(passages.link(entry["id"]))
    # Twins share a name and a change.
    setting = {(passages.entries[key]["name"], c["text"]): key for key, c in own if c["sets"]}
    figures: dict[str, list[str]] = {}
    for (_, text), key in setting.items():
        figures.setdefault(key, []).append(text)
    lines += [
        (tag("b", passages.link(key), "."), " ", " ".join(said)) for key, said in figures.items()
    ]
    lines += [(tag("b", f"{heading}:"), " ", _in_a_row(links)) for heading, links in named.items()]
    return [tag("li", line) for line in lines]


def _line(passages: Passages, entry: Entry, made: list[tuple[str, Change]]) -> Iterator[Child]:
    yield tag("b", passages.link(entry["id"]), "."), " "
    if not passages.figures_say_it(entry):
        yield passages.prose.unlinked(entry["summary"], entry), " "
    yield (
        passages.figures(entry, "span"),
        passages.granted("Who has it", entry.get("races", []), "span"),
    )
    for kind, verb in _VERBS.items():
        every = (passages.entries[key]["name"] for key, change in made if change["kind"] == kind)
        said = entry["name"], entry["name"].removesuffix(" is banned")
        names = [name for name in dict.fromkeys(every) if kind == "effect" or name not in said]
        if kind == "effect" and len(names) > _MOST_NAMED:
            names[_MOST_NAMED - 1 :] = [f"and {len(names) - _MOST_NAMED + 1} more"]
        if names:
            yield tag("small", f"{verb}: ", _in_a_row(names), class_="wl-muted"), " "
    # A newcomer can look a club's own table up nowhere else on paper.
    if entry["topic"] == HOUSE_TOPIC:
        yield passages.tables(entry, has_chances=False)


def _in_a_row(names: list[str] | list[Html]) -> Html:
    return join(((", " * bool(number), name) for number, name in enumerate(names)), ".")


def _switched(passages: Passages, rules: Rules) -> Iterator[Html]:
    for key, ruling in rules.rulebook.rulings.items():
        entry, chosen = rules.entries.get(ruling["rule"]), rules.option(key)
        is_told = (
            entry and ruling in passages.rulings_on(entry) and not is_switched_off(rules, entry)
        )
        for option in ruling["options"][1:]:
            if entry and is_told and option["id"] == chosen:
                question = passages.prose.unlinked(ruling["question"], entry)
                answer = tag("i", passages.prose.unlinked(option["text"], entry))
                yield tag(
                    "li", tag("b", passages.link(entry["id"]), "."), " ", question, " ", answer
                )
