"""Draws a calculator's form from its description, so that a pack's new input needs no code."""

from binascii import crc32
from collections.abc import Iterator

from ..questions.answer_types import FieldDescription, FormDescription
from ..questions.catalogue import BUILT_IN, TARGET
from ..questions.field import LONGEST_TEXT
from ..questions.links import input_text
from ..rulebook import BASE_PACK, Rulebook, Rules
from ..rulebook.brief import packs_in_brief
from ..rulebook.entries import Pack
from ..rulebook.values import Values
from .long_fields import long_field
from .markup import Html, join, tag

# A count may end in a half.
_KEYPADS = {"characteristic": "numeric", "count": "decimal", "distance": "decimal"}


def fingerprint(description: FormDescription) -> int:
    """Return a number that changes when the form does, other than in its `defaults`."""
    looks = list(map(_look, description["fields"]))
    parts = description["name"], description["rules"], description.get("apart"), looks
    return crc32(ascii(parts).encode())


def _look(field: FieldDescription) -> tuple[object, ...]:
    """Return what can differ between two descriptions of a field under the same packs."""
    is_optional, options = field["default"] is None, len(field["options"])
    extras = field.get("offer"), field.get("blank")
    look = field["name"], field["common"], field["help"], is_optional, options, extras
    if "source" not in field:
        return look
    taps = field["armour"]["taps"] if "armour" in field else ()
    return (
        *look,
        *(each["id"] for each in field["chosen"]),
        *(field["picks"].values() if "picks" in field else ()),
        *((tap["is_on"], tap["holders"][0]) for tap in taps),
        "may_be_empty" in field,
    )


def defaults(description: FormDescription) -> dict[str, str]:
    """Return what each field shows until it is set. Picking a profile changes these."""
    return {field["name"]: _default(field) for field in description["fields"]}


def _default(field: FieldDescription) -> str:
    return "" if field["default"] is None else input_text(field["default"])


def form(description: FormDescription, values: Values, rules: Rules) -> Html:
    """Return the fields by group: the common ones first, and the rare ones folded away."""

    def drawn(field: FieldDescription) -> Html:
        if field["name"] in values or "offer" in field or field.get("chosen") or _is_named(field):
            return _field(field, values)
        # The same untouched fields stand in hundreds of rule pages.
        key = "drawn", description["name"], _look(field), _default(field)
        return rules.derived(key, lambda: _field(field, {}))

    groups: dict[str, list[FieldDescription]] = {}
    for field in description["fields"]:
        groups.setdefault(field["group"], []).append(field)
    for fields in groups.values():
        fields.sort(key=lambda field: ("picks" not in field, "armour" in field))
    # A warrior is picked first, so whatever stood before the first picker follows those who act.
    titles = list(groups)
    is_picked = [
        "picks" in fields[0] and fields[0]["common"] and title != TARGET
        for title, fields in groups.items()
    ]
    first = is_picked.index(True) if any(is_picked) else 0
    after = [*is_picked, False].index(False, first)
    groups = {t: groups[t] for t in titles[first:after] + titles[:first] + titles[after:]}
    common, rare = [], []
    for title, fields in groups.items():
        if shown := [drawn(field) for field in fields if field["common"]]:
            grid = tag("div", shown, class_="wl-fields")
            common.append(tag("fieldset", tag("legend", title), grid, data_key=title))
        if folded := [drawn(field) for field in fields if not field["common"]]:
            clear = tag("button", "Clear these", type="button", data_clear=True, class_="wl-button")
            grid = tag("div", folded, clear, class_="wl-fields")
            has_offer = any("offer" in field and not field["common"] for field in fields)
            rare.append(_fold(f"{title}: more" if shown else title, grid, title, has_offer))
    return join(common, rare)


def _is_named(field: FieldDescription) -> bool:
    return "picks" in field and bool(field["picks"]["title"])


def pack_switches(rulebook: Rulebook, packs: list[str], apart: bool = False) -> Html:
    """Return the packs in force, which unfold into a switch for each.

    Args:
        apart: Whether a link has put the page under other rules than tonight's.
    """

    def titles(ids: list[str]) -> list[str]:
        return [rulebook.packs[pack]["title"] for pack in ids if pack != BASE_PACK]

    def about(pack: Pack) -> Html:
        needs = " and ".join(titles(pack.get("requires", [])))
        return tag("small", pack.get("summary"), f" It brings {needs} with it." if needs else None)

    def switch(pack: Pack) -> Html:
        words = join(pack["title"], " ", about(pack))
        return _check(words, data_switch=pack["id"], checked=pack["id"] in packs)

    # The house rules are too many for a form, so Tonight's game has those that are off.
    every = [
        pack
        for key, pack in rulebook.packs.items()
        if key != BASE_PACK and ("switch" not in pack or key in packs)
    ]
    minor = [switch(pack) for pack in every if pack.get("optional")]
    boxes = join(
        (switch(pack) for pack in every if not pack.get("optional")),
        join(tag("p", "Optional rules", class_="wl-help"), minor) if minor else None,
    )
    summary = tag("span", "Rules: ", tag("b", packs_in_brief(rulebook, packs)))
    note = tag("p", "Each switch holds for the whole site.", class_="wl-help")
    back = tag("button", "Use tonight's", type="button", data_do="tonight", class_="wl-button")
    warning = tag("p", tag("span", "These are not tonight's rules."), " ", back, class_="wl-notice")
    return join(tag("details", tag("summary", summary), boxes, note), warning if apart else None)


def dark_packs(rules: Rules) -> Html | None:
    """Return a button for each pack with rules of darkness, while none of them is on."""
    entries = rules.rulebook.entries.values()
    packs = dict.fromkeys(entry["pack"] for entry in entries if entry["topic"] == "darkness")
    packs.pop(BASE_PACK, None)
    if not packs or any(pack in rules.packs for pack in packs):
        return None
    buttons = (_turn_on(pack, rules.rulebook.packs[pack]["title"]) for pack in packs)
    return tag("p", buttons, class_="wl-row wl-needs-js")


def _fold(title: str, content: Html, key: str | None = None, is_open: bool = False) -> Html:
    # The script lists what is set inside, so that a closed fold hides no surprise.
    summary = tag("summary", tag("span", title, " ", tag("small", data_changes=True)))
    return tag("details", summary, content, data_key=key, open=is_open)


def _check(label: str | Html, **attributes: object) -> Html:
    box = tag("input", type="checkbox", **attributes)
    return tag("label", box, tag("span", label), class_="wl-check")


def _field(field: FieldDescription, values: Values) -> Html:
    name, kind = field["name"], field["kind"]
    default = _default(field)
    value = input_text(values[name]) if name in values else default
    hint = tag("p", field["help"], class_="wl-help") if field["help"] else None
    common = {"name": name, "aria_describedby": f"in-{name}-notes"}
    if kind == "flag":
        control = _check(field["label"], checked=value == "1", **common)
    elif "source" in field:
        control = long_field(field, common)
    else:
        label = tag("label", field["label"], for_=f"in-{name}")
        make = {"choice": _select, "text": _text_box}.get(kind, _stepper)
        control = join(label, make(field, value, common | {"id": f"in-{name}"}))
    return tag(
        "div",
        control,
        tag(
            "div",
            tag("p", class_="wl-problem"),
            hint,
            _turn_on(*field["offer"]) if "offer" in field else None,
            id=f"in-{name}-notes",
            class_="wl-notes",
        ),
        class_="wl-field",
        data_key=name,
        data_kind=kind,
        data_label=field["label"],
        data_default=default,
        data_wide="picks" in field,
        hidden="hidden" in field,
    )


def _turn_on(pack: str, title: str) -> Html:
    return tag("button", f"Turn on {title}", type="button", data_turn_on=pack, class_="wl-button")


def _text_box(field: FieldDescription, value: str, attributes: dict[str, str]) -> Html:
    return tag("input", value=value, maxlength=LONGEST_TEXT, **attributes)


def _stepper(field: FieldDescription, value: str, attributes: dict[str, str]) -> Html:
    def button(sign: str, verb: str, step: float) -> Html:
        # The arrow keys do the same, so Tab need not stop here.
        label = f"{verb} {field['label']}"
        return tag("button", sign, type="button", tabindex=-1, data_step=step, aria_label=label)

    step = field["step"] or 1
    # Not type="number", which would swallow 7,5 and 7.5" and keep a mistake from being named.
    box = tag(
        "input",
        value=value,
        inputmode=_KEYPADS[field["kind"]],
        placeholder=_default(field) or "none",
        data_min=input_text(field["minimum"]),
        data_max=input_text(field["maximum"]),
        data_first=_first_step(field) if field["default"] is None else None,
        **attributes,
    )
    less, more = button("−", "Decrease", -step), button("+", "Increase", step)
    return tag("span", less, box, more, class_="wl-stepper")


def _first_step(field: FieldDescription) -> object:
    """Return where an empty input starts: a Leadership at the usual one, a save at its worst."""
    alike = BUILT_IN.get(field["name"].rpartition("-")[2])
    if alike and alike.kind == field["kind"] and alike.default is not None:
        return alike.default
    return field["maximum"] if field["kind"] == "characteristic" else max(field["minimum"] or 0, 1)


def _select(field: FieldDescription, value: str, attributes: dict[str, str]) -> Html:
    blank = tag("option", "None", value="", selected=not value)
    options = blank if field["default"] is None else None, _options(field, value)
    return tag("select", options, **attributes)


def _options(field: FieldDescription, value: str) -> Iterator[Html]:
    groups: dict[str | None, list[Html]] = {}
    for option in field["options"]:
        drawn = tag("option", option["label"], value=option["id"], selected=option["id"] == value)
        groups.setdefault(option.get("group"), []).append(drawn)
    for group, options in groups.items():
        yield tag("optgroup", options, label=group) if group else join(options)
