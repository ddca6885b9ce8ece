"""Compare the base game's figures with a folder of BattleScribe catalogues (.cat).

Exits 0 only when catalogue_differences.yaml lists each difference, and no other.
"""

import argparse
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

import yaml
from defusedxml.ElementTree import ParseError, parse

from wyrdlight import load_rulebook
from wyrdlight.rulebook.entries import Entry

ACCEPTED = Path(__file__).with_name("catalogue_differences.yaml")
ITEM_TYPES = ("weapon", "equipment")
PROFILE = "profiles/profile[@typeName='Model']"

# What is compared, our value, and the catalogue's.
Pair = tuple[str, object, object]


def read_catalogue(path: Path) -> Element:
    try:
        root = parse(path).getroot()
    except (OSError, ParseError, ValueError) as error:
        sys.exit(f"{path} cannot be read as a catalogue: {error}")
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def bare(name: str) -> str:
    """A name without its brackets, punctuation or plural."""
    return re.sub(r"\(.*?\)|\W|_", "", name.lower()).removesuffix("s")


def find(element: Element, entries: Iterable[Entry], suffix: str = "") -> Entry | None:
    """The entry that an element names. Its whole name wins over its name without brackets."""
    name = element.get("name", "").removesuffix(suffix)
    named = [(each, e) for e in entries for each in (e["name"], *e.get("aliases", ()))]
    exact = (entry for each, entry in named if each.lower() == name.lower())
    loose = (entry for each, entry in named if bare(each) == bare(name))
    return next(exact, None) or next(loose, None)


def cost(element: Element, kind: str = "points") -> int | None:
    found = element.find(f"costs/cost[@typeId='{kind}']")
    return None if found is None else int(float(found.attrib["value"]))


def limit(elements: Iterable[Element], kind: str, scopes: tuple[str, ...]) -> int | None:
    values = [
        int(float(constraint.attrib["value"]))
        for element in elements
        for constraint in element.iterfind(f"constraints/constraint[@type='{kind}']")
        if constraint.get("scope") in scopes
    ]
    return min((value for value in values if value >= 0), default=None)


def stated_in(items: list[Element], name: str, pattern: str) -> list[str | None]:
    """The figure in each rule of that name, or one None if no item has it."""
    rules = [rule for item in items for rule in item.iterfind("rules/rule")]
    texts = [
        rule.findtext("description", "") for rule in rules if re.match(name, rule.attrib["name"])
    ]
    return [found[0] for t in texts if (found := re.search(pattern, t.replace(" ", "")))] or [None]


def listed_price(link: Element, item: Element) -> int:
    price = cost(link) or cost(item) or 0
    for modifier in link.iterfind("modifiers/modifier[@field='points']"):
        if modifier.find(".//condition") is None:  # Otherwise it is not the usual price.
            value = int(float(modifier.attrib["value"]))
            changed = {"set": value, "increment": price + value, "decrement": price - value}
            price = changed[modifier.attrib["type"]]
    return price


def characteristics(where: str, ours: dict[str, object], profile: Element) -> Iterator[Pair]:
    ours = {name.upper(): value for name, value in ours.items()}
    for each in profile.iter("characteristic"):
        name = each.attrib["name"]
        yield f"{where} {name}", ours.get(name), (each.text or "").strip(" -") or None


class Comparison:
    def __init__(self, entries: dict[str, Entry], catalogues: list[Element]) -> None:
        self.entries = {key: entry for key, entry in entries.items() if entry["pack"] == "core"}
        self.catalogues = catalogues
        self.by_id = {e.get("id"): e for root in catalogues for e in root.iter("selectionEntry")}
        self.items = self.of_type(*ITEM_TYPES)
        # The catalogue shares the general lists, and writes a warband's own skills out in place.
        groups = [g for root in catalogues for g in root.iterfind("sharedSelectionEntryGroups/*")]
        lists = (find(group, self.of_type("list")) for group in groups)
        self.general_skills = [each for each in lists if each and each["slug"].endswith("-skills")]

    def of_type(self, *types: str) -> list[Entry]:
        return [entry for entry in self.entries.values() if entry["type"] in types]

    def is_item(self, element: Element) -> bool:
        return element.get("type") == "upgrade" and find(element, self.items) is not None

    def pairs(self) -> Iterator[Pair]:
        for root in self.catalogues:
            warband = find(root, self.of_type("warband"))
            models = [
                element
                for element in root.iterfind("*/selectionEntry")
                if element.find(PROFILE) is not None and not self.is_item(element)
            ]
            yield from self.warband(warband, models) if warband else self.hired_swords(models)
            yield from self.maxima(root)
        yield from self.prices()

    def warband(self, warband: Entry, models: list[Element]) -> Iterator[Pair]:
        places = {place["id"]: place for place in warband["warriors"]}
        warriors = [self.entries[key] | {"aliases": p["aliases"]} for key, p in places.items()]
        for model in models:
            warrior = find(model, warriors)
            if warrior is None:
                yield f"{warband['slug']} {model.get('name')}", None, "listed"
                continue
            where, place = f"{warband['slug']} {warrior['slug']}", places.pop(warrior["id"])
            # A group of henchmen keeps its cost and its limit on the models within it.
            parts = [model, *model.iterfind("selectionEntries/selectionEntry")]
            parts = [part for part in parts if part is model or cost(part, "wb-rating")]
            yield from self.warrior(where, warrior, model, sum(cost(p) or 0 for p in parts))
            yield f"{where} least", place.get("least"), limit(parts, "min", ("roster", "force"))
            yield f"{where} most", place.get("most"), limit(parts, "max", ("roster", "force"))
            lists = [self.entries[key] for key in place.get("lists", ())]
            yield from self.starting_equipment(where, warrior, lists, model)
            if warrior.get("hero"):
                yield from self.skill_lists(where, lists, model)
        for key in places:
            yield f"{warband['slug']} {self.entries[key]['slug']}", "listed", None

    def hired_swords(self, models: list[Element]) -> Iterator[Pair]:
        # They may share a name with a warband's warrior, so those are left out.
        taken = {place["id"] for band in self.of_type("warband") for place in band["warriors"]}
        profiles = [entry for entry in self.of_type("profile") if entry["id"] not in taken]
        for model in models:
            hired = find(model, profiles)
            if hired is None:
                yield f"hired {model.get('name')}", None, "listed"
                continue
            where = f"hired {hired['slug']}"
            yield from self.warrior(where, hired, model, cost(model) or 0)
            yield (
                f"{where} rating",
                hired["figures"].get("rating", 0),
                cost(model, "wb-rating") or 0,
            )

    def warrior(self, where: str, warrior: Entry, model: Element, price: int) -> Iterator[Pair]:
        profile = model.findall(PROFILE)[0]
        yield from characteristics(where, warrior["profile"], profile)
        yield f"{where} price", warrior["figures"].get("price", 0), price
        experience = limit(model.iterfind("entryLinks/*[@name='Experience']"), "min", ("parent",))
        yield f"{where} experience", warrior["figures"].get("experience", 0), experience or 0

    def starting_equipment(
        self, where: str, warrior: Entry, lists: list[Entry], model: Element
    ) -> Iterator[Pair]:
        ours = {
            item["slug"]: member.get("price", item["figures"].get("price"))
            for each in lists
            for member in each["members"]
            if warrior.get("hero") or not member.get("heroes_only")
            # The catalogue keeps mutations apart, so they are compared as items alone.
            if (item := self.entries[member["id"]])["type"] in ITEM_TYPES
            and "core/mutations" not in item.get("see_also", ())
        }
        theirs: dict[str, set[int]] = {}
        for part in model.iterfind("selectionEntries/selectionEntry"):
            if part.get("name", "").startswith("Starting Equipment"):
                for link in part.iterfind(".//entryLink[@type='selectionEntry']"):
                    item = self.by_id.get(link.get("targetId"), link)
                    price = listed_price(link, item)
                    if price and link.get("hidden") != "true" and not is_brace(item):
                        found = find(item, self.items)
                        name = found["slug"] if found else item.attrib["name"]
                        theirs.setdefault(name, set()).add(price)
        for name in ours | theirs:
            prices = " or ".join(map(str, sorted(theirs.get(name, ()))))
            yield f"{where} buys {name}", ours.get(name), prices or None

    def skill_lists(self, where: str, lists: list[Entry], model: Element) -> Iterator[Pair]:
        links = model.iterfind("*/*[@name='Skills']//entryLink")
        shown = [find(link, self.of_type("list")) for link in links if link.get("hidden") != "true"]
        for skills in self.general_skills:
            yield f"{where} {skills['slug']}", skills in lists, skills in shown

    def prices(self) -> Iterator[Pair]:
        copies: dict[str, list[Element]] = {}
        for item in self.by_id.values():
            is_bought = item.get("type") == "upgrade" and cost(item) and not cost(item, "wb-rating")
            if not is_bought or is_brace(item):
                continue
            if entry := find(item, self.items):
                copies.setdefault(entry["id"], []).append(item)
            elif not find(item, self.of_type("material")):
                yield f"item {item.get('name')}", None, "listed"
        for key, items in copies.items():
            where, figures = f"item {self.entries[key]['slug']}", self.entries[key]["figures"]
            base, _, dice = str(figures.get("price")).partition("+")
            for item in items:
                yield f"{where} price", base, cost(item)
            # Only some copies of an item state these.
            for stated in stated_in(items, "Price Modifier", r"[2-9]?D\d+(x\d+)?"):
                yield f"{where} dice", dice or None, stated
            for stated in stated_in(items, "Rarity|Rare", r"\d+"):
                yield f"{where} rarity", figures.get("rarity"), stated

    def maxima(self, root: Element) -> Iterator[Pair]:
        races = [race for race in self.of_type("race") if "maxima" in race]
        for profile in root.iterfind("sharedProfiles/profile[@typeName='Model']"):
            if race := find(profile, races, " max"):
                yield from characteristics(f"maxima {race['slug']}", race["maxima"], profile)


def is_brace(item: Element) -> bool:
    """A brace is no item of ours: its price follows from its pistol's."""
    return "brace" in item.attrib["name"].lower()


def compare(folder: Path) -> tuple[int, set[str]]:
    """How many figures were compared, and a line for each that differs."""
    catalogues = [read_catalogue(path) for path in sorted(folder.glob("*.cat"))]
    pairs = {
        (what, *("none" if value is None else str(value).lower() for value in values))
        for what, *values in Comparison(load_rulebook().entries, catalogues).pairs()
    }
    return len(pairs), {f"{what} is {a}, not {b}" for what, a, b in pairs if a != b}


def main(arguments: list[str] | None = None, accepted_file: Path = ACCEPTED) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args(arguments).folder
    compared, differences = compare(folder)
    if not compared:
        parser.error(f"{folder} has no .cat file with figures to compare")
    groups = yaml.safe_load(accepted_file.read_text(encoding="utf-8"))
    accepted = {line for group in groups if group["reason"] for line in group["differences"]}
    for line in sorted(differences - accepted):
        print(f"Unexplained: {line}")
    for line in sorted(accepted - differences):
        print(f"Accepted, but not found: {line}")
    print(f"{compared} figures compared, {len(differences)} differ.")
    return int(differences != accepted)


if __name__ == "__main__":
    sys.exit(main())
