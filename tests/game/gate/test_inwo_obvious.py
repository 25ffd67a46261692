"""What INWO answers for a person, and what it leaves to them."""

import pytest

from game.gate.inwo import obvious
from game.gate.policy import Question
from game.rules.core.decisions import Choice
from tests.support import inwo


def settled(table):
    return obvious.answer(Question(0, table.state.view(0), table.decision))


@pytest.mark.parametrize(
    ("held", "answer"),
    [(["Hex", "Clone"], (Choice("keep", "Martial Law"),)), (["Hex", "Clone", "Bribery"], ())],
)
def test_l2_3e_a_plot_is_kept_unasked_only_if_there_is_room(held, answer):
    table = inwo.Table("Texas*", plots=held, start="flip", plot_deck=["Martial Law"])
    assert (table.decision.kind, settled(table)) == ("plot", answer)


def test_l2_4a_a_free_resource_is_taken():
    table = inwo.Table("Texas*", targets=["Cyborg Soldiers"])
    assert settled(table) == (Choice("take", "Cyborg Soldiers"),)


def test_l2_6_a_turn_is_not_ended_while_a_plot_could_be_traded():
    assert settled(inwo.Table("Texas", tokens=0, plots=["Hex"])) == ()


def test_l2_1_a_token_is_not_placed_where_two_homes_are_about_as_good():
    table = inwo.Table("Texas", "Japan", tokens=0, start="turn")
    assert (table.decision.kind, settled(table)) == ("token", ())


@pytest.mark.parametrize(("groups", "is_settled"), [("Texas", True), ("Texas*", False)])
def test_a_move_is_paid_for_unasked_only_if_one_token_could_pay(groups, is_settled):
    table = inwo.Table(groups, tokens=1)
    table.game.apply(table.decision.offers("move")[0])
    table.game.apply(table.decision.offers("place")[0])
    assert (table.decision.kind, bool(settled(table))) == ("mover", is_settled)
