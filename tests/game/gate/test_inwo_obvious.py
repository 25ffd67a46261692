"""What INWO answers for a person, and what it leaves to them."""

import pytest

from game.gate.inwo import obvious, suggestions
from game.gate.policy import Question
from game.rules.core.decisions import Choice
from tests.support import inwo
from tests.support.inwo_rivals import Rivals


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


def test_a3_a_turn_is_not_ended_unasked_while_its_freeze_is_in_force():
    table = Rivals(inwo.seat("Texas", plots=["Bite the Wax Tadpole"]), inwo.seat("Big Media*"))
    table.play("Bite the Wax Tadpole").settle()
    assert (table.decision.kind, settled(table)) == ("turn", ())


@pytest.mark.parametrize(("slack", "spare"), [(3, 0), (4, 1)])
def test_a4_only_slack_that_does_not_count_is_suggested_for_passing_on(slack, spare):
    church = "Church of the SubGenius"
    table = inwo.Table("Texas", "Japan", "New York", illuminati=church, tokens=slack)
    moves = suggestions.closing_moves(table.state.view(0), table.decision)
    assert [move.card for move in moves].count(church) == spare
