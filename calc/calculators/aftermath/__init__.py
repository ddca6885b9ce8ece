"""The sums of `after_battle.py`, one module for each calculator, each with a ``run``."""
