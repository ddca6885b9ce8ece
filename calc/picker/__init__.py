"""The lists that a page asks for only when a reader opens one, and what picking a warrior sets."""

from ..answers.asking import SetUp, ask, requested_packs
from ..errors import WyrdlightError
from ..rulebook import Rulebook
from ..warband.store import stored
from . import lists
from .bands import Band, my_bands, official_bands, tracked_bands
from .filling import Filling, by_hand, with_warband, with_warrior

__all__ = ["handle"]

_MAP = "map"


class PickerRequest(SetUp, total=False):
    """A calculator's ``name`` and ``inputs``, or the map's name, and what is wanted for it.

    Attributes:
        entries: ``races`` or ``items``: list what an unknown name may mean.
        options: List the options of this input.
        side: List the warriors for the inputs that start with this.
        pick: With ``side``, the row of that list to fill the form from.
        recent: The row that was picked last, whose group is then unfolded.
        kept: My warbands, as they are stored.
        battle: The tracker's battle, as it is stored, in ``format``.
    """

    name: str
    inputs: dict[str, str]
    held: str
    root: str
    entries: str
    options: str
    side: str
    pick: str
    recent: str
    kept: object
    battle: object
    format: int


def handle(rulebook: Rulebook, request: PickerRequest) -> str | Filling:
    """Return a list as HTML, or for a ``pick`` the changes to the question."""
    if "entries" in request:
        return lists.meanings(rulebook.choose(rulebook.packs), request["entries"] == "races")
    is_map, inputs = request["name"] == _MAP, request.get("inputs", {})
    name = "darkness" if is_map else request["name"]
    packs = requested_packs(rulebook, name, request, inputs)
    question = ask(rulebook, name, inputs, packs, request.get("rulings"), forgiving=True)
    if "options" in request:
        return lists.options(question, question.form.fields[request["options"]])
    rules, side, held = question.rules, request["side"], request.get("held", "")
    kept = stored(request.get("kept"))
    tracked = tracked_bands(
        rules, request.get("battle"), request.get("format", 1), kept["warbands"]
    )
    own = [*my_bands(kept), *tracked]
    is_whole = side + "profile" not in question.form.fields
    if "pick" not in request:
        root, recent = request.get("root", ""), request.get("recent", "")
        if is_whole:
            return lists.warbands(own, root)
        return lists.warriors(own, official_bands(rules), recent, root, by_hand=not is_map)
    if request["pick"] == lists.BY_HAND:
        return by_hand(question, side, held)
    band = _band_of(request["pick"], own if is_whole else [*own, *official_bands(rules)])
    if is_whole:
        return with_warband(question, band)
    warrior = band.warriors[request["pick"]]
    if is_map:
        # Only the map's page has its code.
        from ..map.picking import fields_of

        return Filling(name=warrior["name"], inputs=fields_of(rules, warrior), cleared=[], held="")
    return with_warrior(question, side, warrior, held)


def _band_of(row: str, bands: list[Band]) -> Band:
    for band in bands:
        if row == band.row or row in band.warriors:
            return band
    raise WyrdlightError("That one is no longer on this device, or in these rules. Pick another.")
