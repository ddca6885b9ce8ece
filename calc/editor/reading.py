"""A pack as its readers see it: each patch and entry in words."""

import re
from collections.abc import Callable, Iterator

from ..book.figures import shown, style_of
from ..book.notes import Notes
from ..book.passages import Passages
from ..book.prose import Prose
from ..effects.effect import Effect
from ..forms.markup import Child, Html, join, rule_link, tag
from ..rulebook.entries import Entry
from ..rulebook.text import label, plain
from .desk import Desk, Item, items_of, mapping
from .kinds import figures_of, filled_in, reopened, standing
from .mistakes import in_words


def name_of(desk: Desk, item: Item) -> str:
    """Return what an item is called, even in a pack that has problems."""
    entry = desk.entry_of(item) if item.is_patch else None
    return entry["name"] if entry else str(item.record.get("name") or item.record.get("entry"))


def cards(desk: Desk, after: Callable[[Item], Child]) -> Iterator[Html]:
    """Yield a card for each item, with what it is to end in, and any problems."""
    prose = Prose(desk.rules.rulebook, desk.rules)
    passages = Passages(Notes(prose), prose, "")
    for item in items_of(desk.source):
        entry = desk.entry_of(item)
        if entry and item.is_patch:
            body = _patch(desk, item, entry)
        elif entry and desk.checked.compiled:
            body = join(_unlinked(desk, passages.passage(entry, ())), _workings(desk, item, entry))
        else:
            body = tag("h3", name_of(desk, item))
        own = (p for p in desk.checked.problems if p.path[:2] == (item.listed_in, item.place))
        problems = [tag("p", in_words(each), class_="wl-problem") for each in own]
        yield tag("div", body, problems, after(item), class_="wl-card", data_key=item.key)


def _unlinked(desk: Desk, passage: Html) -> Html:
    """The pack's own entries have no pages, and are on this one."""
    return Html(re.sub(rf' href="rules/{re.escape(desk.id)}/[^"]*"', "", passage))


def _patch(desk: Desk, item: Item, entry: Entry) -> Html:
    old = desk.without.patched.get(entry["id"], entry)
    compiled = desk.checked.compiled
    patch = compiled.data["patches"][item.place] if compiled else None
    lines = []
    for name, value in (patch["figures"] if patch else mapping(item.record.get("figures"))).items():
        words, sign, unit = style_of(old, name)
        was = figures_of(old).get(name)
        instead = "" if was is None or str(was) == str(value) else f", not {shown(was, sign, unit)}"
        lines.append(tag("p", f"{words} is ", tag("b", shown(value, sign, unit)), f"{instead}."))
    why = plain(patch.get("why", ""), entry, desk.rules.patched) if patch else ""
    heading = tag("h3", rule_link("", entry["id"], entry["name"]))
    if out := standing(desk.rules, entry):
        lines.append(tag("p", out.strip(), class_="wl-notice"))
    return join(heading, lines, tag("p", why, class_="wl-muted") if why else None)


def _workings(desk: Desk, item: Item, entry: Entry) -> Iterator[Html]:
    """Say what an entry really does, wherever its own summary may say something else."""
    rules = desk.rules
    for key in entry.get("bans", ()):
        yield tag("p", tag("i", "Bans: "), rule_link("", key, rules.patched[key]["name"]))
    if "effects" not in entry:
        return
    if form := reopened(desk, item):
        worded = filled_in(desk, form[0], form[1] | {"summary": ""}, item)[1]["summary"]
        said = [plain(str(worded), entry, rules.patched)] * (worded != entry["summary"])
    else:
        said = list(_effects_in_words(desk, entry))
    if said:
        yield tag("p", tag("i", "In the calculators: "), " ".join(said))


def _effects_in_words(desk: Desk, entry: Entry) -> Iterator[str]:
    for written in entry["effects"]:
        bare = written.copy()
        bare.pop("text", None)
        effect = Effect(desk.rules, entry, bare)
        clauses = {"when": written.get("when"), "unless": written.get("unless")}
        ifs = "; ".join(f"{key} {', '.join(each)}" for key, each in clauses.items() if each)
        words = effect.text or f"{label(effect.name).capitalize()}."
        yield f"{words.removesuffix('.')} ({ifs})." if ifs else words
