"""A model's figures and marks, and who of a warband is on the table. None of it needs a rule."""

from .state import Mark, Model, Status, Warband


def is_hero(model: Model) -> bool:
    """Return whether a model is one of the warband's own heroes."""
    return model["rank"] in ("leader", "hero")


def fielded(warband: Warband) -> list[Model]:
    """Return the models that started this battle."""
    return [model for model in warband["models"] if "absent" not in model["marks"]]


def on_table(warband: Warband, *statuses: Status) -> list[Model]:
    """Return the models that are still on the table, in any of some states or in any at all."""
    return [
        model
        for model in fielded(warband)
        if model["status"] != "out-of-action"
        and (not statuses or model["status"] in statuses)
        and "gone" not in model["marks"]
        and (warband["retreat"] != "bottled" or "frenzied" in model["marks"])
    ]


def leader_of(warband: Warband) -> Model | None:
    """Return the warband's leader, if it brought one."""
    return next((model for model in fielded(warband) if model["rank"] == "leader"), None)


def set_mark(model: Model, mark: Mark, on: bool) -> None:
    """Give a model a mark, or take it away."""
    model["marks"] = [each for each in model["marks"] if each != mark] + ([mark] if on else [])
