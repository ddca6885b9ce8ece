"""A player's warband."""
