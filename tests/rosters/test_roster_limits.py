"""Hostile rosters are refused quickly, and large honest ones cost in line with their size."""

import json
import subprocess
import sys
import tracemalloc

import pytest
from roster_refusals import hostile_rosters
from roster_samples import HEADER, STATS

from wyrdlight.warband.importers import read_roster

pytestmark = pytest.mark.slow

CAPPED = """
import json, pathlib, resource, sys
from wyrdlight.errors import WyrdlightError
from wyrdlight.warband.importers.formats import read_draft
resource.setrlimit(resource.RLIMIT_AS, (400 << 20, 400 << 20))
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
refusals = {}
for path in pathlib.Path(sys.argv[1]).iterdir():
    try:
        read_draft(path.read_bytes())
    except WyrdlightError as error:
        refusals[path.name] = str(error)
print(json.dumps(refusals))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory with setrlimit")
def test_hostile_rosters_are_refused_under_a_cap_on_memory_and_processor_time(tmp_path):
    rosters = hostile_rosters()
    for name, (data, _) in rosters.items():
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    run = subprocess.run([sys.executable, "-c", CAPPED, tmp_path], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    refusals = json.loads(run.stdout)
    for name, (_, cause) in rosters.items():
        assert cause in refusals[name], name


def ros(size):
    model = '<selection name="W{}" type="model"><selections><selection name="Axe"/></selections>'
    models = "".join(model.format(n) + "</selection>" for n in range(size))
    return f"<roster><forces><force><selections>{models}</selections></force></forces></roster>"


WRITERS = {
    "table": lambda size: HEADER + "".join(f"\nW{n},{STATS}" for n in range(size)),
    "YAML": lambda size: "heros:" + "".join(f"\n- hero: W{n}\n  rules: a: b" for n in range(size)),
    "JSON": lambda size: json.dumps({"units": [{"name": f"W{n}"} for n in range(size)]}),
    "XML": ros,
    "text": lambda size: "".join(
        f"W{n}\nRAT\nExp 0\n{HEADER[5:]}\n{STATS}\n".replace(",", " ") for n in range(size)
    ),
}


def cost(rulebook, text):
    """Count calls, which unlike time are the same on every run, and the peak of memory."""
    calls = 0

    def count(*_):
        nonlocal calls
        calls += 1

    read_roster(rulebook, text)
    tracemalloc.start()
    sys.setprofile(count)
    try:
        roster = read_roster(rulebook, text)
    finally:
        sys.setprofile(None)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    return len(roster["models"]), calls, peak


@pytest.mark.parametrize("kind", WRITERS)
def test_ten_times_the_models_costs_about_ten_times_as_much(rulebook, kind):
    usual, large = (cost(rulebook, WRITERS[kind](size)) for size in (20, 200))
    assert (usual[0], large[0]) == (20, 200)
    assert large[1] <= 11 * usual[1]
    assert large[2] <= 15 * usual[2]
