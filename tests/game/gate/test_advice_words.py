"""A hint's reason is what sets its move apart from the one that it is compared to."""

import pytest

from game.bots.roster import GUIDES
from game.bots.search.advice import advise, second_guess
from game.content import lessons
from game.gate import advice_words
from game.rules.classic.rolling import ROLL
from game.rules.core.decisions import Choice
from tests.support.inwo import Table
from tests.support.positions import BAVARIA, position


class Words:
    def name(self, key):
        return key

    def who(self, seat):
        return f"Seat {seat}"


def why_not(mode, table, *made):
    better = second_guess(GUIDES[mode], table.state.view(0), table.decision, made)
    return advice_words.why(better, Words())


def test_c6_6_a_bribe_is_explained_by_the_odds_that_it_buys():
    table = position(BAVARIA, money=30, pool=["Texas"])
    table.state.turn.actions = 1
    table.attack(BAVARIA, "Texas")  # Power 10 less Resistance 6: 6 rolls in 36
    assert "It takes Texas 92% of the time, not 17%." in why_not("servants", table, ROLL)


def test_equal_spaces_are_called_equal_and_given_no_reason():
    table = position(BAVARIA, pool=["Texas"], dice=[1, 1]).attack(BAVARIA, "Texas")
    table.do(*ROLL)
    hint = advise(GUIDES["servants"], table.state.view(0), table.decision)
    assert hint.reasons == ()
    ((_, verdict),) = advice_words.explain(hint, Words(), "place")
    assert "about equal" in verdict
    ((other, _),) = advice_words.explain(hint, Words(), "place", compass=False)
    assert other == "About as good: the same, on another arrow."


def test_a_long_shot_by_the_adepts_says_that_they_keep_the_group():
    table = Table(illuminati="Adepts of Hermes", targets=["Brazil"], target_deck=["Texas"] * 14)
    reason = why_not("solitaire", table, Choice("end_turn"))
    assert "Adepts of Hermes keep a Group that you fail to take" in reason


@pytest.mark.slow
def test_an_attack_that_stops_a_rivals_win_says_so():
    game = lessons.load("destroying").scenario.game  # the rival's goal is met as this turn ends
    # With no kills, and a rival too new to be eliminated, there is no win to go for.
    game.state.players[0].destroyed = game.state.players[1].turns = 0
    view, decision = game.state.view(0), game.decision.for_seat(0)
    better = second_guess(GUIDES["classic"], view, decision, (decision.offers("end_turn")[0],))
    assert "Seat 1's win, which falls from 100% to" in advice_words.why(better, Words())


@pytest.mark.slow
def test_dropping_a_last_group_is_explained_by_the_elimination():
    game = lessons.load("deals").scenario.game  # three turns are done, and it has one Group
    view, decision = game.state.view(0), game.decision.for_seat(0)
    made = (decision.offers("drop")[0], decision.offers("end_turn")[0])
    better = second_guess(GUIDES["classic"], view, decision, made)
    assert "risk of losing at once from 100% to" in advice_words.why(better, Words())


def test_a_capture_is_explained_by_the_goal_that_it_counts_for():
    table = Table("Pentagon", illuminati="Gnomes of Zurich", targets=["Dentists"])
    reason = why_not("solitaire", table, Choice("end_turn"))
    assert "With Dentists you can reach 3 of 10 Groups" in reason
    assert "fail to take" not in reason
