"""What Windows does differently, as far as another system can show it."""

import ast
import os
import subprocess
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[2] / "calc"
UNIX_ONLY = {"is_mount", "geteuid", "getuid", "fork", "symlink_to", "SIGKILL", "SIGHUP", "SIGALRM"}
# How many arguments each takes, up to its encoding.
TEXT_CALLS = {"read_text": 1, "write_text": 2}


def unportable(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Attribute) and node.attr in UNIX_ONLY:
            yield node.lineno
        if isinstance(node, ast.Call) and all(each.arg != "encoding" for each in node.keywords):
            called = ast.unparse(node.func)
            is_text = called in ("open", "path.open") and "b'" not in ast.unparse(node)
            if is_text or len(node.args) < TEXT_CALLS.get(called.rpartition(".")[2], 0):
                yield node.lineno


def test_no_source_counts_on_unix_or_on_the_systems_encoding():
    faulty = "a.is_mount()\na.read_text()\nopen(a)\nopen(a, 'rb')\na.write_text(b, 'utf-8')"
    assert sorted(unportable(faulty)) == [1, 2, 3]
    sources = PACKAGE.rglob("*.py")
    assert [(path, line) for path in sources for line in unportable(path.read_bytes())] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "typed", "shown"),
    [
        ("calc shooting --weapon bow --distance 13", "", "″"),
        ("roster -", "Name,M,WS,BS,S,T,W,I,A,Ld\nŁucja,4,3,3,3,3,1,3,1,7", "Łucja"),
        ("check Łódź", "", "Łódź"),
    ],
)
def test_redirected_output_is_utf_8_whatever_the_code_page(command, typed, shown):
    finished = subprocess.run(
        [sys.executable, "-m", "wyrdlight", *command.split()],
        input=typed.encode(),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
    )
    assert shown in finished.stdout.decode()
    assert b"Traceback" not in finished.stdout
