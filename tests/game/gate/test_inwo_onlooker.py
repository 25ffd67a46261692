"""What a third seat is advised and told when a win hangs on an attack between others."""

import pytest

from game.gate.inwo import bids, interest, stakes
from game.gate.policies import POLICIES
from game.gate.policy import Question
from tests.support.inwo_rivals import Rivals, seat


def onlooker(*attackers, hold=True):
    """The second seat meets a goal of four, and the first attacks it."""
    seats = seat(*attackers), seat("Japan", "Mossad > Japan", "Druids", tokens=0), seat("Pentagon*")
    table = Rivals(*seats, options={"basic_goal": 4, "hold_to_win": hold})
    table.attack("Texas", "Mossad").do("done").reach("attack", 2)
    return Question(2, table.state.view(2), table.decision.for_seat(2))


def test_h1_it_is_advised_to_help_stop_a_win_and_is_given_all_the_time_it_wants():
    question = onlooker("Texas*")
    assert [(move.kind, move.advised) for move in bids.whole_moves(question)] == [("back", True)]
    assert interest.decides_the_game(question.view, question.decision)
    assert POLICIES["inwo"].patience(question, [2], False) is None
    assert POLICIES["inwo"].patience_on_a_phone(question) is None


@pytest.mark.parametrize(("hold", "side", "turns"), [(True, "aid", 3), (False, "oppose", 0)])
def test_h1_between_two_winners_it_sides_against_the_one_who_would_claim_first(hold, side, turns):
    view = onlooker("Texas*", "Dentists", hold=hold).view
    assert stakes.onlookers_side(view) == side
    assert stakes.of_attack(view).turns_to_hold == turns
