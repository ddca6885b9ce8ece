"""The core's one JSON entry point, which the browser's worker calls."""

import json
from importlib import import_module

from .errors import InputError, WyrdlightError
from .rulebook import Rulebook
from .rulebook.entries import RulebookData

# Each module has ``handle(rulebook, request)``, and is imported when a page first needs it.
_HANDLERS = {
    "calculator": ".forms.reply",
    "book": ".book.views",
    "map": ".map",
    "battle": ".battle",
    "handover": ".battle.handover",
    "after-battle": ".campaign.page",
    "warbands": ".warband.store",
    "warbands-page": ".warband.screens",
    "warbands-owing": ".campaign.warbands_page",
    "warbands-sheet": ".book.roster_sheet",
    "picker": ".picker",
    "matchup": ".matchup.page",
    "editor": ".editor.page",
    "digests": ".packs.device",
    "roster": ".warband.importers",
}


class Bridge:
    """Answers JSON requests about one rulebook, which is given as data or as JSON."""

    def __init__(self, rulebook: RulebookData | str) -> None:
        self._rulebook = Rulebook(json.loads(rulebook) if isinstance(rulebook, str) else rulebook)
        self._latest: tuple[list[str], Rulebook] = [], self._rulebook

    def _with_own(self, own: list[str]) -> Rulebook:
        """Each request brings its device's packs, so no tab or snapshot can leave stale ones."""
        if own and own != self._latest[0]:
            self._latest = own, self._rulebook.with_packs(list(map(json.loads, own)))
        return self._latest[1] if own else self._rulebook

    def handle(self, request_json: str) -> str:
        """Return ``{"result": ...}``, or ``{"error": {"message", "input"}}`` for bad input."""
        request = json.loads(request_json)
        handler = import_module(_HANDLERS[request["op"]], __package__)
        rulebook = self._with_own(request.pop("own", []))
        try:
            return json.dumps({"result": handler.handle(rulebook, request)})
        except InputError as error:
            return json.dumps({"error": {"message": error.problem, "input": error.name}})
        except WyrdlightError as error:
            return json.dumps({"error": {"message": str(error), "input": None}})
