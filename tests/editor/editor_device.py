"""A device that uses the page of house rules, without a browser."""

import json

from wyrdlight.editor.page import handle
from wyrdlight.packs.device import check_source

OFF_HAND = {
    "name": "Clumsy off hand",
    "e0-roll": "hit",
    "e0-how": "add",
    "e0-amount": "−1",
    "e0-if0": "off-hand-attack",
}
FOG = {
    "name": "Fog",
    "e0-roll": "hit",
    "e0-how": "add",
    "e0-amount": "-2",
    "e0-if0": "own-box",
    "e0-if0-words": "There is fog",
    "e0-if1": "weapon:",
    "e0-if1-entry": "core/sling",
    "e0-if1-not": "on",
}
HARPOON = {"name": "Harpoon", "kind": "missile", "strength": "5", "range": '10"', "price": "15 gc"}
WEATHER = {"name": "Weather", "dice": "d6", "r0-roll": "1–2", "r0-text": "Fog {thick}."}
WEATHER |= {"r1-roll": "3+", "r1-text": "Clear."}
ONE_OF_EACH = [
    ("figure", {"entry": "core/light-armour", "figure-price": "10", "why": "Nobody buys it."}),
    ("ban", {"entry": "core/sling"}),
    ("modifier", OFF_HAND),
    ("modifier", FOG),
    (
        "words",
        {"name": "Pizza: <b>who</b> pays", "summary": "The loser.", "text": "One.\n\n- Two #3"},
    ),
    ("weapon", HARPOON | {"trait-core/thrown": "on"}),
    ("item", {"name": "Pot lid", "armour_save": "5+", "price": "8"}),
    ("skill", {"name": "Slippery", "e0-roll": "enemy hit", "e0-how": "reroll=passed"}),
    ("table", WEATHER),
]


class Device:
    def __init__(self, rulebook, mark="abc123", tonight=(), switched=None):
        self.rulebook, self.mark = rulebook, mark
        self.tonight, self.switched = list(tonight), switched or {}
        self.packs, self.pack = {}, None

    @property
    def source(self):
        return self.packs[self.pack]["source"]

    def ask(self, do, **more):
        request = {"do": do, "packs": list(self.packs.values()), "pack": self.pack}
        request |= {"mark": self.mark, "tonight": self.tonight, "switched": self.switched}
        reply = json.loads(
            json.dumps(handle(self.rulebook, json.loads(json.dumps(request | more))))
        )
        if keep := reply.get("keep"):
            self.pack = keep["source"]["id"]
            self.packs[self.pack] = {"source": keep["source"], "edited": keep["edited"]}
        return reply

    def save(self, kind, values, item=""):
        reply = self.ask("save", kind=kind, values=values, item=item)
        assert "keep" in reply, reply
        return reply

    def take(self, text, **more):
        """Open a link or a file's text, and use it."""
        opened = self.ask("open", text=text)
        self.ask("accept", source=opened["source"], **more)
        return opened

    def rules(self):
        return check_source(self.rulebook, self.source).compiled.rulebook
