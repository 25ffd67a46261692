"""The cast's measures compare like with like."""

import pytest

from game.diplomacy.ledger import Deed, Ledger
from tools.measure_cast import haggling, revenge, unforced

NOTHING = {"money": 0, "specials": 0, "groups": [], "promise": ""}


@pytest.mark.parametrize(("victims", "excess"), [([1], 1), ([2], -0.5), ([1, 2, 3], 0), ([], 0)])
def test_revenge_counts_only_what_the_wrongdoer_gets_beyond_the_others(victims, excess):
    turns = [{"event": "turn_started", "turn": n + 1, "seat": n % 4} for n in range(5)]
    deeds = Deed(1, 0, "attack", 0, 2, 1), *(Deed(0, each, "attack", 0, 5, 2) for each in victims)
    assert [case.value for case in revenge(turns, Ledger(deeds=deeds), 0)] == [excess]


@pytest.mark.parametrize(
    ("ware", "measures"),
    [({"promise": "stay_out"}, ["toll"]), ({"specials": 1}, ["price"]), ({"groups": ["CIA"]}, [])],
)
def test_a_sum_is_counted_with_those_asked_for_the_same_thing(ware, measures):
    terms = {"seat": 0, "partner": 1, "gives": NOTHING | ware, "takes": NOTHING | {"money": 7}}
    events = [{"event": "deal", "reason": each, **terms} for each in ("offered", "refused")]
    assert [case.measure for case in haggling(events) if case.value == 7] == measures


def test_an_attack_that_a_rivals_goal_forced_is_no_raid():
    deeds = tuple(Deed(0, 1, "attack", 0, turn, 2) for turn in (5, 5, 9))
    cases = unforced(Ledger(deeds=deeds), calm={5: 0, 6: 1})
    assert [(case.seat, case.value) for case in cases] == [(0, 2), (1, 0)]
