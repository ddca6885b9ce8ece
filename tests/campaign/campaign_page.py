"""The page after a battle without a browser: it keeps what the store's script would."""

import json
import re
from html import unescape

from wyrdlight.campaign import page
from wyrdlight.campaign.asking import LUCK
from wyrdlight.campaign.sequence import due
from wyrdlight.warband import store
from wyrdlight.warband.deeds import DEEDS
from wyrdlight.warband.rating import rating


class Campaign:
    def __init__(self, rulebook, official="reiklanders", packs=(), kept=None):
        self.rulebook, self.packs, self.rules = rulebook, list(packs), rulebook.choose(packs)
        self.kept, self.log, self.html, self.said = kept, "", "", ""
        self._send(store.handle, {"do": "start", "official": f"core/{official}"})

    def _send(self, handle, action, **more):
        request = {"kept": self.kept, "action": action, "rules": self.packs, "log": self.log}
        self.reply = reply = handle(self.rulebook, json.loads(json.dumps(request | more)))
        self.kept, self.said, self.html = reply["kept"], reply["said"], reply.get("html", "")
        for each in reply["written"].values():
            self.log = ("" if each["whole"] else self.log) + each["text"]
        return self

    @property
    def warband(self):
        return self.kept["warbands"][0]

    @property
    def rating(self):
        return rating(self.rules, self.warband)

    def named(self, start):
        return [each for each in self.warband["warriors"] if each["name"].startswith(start)]

    def one(self, start):
        return self.named(start)[0]

    def has(self, start, held="skills"):
        return [each["name"] for each in self.one(start)[held]]

    @property
    def stash(self):
        return [each["name"] for each in self.warband["stash"]]

    def edit(self, do, who=None, **arguments):
        """An action of My warbands. ``who`` is how the warriors' names start."""
        if who is not None:
            arguments["warriors"] = [each["id"] for each in self.named(who)] if who else []
        action = {"do": do, "warband": self.warband["id"], **arguments}
        return self._send(lambda book, request: store.handle(book, request, DEEDS), action)

    def hire(self, slug, size=1):
        return self.edit("hire", entry=f"core/{slug}", size=str(size))

    def correct(self, who, **fields):
        for field, value in fields.items():
            self.edit("correct" if who else "correct-warband", who, field=field, value=str(value))
        return self

    def give(self, who, slug, held="skills"):
        if held == "equipment":
            return self.edit("buy-at", who, entry=f"core/{slug}", price="0")
        return self.edit("learn", who, held=held, entry=f"core/{slug}")

    def do(self, do, **arguments):
        shown = self.warband["id"]
        return self._send(page.handle, {"do": do, "warband": shown, **arguments}, shown=shown)

    def draw(self):
        return self._send(page.handle, None, shown=self.warband["id"])

    def fight(
        self,
        result="lost",
        out=(),
        took=None,
        marks=None,
        enemy=0,
        scenario="",
        rulings=None,
        spent=None,
    ):
        def listed(table, member, otherwise):
            found = (v for k, v in (table or {}).items() if member["name"].startswith(k))
            return next(found, otherwise)

        warriors = [
            {
                "warrior": each["id"],
                "out_of_action": each["name"].startswith(tuple(out)),
                "marks": listed(marks, each, []),
                "took_out": listed(took, each, 0),
                "spent": [e for e in each["equipment"] if e["name"] == spent],
            }
            for each in self.warband["warriors"]
            if not each["misses"]
        ]
        report = {
            **{"battle": f"b{self.warband['logged']}", "result": result, "routed": False},
            **{"scenario": scenario, "scenario_name": "", "turns": 6, "notes": []},
            **{"rating": self.rating, "opponents": [{"name": "Foe", "rating": enemy}]},
            **{"rules": self.packs, "rulings": rulings or {}, "warriors": warriors},
        }
        return self.do("fought", report=report)

    @property
    def due(self):
        return due(self.rules, self.warband)

    @property
    def question(self):
        return self.due.question

    @property
    def step(self):
        return self.due.step["slug"].removesuffix("-step") if self.warband["after"] else None

    @property
    def chances(self):
        return {each.name: str(each.chance) for each in self.question.chances}

    @property
    def options(self):
        return [each.name for each in self.question.options]

    def move(self, do, **arguments):
        return self.do(do, move=self.warband["after"][0]["moves"], **arguments)

    def roll(self, *throws):
        """Each throw is its dice, as in 23 for a 2 and a 3."""
        for each in throws:
            self.move("answer", answer=",".join(str(each)))
        return self

    def tap(self, *starts):
        for start in starts:
            value = next(e.value for e in self.question.options if e.name.startswith(start))
            self.move("answer", answer=value)
        return self

    def type(self, *numbers):
        return self.move("answer", answer=",".join(map(str, numbers)))

    def skip_to(self, step):
        while self.step != step:
            self.move("skip", what="step")
        return self


def tap(game, rng):
    """Use one of the page's own controls, at random."""
    found = re.findall(r'<(button|form)[^>]* data-do="([^"]*)"', game.html)
    actions = [(element, json.loads(unescape(each))) for element, each in found]
    wanted = "skip" if rng.random() < 0.02 else "roll" if "data-luck" in game.html else "answer"
    element, action = rng.choice([each for each in actions if each[1]["do"] == wanted])
    if wanted == "roll":
        # Dice that match find the rarer locations.
        action["luck"] = [rng.randrange(LUCK) for _ in range(rng.choice([2, 50, 50]))] * 25
        action["luck"] = action["luck"][:50]
    elif element == "form":
        least = re.findall(r'<input[^>]* min="([0-9]+)"', game.html)
        action["answer"] = ",".join(str(int(each) + rng.randrange(2)) for each in least)
    game.do(action.pop("do"), **action)
