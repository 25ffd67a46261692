"""Each numbered rule must stand in the name of some test."""

import re
from pathlib import Path

# The number of rules in each section.
_BASE = (16, 10, 11, 13, 7, 6, 8, 10, 6, 14, 14, 7, 7, 4, 9, 6, 11, 3, 4, 3, 11, 3, 3, 12)
_SECTIONS = {"n": _BASE, "p": (6, 3, 4, 3, 0), "x": (0, 5, 3, 0, 0, 5)}
# The Zaps and Freezes are not in the game.
_LEFT_OUT = {"n19_1", "n19_4"}


def test_no_rule_goes_unnamed():
    source = "".join(p.read_text("utf-8") for p in Path(__file__).parents[1].rglob("test_*.py"))
    names = " ".join(re.findall(r"def (test_\w+)", source))
    rules = {
        f"{letter}{section}_{rule}" if count else f"{letter}{section}"
        for letter, counts in _SECTIONS.items()
        for section, count in enumerate(counts, 1)
        for rule in range(1, max(count, 1) + 1)
    }
    assert {rule for rule in rules - _LEFT_OUT if f"_{rule}_" not in names} == set()
