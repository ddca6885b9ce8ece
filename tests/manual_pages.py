"""The manual's pages, and the files that they tell a reader to write."""

import re
from pathlib import Path

PROJECT = Path(__file__).parents[1]
BLOCK = re.compile(
    r"(?:`(?P<file>[\w/.]+)`[^`\n]*:\n\n)?```(?P<kind>\w+)\n(?P<body>.*?)```", re.DOTALL
)


def page(name):
    return (PROJECT / "docs" / "manual" / f"{name}.md").read_text(encoding="utf-8")


def sections(name):
    return dict(part.split("\n", 1) for part in page(name).split("\n## ")[1:])


RECIPES = {
    title: block["body"]
    for title, text in sections("recipes").items()
    if (block := BLOCK.search(text))
}
