"""Runs MkDocs, strictly, on the project's own configuration."""

import logging
from collections.abc import Sequence
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from ..errors import WyrdlightError


class _Problems(logging.Handler):
    """Keeps what MkDocs warns of, to report it all as one error."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())


def project_folder() -> Path:
    """Return the folder of ``mkdocs.yml`` and ``docs/``: the wheel's copy, or the checkout."""
    here = Path(__file__).resolve().parent
    packaged = here / "project"
    return packaged if (packaged / "mkdocs.yml").is_file() else here.parents[1]


def build_site(out: Path, packs: Sequence[Path] = ()) -> None:
    """Build the site into ``out``, which MkDocs empties first.

    Raises:
        WyrdlightError: A pack has a problem, or a page has a broken link.
    """
    problems = _Problems()
    log = logging.getLogger("mkdocs")
    log.addHandler(problems)
    try:
        config = load_config(
            str(project_folder() / "mkdocs.yml"),
            site_dir=str(out.absolute()),
            plugins=[{"wyrdlight": {"packs": [str(pack.absolute()) for pack in packs]}}],
        )
        build(config)
    except Abort as error:
        raise WyrdlightError("\n".join(problems.messages) or error.message) from None
    finally:
        log.removeHandler(problems)
