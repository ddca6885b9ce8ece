"""The benchmark's results, and their place in the manual."""

import re
from pathlib import Path
from typing import NamedTuple

MANUAL = Path(__file__).parents[2] / "docs" / "manual" / "speed.md"
_PLACE = re.compile(r"(<!-- measured -->\n).*(\n<!-- end -->)", re.DOTALL)


class Row(NamedTuple):
    """One measurement. It meets its target if it is at most ``limit`` times the baseline."""

    what: str
    ours: float
    baseline_name: str
    baseline: float
    unit: str
    limit: float | None

    def cells(self):
        ratio = self.ours / self.baseline
        return (
            self.what,
            _amount(self.ours, self.unit),
            f"{self.baseline_name}: {_amount(self.baseline, self.unit)}",
            f"{ratio:.2f}",
            f"{round(self.limit, 2):g}" if self.limit else "none",
            "" if self.limit is None else "yes" if ratio <= self.limit else "**no**",
        )


def _amount(value, unit):
    return f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2}f} {unit}"


def markdown(title, rows):
    lines = [
        ("What", "Wyrdlight", "Baseline", "Ratio", "Target", "Met"),
        ("---", "--:", "---", "--:", "--:", "---"),
        *(row.cells() for row in rows),
    ]
    return f"### {title}\n\n" + "\n".join(f"| {' | '.join(line)} |" for line in lines)


def write_manual(text):
    page = _PLACE.sub(lambda found: f"{found[1]}\n{text}\n{found[2]}", MANUAL.read_text("utf-8"))
    MANUAL.write_text(page, "utf-8")
