"""Effects that would keep a calculator busy for ever are refused."""

import pytest
from pack_files import write_pack

from wyrdlight import WyrdlightError, calculate, load_rulebook

SQUARING = [
    "{change: s0, set: 99999}",
    *(f"{{change: s{n + 1}, set: s{n}, per: s{n}}}" for n in range(40)),
    "{change: hit, add: s40}",
]
CHAIN = [
    *(f"{{change: s{n + 1}, set: s{n}}}" for n in range(900)),
    "{change: s0, set: 1}",
    "{change: hit, add: s900}",
]


@pytest.mark.parametrize(
    ("effects", "message"),
    [
        (SQUARING, "until it is vast"),
        (CHAIN, "too deeply"),
        (["{change: attacks, multiply: 1000}"], "1000 attacks"),
        (["{change: attack-strength, set: 2D100, side: any}"], "at most 12 values"),
    ],
    ids=["squaring", "chain", "attacks", "strength"],
)
def test_the_calculator_names_the_cause(tmp_path, effects, message):
    rules = f"rules:\n- {{id: wild, name: Wild, summary: Wild., effects: [{', '.join(effects)}]}}"
    rulebook = load_rulebook(write_pack(tmp_path, rules))
    with pytest.raises(WyrdlightError, match=message):
        calculate("melee", rules="club", rulebook=rulebook)
