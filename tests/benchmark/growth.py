"""How the cost of reading a user's input grows, from a usual size to ten times that."""

import gc
import statistics
import time
import tracemalloc
from functools import partial
from pathlib import Path

from wyrdlight import battle
from wyrdlight import map as darkness_map
from wyrdlight.articles.draft import draft_pack
from wyrdlight.map.layout import Lamp, Layout, Table, Wall, Warrior
from wyrdlight.map.link import write_layout
from wyrdlight.packs import load_packs
from wyrdlight.warband.importers import read_roster

from .builds import SCALE
from .table import Row

_STATS = "M,WS,BS,S,T,W,I,A,Ld"
_ARTICLE = Path(__file__).parents[1] / "articles" / "samples" / "salt-marsh.md"


def _article(work, scale):
    path = work / f"article-{scale}.md"
    path.write_text("\n".join([_ARTICLE.read_text("utf-8")] * 20 * scale), "utf-8")
    return partial(draft_pack, path)


def _roster(rulebook, scale):
    rows = (f'Warrior {n},4,3,3,3,3,1,3,1,7,"Sword, Bow"' for n in range(20 * scale))
    return partial(read_roster, rulebook, "\n".join([f"Name,{_STATS},Weapons", *rows]))


def _saved_battle(rulebook, scale):
    profile = {f"profile.{stat}": "3" for stat in _STATS.split(",")}
    muster = [
        {"do": "type-in", "side": side, "name": f"Warrior {n}", "rank": "hero", "count": "1"}
        | profile
        for side in (0, 1)
        for n in range(20 * scale)
    ]
    played = battle.handle(rulebook, {"saved": None, "actions": [*muster, {"do": "start"}]})
    assert not played["refused"], played["said"]
    text = battle.handle(rulebook, {"saved": played["saved"], "file": True})["file"]
    request = {"saved": None, "actions": [{"do": "load", "text": text}]}
    return partial(battle.handle, rulebook, request)


def _map_link(rulebook, scale):
    pieces = []
    for n in range(scale):
        x = 4 * n + 2
        for y, side in ((6, "a"), (12, "a"), (24, "b"), (30, "b")):
            pieces.append(Warrior(x, y, "Guard", side, "human", 4, 3, 3, 3, "bow"))
        pieces += [Lamp(x, 21, "torch"), Wall(x + 1, 18, x + 3, 18)]
    layout = write_layout(Layout(Table(48, 48), tuple(pieces)))
    return partial(darkness_map.handle, rulebook, {"layout": layout, "rules": ["into-the-dark"]})


def _milliseconds(task):
    gc.collect()
    began = time.process_time()
    task()
    return (time.process_time() - began) * 1000


def _peak_megabytes(task):
    tracemalloc.start()
    task()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def rows(work, runs):
    rulebook = load_packs()
    for what, task_of in {
        "An article": partial(_article, work),
        "A roster": partial(_roster, rulebook),
        "A saved battle": partial(_saved_battle, rulebook),
        "A map's link": partial(_map_link, rulebook),
    }.items():
        tasks = task_of(SCALE), task_of(1)
        turns = [[_milliseconds(task) for task in tasks] for _ in range(runs)]
        large, usual = map(statistics.median, zip(*turns, strict=True))
        yield Row(f"{what}, time", large, "Usual", usual, "ms", None)
        large, usual = map(_peak_megabytes, tasks)
        yield Row(f"{what}, memory", large, "Usual", usual, "MB", None)
