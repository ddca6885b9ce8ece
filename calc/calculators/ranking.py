"""Which weapon? Every weapon that a warrior may use, by its chance to take the target out."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from ..effects.workings import Workings
from ..errors import InputError
from ..questions import choices
from ..questions.answer_types import RankedWeapon, RankingFindings, Series
from ..questions.attacks import melee_fields, shooting_fields
from ..questions.blocks import BAR_LETTERS, chance_cell, listing, rule_cell, table
from ..questions.calculator import Calculator, Result, not_allowed
from ..questions.catalogue import SITUATION
from ..questions.curves import distance_curves
from ..questions.field import Field
from ..questions.form_fields import changed
from ..questions.hands import head_by_hand, short_name
from ..questions.loadouts import Armed, arm
from ..questions.owned_inputs import for_other_weapons
from ..questions.owning import BRACE
from ..questions.question import Form, Question
from ..rolls.attack import Attack, Hand
from ..rolls.melee import strike
from ..rolls.plan import OUT_OF_ACTION
from ..rolls.shooting import shoot
from ..rulebook import Rules
from ..rulebook.entries import Entry, Figure
from ..rulebook.kinds import is_weapon
from ..rulebook.text import counted, percent, show_figure, written
from ..rulebook.values import Values, name_in

CURVES_DRAWN = 4
Attacking = Callable[[Rules, Values, Workings, str], Attack]
_SPECIALIST = Field(
    "specialist-weapons",
    "Rank specialist weapons too",
    "flag",
    group=SITUATION,
    help="Those of single warbands, and of the supplements.",
)
_MELEE_LEAVES_OUT = (
    "Strike order: striking first or last earns nothing here.",
    "The warrior's own parries, and all else that a weapon does in defence.",
    "Later rounds, when a pistol's one shot and any first-round bonus are spent.",
)
_NO_OFF_HAND = "The off hand: no row uses it. Choose a second weapon to see which would."
_SHOOTING_LEAVES_OUT = (
    "Later turns: reloading, and weapons that fire only once.",
    "Harm to anyone but the target, the shooter included.",
    "Extra shots that the shooter may choose, unless the row gives their number.",
)


class _Ranked(NamedTuple):
    weapon: Entry
    chance: Fraction
    attack: Attack


def _price(rules: Rules, weapon: Entry) -> Figure | None:
    """A replacement that has no price of its own costs what the old weapon did."""
    prices = (each["figures"].get("price") for each in (weapon, *rules.replaced_by(weapon)))
    return next((price for price in prices if price is not None), None)


def _candidates(rules: Rules, values: Values, source: str) -> tuple[list[Entry], list[str]]:
    """Return the weapons to rank, the form's own always among them, and a line on any others."""
    own = choices.find(rules, source, name_in(values, "weapon"))
    every = [*choices.offered(rules, source), *([own] if own and "material" in own else [])]
    every = [each for each in every if is_weapon(each) and each["kind"] != "shield"]
    kept = [w for w in every if values[_SPECIALIST.name] or w is own or not w.get("specialist")]
    others = len(every) - len(kept)
    line = f"{counted(others, 'specialist weapon')}: “{_SPECIALIST.label}” adds them."
    return kept, [line] * bool(others)


def _rank(
    rules: Rules,
    form: Form,
    values: Values,
    for_others: Values,
    workings: Workings,
    source: str,
    attacking: Attacking,
) -> tuple[list[_Ranked], list[tuple[Entry, str]]]:
    """Return the weapons that may be used, best first, and the others with the reason."""
    ranked, barred = [], []
    for weapon in _candidates(rules, values, source)[0]:
        name = choices.public_name(rules, weapon)
        # Only the form's own weapon is traced, or the trace would be as long as the armoury.
        is_own = name == values["weapon"]
        record = workings if is_own else workings.aside()
        if not is_own and (ban := rules.ban_on(weapon)):
            barred.append((weapon, f"It is {ban}."))
            continue
        armed = (
            values if is_own else arm(rules, form, {**for_others, "weapon": name}, record).values
        )
        try:
            attack = attacking(rules, armed, record, "ranking")
        except InputError as error:
            workings.left_out[weapon["id"], f"It is not ranked: {error.problem}"] = None
            continue
        if is_own:
            head_by_hand(workings, [attack])
        if attack.allowed:
            chance = attack.result().chance(lambda hurt: hurt.injury == OUT_OF_ACTION)
            ranked.append(_Ranked(weapon, chance, attack))
            workings.assumed |= record.assumed
        else:
            barred.append((weapon, attack.words))
    return sorted(ranked, key=lambda each: -each.chance), barred


def _off_hand(attack: Attack) -> Hand | None:
    return next((hand for hand in attack.hands if hand.is_off), None)


def _shots(attack: Attack) -> list[str]:
    """Return how often a row's missile weapon fires in close combat, the off hand's included."""
    firing = [
        hand
        for hand in attack.hands
        if hand.weapon and is_weapon(hand.weapon) and hand.weapon["kind"] == "missile"
    ]
    if all(hand.is_off for hand in firing):
        return []
    shots = sum(hand.attacks for hand in firing)
    return [f"{shots} shots in all" if shots > 1 else "fires once"]


def _remarks(attack: Attack) -> str:
    """Return what a row's chance rests on, beside its weapon."""
    if attack.situation.holds("shooting"):
        return counted(attack.count, "shot") if attack.count > 1 else ""
    main = [hand for hand in attack.hands if not hand.is_off]
    remarks = _shots(attack)
    if off := _off_hand(attack):
        remarks.append(f"{'with' if main else 'using only'} off-hand {short_name(off).lower()}")
    elif attack.hands and attack.situation.inputs.get("off-hand"):
        remarks.append("no off-hand attack")
    return ", ".join(remarks)


def _result(
    rules: Rules, ranked: list[_Ranked], barred: list[tuple[Entry, str]], leaves_out: list[str]
) -> Result[RankingFindings]:
    rows: list[RankedWeapon] = [
        {
            "weapon": choices.public_name(rules, each.weapon),
            "rule": each.weapon["id"],
            "price": _price(rules, each.weapon),
            "hit": written(each.attack.hit),
            "out_of_action": written(each.chance),
            "uses_off_hand": _off_hand(each.attack) is not None,
        }
        for each in ranked
    ]
    answer: RankingFindings = {
        "ranking": rows,
        "barred": [{"rule": w["id"], "text": why} for w, why in barred],
        "leaves_out": leaves_out,
    }
    cells = [
        (
            rule_cell(each.weapon, _remarks(each.attack)),
            chance_cell(row["out_of_action"]),
            _crowns(row["price"]),
        )
        for each, row in zip(ranked, rows, strict=True)
    ]
    best_first = table("Best first", ("Weapon", "Out of action", "Price"), cells)
    blocks = [best_first, listing("What it leaves out", leaves_out)] if ranked else []
    if barred:
        blocks.append(
            table("Not usable here", ("Weapon", "Why"), [(rule_cell(w), why) for w, why in barred])
        )
    if not ranked:
        reasons = {why for _, why in barred}
        why = reasons.pop() if len(reasons) == 1 else "No weapon can be used here."
        return not_allowed(answer, why)._replace(blocks=blocks)
    best = ranked[0]
    if not best.chance:
        verdict = "No weapon can take it out"
        return Result(answer, f"{verdict} of action.", verdict, blocks=blocks)
    name, remarks = best.weapon["name"], _remarks(best.attack)
    summary = f"{name}{f' ({remarks})' * bool(remarks)} is best: "
    summary += f"out of action {percent(best.chance)} of the time."
    if len(remarks) > BAR_LETTERS and _off_hand(best.attack):
        remarks = ", ".join([*_shots(best.attack), "uses the off hand"])
    note = remarks.capitalize() or "Best for this one phase"
    return Result(answer, summary, name, written(best.chance), "out of action", blocks, note)


def _crowns(price: object) -> str:
    return "–" if price is None else f"{show_figure(price)} gc"


def _armed(rules: Rules, question: Question, workings: Workings) -> tuple[Armed, Values]:
    """Return the warrior with its best loadout, and the inputs for trying every other weapon."""
    armed = arm(rules, question.form, question.values(), workings)
    values, for_others = armed.values, for_other_weapons(question, workings)
    if values["owns"] is not None:
        # Only a brace in the off hand stays when the main weapon changes.
        kept = {"off-hand": values.get("off-hand"), "owns": None}
        for_others |= kept | {BRACE: bool(values.get("off-hand") and values.get(BRACE))}
    if question.form.sources["weapon"] == "missile":
        for_others |= {name: values[name] for name in ("target-equipment", "target-off-hand")}
    return armed, for_others


def _melee(rules: Rules, question: Question, workings: Workings) -> Result[RankingFindings]:
    (values, switches), for_others = _armed(rules, question, workings)
    ranked, barred = _rank(rules, question.form, values, for_others, workings, "melee", strike)
    is_single = not values["off-hand"] and not any(_off_hand(each.attack) for each in ranked)
    leaves_out = [*_MELEE_LEAVES_OUT, *_candidates(rules, values, "melee")[1]]
    leaves_out += [_NO_OFF_HAND] * is_single
    return _result(rules, ranked, barred, leaves_out)._replace(loadouts=switches)


def _shooting(rules: Rules, question: Question, workings: Workings) -> Result[RankingFindings]:
    (values, switches), for_others = _armed(rules, question, workings)
    ranked, barred = _rank(rules, question.form, values, for_others, workings, "missile", shoot)
    leaves_out = [*_SHOOTING_LEAVES_OUT, *_candidates(rules, values, "missile")[1]]
    result = _result(rules, ranked, barred, leaves_out)
    own = [
        w
        for w in (*(e.weapon for e in ranked), *(w for w, _ in barred))
        if w is rules.find("weapon", name_in(values, "weapon"))
    ]
    drawn = {w["id"]: w for w in (*own, *(each.weapon for each in ranked[:CURVES_DRAWN]))}
    curve = distance_curves(
        rules, values, workings, list(drawn.values())[:CURVES_DRAWN], for_others
    )
    by_distance: list[Series] = [
        {**line, "steps": [{"to": step["to"], "chance": step["chance"]} for step in line["steps"]]}
        for line in curve["series"]
    ]
    answer: RankingFindings = {**result.answer, "by_distance": by_distance, "marks": curve["marks"]}
    blocks = [curve, *result.blocks] if curve["series"] else result.blocks
    return result._replace(answer=answer, blocks=blocks, loadouts=switches)


def _shooting_fields(rules: Rules) -> list[Field]:
    return [*changed(shooting_fields(rules), weapon={"label": "Weapon to plot"}), _SPECIALIST]


def _melee_fields(rules: Rules) -> list[Field]:
    fields = changed(melee_fields(rules), weapon={"label": "Weapon to explain", "common": False})
    return [*fields, _SPECIALIST]


RANK_MELEE = Calculator(
    "rank-melee",
    "Which close combat weapon?",
    "The weapons that the warrior may use, by their chance to take the target out, with prices.",
    _melee_fields,
    _melee,
    companions=("melee",),
    tries_every_weapon=True,
)
RANK_SHOOTING = Calculator(
    "rank-shooting",
    "Which missile weapon?",
    "Missile weapons by their chance to take the target out, and how that falls with distance.",
    _shooting_fields,
    _shooting,
    companions=("shooting",),
    tries_every_weapon=True,
)
