"""The tables and figures that these odds cannot do without."""

from ...errors import WyrdlightError
from ...rulebook import Rules
from ...rulebook.campaign import amount_of, serving, step_of
from ...rulebook.entries import Entry


def table_for(rules: Rules, role: str) -> Entry:
    """Return the table that serves an end."""
    if table := serving(rules, role):
        return table
    raise WyrdlightError(f'No table in force has "serves: {role}". A pack must supply one.')


def step_for(rules: Rules, procedure: str) -> Entry:
    """Return the step that plays a procedure."""
    if step := step_of(rules, procedure):
        return step
    raise WyrdlightError(f'No step in force has "plays: {procedure}". A pack must supply one.')


def step_figure(rules: Rules, procedure: str, name: str) -> int | str:
    """Return one of a step's figures: a number, or dice."""
    step = step_for(rules, procedure)
    if name not in step["figures"]:
        raise WyrdlightError(f'The step "{step["name"]}" needs the figure "{name}".')
    return amount_of(rules, name, step)


def step_number(rules: Rules, procedure: str, name: str) -> int:
    """Return a figure of a step that has to be a plain number."""
    figure = step_figure(rules, procedure, name)
    if isinstance(figure, str):
        step = step_for(rules, procedure)
        raise WyrdlightError(f'The figure "{name}" of "{step["name"]}" must be a whole number.')
    return figure
