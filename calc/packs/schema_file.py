"""The text of the pack's JSON Schema. The browser has no files, so its copy holds the text."""

from pathlib import Path

SCHEMA_FILE = Path(__file__).with_name("pack.schema.json")
SCHEMA_TEXT = SCHEMA_FILE.read_text(encoding="utf-8")
