"""The browser's rulebook leaves out long texts, and no reply may be the worse for it."""

import json
import marshal

import pytest

from wyrdlight.bridge import Bridge
from wyrdlight.calculators import CALCULATORS
from wyrdlight.questions.links import input_text
from wyrdlight.rulebook import Rulebook
from wyrdlight.site.pyodide.rules_file import FOR_PAGES_ALONE, rules_file


class Shipped(dict):
    """An entry that objects when it is asked for what was left out, even by ``get`` or ``in``."""

    def __contains__(self, name):
        assert name not in FOR_PAGES_ALONE, f"the browser's rulebook has no {name}"
        return super().__contains__(name)

    def get(self, name, default=None):
        return self[name] if name in self else default  # noqa: SIM401


@pytest.fixture(scope="module")
def bridges(rulebook):
    data = marshal.loads(rules_file(rulebook))
    data["entries"] = {key: Shipped(entry) for key, entry in data["entries"].items()}
    return Bridge(data), Bridge(rulebook.data)


def requests(rulebook):
    every = list(rulebook.packs)
    for name in CALCULATORS:
        yield {"op": "calculator", "name": name, "inputs": {}}
    for example in rulebook.examples[::10]:
        yield {
            "op": "calculator",
            "name": example["calculator"],
            "inputs": {
                key: input_text(tuple(value) if isinstance(value, list) else value)
                for key, value in example["given"].items()
            },
            "rules": example.get("rules", [example["pack"]]),
            "rulings": example.get("rulings"),
            "alternatives": True,
        }
    for wanted in (
        {"side": ""},
        {"options": "weapon"},
        {"options": "skills"},
        {"entries": "items"},
    ):
        yield {"op": "picker", "name": "melee", "rules": every, **wanted}
    yield {"op": "roster", "text": "Name,Type,Ld,Equipment\nAnna,Captain,8,Sword\n"}


def test_replies_from_the_browsers_rulebook_equal_those_from_the_whole_one(bridges, rulebook):
    for request in requests(rulebook):
        shipped, whole = (bridge.handle(json.dumps(request)) for bridge in bridges)
        assert "result" in json.loads(whole), request
        assert shipped == whole, request


def test_the_same_rules_give_the_same_bytes_whatever_objects_they_share(rulebook):
    assert rules_file(rulebook) == rules_file(Rulebook(json.loads(json.dumps(rulebook.data))))
