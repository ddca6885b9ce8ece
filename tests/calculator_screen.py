"""A calculator's page without a browser: it sends Python what the page's script would."""

import re
from html import unescape
from urllib.parse import parse_qsl, urlsplit

from wyrdlight.forms.reply import handle


def links_in(html):
    return [unescape(each) for each in re.findall('href="(calculators/[^"]*)', html)]


def opened(rulebook, address, unchosen=False):
    """Follow one of the site's own links to a calculator, which must take all that it holds."""
    url = urlsplit(address)
    marks, pairs = dict(parse_qsl(url.fragment)), parse_qsl(url.query)
    assert marks["for"] == "page", "following it would change the reader's set-up"
    inputs = {key: text for key, text in pairs if key not in ("rules", "ruling")}
    arrived = Screen(
        rulebook,
        url.path.removeprefix("calculators/").removesuffix(".html"),
        inputs,
        rules=dict(pairs)["rules"].split(","),
        rulings=dict(text.split("=") for key, text in pairs if key == "ruling"),
        held=marks.get("held", ""),
        unchosen=unchosen,
    )
    assert arrived.inputs == inputs
    return arrived


class Screen:
    def __init__(self, rulebook, name, inputs=(), **request):
        self.rulebook, self.name, self.rulings = rulebook, name, request.get("rulings") or {}
        self.unchosen = request.get("unchosen", request.get("rules") is None)
        # With "alternatives" given, a slow machine still answers in one reply.
        asked = {"name": name, "inputs": dict(inputs), "alternatives": False}
        self.reply = handle(rulebook, asked | request)
        gone = self.reply["ignored"] + self.reply["dropped"]
        self.inputs = {key: text for key, text in dict(inputs).items() if key not in gone}
        self.shown = self.reply["defaults"] | self.inputs
        self.summary, self.packs = self.reply["summary"], self.reply["packs"]

    def follow(self, name):
        links = links_in(self.reply["slots"]["companions"])
        link = next(each for each in links if f"/{name}.html" in each)
        return opened(self.rulebook, link, self.unchosen)

    def edit(self, changes, **request):
        inputs = self.inputs | changes
        return Screen(self.rulebook, self.name, inputs, before=self.inputs, **request)
