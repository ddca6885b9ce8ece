"""Draws one warband: its figures, what is next, and its roster."""

from collections.abc import Sequence

from ...forms.markup import Html, join, rule_link, tag
from ...questions.links import query
from ...rulebook import Rules
from ...rulebook.text import counted
from ..after import chores
from ..breaches import breaches
from ..importing import import_controls, questions
from ..market import official_list, worth
from ..meanings import every_pack, unsaid_race
from ..rating import shown_rating, unrated
from ..record import Member, Warband
from ..units import title, units
from .parts import (
    Scene,
    address,
    button,
    field,
    fields,
    fold,
    heading,
    item_names,
    link,
    marked,
    muted,
    notes,
    row,
    select,
    spaced,
    stat_line,
    to_do,
    warnings,
)


def overview(scene: Scene) -> Html:
    """Return a warband's own screen."""
    rules, warband = scene.rules, scene.warband
    broken, gap = breaches(rules, warband), unrated(rules, warband["warriors"])
    about = muted("Clubs bend these limits, so nothing is refused.")
    stash = spaced(" · ", *item_names(rules, [warband["stash"]])) or "Empty"
    costs = [(unit, worth(rules, warband, unit)) for unit in units(warband)]
    total = sum(gold for _, (gold, _) in costs), [n for _, (_, names) in costs for n in names]
    return join(
        heading(warband["name"], address(), "my warbands", link("Edit", scene.at("details"))),
        figure_tiles(rules, warband),
        muted(f"{gap} Correct its Type to have it rated.") if gap else None,
        _next(scene),
        to_do(chores(warband["after"])),
        fold(counted(len(broken), "warning"), "warnings", warnings(broken), about)
        if broken
        else None,
        _leaderless(scene),
        questions(rules, warband, scene.kept["meanings"]),
        tag(
            "ul",
            (tag("li", unit_card(scene, unit, cost)) for unit, cost in costs),
            tag("li", tag("h3", tag("a", "Stash", href=scene.at("stash"))), tag("p", stash)),
            class_="wb-roster",
        ),
        muted(f"At today's prices, the warriors and their gear cost {_cost(total)}.")
        if total[0]
        else None,
        tag("p", warband["notes"], class_="wb-notes") if warband["notes"] else None,
        _more(scene),
    )


def figure_tiles(rules: Rules, warband: Warband) -> Html:
    """Return the figures that head a warband."""
    figures = {"Rating": shown_rating(rules, warband), "Gold": warband["gold"]}
    figures |= {"Wyrdstone": warband["wyrdstone"], "Warriors": len(warband["warriors"])}
    tiles = (tag("div", tag("dt", name), tag("dd", str(each))) for name, each in figures.items())
    return tag("dl", tiles, class_="wb-figures")


def _next(scene: Scene) -> Html:
    warband = scene.warband
    which = query({"warband": warband["id"]})
    hire = link("Hire", scene.at("hire"), "" if warband["warriors"] else "wl-primary")
    if warband["after"]:
        owed = scene.owing(scene.rules, warband) if scene.owing else []
        later = f", and {counted(len(owed) - 1, 'more step')}" if len(owed) > 1 else ""
        return join(
            tag("p", tag("b", "Owed: "), owed[0], later, ".") if owed else None,
            row(link("After the battle", f"after-battle.html?{which}", "wl-primary"), hire),
        )
    if warband["warriors"]:
        return row(link("Field in a battle", f"battle.html?{which}", "wl-primary"), hire)
    return row(hire)


def _leaderless(scene: Scene) -> Html | None:
    """Asks who leads, unless the sequence after a battle is about to."""
    warriors = scene.warband["warriors"]
    if scene.warband["after"] or sum(each["rank"] == "leader" for each in warriors) == 1:
        return None
    names = {str(each["id"]): each["name"] for each in warriors if each["rank"] != "hired-sword"}
    choice = select("Leader", "leader", {"": "Choose…"} | names, "", data_do=scene.act("lead"))
    return fields(choice, look="wb-wide") if names else None


def _more(scene: Scene) -> Html:
    warband = scene.warband
    side = query({"mine": warband["id"], "mine-name": warband["name"]})
    return row(
        link("Send", scene.at("send")) if warband["warriors"] else None,
        link("Roster sheet", scene.at("sheet")) if warband["warriors"] else None,
        link("History", scene.at("history")),
        link("Record a battle", f"after-battle.html?{query({'warband': warband['id']})}")
        if warband["warriors"] and not warband["after"]
        else None,
        link("Dead and gone", scene.at("dead")) if warband["dead"] else None,
        link("Matchup", f"matchup.html?{side}") if warband["warriors"] else None,
    )


def _cost(cost: tuple[int, list[str]]) -> str:
    return f"{'at least ' if cost[1] else ''}{cost[0]} gc"


def about(scene: Scene, unit: Sequence[Member]) -> Html:
    """Return a hero's or a group's rank, type, race and experience."""
    first = unit[0]
    unsaid = unsaid_race(scene.warband, first)
    race = None if first["official"] else every_pack(scene.rules).find("race", first["race"])
    away = [each for each in unit if each["misses"]]
    misses = f"misses {counted(away[0]['misses'], 'battle')}" if away else ""
    return spaced(
        " · ",
        "Henchmen" if len(unit) > 1 else first["rank"].replace("-", " ").capitalize(),
        "" if title(unit).startswith(first["type"]) else first["type"],
        marked(unsaid, "unknown") if unsaid else "",
        race["name"] if race and race["name"] != first["type"] else "",
        f"{first['experience']} experience" if first["experience"] else "",
        tag("mark", f"{len(away)} away" if len(unit) > 1 else misses) if away else "",
    )


def unit_card(scene: Scene, unit: Sequence[Member], cost: tuple[int, list[str]]) -> Html:
    """Return a hero or a group as a roster lists it."""
    name = tag("a", title(unit), href=scene.at("warrior", warrior=unit[0]["id"]))
    price = tag("small", _cost(cost)) if cost[0] else None
    return join(tag("h3", name, price), unit_lines(scene, unit))


def unit_lines(scene: Scene, unit: Sequence[Member]) -> Html:
    """Return what stands under a hero's or a group's name."""
    rules, first = scene.rules, unit[0]
    gear = item_names(rules, [each["equipment"] for each in unit])
    gear += [join(f"Save {first['save']}+")] if first["save"] else []
    named = {each["name"] for each in first["skills"]}
    skills = item_names(rules, [each["skills"] for each in unit])
    skills += [join(each) for each in first["injuries"] if each not in named]
    is_alike = all(each["profile"] == first["profile"] for each in unit)
    return join(
        muted(about(scene, unit), None if is_alike else " · their profiles differ"),
        stat_line(first["profile"]),
        tag("p", spaced(" · ", *gear) or "No gear"),
        muted(spaced(" · ", *skills)) if skills else None,
    )


def details(scene: Scene) -> Html:
    """Return the screen that corrects a warband's own figures."""
    rules, warband = scene.rules, scene.warband

    def sets(name: str) -> str:
        return scene.act("correct-warband", field=name)

    official = official_list(rules, warband)
    lists = {"": "None"} | {each["id"]: each["name"] for each in rules.of_type("warband")}
    followed = official["id"] if official else ""
    return join(
        heading("Edit the warband", scene.at(), warband["name"]),
        fields(field("Name", "name", warband["name"], data_do=scene.act("rename")), look="wb-wide"),
        fields(
            # A phone's number pad has no minus sign.
            field("Gold", "gold", warband["gold"], warband["gold"] >= 0, data_do=sets("gold")),
            field("Wyrdstone", "wyrdstone", warband["wyrdstone"], True, data_do=sets("wyrdstone")),
            field("Battles", "battles", warband["battles"], True, data_do=sets("battles")),
        ),
        fields(
            select("List", "official", lists, followed, data_do=sets("official")), look="wb-wide"
        ),
        tag("p", "See ", rule_link("", followed, f"the rules of the {lists[followed]}"), ".")
        if followed
        else None,
        notes(warband["notes"], sets("notes")),
        fold("Bring it up to date from a roster", "again", import_controls(warband["id"])),
        fold(
            "Remove it",
            "remove",
            tag("p", "Its history and its dead go with it."),
            row(button("Remove this warband", scene.act("remove"), address())),
        ),
    )
