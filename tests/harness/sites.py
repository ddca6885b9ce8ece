"""Builds the sites that tests share. A build is the dearest step of a run, so there are few."""

import os
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

ROOT = Path(__file__).parents[2]
PACKS = ROOT / "tests" / "site" / "packs"
ARTICLE = ROOT / "tests" / "articles" / "samples" / "salt-marsh.txt"
ODD_MARKS = "<script>alert(1)</script> [a](javascript:b) [[nowhere]] {nothing} {: #c } ![d](e.png)"


def _run(*arguments, **settings):
    finished = subprocess.run(
        [sys.executable, "-P", "-m", *arguments],
        cwd=ROOT,
        env=os.environ | settings,
        capture_output=True,
        errors="replace",
    )
    if finished.returncode:
        raise RuntimeError(f"{arguments[0]} failed:\n{finished.stdout}{finished.stderr}")
    return finished.stdout


def build_plain_site(out):
    """Use MkDocs' own command and an odd date: a test wants the same bytes from ours."""
    _run("mkdocs", "build", "--site-dir", out, PYTHONHASHSEED="1", SOURCE_DATE_EPOCH="86400")


def build_club_site(out):
    """Build and zip a site with a drafted pack, a club's, and last, a stranger's."""
    article, draft = out.with_name("article.txt"), out.with_name("marsh")
    article.write_text(f"{ARTICLE.read_text('utf-8')}\nOdd Marks\n\n{ODD_MARKS}", "utf-8")
    _run("wyrdlight", "normalise", article, "--out", draft)
    packs = [f"--pack={pack}" for pack in (draft, PACKS / "club", PACKS / "stranger")]
    said = _run("wyrdlight", "build", *packs, "--out", out, "--zip")
    out.with_name("said.txt").write_text(said, "utf-8")


def built_once(build, folder):
    """Return a site in ``folder``. The first process to ask builds it, and the others wait."""
    folder.mkdir(exist_ok=True)
    out, done = folder / "our site", folder / "done"
    with FileLock(folder / "lock"):
        if not done.exists():
            build(out)
            done.touch()
    return out
