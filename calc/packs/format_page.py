"""The manual's pack format page, written from the schema and the engine's vocabulary."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from string import Template

from ..effects import vocabulary
from ..rulebook import campaign
from ..rulebook.clauses import CHANGES
from ..rulebook.format_1 import OLD_FACTS, OLD_MARKS, OLD_ROLES, OLD_STATS
from ..rulebook.steps import STEPS, Step
from .csv_file import COLUMNS, OTHER_HEADINGS
from .effect_checks import as_yaml
from .export.as_markdown import markdown_table
from .nodes import Schema
from .schema import FORMAT, definitions

_FRAME = Path(__file__).with_name("format_page.md")


def format_page() -> str:
    """Return the page as Markdown."""
    return Template(_FRAME.read_text(encoding="utf-8")).substitute(
        format=FORMAT,
        fields="\n\n".join(_sections()),
        columns=_code(COLUMNS),
        headings=", ".join(f"`{a}` for `{b}`" for a, b in OTHER_HEADINGS.items()),
        clauses=_names("Clause", vocabulary.CLAUSES),
        operands=_names("Operand", vocabulary.OPERANDS),
        order=_code(CHANGES),
        dice_stats=_code(sorted(vocabulary.DICE_STATS)),
        told=_names("Fact", vocabulary.TOLD),
        asked=_names("Fact", vocabulary.ASKED),
        tags=_names("Tag", vocabulary.WEAPON_TAGS),
        stats=_names("Stat", vocabulary.STATS),
        holders=_names("Prefix", {f"{name}:": who for name, who in vocabulary.HOLDERS.items()}),
        steps=markdown_table(
            ("Step", "Meaning", "Takes", "Its modifier"), map(_step, STEPS.values())
        ),
        old_names=markdown_table(("Format 1", "Format 2"), _old_names()),
        after_clauses=_names("Clause", campaign.CLAUSES),
        modified=_names("Name", campaign.MODIFIED),
        procedures=_names("Procedure", campaign.PROCEDURES),
        roles=_names("Role", vocabulary.ROLES),
    )


def _code(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _step(step: Step) -> tuple[str, ...]:
    whose = (
        " The target makes it." * step.by_target + " It passes on the score or less." * step.under
    )
    takes = _code(dict.fromkeys(each.partition("=")[0] for each in step.operations))
    return f"`{step.name}`", step.meaning + whose, takes, f"`{step.modifier}`" * ("add" in takes)


def _old_names() -> Iterator[tuple[str, str]]:
    for kind, names in (("change", OLD_STATS), ("use", OLD_ROLES)):
        yield from ((f"`{kind}: {old}`", f"`{kind}: {new}`") for old, new in names.items())
    for old, mark in OLD_MARKS.items():
        yield f"`use: {old}`", _code([as_yaml({"mark": mark})])
    for old, fact in OLD_FACTS.items():
        yield f"`grant: {old}`", _code(map(as_yaml, fact.means))


def _names(heading: str, meanings: Mapping[str, str]) -> str:
    return markdown_table(
        (heading, "Meaning"), ((f"`{name}`", text) for name, text in meanings.items())
    )


def _is_section(schema: Schema) -> bool:
    return "properties" in schema and "title" in schema


def _link(section: Schema) -> str:
    title = section["title"].lower()
    return f"[{title}](#{title.replace(' ', '-').replace('.', '')})"


def _sections() -> Iterator[str]:
    sections = list(filter(_is_section, definitions().values()))
    yield " · ".join(map(_link, sections))
    for schema in sections:
        yield f"### {schema['title']}"
        yield schema["description"] + (
            " It has every [entry](#entry) field too." * ("allOf" in schema)
        )
        yield markdown_table(
            ("Field", "Meaning", "Holds"),
            (
                (
                    f"`{name}`" + " (required)" * (name in schema.get("required", ())),
                    field["description"],
                    _holds(field),
                )
                for name, field in schema["properties"].items()
            ),
        )


def _holds(schema: Schema) -> str:
    if _is_section(schema):
        return f"{_link(schema)} fields"
    if "title" in schema:
        return str(schema["title"])
    if "$ref" in schema:
        return _holds(definitions()[schema["$ref"].rpartition("/")[2]])
    if "allOf" in schema:
        return _holds(schema["allOf"][0])
    if "enum" in schema:
        return f"one of {_code(schema['enum'])}"
    if "items" in schema:
        return f"a list, each item {_holds(schema['items'])}"
    if schema.get("additionalProperties"):
        return f"names, each with {_holds(schema['additionalProperties'])}"
    return "`true` or `false`" if schema["type"] == "boolean" else "those names"
