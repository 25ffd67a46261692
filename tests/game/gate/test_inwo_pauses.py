"""A lone person is stopped only where they have something to decide, unless they ask for more."""

import pytest

from game.gate.inwo.policy import InwoPolicy
from game.gate.policy import Question, Wishes
from tests.support.inwo_rivals import Rivals, seat

USUAL = Wishes(stop_always=False, unobserved=True, in_company=False)
# Any Illuminati's token pays for the first, and the second costs nothing.
PAID_FOR, FREE = "Vile Secretions", "Law and Order"


def stops(table, wishes=USUAL):
    person = table.floor
    decision = table.decision.for_seat(person)._replace(seats=(person,))
    return not InwoPolicy().can_pass_by(
        Question(person, table.state.view(person), decision), wishes
    )


def after_a_rivals_turn(person, plot):
    seats = [seat("Flat Earthers"), seat("Japan"), seat("Dentists")]
    seats[person]["plots"] = [plot]
    return Rivals(*seats).do("end_turn").reach("response", person, "knock")


@pytest.mark.parametrize(
    ("person", "plot", "asked"), [(1, PAID_FOR, True), (2, PAID_FOR, False), (1, FREE, False)]
)
def test_n4_12_a_plot_for_any_time_stops_the_table_only_before_its_tokens_are_replaced(
    person, plot, asked
):
    table = after_a_rivals_turn(person, plot)
    assert table.decision.offers("play")
    assert stops(table) is asked
    assert stops(table, USUAL._replace(stop_always=True))


def test_the_seat_whose_turn_was_seized_has_its_last_chance_as_the_stolen_turn_ends():
    seats = seat("Japan", plots=[PAID_FOR]), seat("Flat Earthers", plots=["Seize the Time!"])
    table = Rivals(*seats, seat("Dentists"), start="turn")
    table.to(1).play("Seize the Time!").until("turn").do("end_turn")
    assert stops(table.reach("response", 0, "knock"))


@pytest.mark.parametrize(("aid", "asked"), [([], True), (["Bavarian Illuminati", "C.I.A."], False)])
def test_an_onlooker_is_asked_only_if_its_tokens_could_move_the_odds(aid, asked):
    attacker = seat("Pentagon*", "C.I.A.*", illuminati="Bavarian Illuminati")
    defender = seat("Japan", "Flat Earthers > Japan", illuminati="UFOs", tokens=0)
    table = Rivals(attacker, defender, seat("Texas*", illuminati="The Network", tokens=0))
    table.attack("Pentagon", "Flat Earthers", "destroy", aid=aid).do("done").to(2)
    assert table.decision.offers("oppose")
    assert stops(table) is asked
