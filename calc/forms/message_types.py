"""The types in ``message_types.pyi``. At run time each is ``dict``, as those of entries are."""

from ..rulebook.entries import __getattr__

__all__ = ["__getattr__"]
