"""Draws a hero, a group, one henchman or the stash, with all that can be done to it."""

from ...forms.markup import Child, Html, join, rule_link, tag
from ...rulebook.text import counted, plain
from ..after import for_hire
from ..breaches import of_unit, spell_list, spells_owed
from ..correcting import called
from ..events import Held
from ..figures import veteran_price
from ..hiring import copy_cost, reinforcement_cost, veteran_experience
from ..market import held_price, item_of
from ..meanings import every_pack
from ..trading import resale
from ..units import tallied, title, unit_of, units
from ..warrior import NO_BEARING, STATS, Item, entries, entry_of
from .overview import about
from .parts import (
    NEW,
    Scene,
    button,
    field,
    fields,
    fold,
    form,
    heading,
    item_name,
    item_names,
    link,
    muted,
    notes,
    purse,
    row,
    select,
    spaced,
    warnings,
)
from .recruits import RANKS

_WEIGHTS = {"whole": "A whole model", "half": "Half a model", "none": "No model"}


def warrior(scene: Scene) -> Html:
    """Return the screen of some warriors. What is changed here is changed for them all."""
    rules, warband, members = scene.rules, scene.warband, scene.members
    first, unit = members[0], unit_of(scene.warband, members[0]["id"])
    is_apart = len(members) < len(unit)
    back = (scene.at("warrior", warrior=first["id"]), title(unit)) if is_apart else None
    stats = (field(s, s, first["profile"][s], data_do=_sets(scene, s)) for s in STATS)
    name = first["group"] if len(members) > 1 else first["name"]
    tallies = (
        field(called(each), each, first[each], True, data_do=_sets(scene, each))
        for each in ("experience", "advances", "misses")
    )
    return join(
        heading(title(members), *(back or (scene.at(), warband["name"])), purse(warband)),
        muted(about(scene, members)),
        warnings(of_unit(rules, warband, unit)),
        starting_spells(scene),
        fields(field("Name", "name", name, data_do=_sets(scene, "name")), look="wb-wide"),
        fields(stats, look="wb-profile"),
        fields(tallies),
        tag("h3", "Gear"),
        _gear(scene),
        row(link("Buy gear", scene.beside("buy"), "wl-primary")),
        tag("h3", "Skills, spells and injuries"),
        _abilities(scene),
        _each_henchman(scene) if len(members) > 1 else None,
        None if is_apart else _more_like_it(scene),
        _other_details(scene),
        _leaving(scene),
    )


def stash(scene: Scene) -> Html:
    """Return the screen of the stash."""
    return join(
        heading("Stash", scene.at(), scene.warband["name"], purse(scene.warband)),
        _gear(scene) if scene.warband["stash"] else muted("It is empty."),
        row(link("Buy for the stash", scene.at("buy"), "wl-primary")),
    )


def _sets(scene: Scene, name: str) -> str:
    return scene.deed("correct", field=name)


def _thing(scene: Scene, kind: str, item: Item, how_many: str, *controls: Child) -> Html:
    """Return an item's name, which unfolds to its rule and its controls."""
    entry = entry_of(scene.rules, item)
    rule = entry and muted(
        plain(entry["summary"], entry, scene.rules.patched),
        " ",
        rule_link("", entry["id"], "Its rules"),
    )
    name = tag("summary", item_name(scene.rules, item), how_many)
    return tag("details", name, rule or None, controls, data_key=f"{kind} {item['name']}")


def _gear(scene: Scene) -> Html:
    rules, warband, members = scene.rules, scene.warband, scene.members

    def controls(item: Item) -> Child:
        holders = (m for m in members if any(e["name"] == item["name"] for e in m["equipment"]))
        price = held_price(rules, warband, next(holders, None), item)
        label = "Sell each for" if len(members) > 1 else "Sell for"
        box = field(label, "price", resale(rules, price), True)
        if members:
            refund = scene.deed("sell", item=item, price=str(price.gold))
            is_unused = not warband["battles"] and price.is_fixed and price.gold
            moves: Child = row(
                button("To the stash", scene.deed("stow", item=item)),
                button(f"Take back for {price}", refund) if is_unused else None,
            )
        else:
            moves = (
                link("Give to…", scene.at("give", item=item["name"]))
                if warband["warriors"]
                else None
            )
        return moves, form(scene.deed("sell", item=item), "Sell", box)

    held = tallied([each["equipment"] for each in members] or [warband["stash"]])
    things = (_thing(scene, "gear", item, how_many, controls(item)) for item, how_many in held)
    return tag("div", things, class_="wb-things")


def give(scene: Scene) -> Html:
    """Return the warriors to whom something in the stash may be given."""
    warband = scene.warband
    item = next((e for e in warband["stash"] if e["name"] == scene.place.get("item")), None)
    if not item:
        return stash(scene)
    takers = (
        button(
            [
                title(unit),
                tag(
                    "small", spaced(" · ", *item_names(scene.rules, [e["equipment"] for e in unit]))
                ),
            ],
            scene.act("hand-out", warriors=[each["id"] for each in unit], item=item),
            scene.at("stash"),
        )
        for unit in units(warband)
    )
    return join(
        heading(f"Give {item['name']} to", scene.at("stash"), "the stash"),
        tag("div", takers, class_="wb-lists"),
    )


def _abilities(scene: Scene) -> Html:
    members = scene.members
    injured = {name for each in members for name in each["injuries"]}
    known = {item["name"]: item for each in members for item in each["skills"]}
    lists: dict[Held, list[list[Item]]] = {
        "skills": [[e for e in each["skills"] if e["name"] not in injured] for each in members],
        "injuries": [
            [known.get(name, Item(name=name, entry=NO_BEARING)) for name in each["injuries"]]
            for each in members
        ],
    }
    things = (
        _thing(
            scene,
            held,
            item,
            how_many,
            row(button("Remove", scene.deed("unlearn", held=held, item=item))),
        )
        for held, each in lists.items()
        for item, how_many in tallied(each)
    )
    kinds = {"skills": "A skill or a spell", "injuries": "An injury"}
    typed = form(
        scene.deed("learn"), "Add", field("Name", "name"), select("It is", "held", kinds, "")
    )
    return join(
        tag("div", things, class_="wb-things"),
        row(
            button(
                "Add a skill or spell…", scene.deed("learn", held="skills"), data_choose="skills"
            ),
            button("Add an injury…", scene.deed("learn", held="injuries"), data_choose="injuries"),
        ),
        fold("Add one by name", "typed", typed),
    )


def starting_spells(scene: Scene) -> Html | None:
    """Return the roll for a caster's first spells, while it lacks any."""
    if len(scene.members) != 1 or not (owed := spells_owed(scene.rules, scene.members[0])):
        return None
    known = entries(scene.rules, scene.members[0]["skills"], "spell")
    spells = (
        button(
            f"{face}. {spell['name']}",
            scene.deed("learn", held="skills", entry=item_of(spell)["entry"]),
            disabled=spell in known,
        )
        for face, spell in enumerate(spell_list(scene.rules, scene.members[0]), 1)
    )
    return tag(
        "div",
        tag(
            "p", f"{counted(owed, 'starting spell')} to roll. Tap your die's result, or roll here."
        ),
        row(button("Roll", scene.deed("roll-spell", luck=0), look="wl-primary"), spells),
        class_="wl-notice",
    )


def _each_henchman(scene: Scene) -> Html:
    names = (link(e["name"], scene.at("warrior", warrior=e["id"], alone=1)) for e in scene.members)
    return join(tag("h3", "One of the group"), row(names))


def _at_cost(
    scene: Scene, do: str, label: str, cost: tuple[int, list[str]], then: str | None
) -> Html:
    gold, open_names = cost
    if not open_names:
        return button(f"{label} for {gold} gc", scene.deed(do), then)
    box = field("Price in all", "price", gold, True)
    why = muted(f"This leaves out what has no fixed price: {', '.join(open_names)}.")
    return fold(f"{label}…", do, why, form(scene.deed(do), label, box, then=then))


def _more_like_it(scene: Scene) -> Html:
    rules, warband, first = scene.rules, scene.warband, scene.members[0]
    is_group, then = first["rank"] == "henchman", scene.at("warrior", warrior=NEW)
    points = veteran_experience(rules, first) if is_group else 0
    extra = f"Adding one includes {points * veteran_price(rules)} gc for {points} experience."
    left = for_hire(warband["after"])
    extra += (
        " That counts against the roll for veterans after a battle."
        if left is None
        else f" Veterans with {max(left, 0)} between them are still for hire."
    )
    return join(
        tag("h3", "Hire more like this"),
        row(
            _at_cost(scene, "reinforce", "Add one", reinforcement_cost(rules, warband, first), None)
            if is_group
            else None,
            _at_cost(
                scene,
                "copy",
                "Copy the group" if is_group else "Copy",
                copy_cost(rules, warband, scene.members),
                then,
            ),
        ),
        muted(extra) if points else None,
    )


def _other_details(scene: Scene) -> Html:
    first, rules = scene.members[0], every_pack(scene.rules)
    race = rules.current(first["race"])
    ranks = {k: v for k, v in RANKS.items() if k != "leader" or len(scene.members) == 1}
    sizes = {"no": "No", "yes": "Yes"}

    def choice(name: str, options: dict[str, str], now: str) -> Html:
        return select(called(name), name, options, now, data_do=_sets(scene, name))

    races = button(
        f"Race: {race['name'] if race else 'unknown'}…",
        _sets(scene, "race"),
        data_choose="races",
        data_as="value",
    )
    return fold(
        "Rank, race, save and notes",
        "details",
        fields(
            choice("rank", ranks, first["rank"]),
            field("Type", "type", first["type"], data_do=_sets(scene, "type")),
            choice("large", sizes, "yes" if first["large"] else "no"),
            choice("counts", _WEIGHTS, first["counts"]),
            field(
                "Save",
                "save",
                first["save"] or "",
                True,
                placeholder="By its gear",
                data_do=_sets(scene, "save"),
            ),
            look="wb-pairs",
        ),
        row(races),
        notes(first["notes"], _sets(scene, "notes")),
        is_open=bool(first["notes"]),
    )


def _leaving(scene: Scene) -> Html:
    whom = " them all" if len(scene.members) > 1 else ""
    return fold(
        "Dismiss, or mark as dead",
        "leaving",
        muted("Bought gear goes to the stash on a dismissal. It is lost with the dead."),
        row(
            button(f"Dismiss{whom}", scene.deed("dismiss"), scene.at()),
            button(f"Mark{whom} as dead", scene.deed("bury"), scene.at()),
        ),
    )
