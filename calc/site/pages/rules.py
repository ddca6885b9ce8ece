"""A page for every entry."""

from collections.abc import Iterator

from ...book.shown_figures import doubtful_figures, typed_figures
from ...rulebook.entries import Entry
from ...rulebook.kinds import is_step
from ..navigation import TOPICS, above
from ..page import Page
from .calculators import embed
from .dice_tables import dice_table, special_die
from .examples import example
from .library import Library, by_name
from .steps import step_links

_KIND_NAMES = {"trait": "Special rule", "test": "Leadership test", "step": "After the battle"}


def _kind_name(entry: Entry) -> str:
    """Return what an entry is, in a word or two."""
    return _KIND_NAMES.get(entry["type"]) or str(entry["type"]).capitalize()


def pages(library: Library) -> Iterator[Page]:
    """Yield every entry's page."""
    about_race = _rules_about_races(library)
    for entry in library.entries.values():
        yield _page(library, entry, about_race.get(entry["id"], []))


def _page(library: Library, entry: Entry, about_race: list[Entry]) -> Page:
    path, prose = f"rules/{entry['id']}.md", library.prose
    calculator = embed(library.rulebook, entry, "../../")
    table = dice_table(library.rulebook, entry) if "rows" in entry else None
    die = special_die(entry) if "die" in entry else None
    html = library.render(
        "rule",
        path,
        entry=entry,
        kind=_kind_name(entry),
        figures=typed_figures(prose, entry),
        doubts=doubtful_figures(prose, entry),
        table=table,
        die=die,
        about_race=about_race,
        step=step_links(library, entry) if is_step(entry) else None,
        calculator=calculator,
        examples=[example(library, each) for each in library.examples[entry["id"]]],
        referrers=by_name(library.referrers[entry["id"]]),
    )
    rows = [prose.plain(row.get("name", ""), entry, row) for row in entry.get("rows", ())]
    return Page(
        path,
        entry["name"],
        html=html,
        scripts=(("js/roll.js",) if table or die else ())
        + (calculator.scripts if calculator else ()),
        styles=calculator.styles if calculator else (),
        python=bool(calculator),
        summary=prose.plain(entry["summary"], entry),
        keywords=(
            *entry.get("aliases", ()),
            *filter(None, rows if entry["type"] == "table" else ()),
        ),
        asks=tuple(entry.get("asks", ())),
        parent=above(TOPICS[entry["topic"]]),
        body=" ".join([*(prose.plain(text, entry) for text in library.texts(entry)), *rows]),
        card=(
            library.packs[entry["pack"]]["title"],
            entry["pack"],
            library.replacing_packs(entry),
            library.switched(entry),
        ),
    )


def _rules_about_races(library: Library) -> dict[str, list[Entry]]:
    """Return, for each race, the entries with an effect that asks for it or for its traits."""
    asking: dict[str, dict[str, Entry]] = {}
    for entry in library.entries.values():
        for clause in library.clauses(entry):
            holder, _, name = clause.replace("=", ":").partition(":")
            if holder.removeprefix("target-") in ("has", "race"):
                asking.setdefault(name.rpartition("/")[2], {})[entry["id"]] = entry
    about = {}
    for race in library.of_type["race"]:
        own = {
            each["id"]: each
            for each in (race, *library.kin(race), *(g.entry for g in library.traits(race)))
        }
        found = {key: e for each in own.values() for key, e in asking.get(each["slug"], {}).items()}
        about[race["id"]] = [entry for key, entry in found.items() if key not in own]
    return about
