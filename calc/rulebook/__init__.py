"""Every pack's entries as plain data, and the rules in force once packs and rulings are chosen."""

from .in_force import BASE_PACK, Rulebook, Rules

__all__ = ["BASE_PACK", "Rulebook", "Rules"]
