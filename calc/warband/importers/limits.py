"""How large a roster may be. A usual one has 15 models in 10 kB, or 300 kB as XML."""

MAX_BYTES = 5_000_000
"""A file, a paste, or the roster inside a zip."""

MAX_TYPED_CHARACTERS = 250_000
"""YAML, a table or pasted text, none of which carries the rule texts that swell an export."""

MAX_DEPTH = 60
MAX_VALUES = 200_000
"""Values in JSON, or elements and attributes in XML."""

MAX_YAML_VALUES = 20_000
"""With every alias written out."""

MAX_ZIP_MEMBERS = 100
MAX_MODELS = 500
MAX_ITEMS = 10_000
"""Weapons, skills and rules, over all the models."""

MAX_NAME_CHARACTERS = 500
MAX_LIST_CHARACTERS = 5_000
"""One comma-separated list."""
