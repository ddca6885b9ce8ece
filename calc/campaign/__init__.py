"""The sequence after a battle."""

from .opening import Owed, opened, owing

__all__ = ["Owed", "opened", "owing"]
