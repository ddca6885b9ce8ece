"""The figures by which any warband is raised, from whichever rule in force states them."""

from ..rulebook import Rules
from ..rulebook.campaign import step_of


def figure(rules: Rules, name: str) -> float | None:
    """Return a figure as the last pack to state it has it, or None if none does."""

    def find() -> float | None:
        every = sorted((*rules.of_type("rule"), *rules.of_type("step")), key=rules.place)
        stated = (each["figures"][name] for each in reversed(every) if name in each["figures"])
        value = next(stated, None)
        return None if isinstance(value, str) else value

    return rules.derived(("general figure", name), find)


def veteran_price(rules: Rules) -> int:
    """Return what a recruit to a group costs for each point of the group's experience."""
    step = step_of(rules, "veterans")
    return int(step["figures"].get("per_experience", 0)) if step else 0
