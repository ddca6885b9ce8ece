"""Builds the site again and again, and remembers the last good one."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple


class State(NamedTuple):
    """The last good site, if there has been one, and what is wrong with the sources now."""

    site: Path | None
    problems: str


class Builder:
    """Each build has its own folder and process, so a request never meets half a site."""

    def __init__(self, folder: Path, packs: Sequence[Path]) -> None:
        self._folder = folder
        self._options = [f"--pack={pack}" for pack in packs]
        self.state = State(None, "")

    def rebuild(self) -> State:
        """Build once, and return the new state."""
        last_good = self.state.site
        site = Path(tempfile.mkdtemp(dir=self._folder))
        # -P: a pack's folder may be the current one, and nothing in it may be imported.
        command = [sys.executable, "-P", "-m", "wyrdlight", "build", f"--out={site}"]
        build = subprocess.run(
            [*command, *self._options],
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
        if build.returncode:
            self.state = State(last_good, build.stderr.strip() or "The build was stopped.")
        else:
            self.state = State(site, "")
        for folder in self._folder.iterdir():
            # The site before this one may still have requests under way.
            if folder not in (self.state.site, last_good):
                shutil.rmtree(folder, ignore_errors=True)
        return self.state
