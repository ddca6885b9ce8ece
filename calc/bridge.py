"""The core's one JSON entry point, which the browser's worker calls."""

import json
from importlib import import_module

from .errors import InputError, WyrdlightError
from .rulebook import Rulebook
from .rulebook.entries import RulebookData

# Each module has ``handle(rulebook, request)``, and is imported when a page first needs it.
_HANDLERS = {
    "calculator": ".forms.reply",
    "map": ".map",
    "battle": ".battle",
    "warbands": ".warband.store",
    "picker": ".picker",
    "matchup": ".matchup.page",
    "roster": ".warband.importers",
}


class Bridge:
    """Answers JSON requests about one rulebook, which is given as data or as JSON."""

    def __init__(self, rulebook: RulebookData | str) -> None:
        self._rulebook = Rulebook(json.loads(rulebook) if isinstance(rulebook, str) else rulebook)

    def handle(self, request_json: str) -> str:
        """Return ``{"result": ...}``, or ``{"error": {"message", "input"}}`` for bad input."""
        request = json.loads(request_json)
        handler = import_module(_HANDLERS[request["op"]], __package__)
        try:
            return json.dumps({"result": handler.handle(self._rulebook, request)})
        except InputError as error:
            return json.dumps({"error": {"message": error.problem, "input": error.name}})
        except WyrdlightError as error:
            return json.dumps({"error": {"message": str(error), "input": None}})
