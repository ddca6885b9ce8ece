"""A warband on paper: its roster, and then each rule that it uses, as it stands tonight."""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import groupby
from typing import TypedDict

from ..effects.traits import race_traits
from ..forms.markup import Child, Html, join, tag
from ..rulebook import BASE_PACK, Rulebook, Rules
from ..rulebook.campaign import general, looked_up, modifiers, serving
from ..rulebook.entries import Entry
from ..rulebook.kinds import is_weapon
from ..rulebook.text import counted, figures_quoted
from ..warband import store
from ..warband.armour import save_of
from ..warband.hiring import born_with
from ..warband.market import official_list
from ..warband.rating import shown_rating
from ..warband.record import Member, Warband
from ..warband.screens import PageRequest
from ..warband.screens.parts import address, heading, item_names, spaced
from ..warband.units import own_skills, title, units
from ..warband.warrior import STATS, entries, entry_of
from .figures import NO_FIGURE, TYPED, typed_names
from .notes import Notes, holds
from .passages import Passages
from .prose import Prose
from .shown_figures import from_material, has_figure, ruled_figures

_WEAPON_FIGURES = ("range", "strength", "hit", "save")
# What matters at a shop, and not at the table.
_UNSHOWN = ("price", "rarity", "gold", "least", "most")
_MOST_BOXES = 120


class Request(PageRequest, total=False):
    """The page's request, with tonight's ``rulings``."""

    rulings: dict[str, str]


class Reply(TypedDict):
    """A screen of my warbands, and its address."""

    html: str
    address: str


def handle(rulebook: Rulebook, request: Request) -> Reply:
    """Draw the sheet of the warband that a request's place names."""
    packs, asked = store.rules_for(rulebook, request).packs, request["place"].get("warband")
    rules = rulebook.choose(packs, request.get("rulings", {}))
    for warband in store.stored(request.get("kept"))["warbands"]:
        if str(warband["id"]) == asked:
            prints = tag(
                "button", "Print", type="button", class_="wl-button wl-primary", id="wb-print"
            )
            bar = heading("Roster sheet", address(warband=asked), warband["name"], prints)
            html = join(bar, sheet(rules, warband))
            return Reply(html=html, address=address(warband=asked, view="sheet"))
    missing = tag("p", "That warband is not on this device.", class_="wl-notice")
    return Reply(html=join(heading("Roster sheet", address(), "my warbands"), missing), address="")


def sheet(rules: Rules, warband: Warband) -> Html:
    """Write a warband's sheet."""
    prose = Prose(rules.rulebook, rules)
    passages = Passages(Notes(prose), prose, "")
    used = _used(rules, warband)
    # A weapon of a material is given as the plain one, and the material as its rule.
    plain = {each["id"]: prose.entries[each["id"]] for each in used}
    by_name = sorted(plain.values(), key=lambda each: each["name"].casefold())
    weapons = [each for each in used if is_weapon(each) and each["kind"] != "shield"]
    return tag(
        "div",
        _head(rules, warband),
        (_warriors(rules, alike) for unit in units(warband) for alike in _alike(unit)),
        _weapons(passages, weapons) if weapons else None,
        tag("h3", "Its rules tonight") if used else None,
        tag("div", (_rule(passages, rules, each) for each in by_name), class_="rs-rules"),
        class_="rs-sheet",
    )


def _head(rules: Rules, warband: Warband) -> Html:
    figures = {"Rating": shown_rating(rules, warband), "Gold": warband["gold"]}
    figures |= {"Wyrdstone": warband["wyrdstone"], "Warriors": len(warband["warriors"])}
    figures["Battles"] = warband["battles"]
    packs = [rules.rulebook.packs[pack]["title"] for pack in rules.packs if pack != BASE_PACK]
    game = f"The base game, with {', '.join(packs)}" if packs else "The base game"
    faction = "" if warband["faction"] == warband["name"] else warband["faction"]
    return tag(
        "div",
        tag("div", tag("h3", warband["name"]), tag("p", spaced(" · ", faction, game))),
        tag("dl", (tag("div", tag("dt", k), tag("dd", str(n))) for k, n in figures.items())),
        _line("Stash", item_names(rules, [warband["stash"]]) or ["Empty"]),
        _line("Notes", [warband["notes"]] if warband["notes"] else []),
        _line("Unsettled", ["The sequence after its last battle."] * bool(warband["after"])),
        class_="rs-head",
    )


def _line(name: str, things: Sequence[str]) -> Html | None:
    return tag("p", tag("b", name), " ", spaced(" · ", *things)) if things else None


def _alike(unit: Sequence[Member]) -> Iterator[list[Member]]:
    """Those of a group whose figures differ get boxes of their own."""
    for _, members in groupby(unit, lambda e: (e["profile"], e["experience"], e["save"])):
        yield list(members)


def _warriors(rules: Rules, members: Sequence[Member]) -> Html:
    first = members[0]
    saves = {save_of(rules, each) for each in members}
    save = "/".join(f"{each}+" if each else NO_FIGURE for each in sorted(saves))
    stats = {stat: first["profile"][stat] or "?" for stat in STATS} | {"Sv": save}
    race = rules.current(first["race"])
    rank = "Henchmen" if len(members) > 1 else first["rank"].replace("-", " ").capitalize()
    kind = "" if title(members).startswith(first["type"]) else first["type"]
    skills = [own_skills(each) for each in members]
    spells = [[e for e in held if entries(rules, [e], "spell")] for held in skills]
    skills = [[e for e in held if e not in cast] for held, cast in zip(skills, spells, strict=True)]
    named = {each["id"] for each in entries(rules, first["skills"])}
    born = [each["name"] for each in _innate(rules, first) if each["id"] not in named]

    def of_each(said: Iterable[tuple[Member, str]]) -> list[str]:
        return [
            f"{who['name']}: {text}" if len(members) > 1 else text for who, text in said if text
        ]

    misses = ((e, counted(e["misses"], "battle")) for e in members if e["misses"])
    return tag(
        "section",
        tag(
            "div",
            tag("h4", title(members)),
            tag(
                "p",
                spaced(" · ", rank, kind, race["name"] if race and race["name"] != kind else ""),
            ),
            tag("dl", (tag("div", tag("dt", k), tag("dd", each)) for k, each in stats.items())),
        ),
        tag(
            "div",
            _line("Gear", item_names(rules, [each["equipment"] for each in members]) or ["None"]),
            _line("Skills and rules", [*item_names(rules, skills), *born]),
            _line("Spells", item_names(rules, spells)),
            _line("Injuries", of_each((each, ", ".join(each["injuries"])) for each in members)),
            _line("Misses", of_each(misses)),
            _line("Notes", of_each((each, each["notes"]) for each in members)),
        ),
        _experience(rules, first),
        class_="rs-warrior",
    )


def _experience(rules: Rules, member: Member) -> Html:
    """A box for each point, of which the heavy ones earn an advance."""
    now, is_slow = member["experience"], member["rank"] in ("henchman", "hired-sword")
    table = serving(rules, "henchman-thresholds" if is_slow else "hero-thresholds")
    held = [*general(rules), *born_with(rules, member), *entries(rules, member["equipment"])]
    held = list({each["id"]: each for each in held}.values())

    def total(to: str) -> int:
        amounts = (
            each.amount
            for each in modifiers(rules, to, held, {member["rank"], "hero" * (not is_slow)})
        )
        return sum(each for each in amounts if isinstance(each, int))

    said: Child = tag("b", "Experience"), f" {now}"
    if total("no-experience") > 0:
        return tag("p", said if now else "Gains no experience.", class_="rs-track")
    cost, boxes = max(total("advance-cost"), 1), list[Html]()
    if table:
        for point in range(1, min(table["lookup"]["rows"][-1][0] * cost, _MOST_BOXES) + 1):
            earns = looked_up(table, point // cost) > looked_up(table, (point - 1) // cost)
            look = "rs-earns " * earns + "rs-has" * (point <= now)
            boxes.append(tag("i", class_=look.strip() or None))
    return tag("p", tag("span", said), tag("span", boxes, aria_hidden="true"), class_="rs-track")


def _innate(rules: Rules, member: Member) -> list[Entry]:
    own = filter(None, (rules.current(member["race"]), rules.current(member["official"])))
    found = (trait for each in own for trait in race_traits(rules, each))
    return list({each["id"]: each for each in found if each["type"] != "profile"}.values())


def _used(rules: Rules, warband: Warband) -> list[Entry]:
    """Return what the warband holds, all that it brings, and the house rules that alter rolls."""
    found = [each for item in warband["stash"] if (each := entry_of(rules, item))]
    found += filter(None, [official_list(rules, warband)])
    for member in warband["warriors"]:
        found += entries(rules, member["equipment"] + member["skills"]) + _innate(rules, member)
    found += [brought for each in found for brought in race_traits(rules, each)]
    found += [e for e in rules.of_type("rule") if "effects" in e and rules.is_house_rule(e)]
    named = {(each["id"], each["name"]): each for each in found}
    return sorted(named.values(), key=lambda each: each["name"].casefold())


def _figures(passages: Passages, entry: Entry, leaving_out: Container[str] = ()) -> dict[str, Html]:
    """Return an entry's figures tonight by their labels, with what its material adds."""
    prose, found = passages.prose, {}
    plain = prose.entries[entry["id"]]
    for name in typed_names(entry):
        more = from_material(prose.game, entry, name)
        if name in _UNSHOWN or name in leaving_out or not (more or has_figure(prose, plain, name)):
            continue
        for each in ruled_figures(prose, plain, name, more=more):
            if holds(prose.game, each.when) and each.text != NO_FIGURE:
                found[each.label] = join(each.value, f" ({each.known})" if each.known else None)
    return found


def _source(rules: Rules, entry: Entry) -> Html | None:
    """The roster may call an entry by the name of the one that it replaces."""
    if entry["pack"] == BASE_PACK:
        return None
    olds = (rules.patched[each]["name"] for each in entry.get("replaces", ()))
    instead = "".join(f", for {each}" for each in olds if each != entry["name"])
    return join(" ", tag("mark", rules.rulebook.packs[entry["pack"]]["title"], instead))


def _weapons(passages: Passages, weapons: Sequence[Entry]) -> Html:
    rules, labels = passages.prose.game, [TYPED[name].label for name in _WEAPON_FIGURES]

    def line(weapon: Entry) -> Html:
        figures = _figures(passages, weapon)
        special = [each["name"] for each in race_traits(rules, weapon)[1:]]
        special += [join(k, " ", each) for k, each in figures.items() if k not in labels]
        is_changed = "replaces" in weapon or passages.notes.of(weapon["id"], unshown=_UNSHOWN)
        mark = tag("mark", "changed") if is_changed else ""
        cells = [*(figures.get(each, NO_FIGURE) for each in labels), spaced(", ", *special)]
        name = tag("th", spaced(" ", weapon["name"], mark), scope="row")
        return tag("tr", name, (tag("td", each) for each in cells))

    top = tag("tr", (tag("th", each, scope="col") for each in ("Weapon", *labels, "Special rules")))
    table = tag("table", tag("thead", top), tag("tbody", map(line, weapons)), class_="rs-weapons")
    return tag("div", table, class_="wl-scroll", tabindex=0, role="region", aria_label="Weapons")


def _rule(passages: Passages, rules: Rules, entry: Entry) -> Html:
    prose, notes = passages.prose, passages.notes.of(entry["id"], unshown=_UNSHOWN)
    rulings = [
        passages.ruling(each)
        for each in passages.rulings_on(entry)
        if rules.option(each["id"]) != each["options"][0]["id"]
    ]
    figures = (
        {} if is_weapon(entry) else _figures(passages, entry, figures_quoted(entry["summary"]))
    )
    says = prose.unlinked(entry["summary"], entry)
    return tag(
        "div",
        tag(
            "p",
            tag("b", entry["name"], "."),
            _source(rules, entry),
            " ",
            says,
            (join(" ", tag("i", name, " ", each, ".")) for name, each in figures.items()),
        ),
        notes,
        rulings,
    )
