"""Draws the page of my warbands."""

import json

from ..forms.markup import Child, Html, join, rule_link, tag
from ..questions.links import query
from ..rulebook import Rules
from ..rulebook.text import counted
from . import limits
from .importing import import_controls, questions
from .meanings import every_pack, unsaid_race
from .record import Kept, Meaning, Member, Warband
from .warrior import NO_BEARING, STATS, Item, entry_of, is_left_out


def listing(rules: Rules, kept: Kept) -> Html:
    """Return a card for each warband, and the names that the player has explained."""
    cards = [_card(rules, each, kept["meanings"]) for each in kept["warbands"]]
    explained = [_explained(rules, each) for each in kept["meanings"]]
    fold = _fold("Names that you have explained", "explained", explained)
    return join(cards, fold if explained else None)


def _sends(**action: object) -> str:
    return json.dumps(action)


def _fold(title: str, key: str, *children: Child) -> Html:
    return tag("details", tag("summary", title), children, id=f"wb-{key}")


def _card(rules: Rules, warband: Warband, meanings: list[Meaning]) -> Html:
    number, official = warband["id"], rules.current(warband["official"])
    facts = (
        rule_link("", official["id"], official["name"]) if official else warband["faction"],
        f"{warband['gold']} gold crowns" if warband["gold"] else "",
        f"{warband['wyrdstone']} wyrdstone" if warband["wyrdstone"] else "",
    )
    name = tag(
        "input",
        value=warband["name"],
        maxlength=limits.MAX_NAME,
        autocomplete="off",
        data_do=_sends(do="rename", warband=number),
    )
    remove = _sends(do="remove", warband=number)
    side = query({"mine": number, "mine-name": warband["name"]})
    is_led = sum(each["rank"] == "leader" for each in warband["warriors"]) == 1
    warriors = tag("ul", (_warrior(rules, warband, each) for each in warband["warriors"]))
    return tag(
        "section",
        tag("h2", warband["name"]),
        tag("p", _spaced(" · ", *facts), class_="wl-muted") if any(facts) else None,
        None if is_led else _leader(warband, is_led),
        tag("p", "Stash: ", ", ".join(i["name"] for i in warband["stash"]))
        if warband["stash"]
        else None,
        questions(rules, warband, meanings),
        tag("a", "Matchup", href=f"matchup.html?{side}", class_="wl-button"),
        _fold(counted(len(warband["warriors"]), "warrior"), f"{number}-warriors", warriors),
        _fold(
            "Rename, import again or remove",
            f"{number}-change",
            tag("label", "Name", name),
            _leader(warband, is_led) if is_led else None,
            tag("h3", "Replace it from a roster"),
            import_controls(number),
            tag("button", "Remove this warband", type="button", class_="wl-button", data_do=remove),
        ),
        class_="wl-card",
        id=f"wb-{number}",
    )


def _spaced(gap: str, *parts: str) -> Html:
    shown = filter(None, parts)
    return join([gap if index else None, part] for index, part in enumerate(shown))


def _leader(warband: Warband, is_led: bool) -> Html:
    options = (
        tag("option", each["name"], value=index, selected=is_led and each["rank"] == "leader")
        for index, each in enumerate(warband["warriors"])
        if each["rank"] != "hired-sword"
    )
    blank = None if is_led else tag("option", "Choose…", value="")
    action = _sends(do="leader", warband=warband["id"])
    return tag("label", "Leader", tag("select", blank, options, data_do=action))


def _unknown(name: str) -> Html:
    return join(name, " ", tag("mark", "unknown"))


def _item(rules: Rules, item: Item) -> str:
    if (entry := entry_of(rules, item)) and (ban := rules.ban_on(entry)):
        return join(item["name"], " ", tag("mark", ban))
    if not is_left_out(rules, item):
        return item["name"]
    if entry_of(every_pack(rules), item):
        return join(item["name"], " ", tag("mark", "pack is off"))
    return _unknown(item["name"])


def _warrior(rules: Rules, warband: Warband, warrior: Member) -> Html:
    race, unsaid = every_pack(rules).find("race", warrior["race"]), unsaid_race(warband, warrior)
    about = _spaced(
        " · ",
        warrior["rank"].replace("-", " ").capitalize(),
        "" if warrior["name"].startswith(warrior["type"]) else warrior["type"],
        _unknown(unsaid)
        if unsaid
        else race["name"]
        if race and race["name"] != warrior["type"]
        else "",
        f"{warrior['experience']} experience" if warrior["experience"] else "",
    )
    cells = (tag("div", tag("dt", s), tag("dd", warrior["profile"][s] or "?")) for s in STATS)
    items = warrior["equipment"] + warrior["skills"]
    names = [_item(rules, each) for each in items]
    named = {each["name"] for each in items}
    names += [each for each in warrior["injuries"] if each not in named]
    names += [f"Save {warrior['save']}+"] if warrior["save"] else []
    return tag(
        "li",
        tag("p", tag("b", warrior["name"]), " ", tag("small", about)),
        tag("dl", cells),
        tag("p", _spaced(", ", *names)),
    )


def _explained(rules: Rules, meaning: Meaning) -> Html:
    entry = entry_of(every_pack(rules), Item(name="", entry=meaning["entry"]))
    name = meaning["name"] + (f" ({meaning['within']})" if meaning["within"] else "")
    forget = tag(
        "button",
        "Forget",
        type="button",
        class_="wl-button",
        aria_label=f"Forget {name}",
        data_do=_sends(do="mean", meaning={**meaning, "entry": ""}),
    )
    other = "does not bear on the odds" if meaning["entry"] == NO_BEARING else meaning["entry"]
    words = tag("span", tag("b", name), ": ", entry["name"] if entry else other)
    return tag("p", words, forget, class_="wl-row")
