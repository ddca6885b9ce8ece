"""What follows a roll beside its own result: what is inflicted, and further attacks."""

from fractions import Fraction

from ..dice import FACES, SIDES, at_least
from ..effects.effect import Effect
from ..effects.kits import row_layer
from ..effects.limits import within_reason
from ..effects.situation import Situation
from ..rulebook.entries import Entry
from ..rulebook.text import plain
from .plan import BROKEN, BROKEN_HANDS, NO_SEQUEL, Marks, Sequel
from .saves import share_of
from .step import characteristic_test


def sequel_of(situation: Situation, only_new: bool = True) -> Sequel:
    """Return what a result brings that did not hold before the roll, or with all that did."""
    if situation.before is None and (only_new or "all inflict" not in situation.in_play):
        return NO_SEQUEL
    inflicts = [
        (_marks(situation, effect), share_of(takes_hold(situation, effect)))
        for effect in situation.applying("all inflict", only_new)
    ]
    attacks = 0
    for effect in situation.applying("extra-attacks", True) if situation.before is not None else ():
        if situation["lobbed"] or situation["harm"]:
            situation.leave_out(effect.entry, "With no roll to hit, there is no further attack.")
        elif effect.operation == "add" and isinstance(amount := situation.amount(effect), int):
            attacks += amount
    return Sequel(tuple(sorted(inflicts)), within_reason(attacks, "further attacks"))


def _marks(situation: Situation, effect: Effect) -> Marks:
    if effect.name != BROKEN:
        return (effect.name,)
    return BROKEN, BROKEN_HANDS[situation.holds("off-hand-attack") or situation.holds("only-hand")]


def takes_hold(situation: Situation, effect: Effect) -> Fraction:
    """Return the chance that an ``inflict`` is not resisted."""
    resist = effect.written.get("resist")
    if resist == "opposed-strength":
        lead = situation.whole("own-strength") - situation.whole("target-strength")
        return Fraction(sum(own + lead > theirs for own in FACES for theirs in FACES), SIDES**2)
    if resist:
        return 1 - characteristic_test(situation, resist, of_target=True).chance
    needs = situation.operand(effect.operand)
    return at_least(needs) if isinstance(needs, int) else Fraction(1)


def on_row(
    situation: Situation, table: Entry, index: int, *facts: str, with_outcome: bool = False
) -> Situation:
    """Return what holds once a row of a table has been read."""
    layer = row_layer(situation.rules, table, index, with_outcome)
    if not layer and not facts:
        return situation
    row = table["rows"][index]
    name = plain(row.get("name", f"On {row['roll']}"), table, situation.rules.patched, row)
    return situation.after(name if layer else "On a critical hit", facts, layer)
