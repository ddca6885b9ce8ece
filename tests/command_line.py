"""Runs the ``wyrdlight`` command for a test."""

import subprocess
import sys

import pytest
from click.testing import CliRunner, Result

from wyrdlight.cli import main


def needs_caps(test):
    on_linux = pytest.mark.skipif(
        sys.platform != "linux", reason="only Linux enforces a memory cap"
    )
    return on_linux(pytest.mark.slow(test))


def run(*arguments: object, stdin: str | bytes | None = None) -> Result:
    """Run it in this process. An exception that it does not handle fails the test."""
    return CliRunner().invoke(main, list(map(str, arguments)), stdin, catch_exceptions=False)


def run_capped(
    *arguments: object, megabytes: int, seconds: int
) -> subprocess.CompletedProcess[str]:
    """Run it in a process of its own, with only so much memory and processor time."""

    def cap() -> None:
        import resource  # Windows has no such module.

        resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))

    command = [sys.executable, "-m", "wyrdlight", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, preexec_fn=cap, check=False)
