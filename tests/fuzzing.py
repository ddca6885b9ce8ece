"""How long the seeded tests run. ``WYRDLIGHT_FUZZ=50`` gives each fifty times the inputs."""

import os

from hypothesis import settings


def rounds(usual):
    return usual * int(os.environ.get("WYRDLIGHT_FUZZ", "1"))


def seeded(usual):
    return settings(max_examples=rounds(usual), derandomize=True, deadline=None, database=None)
