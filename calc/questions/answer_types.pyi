"""Answers and forms as plain data. A test holds real answers to these types."""

from collections.abc import Mapping
from typing import Generic, Literal, NotRequired, TypeAlias, TypedDict, TypeVar, final

from typing_extensions import ReadOnly

# A fraction in lowest terms, written out.
Chance: TypeAlias = str
Chances: TypeAlias = dict[str, Chance]
PlainValue: TypeAlias = bool | int | float | str | list[str] | None

# Charts and tables

@final
class RuleCell(TypedDict):
    text: str
    rule: str
    note: NotRequired[str]

@final
class ChanceCell(TypedDict):
    chance: Chance

Cell: TypeAlias = str | RuleCell | ChanceCell

class Bar(TypedDict):
    label: str
    chance: Chance
    tone: str

class Bars(TypedDict):
    kind: Literal["bars"]
    title: str
    rows: list[Bar]

class Table(TypedDict):
    kind: Literal["table"]
    title: str
    columns: list[str]
    rows: list[list[Cell]]

class Listing(TypedDict):
    kind: Literal["list"]
    title: str
    items: list[str]

class CurveStep(TypedDict):
    to: float
    chance: Chance
    barred: NotRequired[bool]

class Series(TypedDict):
    label: str
    rule: str
    steps: list[CurveStep]

class Mark(TypedDict):
    at: float
    label: str

class Curve(TypedDict):
    kind: Literal["curve"]
    title: str
    x_label: str
    series: list[Series]
    marks: list[Mark]

Block: TypeAlias = Bars | Table | Listing | Curve

class HandInBrief(TypedDict):
    name: str
    rolls: dict[str, str]
    extras: str

class LoadoutFindings(TypedDict):
    weapon: str | None
    off_hand: str | None
    label: str
    allowed: bool
    chance: Chance
    chosen: bool
    inputs: dict[str, str]

class LoadoutSwitches(TypedDict):
    side: Literal["warrior", "target"]
    whose: str
    held: str
    is_best: bool
    to_best: dict[str, str]
    options: list[LoadoutFindings]

class Display(TypedDict):
    headline: str
    chance: Chance | None
    chance_label: str
    note: str
    hands: list[HandInBrief]
    blocks: list[Block]
    asides: list[Block]
    own_summary: str
    caveat: str
    loadouts: list[LoadoutSwitches]

# What each calculator finds

Findings: TypeAlias = Mapping[str, object]

class DarknessFindings(TypedDict):
    sees: bool
    may_shoot: bool
    shooting_modifier: int
    melee_modifier: int
    leadership_modifier: int
    silhouette: bool
    lit: bool
    target_lit: bool
    may_run: bool
    may_charge: bool
    full_charge: bool
    pace: float | None
    test_to_charge: bool
    spell_range: float | None

class _Armed(TypedDict, total=False):
    loadouts: list[LoadoutFindings]
    target_loadouts: list[LoadoutFindings]

class AttackFindings(_Armed):
    allowed: bool
    hit: Chance
    outcomes: Chances
    effects: Chances
    needs: int | None
    wound_needs: int | None
    save_needs: int | None

class ShootingFindings(AttackFindings):
    shots: int

class HandFindings(TypedDict):
    hand: Literal["main", "off", "neither"]
    weapon: str | None
    attacks: int
    hit: Chance
    needs: int | None
    wound_needs: int | None
    save_needs: int | None

class MeleeFindings(AttackFindings):
    attacks: int
    initiative: int
    strike_order: int
    hands: list[HandFindings]

_Passing = TypedDict("_Passing", {"pass": Chance})
_MaybePassing = TypedDict("_MaybePassing", {"pass": Chance | None})

class BottleFindings(_MaybePassing):
    must_test: bool
    may_leave: bool
    target: int | None
    losses: float
    losses_to_test: int | None
    losses_to_leave: int | None
    survival: Chances
    wiped_out: bool

class PsychologyFindings(_Passing):
    allowed: bool
    must_test: bool
    target: int

class CastFindings(_Passing):
    allowed: bool
    target: int | None
    outcomes: NotRequired[Chances]
    effects: NotRequired[Chances]

class HazardFindings(TypedDict):
    allowed: bool
    outcomes: Chances
    effects: Chances
    swept: NotRequired[Chances]

class DuelFindings(_Armed):
    a_wins: Chance
    b_wins: Chance
    neither: Chance
    rounds: str | None
    leaves_out: list[str]
    allowed: bool

class GangFindings(_Armed):
    allowed: bool
    outcomes: Chances
    out_of_action_after: Chances

class RankedWeapon(TypedDict):
    weapon: str
    rule: str
    price: float | str | None
    hit: Chance
    out_of_action: Chance
    uses_off_hand: bool

class RankingFindings(_Armed):
    ranking: list[RankedWeapon]
    barred: list[Reason]
    leaves_out: list[str]
    by_distance: NotRequired[list[Series]]
    marks: NotRequired[list[Mark]]

class TargetFindings(AttackFindings):
    target: str
    weapon: str | None
    off_hand: str | None

class ComparisonFindings(_Armed):
    targets: list[TargetFindings]

class InjuryFindings(TypedDict):
    outcomes: Chances
    dead_in_the_end: Chance
    dead_at_most: Chance

class AdvanceFindings(TypedDict):
    allowed: bool
    outcomes: Chances
    gains: Chances
    full: list[str]

class DiceAdvice(TypedDict):
    reroll: int | None
    shifts: list[list[int]]
    keep: list[int]

class ExplorationFindings(TypedDict):
    dice: int
    shards: Chances
    average_shards: str
    location: Chance
    locations: Chances
    advice: NotRequired[DiceAdvice]
    average_gold: NotRequired[str]
    sales: NotRequired[dict[str, int]]

class RarityFindings(TypedDict):
    found: Chance
    needs: int | None
    by_heroes: Chances

# A whole answer

class Reason(TypedDict):
    rule: str
    text: str
    headings: NotRequired[list[str]]

class OtherOption(TypedDict):
    option: str
    text: str
    summary: str
    answer: Findings

class Dependence(TypedDict):
    ruling: str
    rule: str
    question: str
    chosen: str
    gives: dict[str, str]
    options: list[OtherOption]

class Replacement(TypedDict):
    rule: str
    by: str

class BaseGame(TypedDict):
    replaced: list[Replacement]
    differs: bool
    answer: Findings | None
    summary: str | None

_Found_co = TypeVar("_Found_co", bound=Findings, covariant=True)

class Reasons(TypedDict):
    trace: list[Reason]
    not_calculated: list[Reason]
    not_applied: list[Reason]
    assumed: list[Reason]

class Answer(Reasons, Generic[_Found_co]):
    format: int
    calculator: str
    inputs: dict[str, PlainValue]
    rules: list[str]
    rulings: dict[str, str]
    answer: ReadOnly[_Found_co]
    summary: str
    depends_on: list[Dependence]
    base_game: BaseGame | None
    display: Display

# Forms

class Choice(TypedDict):
    id: str
    label: str
    group: NotRequired[str]
    fills: NotRequired[dict[str, PlainValue]]

class Picks(TypedDict):
    """A picker: what its inputs start with, whom it picks, and who is picked now."""

    side: str
    role: str
    title: str
    summary: str

class OneTap(TypedDict):
    """An item with a button. It may stand in any of its ``holders``, and is put in the first."""

    id: str
    label: str
    holders: list[str]
    is_on: bool
    is_suit: bool

class Armour(TypedDict):
    """The buttons of a list of gear. One of the ``suits`` replaces another, and the ``save``."""

    taps: list[OneTap]
    suits: str
    save: str

class FieldDescription(TypedDict):
    """An input. On a page, one with a ``source`` lists only what is ``chosen``."""

    name: str
    label: str
    kind: str
    default: PlainValue
    minimum: int | None
    maximum: int | None
    step: float | None
    help: str
    accepts: str
    group: str
    common: bool
    options: list[Choice]
    blank: NotRequired[str]
    offer: NotRequired[tuple[str, str]]
    source: NotRequired[str]
    chosen: NotRequired[list[Choice]]
    picks: NotRequired[Picks]
    armour: NotRequired[Armour]
    may_be_empty: NotRequired[bool]
    hidden: NotRequired[bool]

class FormDescription(TypedDict):
    name: str
    title: str
    purpose: str
    rules: list[str]
    companions: list[str]
    fields: list[FieldDescription]
    apart: NotRequired[bool]
