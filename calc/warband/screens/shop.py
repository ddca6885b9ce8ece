"""Draws what a warrior, a group or the stash may buy."""

from ...forms.markup import Html, join, rule_link, tag
from ...rulebook.text import plain
from ..breaches import of_unit
from ..deeds import item_called
from ..market import Offer, offer_of, offers
from ..trading import asking_prices
from ..units import tallied, title
from .parts import (
    Scene,
    button,
    field,
    fold,
    form,
    heading,
    item_name,
    item_names,
    link,
    muted,
    purse,
    row,
    spaced,
    warnings,
)
from .warrior import starting_spells

_SHELVES = {"melee": "Close combat", "missile": "Missile weapons"}
_OTHER = "Armour and other gear"


def shop(scene: Scene) -> Html:
    """Return a warrior's own list with its prices, then the stash, then the way to all else."""
    rules, warband, members = scene.rules, scene.warband, scene.members
    shelves: dict[str, list[Html]] = {name: [] for name in (*_SHELVES.values(), _OTHER)}
    materials: dict[str, list[Html]] = {}
    for offer in offers(rules, warband, members[0]).values() if members else ():
        if material := rules.current(str(offer.entry.get("material", ""))):
            materials.setdefault(material["name"], []).append(_offer(scene, offer))
        else:
            shelves[_SHELVES.get(str(offer.entry.get("kind")), _OTHER)].append(_offer(scene, offer))
    held = [each["equipment"] for each in members] or [warband["stash"]]
    has = spaced(" · ", *item_names(rules, held)) or "nothing"
    back = scene.beside("warrior") if members else scene.at("stash")
    name = title(members) if members else "Stash"
    onward = row(link("Hire another", scene.at("hire")), link("Done", scene.at(), "wl-primary"))
    return join(
        heading(name, back, name, [purse(warband), onward]),
        tag("p", "Each has: " if len(members) > 1 else "Has: ", has, class_="wb-has"),
        starting_spells(scene),
        ([tag("h3", name), _shelf(rows)] for name, rows in shelves.items() if rows),
        (fold(name, f"of-{name}", _shelf(rows)) for name, rows in materials.items()),
        _from_stash(scene),
        tag("h3", "Anything else"),
        row(
            tag(
                "button",
                "Search all gear…",
                type="button",
                class_="wl-button",
                data_choose="gear",
                data_then=scene.beside("price"),
            ),
            link("Type a name", scene.beside("price")),
        ),
        warnings(of_unit(rules, warband, members)) if members else None,
    )


def _shelf(rows: list[Html]) -> Html:
    return tag("div", rows, class_="wb-shelf")


def _offer(scene: Scene, offer: Offer) -> Html:
    members, item = scene.members, offer.item
    asked = asking_prices(scene.rules, scene.warband, members, item)
    is_fixed = all(each.is_fixed for each in asked)
    cost = f"{sum(each.gold for each in asked)} gc" if is_fixed else str(asked[0])
    if len(members) > 1 and len(set(asked)) == 1 and is_fixed:
        cost = f"{len(members)} × {asked[0].gold} = {cost}"
    has = min(sum(e["name"] == item["name"] for e in each["equipment"]) for each in members)
    # Only a new warband buys a rare item without a search.
    rarity = offer.entry["figures"].get("rarity") if scene.warband["battles"] else None
    rare = f"Rare {rarity}: a hero must find it" if isinstance(rarity, int) else ""
    words = [
        tag(
            "span",
            item_name(scene.rules, item),
            tag("i", f" ✓{has if has > 1 else ''}") if has else None,
        ),
        tag("small", spaced(" · ", cost, rare, offer.note)),
    ]
    look = "wb-held" if has else ""
    # A note may bear on the price, so it is asked for.
    if not is_fixed or offer.note:
        return link(words, scene.beside("price", entry=item["entry"]), look)
    return button(words, scene.deed("buy", entry=item["entry"]), look=look)


def _from_stash(scene: Scene) -> Html | None:
    rows = [
        button(
            [tag("span", item["name"], how_many), tag("small", "Take from the stash")],
            scene.deed("hand-out", item=item),
        )
        for item, how_many in (tallied([scene.warband["stash"]]) if scene.members else ())
    ]
    return join(tag("h3", "In the stash"), _shelf(rows)) if rows else None


def price(scene: Scene) -> Html:
    """Return the screen that buys one thing at a price that is typed or rolled."""
    rules, warband, members = scene.rules, scene.warband, scene.members
    back, entry = scene.beside("buy"), scene.place.get("entry", "")
    label = "Price for each" if len(members) > 1 else "Price"
    whose = muted(f"For {title(members)}. For something found or given, the price is 0.")
    if not entry:
        boxes = field("Name", "name"), field(label, "price", "", True)
        return join(
            heading("Other gear", back, "the list", purse(warband)),
            whose,
            form(scene.deed("buy-at"), "Buy", *boxes, then=back),
        )
    item = item_called(rules, "equipment", entry)
    offer = offer_of(rules, warband, members[0] if members else None, item)
    asked = max(asking_prices(rules, warband, members, item))
    box = field(label, "price", asked.gold if asked.is_fixed else "", True)
    rolling = scene.deed("buy-rolled", entry=entry, luck=0)
    return join(
        heading(item["name"], back, "the list", purse(warband)),
        _terms(scene, offer, str(asked)) if offer else None,
        whose,
        row(button(f"Roll {asked} and buy", rolling, back, "wl-primary")) if asked.dice else None,
        form(scene.deed("buy-at", entry=entry), "Buy", box, then=back),
    )


def _terms(scene: Scene, offer: Offer, asked: str) -> Html:
    entry = offer.entry
    rarity = entry["figures"].get("rarity")
    terms = spaced(
        " · ",
        asked.capitalize() if asked[0].isalpha() else asked,
        f"Rare {rarity}" if rarity else "",
        offer.note,
    )
    summary = plain(entry["summary"], entry, scene.rules.patched)
    return join(
        tag("p", tag("b", terms)), tag("p", summary, " ", rule_link("", entry["id"], "Its rules"))
    )
