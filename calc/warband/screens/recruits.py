"""Draws those whom a warband may hire."""

from collections.abc import Iterable

from ...forms.markup import Child, Html, join, rule_link, tag
from ...rulebook.campaign import is_character
from ...rulebook.entries import Profile, Recruit
from ...rulebook.text import counted, plain
from ..breaches import may_join, of_warband, size_bounds
from ..figures import figure
from ..market import official_list, profile_of, usual_price
from ..prices import price_of
from ..warrior import type_name, written_profile
from .parts import (
    NEW,
    Scene,
    button,
    field,
    fold,
    form,
    heading,
    link,
    muted,
    purse,
    row,
    select,
    stat_line,
    warnings,
)

# As many as fit across a phone.
_MOST_BUTTONS = 5
RANKS = {"leader": "Leader", "hero": "Hero", "henchman": "Henchman", "hired-sword": "Hired sword"}


def hire(scene: Scene) -> Html:
    """Return the warband's own list, and the ways to anyone else."""
    rules, warband = scene.rules, scene.warband
    official = official_list(rules, warband)
    listed = (
        _recruit(scene, profile, each)
        for each in (official["warriors"] if official else ())
        if (profile := profile_of(rules, each["id"]))
    )
    bounds = size_bounds(rules, warband)
    most = f" of {bounds['most']}" if "most" in bounds else ""
    size = sum(each["rank"] != "hired-sword" for each in warband["warriors"])
    own = form(
        scene.act("hire-own"),
        "Hire",
        field("Name or type", "name"),
        select("Rank", "rank", RANKS, "hero"),
        field("Price", "price", 0, True),
        then=scene.at("warrior", warrior=NEW),
    )
    then = scene.at("buy", warrior=NEW)
    return join(
        heading("Hire", scene.at(), warband["name"], purse(warband)),
        muted(f"It has {size}{most} warriors." if most else f"It has {counted(size, 'warrior')}."),
        _roster(listed),
        row(
            link("Hired swords", scene.at("swords")),
            button("Anyone else…", scene.act("hire"), then, data_choose="warriors"),
        ),
        fold("A warrior of your own", "own", own, is_open=not official),
        warnings(of_warband(rules, warband)),
    )


def swords(scene: Scene) -> Html:
    """Return the hired swords: first those who will join this warband."""
    rules, warband = scene.rules, scene.warband
    every = [each for each in rules.of_type("profile") if each.get("hired_sword")]
    willing = [each for each in every if may_join(rules, warband, each["id"])]
    others = [_sword(scene, each) for each in every if each not in willing]
    famous = [_sword(scene, each) for each in willing if is_character(each)]
    sought = muted("Your heroes must first find one, after a battle.")
    return join(
        heading("Hired swords", scene.at("hire"), "hiring", purse(warband)),
        _roster(_sword(scene, each) for each in willing if not is_character(each)),
        fold("Special characters", "famous", sought, _roster(famous)) if famous else None,
        fold("Those who do not serve this warband", "barred", _roster(others)) if others else None,
    )


def _roster(cards: Iterable[Html]) -> Html:
    return tag("ul", cards, class_="wb-offers")


def _card(scene: Scene, profile: Profile, remark: str, controls: Child) -> Html:
    name = rule_link("", profile["id"], type_name(profile))
    ban = scene.rules.ban_on(profile)
    return tag(
        "li",
        tag("h3", name, tag("small", str(usual_price(scene.rules, profile)))),
        muted(remark, [" ", tag("mark", ban)] if ban else None),
        tag("div", stat_line(written_profile(profile["profile"])), controls, class_="wb-hire"),
    )


def _one(scene: Scene, profile: Profile, view: str) -> Html:
    action, then = scene.act("hire", entry=profile["id"]), scene.at(view, warrior=NEW)
    return button("Hire", action, then, aria_label=f"Hire {type_name(profile)}")


def _sword(scene: Scene, profile: Profile) -> Html:
    upkeep = profile["figures"].get("upkeep")
    remark = plain(profile["summary"], profile, scene.rules.patched)
    remark += f" Upkeep {price_of(upkeep)}." if upkeep else ""
    return _card(scene, profile, remark, _one(scene, profile, "warrior"))


def _recruit(scene: Scene, profile: Profile, place: Recruit) -> Html:
    rules, name = scene.rules, type_name(profile)
    has = sum(rules.current(each["official"]) is profile for each in scene.warband["warriors"])
    held = f"You have {has} of {place['most']}" if "most" in place else f"You have {has}"
    rank = "Leader" if profile.get("leader") else "Hero" if profile.get("hero") else "Henchmen"
    remark = " · ".join(filter(None, (rank, held, place.get("note"))))
    if profile.get("hero") or place.get("most") == 1:
        return _card(scene, profile, remark, _one(scene, profile, "buy"))
    then = scene.at("buy", warrior=NEW)
    sizes = (
        button(
            str(size),
            scene.act("hire", entry=profile["id"], size=str(size)),
            then,
            aria_label=f"Hire {size} {name}",
        )
        for size in range(1, min(int(figure(rules, "group_most") or 1), _MOST_BUTTONS) + 1)
    )
    more = link("More", scene.at("group", entry=profile["id"]))
    return _card(
        scene, profile, remark, tag("div", tag("b", "Hire"), sizes, more, class_="wb-sizes")
    )


def group(scene: Scene) -> Html:
    """Return the screen that hires a group of any size."""
    profile = profile_of(scene.rules, scene.place.get("entry", ""))
    if not profile:
        return hire(scene)
    action, then = scene.act("hire", entry=profile["id"]), scene.at("buy", warrior=NEW)
    return join(
        heading(type_name(profile), scene.at("hire"), "hiring", purse(scene.warband)),
        muted(f"Each costs {usual_price(scene.rules, profile)}."),
        form(action, "Hire", field("How many", "size", "", True), then=then),
    )
