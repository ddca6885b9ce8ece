"""The page of my warbands without a browser: it keeps what the store's script would."""

import json
import re
from html import unescape
from urllib.parse import parse_qsl

from wyrdlight.warband import log, screens
from wyrdlight.warband.importers import read_roster


class WarbandPage:
    def __init__(self, rulebook, packs=()):
        self.rulebook, self.packs = rulebook, list(packs)
        self.kept, self.logs, self.address, self.html = None, {}, "#all", ""

    @property
    def warband(self):
        return self.kept["warbands"][0]

    @property
    def log(self):
        return self.logs.get(str(self.warband["id"]), "")

    def send(self, address, **request):
        place = dict(parse_qsl(address[1:]))
        request |= {"kept": self.kept, "place": place, "rules": self.packs}
        request["log"] = self.log if self.kept and self.kept["warbands"] else ""
        self.reply = reply = screens.handle(self.rulebook, json.loads(json.dumps(request)))
        self.address, self.html = reply["address"], reply.get("html", "")
        return self.store(reply)

    def store(self, reply):
        self.kept = reply["kept"]
        for key, each in reply["written"].items():
            self.logs[key] = ("" if each["whole"] else self.logs[key]) + each["text"]
        return self

    def start(self, official=""):
        return self.send("#warband=new", action={"do": "start", "official": official})

    def keep(self, roster, replaces=0):
        roster = read_roster(self.rulebook, roster)
        return self.send("#warband=new", action={"do": "keep", "replaces": replaces}, roster=roster)

    def do(self, do, who=None, **arguments):
        """``who`` is how the names of the warriors start, or nothing for the stash."""
        if who is not None:
            arguments["warriors"] = [each["id"] for each in self.named(who)] if who else []
        return self.send(
            self.address, action={"do": do, "warband": self.warband["id"], **arguments}
        )

    def buy(self, who, *slugs):
        for slug in slugs:
            self.do("buy", who, entry=f"core/{slug}")
        return self

    def hire(self, slug, size=1):
        return self.do("hire", entry=f"core/{slug}", size=str(size))

    def named(self, start):
        return [each for each in self.warband["warriors"] if each["name"].startswith(start)]

    def gear(self, start):
        return [[item["name"] for item in each["equipment"]] for each in self.named(start)]

    def events(self):
        return log.latest(self.log, 0, 10**6)[::-1]

    def pack(self):
        plain = re.search(r"(?ms)^\{.*", self.log)
        if plain:
            self.logs[str(self.warband["id"])] = self.log[: plain.start()] + log.packed(plain[0])

    def controls(self):
        """The attributes of each link within the page, and of all that sends an action."""
        for element, written in re.findall(r"<(a|button|form|input|select)( [^>]*)>", self.html):
            found = {k: unescape(v) for k, v in re.findall(r' ([a-z-]+)="([^"]*)"', written)}
            if found.get("href", "").startswith("#") or "data-do" in found:
                yield found | {"element": element}
