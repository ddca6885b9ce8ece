"""Which inputs an edit leaves with no meaning."""

from ..calculators import CALCULATORS
from ..questions.catalogue import OF_THE_WEAPON
from ..questions.question import Question
from ..rulebook.values import Typed
from .describing import fitted_fields

# Changing a number never changes which inputs a form has.
_NUMBERS = ("characteristic", "count", "distance")


def outdated(question: Question, inputs: Typed, before: Typed | None) -> list[str]:
    """Return the inputs that were given for a weapon, hazard or the like that has since changed.

    Args:
        inputs: The question's inputs, as typed.
        before: The same, before the edit.
    """
    fields = question.form.fields
    if before is None:
        return []
    kept = [name for name in inputs if name in fields and before.get(name) == inputs[name]]
    edited = {name for name in (*inputs, *before) if name in fields and name not in kept}
    if not kept or all(fields[name].kind in _NUMBERS for name in edited):
        return []
    calculator = CALCULATORS[question.form.calculator]
    earlier = Question(question.rules, question.form, before, forgiving=True)
    pairs = zip(
        *(fitted_fields(calculator, each, kept) for each in (earlier, question)), strict=True
    )
    return [
        now.name
        for then, now in pairs
        if (now.unlisted and not then.unlisted)
        or (now.base_name in OF_THE_WEAPON and now.prefix + "weapon" in edited)
    ]
