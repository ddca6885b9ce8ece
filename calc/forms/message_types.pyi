"""What a calculator's page and Python say to each other."""

from typing import Required, TypedDict

from ..answers.asking import SetUp
from ..questions.answer_types import Dependence, Display, Findings

class Progress(TypedDict):
    """How far the trying of an answer's other rulings has got."""

    left: list[str]
    found: list[Dependence]
    answer: Findings
    summary: str
    display: Display

class Request(SetUp, total=False):
    """A calculator's name and inputs as typed, with the set-up in force on the page.

    Attributes:
        apart: The page is under other rules than tonight's.
        before: The inputs before an edit, so that what the edit outdates is ``dropped``.
        held: Inputs from earlier calculators.
        tabs: The presets of the tabs in a rule's page.
        fingerprint: That of the form on show, which is then not sent again.
        progress: That of the last reply. Rulings are tried in steps that an edit can cut short.
        alternatives: Whether to take every step at once. With it, a reply is never ``working``.
    """

    name: Required[str]
    inputs: Required[dict[str, str]]
    apart: bool
    before: dict[str, str] | None
    held: str
    tabs: dict[str, dict[str, str]]
    root: str
    fingerprint: int | None
    progress: Progress | None
    alternatives: bool

class Tab(TypedDict):
    inputs: dict[str, str]
    held: str
    address: str

class InputProblem(TypedDict):
    input: str
    label: str
    text: str

class Reply(TypedDict, total=False):
    """The HTML of each slot that has changed. While ``state`` is ``working``, ask again."""

    slots: Required[dict[str, str]]
    packs: list[str]
    fingerprint: int
    defaults: dict[str, str]
    ignored: list[str]
    dropped: list[str]
    spellings: dict[str, str]
    tabs: dict[str, Tab]
    state: str
    summary: str
    problems: list[InputProblem]
    progress: Progress
