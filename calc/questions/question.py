"""Reading what a user typed into clean values."""

import re
from collections.abc import Callable, Iterable

from ..effects.limits import MOST_LISTED, MOST_OWNED
from ..effects.workings import Line
from ..errors import InputError
from ..rulebook import Rules
from ..rulebook.entries import Entry
from ..rulebook.values import Typed, Value, Values, name_in
from . import choices, owning
from .answer_types import PlainValue
from .field import Field, as_json, as_text, quoted

_NOTHING = ("", "none", "-")


class Form:
    """A calculator's inputs under one choice of packs.

    Attributes:
        prefixes: That of each warrior with inputs of its own, and the empty one.
        sources: For each input with no prefix that names entries, the kind that it names.
    """

    def __init__(self, rules: Rules, calculator: str, fields: Iterable[Field]) -> None:
        self.calculator = calculator
        self.fields = {field.name: field for field in fields}
        self.prefixes = {field.prefix for field in self.fields.values()}
        self.sources = {f.name: f.source for f in self.fields.values() if f.source and not f.prefix}
        self._rules = rules
        self._fills: dict[tuple[str, str], dict[str, Value]] = {}
        self.defaults: dict[str, Value] = {}
        for field in self.fields.values():
            if not field.prefix:
                is_picked = field.source and field.kind == "choice"
                default = choices.default_choice(rules, field) if is_picked else field.default
                self.defaults[field.name] = default

    def fills(self, name: str, profile: str) -> dict[str, Value]:
        """Return what picking a profile fills in. The result is shared, so leave it as it is."""
        if (name, profile) not in self._fills:
            rules, entry = self._rules, self._rules.find("profile", profile)
            for_target, defends = name != "profile", "target-profile" not in self.defaults
            fills = choices.profile_fills(rules, entry, for_target, defends) if entry else {}
            if entry:
                gear = owning.gear_fills(rules, entry, "owns" in self.defaults)
                fills |= {name.removesuffix("profile") + key: each for key, each in gear.items()}
            self._fills[name, profile] = {k: v for k, v in fills.items() if k in self.defaults}
        return self._fills[name, profile]


class Question:
    """The inputs that were given, checked against a form.

    Args:
        forgiving: Pass over what cannot be read, instead of raising ``InputError``.

    Attributes:
        given: Clean values, for only the inputs that were given.
        unused: Rules that were chosen although their pack is off, each with a remark.
        needs: For each input that names or belongs to a rule of a pack that is off, that rule.
        unchosen: The packs that are on only because the calculator starts with them.
    """

    def __init__(self, rules: Rules, form: Form, typed: Typed, forgiving: bool = False) -> None:
        self.rules = rules
        self.form = form
        self.given: dict[str, Value] = {}
        self.unused: list[Line] = []
        self.needs: dict[str, Entry] = {}
        self.unchosen: tuple[str, ...] = ()
        self._values: dict[str, dict[str, Value]] = {}
        for name, value in typed.items():
            try:
                self._read(form.fields.get(name) or self._field(str(name)), value)
            except InputError:
                if not forgiving:
                    raise

    def _field(self, name: str) -> Field:
        fields = self.form.fields
        field = fields.get(name.strip().lower().replace("_", "-"))
        if field is None:
            known = ", ".join(each.name for each in fields.values() if not each.prefix)
            prefixes = sorted(filter(None, self.form.prefixes))
            known += f", some also after {' or '.join(prefixes)}" * bool(prefixes)
            problem = f"{self.form.calculator} has no such input. It takes {known}."
            raise InputError(quoted(name).strip('"'), problem)
        return field

    def _read(self, field: Field, typed: object) -> None:
        if typed is None:
            return
        word = typed.strip().lower() if isinstance(typed, str) else None
        if field.kind == "list":
            value: Value = () if word in _NOTHING else self._listed(field, typed)
        elif field.kind == "text" and word:
            value = field.read(typed)
        elif word == "" or (word in _NOTHING and self.form.defaults.get(field.base_name) is None):
            return
        elif field.source:
            value = self._named(field, as_text(typed))
        else:
            value = field.read(typed)
        self.given[field.name] = value
        if value and field.owners and not any(map(self.rules.entries.__contains__, field.owners)):
            self._note_unused(field, field.owners[0], f"“{field.label}” counts for nothing")

    def _named(self, field: Field, name: str) -> str:
        if found := choices.spelling(self.rules, field.source, name):
            return found
        if unused := choices.find_unused(self.rules, field.source, name):
            self.needs[field.name] = unused
        raise choices.not_offered(self.rules, field, name)

    def _listed(self, field: Field, typed: object) -> tuple[str, ...]:
        parts = typed if isinstance(typed, (list, tuple)) else re.split("[,;]", as_text(typed))
        if len(parts) > MOST_LISTED:
            raise InputError(field.name, f"the list is too long. Give at most {MOST_LISTED}.")
        names: list[str] = []
        for name in filter(None, map(str.strip, map(as_text, parts))):
            if found := choices.spelling(self.rules, field.source, name):
                names.append(found)
            elif unused := choices.find_unused(self.rules, field.source, name):
                self._note_unused(field, unused["id"], "It counts for nothing")
            else:
                raise choices.not_offered(self.rules, field, name)
        if field.source == "owned" and len(set(names)) > MOST_OWNED:
            problem = f"too many weapons to try together. Give at most {MOST_OWNED} different ones."
            raise InputError(field.name, problem)
        return tuple(names if field.repeats else dict.fromkeys(names))

    def _note_unused(self, field: Field, entry_id: str, what: str) -> None:
        rulebook = self.rules.rulebook
        entry, why = rulebook.entries[entry_id], "its rule is replaced"
        if entry["pack"] not in self.rules.packs:
            self.needs[field.name] = entry
            why = f"{rulebook.packs[entry['pack']]['title']} is off"
        self.unused.append((entry_id, f"{what}, because {why}."))

    def as_json(self) -> dict[str, PlainValue]:
        """Return the inputs that were given, as an answer repeats them."""
        return {name: as_json(value) for name, value in self.given.items()}

    def has_side(self, prefix: str) -> bool:
        """Return whether any input was given for one of several warriors."""
        return any(self.form.fields[name].prefix == prefix for name in self.given)

    def values(
        self, prefix: str = "", shares: Callable[[Field], bool] | None = None
    ) -> dict[str, Value]:
        """Return every input's value: as given, or else from a profile, or else its default.

        Args:
            prefix: Whose values. That warrior's own inputs win over those with no prefix.
            shares: Which inputs with no prefix count for that warrior. By default, all.
        """
        if shares is not None:
            return self._merged(prefix, shares)
        if prefix not in self._values:
            self._values[prefix] = self._merged(prefix, None)
        return self._values[prefix].copy()

    def _merged(self, prefix: str, shares: Callable[[Field], bool] | None) -> dict[str, Value]:
        fields = self.form.fields
        shared: dict[str, Value] = {}
        own: dict[str, Value] = {}
        for name, value in self.given.items():
            field = fields[name]
            if not field.prefix and (shares is None or shares(field)):
                shared[name] = value
            elif field.prefix and field.prefix == prefix:
                own[field.base_name] = value
        if "profile" in own:
            shared.pop("profile", None)
        values = {**self.form.defaults, **self._fills(shared), **shared, **self._fills(own), **own}
        for name, value in self.implied(values).items():
            if name not in shared and name not in own:
                values[name] = value
        return values

    def implied(self, values: Values) -> dict[str, Value]:
        """Return the inputs that start otherwise, given what one warrior is and owns."""
        return owning.implied(self.rules, self.form.fields, self.form.defaults, values)

    def profile_fills(self, prefix: str) -> dict[str, Value]:
        """Return what the profiles that were picked for one warrior fill in."""
        return self._fills(self.given, prefix)

    def _fills(self, given: dict[str, Value], prefix: str = "") -> dict[str, Value]:
        filled: dict[str, Value] = {}
        for name in ("profile", "target-profile"):
            if prefix + name in given:
                filled |= self.form.fills(name, name_in(given, prefix + name))
        return filled
