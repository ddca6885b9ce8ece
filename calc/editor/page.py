"""The page's requests. Each brings the device's packs, and the page stores what it is told to."""

import base64
from collections.abc import Callable
from typing import TypedDict

from ..errors import WyrdlightError
from ..files.limits import MOST_CODE_LETTERS
from ..files.text import decode
from ..packs.device import PackSource
from ..packs.limits import MOST_DEVICE_PACKS
from ..rulebook import Rulebook
from ..rulebook.entries import Plain
from . import saving, screens, sharing
from .desk import PATCHES, Desk, Item, mapping, texts
from .examples import may_change_odds
from .kinds import KINDS, filled_in, reopened
from .limits import MOST_LINK_LETTERS
from .lists import entry_list
from .reading import name_of
from .receiving import parted, preview

Reply = dict[str, object]


class Kept(TypedDict):
    source: PackSource
    edited: bool


class Request(TypedDict, total=False):
    """``house-rules.d.ts`` describes the fields, and those of a reply."""

    do: str
    packs: list[Kept]
    pack: str
    mark: str
    tonight: list[str]
    switched: dict[str, str]
    kind: str
    item: str
    values: dict[str, str]
    among: str
    text: str
    base64: str
    filename: str
    source: PackSource
    beside: bool


def handle(rulebook: Rulebook, request: Request) -> Reply:
    """Do what a request asks to the pack that it names, or else to a new one."""
    kept = _kept(request, request.get("pack"))
    source = kept["source"] if kept else saving.blank_source(request["mark"])
    desk = Desk(rulebook, source, request["tonight"], request["switched"])
    return _ACTIONS[request["do"]](desk, request)


def _kept(request: Request, pack: Plain) -> Kept | None:
    return next((each for each in request["packs"] if each["source"]["id"] == pack), None)


def _other_titles(desk: Desk, request: Request) -> dict[str, str]:
    sources = (each["source"] for each in request["packs"])
    return {str(each["id"]): str(each["title"]) for each in sources if each["id"] != desk.id}


def _keep(desk: Desk, request: Request, said: str, is_edited: bool = True) -> Reply:
    if not _kept(request, desk.id) and len(request["packs"]) >= MOST_DEVICE_PACKS:
        raise WyrdlightError(f"A device keeps up to {MOST_DEVICE_PACKS} sets. Remove one first.")
    return {"keep": saving.kept(desk.checked, desk.source, is_edited), "said": said}


def _home(desk: Desk, request: Request) -> Reply:
    others = _other_titles(desk, request)
    if not _kept(request, desk.id):
        return {"screen": screens.start(others)}
    return {"screen": screens.home(desk, desk.id in request["tonight"], others)}


def _item(desk: Desk, request: Request) -> Item | None:
    item = desk.item(request.get("item", ""))
    if request.get("item") and not item:
        raise WyrdlightError("That house rule has been deleted, perhaps in another tab.")
    return item


def _form(desk: Desk, request: Request) -> Reply:
    item, kind, values = _item(desk, request), request.get("kind", ""), request.get("values")
    # An entry has one patch, so picking it again opens that.
    if not item and values and KINDS[kind].listed_in == PATCHES:
        item = desk.item(f"{PATCHES}/{values.get('entry')}")
        values = None if item else values
    if item and values is None:
        if not (opened := reopened(desk, item)):
            raise WyrdlightError("That house rule is too involved for the forms.")
        kind, values = opened
    form, _ = filled_in(desk, kind, values or {}, item)
    screen = screens.form_screen(f"Edit {name_of(desk, item)}" if item else KINDS[kind].title, form)
    return {"screen": screen, "kind": kind, "item": item.key if item else ""}


def _try(desk: Desk, request: Request) -> Reply:
    values, old = request["values"], _item(desk, request)
    # The odds need not wait for a name.
    named = values | {"name": values.get("name", "").strip() or "This house rule"}
    tried = saving.try_form(desk, request["kind"], named, old)
    typed = {name: said for name, said in tried.mistakes.items() if values.get(name, "").strip()}
    is_sound = not tried.mistakes and not tried.desk.checked.problems
    has_odds = is_sound and may_change_odds(tried.item)
    return {
        "mistakes": typed,
        "example": screens.example_odds(saving.example_of(tried)) if has_odds else "",
    }


def _save(desk: Desk, request: Request) -> Reply:
    tried = saving.try_form(desk, request["kind"], request["values"], _item(desk, request))
    if tried.mistakes:
        return {"mistakes": tried.mistakes}
    said = " ".join([f"Saved {name_of(tried.desk, tried.item)}.", *saving.warnings_of(tried)])
    return _keep(tried.desk, request, said) | {"item": tried.item.key}


def _delete(desk: Desk, request: Request) -> Reply:
    item = _item(desk, request)
    assert item
    return _keep(saving.without_item(desk, item), request, f"Deleted {name_of(desk, item)}.")


def _name(desk: Desk, request: Request) -> Reply:
    now = desk.source | mapping(desk.source.get("credit"))
    values = {name: str(now.get(name, "")) for name in ("title", "summary", "author")}
    form, after = saving.renamed(desk, request.get("values", values))
    if "values" not in request:
        return {"screen": screens.form_screen("Name this set", form)}
    return {"mistakes": form.mistakes} if form.mistakes else _keep(after, request, "Renamed.")


def _copy(desk: Desk, request: Request) -> Reply:
    copy = saving.copy_of(desk.source, request["mark"])
    return _keep(Desk(desk.base, copy, (), {}), request, "Copied.")


def _restore(desk: Desk, request: Request) -> Reply:
    """An edit that is taken back may have been shared, so this too is a new version."""
    return _keep(desk.with_source(saving.next_version(request["source"], desk.source)), request, "")


def _with_set_up(desk: Desk) -> PackSource:
    if desk.checked.problems:
        return desk.source
    rules: list[Plain] = [*desk.rules.packs[1:]]
    rulings: dict[str, Plain] = {**desk.rules.options}
    return desk.source | {"defaults": {"rules": rules} | ({"rulings": rulings} if rulings else {})}


def _share(desk: Desk, request: Request) -> Reply:
    if desk.checked.problems or not _kept(request, desk.id):
        return _home(desk, request)
    end = sharing.link_end(_with_set_up(desk))
    others = [
        name for key, name in _other_titles(desk, request).items() if key in request["tonight"]
    ]
    has_link, has_code = (
        len(end) <= MOST_LINK_LETTERS,
        len(end) <= MOST_CODE_LETTERS,
    )
    return {"screen": screens.share_screen(desk, others, has_link, has_code), "link": end}


def _download(desk: Desk, request: Request) -> Reply:
    from .yaml_pack import to_yaml

    return {"file": to_yaml(_with_set_up(desk)), "filename": f"{desk.id}.yaml"}


def _arrived(request: Request) -> PackSource:
    text = decode(base64.b64decode(request["base64"])) if "base64" in request else request["text"]
    if sharing.is_link(text):
        return sharing.from_link(text)
    from .yaml_pack import from_yaml

    return from_yaml(text, request.get("filename", "That text"))


def _open(desk: Desk, request: Request) -> Reply:
    source = {"id": "", **_arrived(request)}
    new = Desk(desk.base, source, (), {})
    if new.checked.problems:
        return {"screen": preview(new, None, False, {})}
    source, set_up = parted(new.checked.clean)
    defaults = mapping(new.checked.clean.get("defaults"))
    rulings = {key: str(option) for key, option in mapping(defaults.get("rulings")).items()}
    new = Desk(desk.base, source, texts(defaults.get("rules")), rulings)
    kept = _kept(request, new.id)
    mine = new.with_source(kept["source"]) if kept else None
    screen = preview(new, mine, bool(kept and kept["edited"]), defaults)
    return {"screen": screen, "source": source, "setup": set_up}


def _accept(desk: Desk, request: Request) -> Reply:
    source, mine = request["source"], _kept(request, request["source"]["id"])
    source = saving.copy_of(source, request["mark"]) if request.get("beside") else source
    # One's own link, opened again, does not make one's own work safe to overwrite.
    is_edited = bool(mine and mine["edited"] and mine["source"] == source)
    return _keep(Desk(desk.base, source, (), {}), request, "These rules are in force.", is_edited)


_ACTIONS: dict[str, Callable[[Desk, Request], Reply]] = {
    "home": _home,
    "form": _form,
    "list": lambda desk, request: {"list": entry_list(desk, request["among"])},
    "try": _try,
    "save": _save,
    "delete": _delete,
    "name": _name,
    "copy": _copy,
    "restore": _restore,
    "share": _share,
    "download": _download,
    "open": _open,
    "accept": _accept,
}
