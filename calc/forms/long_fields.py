"""Draws the fields whose lists come on demand: a warrior, a choice and a list of chips."""

from ..questions.answer_types import Armour, Choice, FieldDescription, Picks
from .markup import Html, join, tag


def long_field(field: FieldDescription, attributes: dict[str, str]) -> Html:
    """Return a field's controls, and the hidden input that holds its value."""
    name, chosen = field["name"], field["chosen"]
    value = ",".join(each["id"] for each in chosen)
    holder = tag("input", type="hidden", name=name, value=value, data_drawn=value)
    about = {"id": f"in-{name}", "aria_describedby": attributes["aria_describedby"]}
    if "picks" in field:
        return join(picker(field["picks"], about), holder)
    if field["kind"] == "list":
        return join(_chips(field, about), holder)
    label = tag("label", field["label"], for_=f"in-{name}", id=f"in-{name}-label")
    words = tag(
        "span", chosen[0]["label"] if chosen else field.get("blank", "None"), data_name=bool(chosen)
    )
    spoken = {"aria_labelledby": f"in-{name}-label in-{name}", **about}
    return join(label, _opener(words, class_="wl-choice", data_choose=True, **spoken), holder)


def _opener(*face: Html | str | None, **attributes: object) -> Html:
    return tag("button", face, type="button", aria_haspopup="dialog", **attributes)


def picker(picks: Picks, about: dict[str, str]) -> Html:
    """Return the button that opens the picker, and the one that picks the last one again."""
    title = tag("b", picks["title"] or f"Pick a {picks['role']}…", data_name=bool(picks["title"]))
    summary = tag("small", picks["summary"]) if picks["summary"] else None
    face = tag("span", title, " ", summary)
    again = tag("button", type="button", class_="wl-button", data_again=True, hidden=True)
    opener = _opener(face, class_="wl-choice", data_pick=True, **about)
    return tag(
        "div", opener, again, data_side=picks["side"], data_role=picks["role"], class_="wl-picker"
    )


def _chip(chosen: Choice) -> Html:
    return tag(
        "button",
        tag("span", chosen["label"], data_name=True),
        type="button",
        class_="wl-button",
        data_remove=chosen["id"],
        aria_label=f"Remove {chosen['label']}",
    )


def _taps(armour: Armour) -> list[Html]:
    return [
        tag(
            "button",
            tap["label"],
            type="button",
            class_="wl-button",
            aria_pressed=str(tap["is_on"]).lower(),
            data_wear=tap["id"],
            data_holders=" ".join(tap["holders"]),
            data_suit=tap["is_suit"],
        )
        for tap in armour["taps"]
    ]


def _chips(field: FieldDescription, about: dict[str, str]) -> Html:
    armour, label = field.get("armour"), field["label"]
    tapped = {tap["id"] for tap in armour["taps"]} if armour else ()
    add = _opener(
        "Other…" if armour else "Add…",
        class_="wl-button",
        data_choose=True,
        aria_label=f"Other: {label}" if armour else f"Add: {label}",
        **about,
    )
    chips = tag(
        "div",
        _taps(armour) if armour else None,
        (_chip(each) for each in field["chosen"] if each["id"] not in tapped),
        add,
        class_="wl-chosen",
        role="group",
        aria_label=label,
        data_suits=armour and armour["suits"],
        data_save=armour and armour["save"],
        data_may_be_empty=field.get("may_be_empty"),
    )
    return join(tag("span", label, aria_hidden="true"), chips)
