"""Reads what a section describes from its labelled lines, such as "Range: 12"" and "Cost: 5 gc"."""

import re

from .figures import figure_value
from .finders.prices import price_of
from .finders.weapons import weapon_range, weapon_strength
from .patterns import FIELD, HIRE_FEE, NUMBER, PRICE
from .records import Find, ScenarioPart
from .sections import Section

_SCENARIO_PARTS: dict[str, ScenarioPart] = {
    "objective": "objective",
    "objectives": "objective",
    "deployment": "deployment",
    "warbands": "deployment",
    **dict.fromkeys(("setup", "set-up", "set up"), "deployment"),
    "scenery": "scenery",
    "terrain": "scenery",
    "victory": "victory",
    "victory points": "victory",
    "victory conditions": "victory",
    "ending the game": "victory",
}

_RANGE_IN_PROSE = re.compile(
    rf"(?i)\b(?:has|have|with) a range of (?:up to )?(close combat|{NUMBER}\")"
)
_USER_IN_PROSE = re.compile(
    r"(?i)strength of (?:its|the) (?:user|wielder)|user'?s (?:own )?strength"
)


def describe(section: Section) -> tuple[Find, list[str]]:
    """Return the thing that a section describes, and the paragraphs left for its text."""
    find = Find("rules", section.name, section.line, {})
    texts = _with_values([line.text for line in section.paragraphs])
    fields = [FIELD.match(text) for text in texts]
    values: dict[str, str] = {}
    for found in filter(None, fields):
        values.setdefault(found["label"].lower(), (found["value"] or "").rstrip("·•| "))
    if len({_SCENARIO_PARTS[label] for label in values if label in _SCENARIO_PARTS}) > 1:
        return find, _scenario(find, texts, values)
    _weapon(find, texts, values)
    _price(find, texts, values)
    labels = [found["label"].lower() for found in fields if found and found["value"]]
    if twice := [
        label for label in ("cost", "price", "range", "strength") if labels.count(label) > 1
    ]:
        find.review.append(f"It gives a {twice[0]} twice, so it may hold a second item.")
    return find, [text for text in texts if not _is_taken(text, find)]


def _is_taken(text: str, find: Find) -> bool:
    """Return whether a labelled line says no more than the field that was read from it."""
    found = FIELD.match(text)
    value = (found["value"] or "").rstrip(".;,·•| ") if found else ""
    label = found["label"].lower() if found else ""
    if label in ("cost", "price"):
        return bool(re.fullmatch(PRICE, value)) and price_of(value) == find.fields.get("price")
    if label == "strength":
        return weapon_strength(value) == (find.fields.get("strength"), "")
    reach = weapon_range(value) if label == "range" else None
    is_bare = re.fullmatch(rf'(?i)close combat|{NUMBER}"?', value)
    return bool(reach and is_bare and reach.items() <= find.fields.items())


def _with_values(texts: list[str]) -> list[str]:
    """Join a label that stands alone, as a subheading does, to the paragraph under it."""
    joined: list[str] = []
    for text in texts:
        above = FIELD.match(joined[-1]) if joined else None
        if above and not above["value"] and not FIELD.match(text):
            joined[-1] = f"{above['label']}: {text}"
        else:
            joined.append(text)
    return joined


def _scenario(find: Find, texts: list[str], values: dict[str, str]) -> list[str]:
    find.kind = "scenarios"
    if turns := re.match(r"(\d{1,2}) turns", values.get("game length", "")):
        find.fields["turns"] = int(turns[1])
    rest = []
    for text in texts:
        found = FIELD.match(text)
        part = _SCENARIO_PARTS.get(found["label"].lower()) if found and found["value"] else None
        if found and part:
            find.fields[part] = f"{find.fields.get(part, '')} {found['value']}".strip()
        else:
            rest.append(text)
    return rest


def _weapon(find: Find, texts: list[str], values: dict[str, str]) -> None:
    prose = " ".join(texts)
    in_prose = _RANGE_IN_PROSE.search(prose)
    reach = weapon_range(values.get("range", ""))
    strength = weapon_strength(values.get("strength", ""))
    # A bare "S+1" straight after a heading is how many articles give a close combat weapon.
    if not strength and re.match(r"S ?[+-]\d", prose):
        strength = weapon_strength(prose)
    if not reach and not strength and in_prose and in_prose[1][0].isalpha():
        reach = weapon_range(in_prose[1])
        strength = ("user", "") if _USER_IN_PROSE.search(prose) else None
    if not strength and not (reach and ("strength" in values or reach["kind"] == "melee")):
        return
    find.kind = "weapons"
    find.fields.update(reach or {})
    if strength:
        find.fields["strength"] = strength[0]
        if strength[1]:
            find.review.append("Words follow the Strength: check whether it always applies.")
        if "range" not in values and str(strength[0]).startswith("user"):
            find.fields.setdefault("kind", "melee")
    save = values.get("save modifier") or values.get("save", "")
    if re.fullmatch(r"[+-]\d[.;]?", save):
        find.fields["save"] = figure_value(save[:2])


def _price(find: Find, texts: list[str], values: dict[str, str]) -> None:
    written = values.get("cost") or values.get("price") or values.get("hire fee")
    if written is None:
        priced = (text for text in texts[:4] if re.match(rf"{HIRE_FEE}|{PRICE}\.?$", text))
        written = next(priced, "")
    price = price_of(written.rstrip(".;")[:60])
    if price is not None:
        find.fields["price"] = price
        find.kind = "equipment" if find.kind == "rules" else find.kind
