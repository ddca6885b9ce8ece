"""The rulebook's records, as loading leaves them. A test holds them to the pack's JSON Schema."""

from typing import Literal, NotRequired, Required, TypeAlias, TypedDict

Figure: TypeAlias = int | float | str
Figures: TypeAlias = dict[str, Figure]
Plain: TypeAlias = bool | int | float | str | list[Plain] | dict[str, Plain] | None
EntryType: TypeAlias = Literal[
    "rule", "weapon", "trait", "skill", "race", "profile",
    "equipment", "light", "table", "scenario", "test", "hazard",
    "material", "spell", "list", "warband", "step", "location",
]  # fmt: skip
Characteristic: TypeAlias = Literal["strength", "toughness", "initiative"]

# "as" and "pass" are keywords, so these two cannot be classes.
_Instead = TypedDict("_Instead", {"as": str}, total=False)
HazardTest = TypedDict("HazardTest", {"on": Characteristic, "pass": str, "fail": str})

class Mark(TypedDict):
    name: str
    label: str
    roll: NotRequired[str]
    leaves_table: NotRequired[bool]
    fates: NotRequired[dict[str, Literal["fit", "injured", "absent", "dead"]]]

class WrittenEffect(_Instead, total=False):
    change: str
    set: Figure
    add: Figure
    multiply: Figure
    divide: Figure
    at_most: Figure
    at_least: Figure
    per: Figure
    fallback: bool
    grant: str
    use: str
    entry: str
    mark: Mark
    forbid: str
    note: str
    leave_out: str
    inflict: str
    resist: Literal["strength", "toughness", "initiative", "opposed-strength"]
    needs: Figure
    outcome: str
    when: list[str]
    unless: list[str]
    side: Literal["warrior", "target", "any"]
    text: str
    roll: str
    floor: Figure
    ceiling: Figure
    fumble: Figure
    then: Figure
    tries: Figure
    margin: Figure
    natural: Figure
    reroll: Literal["failed", "passed", "ones", "one"]
    auto: Literal["pass", "fail"]
    test: Literal["strength", "toughness", "initiative", "hit"]
    against: Literal["each", "all"]
    only: Literal["best"]
    treat: str
    table: str
    # Its place among the effects as they were written, where loading has changed that.
    place: int
    # The figure behind an effect that a weapon implies.
    figure: str

_Except = TypedDict("_Except", {"except": list[str], "raise": list[str]}, total=False)
_For = TypedDict("_For", {"for": Literal["warband", "warrior"]}, total=False)

class Conditional(TypedDict, total=False):
    when: list[str]
    unless: list[str]

class Result(Conditional, _Except, total=False):
    gold: Figure
    wyrdstone: Figure
    experience: Figure
    change: str
    gain: str
    lose: str
    misses: Figure
    leaves: str
    out_of_action: bool
    stays_home: bool
    roll: str
    throw: str
    test: str
    choose: dict[str, str]
    ask: str
    recruit: str
    joins: str
    free_sword: bool
    learn: Literal["skill", "spell"]
    promote: bool
    again: bool
    modify: str
    note: str
    by_hand: str
    add: Figure
    times: Figure
    count: Figure
    needs: Figure
    up_to: Figure
    who: Literal["leader", "hero", "heroes"]
    on: list[str]
    text: str

class Award(Conditional):
    id: str
    name: str
    experience: Figure
    wyrdstone: NotRequired[Figure]
    per: NotRequired[Literal["enemy", "claim"]]

class Modifier(Conditional, total=False):
    to: str
    opens: str
    add: Figure
    test: str
    once: bool
    spent: bool

class Lookup(TypedDict):
    by: str
    gives: str
    across: NotRequired[str]
    columns: NotRequired[list[int]]
    rows: list[list[int]]

class Row(TypedDict, total=False):
    roll: Required[int | str]
    low: Required[int | None]
    high: Required[int | None]
    name: str
    text: str
    outcome: str
    also: str
    figures: Figures
    results: list[Result]
    effects: list[WrittenEffect]

class Chart(TypedDict):
    rows: str
    columns: str
    cells: list[list[int | None]]

class Grid(TypedDict):
    columns: list[str]
    rows: list[list[str]]

class Die(TypedDict):
    faces: list[Figure]

Uses: TypeAlias = Literal["once", "one-battle", "once-a-battle"]

class Input(TypedDict, total=False):
    name: Required[str]
    label: Required[str]
    calculators: Required[list[str]]
    kind: Literal["flag", "count", "distance", "characteristic", "choice"]
    options: list[str]
    aliases: dict[str, str]
    default: Plain
    after_shot: Literal["next-turn", "until-reloaded", "for-the-battle"]
    shared: bool
    help: str

class Grant(TypedDict):
    id: str
    when: NotRequired[list[str]]

class Entry(TypedDict, total=False):
    """What any entry may have. A rule, a table and a test have no more."""

    id: Required[str]
    pack: Required[str]
    slug: Required[str]
    type: Required[EntryType]
    name: Required[str]
    summary: Required[str]
    topic: Required[str]
    figures: Required[Figures]
    derived: dict[str, str]
    known: dict[str, Literal["printed", "restored", "assumed", "unknown"]]
    aliases: list[str]
    asks: list[str]
    text: str
    notes: list[str]
    missing: list[str]
    see_also: list[str]
    replaces: list[str]
    bans: list[str]
    amends: list[str]
    same_as: str
    optional: bool
    default: bool
    one_tap: bool
    sheet: Literal["full", "after", "never"]
    uses: Uses
    caster: bool
    calculators: list[str]
    effects: list[WrittenEffect]
    inputs: list[Input]
    traits: list[Grant]
    races: list[Grant]
    dice: str
    rows: list[Row]
    top_row_natural: bool
    chart: Chart
    grid: Grid
    die: Die
    lookup: Lookup
    serves: str
    results: list[Result]
    modifiers: list[Modifier]
    source: str
    source_line: int
    review: list[str]

class Weapon(Entry):
    kind: Literal["melee", "missile", "shield"]
    specialist: NotRequired[bool]
    first_is_free: NotRequired[bool]
    # What a composed weapon is made of.
    material: NotRequired[str]

class Profile(Entry):
    profile: Figures
    race: NotRequired[str]
    warband: NotRequired[str]
    skills: NotRequired[list[str]]
    hero: NotRequired[bool]
    leader: NotRequired[bool]
    equipment: NotRequired[list[str]]
    spells: NotRequired[str]
    lists: NotRequired[list[str]]
    hired_sword: NotRequired[bool]
    hired_by: NotRequired[list[str]]

class Race(Entry):
    maxima: NotRequired[Figures]

class Member(TypedDict, total=False):
    id: Required[str]
    price: Figure
    heroes_only: bool
    starts_with: int
    types: list[str]
    note: str

class Listing(Entry):
    priced_by: NotRequired[str]
    members: list[Member]
    injuries: NotRequired[bool]

class Recruit(TypedDict, total=False):
    id: Required[str]
    least: int
    most: int
    lists: list[str]
    aliases: list[str]
    note: str

class WarbandList(Entry):
    warriors: list[Recruit]

class Scenario(Entry, total=False):
    objective: str
    deployment: str
    scenery: str
    victory: str
    rout_tests: bool
    awards: list[Award]

class SequenceStep(Entry, Conditional, _For, total=False):
    plays: Literal[
        "results", "marks", "injuries", "leader", "experience", "advances", "exploration",
        "selling", "veterans", "rare-items", "characters", "upkeep", "trading", "rating",
    ]  # fmt: skip
    after: str
    awards: list[Award]

class Location(Entry):
    face: int
    alike: int

class Hazard(Entry):
    procedure: Literal["table", "trap", "test", "harm", "door"]
    test: NotRequired[HazardTest]

class Option(TypedDict):
    id: str
    text: str

class Ruling(TypedDict):
    id: str
    pack: str
    rule: str
    question: str
    options: list[Option]
    reason: str

class Example(TypedDict):
    pack: str
    rule: str
    name: str
    calculator: str
    rules: NotRequired[list[str]]
    rulings: NotRequired[dict[str, str]]
    given: dict[str, Plain]
    expect: dict[str, Plain]
    why: str

class Patch(TypedDict):
    pack: str
    entry: str
    figures: Figures
    why: NotRequired[str]

class Credit(TypedDict, total=False):
    author: str
    work: str
    version: str
    note: str

class ClubDefaults(TypedDict, total=False):
    rules: list[str]
    rulings: dict[str, str]

class ClubSite(TypedDict, total=False):
    name: str
    logo: str
    url: str

class Chapter(TypedDict):
    title: str
    entries: list[str]

class Pack(TypedDict, total=False):
    format: Required[int]
    id: Required[str]
    title: Required[str]
    summary: Required[str]
    credit: Credit
    requires: list[str]
    optional: bool
    default_for: list[str]
    chapters: list[Chapter]
    defaults: ClubDefaults
    site: ClubSite
    slang: dict[str, list[str]]
    switch: str

class RulebookData(TypedDict):
    format: int
    packs: dict[str, Pack]
    entries: dict[str, Entry]
    rulings: dict[str, Ruling]
    examples: NotRequired[list[Example]]
    patches: NotRequired[list[Patch]]
