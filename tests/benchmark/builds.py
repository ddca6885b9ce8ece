"""The lines that time a build."""

import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import time

import yaml

from wyrdlight.packs.cache import cache_folder
from wyrdlight.packs.folders import built_in_folders
from wyrdlight.rulebook import BASE_PACK

from .table import Row

SCALE = 10
FIRST_BUILD_SECONDS = 90
FIRST_RELEASE_SITE_MB = 33.5


class Builds:
    """Builds sites in ``work``, with a cache of its own."""

    def __init__(self, work):
        self.work = work
        self.cache = work / "cache"
        if cache_folder().is_dir():
            shutil.copytree(cache_folder(), self.cache)

    def run(self, *arguments):
        """Return a command's seconds and its peak megabytes."""
        began = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, "-m", *map(str, arguments)],
            cwd=self.work,
            env=os.environ | {"WYRDLIGHT_CACHE": str(self.cache), "NO_MKDOCS_2_WARNING": "1"},
            stdout=subprocess.DEVNULL,
        )
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            raise subprocess.CalledProcessError(status, process.args)
        peak = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
        return time.perf_counter() - began, peak

    def ours(self, out="site", packs=()):
        # As after an edit: the packs are read and checked again.
        shutil.rmtree(self.cache / "rulebooks", ignore_errors=True)
        options = [part for pack in packs for part in ("--pack", pack)]
        return self.run("wyrdlight", "build", "--out", out, *options)

    def first(self):
        """Build with nothing cached but the downloads, whose time would be the network's."""
        for shelf in self.cache.iterdir():
            if shelf.name != "npm":
                shutil.rmtree(shelf)
        seconds, _ = self.ours("first")
        files = (path for path in (self.work / "first").rglob("*") if path.is_file())
        megabytes = sum(path.stat().st_size for path in files) / 1e6
        return [
            Row("First build", seconds, "Allowed", FIRST_BUILD_SECONDS, "s", 1),
            Row("The offline copy", megabytes, "First release", FIRST_RELEASE_SITE_MB, "MB", 2),
        ]

    def plain(self, config):
        out = self.work / "plain"
        return self.run("mkdocs", "build", "--quiet", "--config-file", config, "--site-dir", out)

    def rows(self, config, runs):
        turns = [(*self.ours(), self.plain(config)[0]) for _ in range(runs)]
        seconds, peak, plain = map(statistics.median, zip(*turns, strict=True))
        copies = [pack for copy in range(2, SCALE + 1) for pack in self._copy_packs(copy)]
        large_seconds, large_peak = self.ours("large", copies)
        return [
            *self.first(),
            Row("Rebuild after an edit", seconds, "Material on the same pages", plain, "s", 1.5),
            Row("Build time, ten times the rules", large_seconds, "Today's", seconds, "s", 11),
            Row("Peak memory, ten times the rules", large_peak, "Today's", peak, "MB", 11),
        ]

    def _copy_packs(self, number):
        """Write every built-in pack but the switches again under new ids."""
        originals = [each for each in built_in_folders() if each.is_dir()]
        names = "|".join(folder.name for folder in originals)
        named_in_id = re.compile(rf"(?<![\w-])({names})(?=/)")
        for original in originals:
            copy = self.work / "packs" / f"{original.name}-{number}"
            copy.mkdir(parents=True)
            for path in original.iterdir():
                text = named_in_id.sub(rf"\1-{number}", path.read_text("utf-8"))
                (copy / path.name).write_text(text, "utf-8")
            pack = yaml.safe_load((copy / "pack.yaml").read_text("utf-8"))
            required = {BASE_PACK, *pack.get("requires", ())} - {original.name}
            pack |= {
                "id": copy.name,
                "title": f"{pack['title']} {number}",
                "requires": [f"{name}-{number}" for name in sorted(required)],
            }
            (copy / "pack.yaml").write_text(json.dumps(pack))
            yield copy
