"""Where packs meet: first where tonight's do, and which of them wins in tonight's order."""

from ..forms.markup import Html, join, rule_link, tag
from ..rulebook import Rules
from .books import in_force
from .overlaps import Overlap, overlaps
from .passages import Passages


def meetings(passages: Passages, rules: Rules) -> Html:
    """Write every overlap. Those that tonight's game does not have are folded away."""
    tonight = overlaps(rules.rulebook, rules)
    met = {(each.subject, each.is_contest) for each in tonight}
    others = [
        each for each in overlaps(rules.rulebook) if (each.subject, each.is_contest) not in met
    ]
    rest = tag(
        "details",
        tag("summary", f"With packs that are off ({len(others)})"),
        _cards(passages, others),
        open=not tonight,
        class_="wl-no-print" if tonight else None,
    )
    return join(
        in_force(rules),
        tag("h2", "Tonight"),
        _cards(passages, tonight) or tag("p", "No two of tonight's packs change one thing."),
        rest if others else None,
    )


def _cards(passages: Passages, found: list[Overlap]) -> Html:
    packs, root = passages.rulebook.packs, passages.root
    return join(
        tag(
            "div",
            tag("h3", overlap.subject),
            tag(
                "ul",
                (
                    tag(
                        "li",
                        rule_link(root, each.entry, packs[each.pack]["title"]),
                        f": {each.text}",
                    )
                    for each in overlap.changes
                ),
            ),
            tag("p", tag("b", overlap.verdict)),
            class_="wl-card",
        )
        for overlap in sorted(found, key=lambda overlap: not overlap.is_contest)
    )
