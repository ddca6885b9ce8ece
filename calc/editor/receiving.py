"""A pack that has arrived, shown before it is used, and set against the copy that is here."""

from collections.abc import Iterator

from ..forms.markup import Child, Html, join, tag
from ..packs.device import PackSource
from ..rulebook.text import counted
from .desk import Desk, Item, Record, items_of, mapping, texts, version_of
from .mistakes import in_words
from .reading import cards, name_of
from .screens import about, button, heading, set_up_in_words

_MOST_SAID = 5


def preview(new: Desk, mine: Desk | None, is_edited: bool, defaults: Record) -> Html:
    """Return the screen that asks whether to use a pack."""
    if problems := new.checked.problems:
        said = [tag("p", each) for each in dict.fromkeys(map(in_words, problems[:_MOST_SAID]))]
        why = tag("div", tag("p", tag("b", "They cannot be used on this site.")), said)
        notice = tag("div", why, class_="wl-notice wl-error")
        return join(heading(str(new.source.get("title", ""))), notice, button("Back", "home"))
    old = {each.key: each for each in items_of(mine.source)} if mine else {}

    def mark(item: Item) -> Child:
        was = old.get(item.key)
        words = (
            "" if not mine or (was and was.record == item.record) else "changed" if was else "new"
        )
        return tag("p", tag("mark", words)) if words else None

    warning, choices = _choices(new.source, mine.source if mine else None, is_edited)
    count = counted(len(list(items_of(new.source))), "house rule")
    return join(
        heading(str(new.source["title"])),
        about(new.source),
        tag(
            "div",
            tag("p", warning or f"You were sent {count}. Nothing changes until you use them."),
            _gone(new, mine) if mine else None,
            _set_up(new, defaults) if defaults else None,
            tag("p", choices, button("Not now", "home"), class_="wl-row"),
            class_="wl-notice",
        ),
        cards(new, mark),
    )


def _set_up(new: Desk, defaults: Record) -> Iterator[Html]:
    rules = new.rules
    if "rules" in defaults:
        yield tag("p", "Tonight's game becomes: ", set_up_in_words(new))
    else:
        yield tag("p", "They also set tonight's rulings.")
    named = *texts(defaults.get("rules")), *mapping(defaults.get("rulings"))
    if lacking := [each for each in named if each not in rules.packs and each not in rules.options]:
        said = f"The sender also plays with {', '.join(lacking)}, which this site does not have."
        yield tag("p", said, class_="wl-problem")


def _choices(new: PackSource, mine: PackSource | None, is_edited: bool) -> tuple[str, list[Html]]:
    """Return what to say of the copy that is here, and the buttons, the safest first."""
    if mine is None or mine == new:
        said = "You have these house rules already." if mine else ""
        return said, [button("Use these rules", "accept", is_primary=True)]
    versions = version_of(new), version_of(mine)
    are_counted = all(each.isascii() and each.isdigit() and len(each) < 10 for each in versions)
    ahead = int(versions[0]) - int(versions[1]) if are_counted else 0
    if ahead > 0 and not is_edited:
        said = f"This is newer than your version {versions[1]}. What differs is marked below."
        return said, [button("Update mine", "accept", is_primary=True)]
    said = f"This is older than your version {versions[1]}." if ahead < 0 else "Your copy differs."
    said += " You have changed yours on this device, and replacing it loses that." * is_edited
    both = button("Keep both", "accept", is_primary=True, beside=True)
    return said, [both, button("Replace mine", "accept")]


def _gone(new: Desk, mine: Desk) -> Iterator[Html]:
    kept = {each.key for each in items_of(new.source)}
    if names := [name_of(mine, each) for each in items_of(mine.source) if each.key not in kept]:
        yield tag("p", "It does not have your ", ", ".join(names), ".")


def parted(source: PackSource) -> tuple[PackSource, dict[str, object] | None]:
    """Return a clean source without the set-up that came with it, and that set-up."""
    defaults = mapping(source.get("defaults"))
    set_up: dict[str, object] = {"rules": defaults.get("rules")}
    set_up["rulings"] = mapping(defaults.get("rulings"))
    rest = {key: value for key, value in source.items() if key != "defaults"}
    return rest, set_up if defaults else None
