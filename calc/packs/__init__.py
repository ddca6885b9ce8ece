"""Reading, checking and exporting packs."""

from .loading import load_packs
from .problems import PackError, Problem

__all__ = ["PackError", "Problem", "load_packs"]
