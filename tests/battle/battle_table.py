"""A table to play on: it sends taps as the page does, and reads the screens as text."""

import html
import json
import re
from urllib.parse import parse_qs, urlsplit

from wyrdlight.battle import handle, handover
from wyrdlight.battle.state import FORMAT
from wyrdlight.warband import store
from wyrdlight.warband.importers import read_roster

HUMAN = {"M": 4, "WS": 3, "BS": 3, "S": 3, "T": 3, "W": 1, "I": 3, "A": 1, "Ld": 7}


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


class Table:
    def __init__(self, rulebook, rules=("psychology",), rulings=None):
        self.rulebook = rulebook
        self.request = {"rules": rules and list(rules), "rulings": rulings, "saved": None}
        self.reply = self.send()

    def send(self, **more):
        request = json.loads(json.dumps(self.request | {"format": FORMAT.version} | more))
        reply = json.loads(json.dumps(handle(self.rulebook, request)))
        if "saved" in reply:
            self.request["saved"], self.reply = reply["saved"], reply
        return reply

    def tap(self, do, **fields):
        reply = self.send(actions=[{"do": do, **fields}])
        assert not reply["refused"], reply["said"]
        return reply["said"]

    def refusal(self, do, **fields):
        before = self.request["saved"]
        reply = self.send(actions=[{"do": do, **fields}])
        assert reply["refused"]
        assert reply["saved"] == before
        return reply["said"]

    @property
    def battle(self):
        return self.request["saved"]["battle"]

    def model(self, name):
        every = [model for warband in self.battle["warbands"] for model in warband["models"]]
        return next(model for model in every if model["name"] == name)

    def id(self, name):
        return self.model(name)["id"]

    def add(self, side, name, rank="henchman", count=1, **stats):
        profile = {f"profile.{stat}": str(value) for stat, value in (HUMAN | stats).items()}
        self.tap("type-in", side=side, name=name, rank=rank, count=str(count), **profile)

    def muster(self):
        """Field twelve Reds, led by Ld 8, against four Blues."""
        self.tap("rename", side=0, value="Reds")
        self.tap("rename", side=1, value="Blues")
        self.add(0, "Captain", "leader", Ld=8, WS=4)
        self.add(0, "Champion", "hero")
        self.add(0, "Spear", count=5, Ld=6)
        self.add(0, "Bow", count=5, Ld=6)
        self.add(1, "Boss", "leader", T=4, W=2)
        self.add(1, "Rat", count=3, Ld=5, M=5)
        return self

    def set(self, status, *names):
        return [self.tap("status", model=self.id(name), status=status) for name in names][-1]

    def mark(self, name, mark):
        self.tap("mark", model=self.id(name), name=mark, value=True)

    def edit(self, name, field, value):
        self.tap("edit", model=self.id(name), field=field, value=value)

    def give(self, name, to, *items):
        for item in items:
            self.tap("add-item", model=self.id(name), to=to, name=item)

    def end_turn(self):
        turn = self.battle["turn"]
        return self.tap("end-turn", number=turn["number"], side=turn["side"])

    def start_with_blues(self):
        self.tap("first", side=1)
        self.tap("start")
        return self

    def markup(self, name):
        after = re.split(f'<div id="bt-panel-{name}"[^>]*>', self.reply["panels"])[1]
        return after.partition('<div id="bt-panel-')[0]

    def panel(self, name):
        return words(self.markup(name))

    @property
    def step(self):
        found = re.search(r'id="bt-step-(\w+)"', self.reply["panels"])
        return found and found[1]

    def sheet(self, place, **more):
        return words(self.send(place=place, **more)["sheet"])

    def links(self, place):
        """Return each calculator that a sheet opens, with its inputs."""
        found = re.findall(r'href="calculators/([^"]+)"', self.send(place=place)["sheet"])
        addresses = [urlsplit(html.unescape(each)) for each in found]
        return [
            (each.path.removesuffix(".html"), {k: v[0] for k, v in parse_qs(each.query).items()})
            for each in addresses
        ]


class Device(Table):
    """A table on a device that keeps warbands, and runs the tracker's errands as the page does."""

    def __init__(self, rulebook, rules=("psychology",), rulings=None):
        self.kept, self.logs, self.is_full = None, {}, False
        super().__init__(rulebook, rules, rulings)

    def send(self, **more):
        reply = super().send(kept=self.kept, **more)
        while reply.get("errands") and not self.is_full:
            before = self.kept
            for errand in reply["errands"]:
                self.change(errand, handover)
            assert self.kept != before
            again = super().send(kept=self.kept, place=more.get("place", ""))
            reply = self.reply = again | {"said": reply["said"], "refused": reply["refused"]}
        return reply

    def change(self, action, module=store, **more):
        request = json.loads(json.dumps({"kept": self.kept, "action": action, **more}))
        reply = json.loads(json.dumps(module.handle(self.rulebook, request)))
        self.kept = reply["kept"]
        for key, writing in reply["written"].items():
            self.logs[key] = ("" if writing["whole"] else self.logs[key]) + writing["text"]
        return reply

    def keep(self, name, text):
        roster = read_roster(self.rulebook, text)
        return self.change({"do": "keep", "name": name}, roster=roster)["id"]

    def mine(self, name):
        (found,) = (each for each in self.kept["warbands"] if each["name"] == name)
        return found

    def member(self, warband, name):
        return next(each for each in self.mine(warband)["warriors"] if each["name"] == name)

    def history(self, name):
        lines = self.logs.get(str(self.mine(name)["id"]), "").splitlines()[1:]
        return [json.loads(line)["text"] for line in lines]

    def reports(self):
        """Record the result, and return each warband's report by its name."""
        sent = Table.send(self, kept=self.kept, actions=[{"do": "record"}])["errands"]
        names = {each["id"]: each["name"] for each in self.kept["warbands"]}
        self.send()
        return {names[each["warband"]]: each["report"] for each in sent}
