"""Measures the normaliser against the built-in packs: ``python tests/articles/measure.py DIR``.

DIR holds each pack's article as ``PACK.txt``. The manual's page "From an article to a pack"
gives the method and the latest figures.
"""

import argparse
import re
from collections import Counter
from pathlib import Path

from wyrdlight.articles.draft import draft_pack
from wyrdlight.packs import load_packs
from wyrdlight.rulebook.text import fold

WEAPON_FIGURES = ("range", "strength")


class Tally:
    """Counts for each kind of thing: how many the packs have, and how the drafts did."""

    def __init__(self):
        self.counts = {}

    def add(self, kind, expected, drafted=None):
        """Compare two multisets. With no ``drafted``, ``expected`` is a list of hits and misses."""
        count = self.counts.setdefault(kind, Counter())
        if drafted is None:
            count.update(expected=len(expected), found=sum(expected))
        else:
            wanted, got = Counter(expected), Counter(drafted)
            count.update(expected=wanted.total(), found=(wanted & got).total())
            count.update(false=(got - wanted).total())

    def table(self):
        yield "| What | In the packs | Found | Share | False finds |\n|---|--:|--:|--:|--:|"
        for kind, count in self.counts.items():
            share = f"{count['found'] / max(1, count['expected']):.0%}"
            false = count.get("false", "")
            yield f"| {kind} | {count['expected']} | {count['found']} | {share} | {false} |"


def rows(entries):
    return [(each["dice"], str(row["roll"])) for each in entries for row in each.get("rows", ())]


def profiles(entries):
    return [tuple(sorted(each["profile"].items())) for each in entries if "profile" in each]


def printed_figures(entry):
    """Return the figures that the pack takes from the article as they stand."""
    known = entry.get("known", {})
    return {name: value for name, value in entry["figures"].items() if name not in known}


def values(entry):
    """Return every figure of a drafted entry or of its rows."""
    typed = {entry.get(name) for name in (*WEAPON_FIGURES, "price", "save", "hit", "turns")}
    parts = [entry, *entry.get("rows", ())]
    return typed.union(*(part.get("figures", {}).values() for part in parts))


def pair_weapons(finished, drafted):
    """Pair weapons of which one's name holds the other's; the same range decides a tie."""
    candidates = sorted(
        (weapon["figures"].get("range") != draft.get("range"), abs(len(name) - len(own)), i, j)
        for i, weapon in enumerate(finished)
        for j, draft in enumerate(drafted)
        for own in [fold(re.sub(r"\(.*", "", draft["name"]))]
        for name in map(fold, [weapon["name"], *weapon.get("aliases", ())])
        if (name in own or own in name) and abs(weapon["source_line"] - draft["source_line"]) <= 2
    )
    pairs = {}
    for _, _, i, j in candidates:
        if i not in pairs and j not in pairs.values():
            pairs[i] = j
    return pairs


def tally_weapons(tally, entries, drafted):
    finished = [entry for entry in entries if entry["type"] == "weapon"]
    pairs = pair_weapons(finished, drafted)
    owners = {j: i for i, j in pairs.items()}
    tally.add("Weapons", range(len(finished)), [owners.get(j) for j in range(len(drafted))])
    both = [(finished[i], drafted[j]) for i, j in pairs.items()]
    tally.add(
        "Ranges and Strengths of the weapons found",
        [
            (weapon["id"], name, weapon["figures"][name])
            for weapon, _ in both
            for name in WEAPON_FIGURES
            if name in weapon["figures"] and weapon.get("known", {}).get(name) != "assumed"
        ],
        [
            (weapon["id"], name, draft[name])
            for weapon, draft in both
            for name in WEAPON_FIGURES
            if name in draft
        ],
    )


def tally_figures(tally, entries, drafted):
    """Look for each figure in the drafted entries that cover the same lines of the article."""
    starts = sorted({entry["source_line"] for entry in entries})
    for entry in entries:
        start = entry["source_line"]
        end = next((line for line in starts if line > start), float("inf"))
        earlier = [each["source_line"] for each in drafted if each["source_line"] < start]
        near = [each for each in drafted if max(earlier, default=0) <= each["source_line"] < end]
        held = set().union(*map(values, near))
        tally.add("Printed figures", [value in held for value in printed_figures(entry).values()])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    rulebook = load_packs()
    articles = [path for pack in rulebook.packs if (path := folder / f"{pack}.txt").is_file()]
    if not articles:
        parser.error(f"{folder} has no article named after a pack, such as psychology.txt.")
    tally = Tally()
    for article in articles:
        entries = [each for each in rulebook.entries.values() if each["pack"] == article.stem]
        lists = draft_pack(article).lists
        drafted = [entry for group in lists.values() for entry in group]
        tally.add("Dice-table rows", rows(entries), rows(drafted))
        tally.add("Profiles", profiles(entries), profiles(drafted))
        tally_weapons(tally, entries, lists.get("weapons", []))
        tally_figures(tally, entries, drafted)
    print(f"{len(articles)} articles\n", *tally.table(), sep="\n")


if __name__ == "__main__":
    main()
