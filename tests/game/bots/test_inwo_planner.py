"""What INWO's planning bots spend, what they keep, and when."""

import pytest

from game.bots.inwo.rivals import outlook
from game.bots.inwo.rivals.appraisal import Breadth
from game.bots.inwo.rivals.attack_options import AttackOptions
from game.bots.inwo.rivals.fitted_appraisal import FittedAppraiser
from game.bots.inwo.rivals.leanings import TUNED, Leanings
from game.bots.inwo.rivals.lures import Lures
from game.bots.inwo.rivals.riposte import Riposte
from game.bots.inwo.rivals.rivalry import Rivalry
from game.bots.manners import Manners
from game.bots.search import estimate
from game.bots.temperament import EVEN
from game.diplomacy.clerk import Clerk
from game.rules.core.sums import totalling
from game.rules.inwo.survey import Survey
from tests.support.inwo_bot_turns import play_out_turn
from tests.support.inwo_rivals import Rivals, among, seat

LOW_ROLLS = [1, 1] * 6


@pytest.mark.parametrize(("goal", "spends"), [(3, True), (6, False)])
def test_n8_6_a_boost_is_spent_on_a_weak_group_only_for_the_win(goal, spends):
    keys = {"plots": ["Martial Law"], "waiting": ["Eco-Guerrillas"], "tokens": 0, "dice": LOW_ROLLS}
    table = play_out_turn("search", among("Japan*", options={"basic_goal": goal}, **keys))
    assert (table.owner("Eco-Guerrillas") == 0) is spends


def test_n7_2_it_brings_out_a_resource_for_the_link_that_wins():
    """Bavaria's 10 and 36 more are 4 short of 50 Power, and the Soldiers double a Violent 6."""
    groups = "C.I.A.", "Texas", "Pentagon", "Japan", "The Mafia > Texas", "Democrats > C.I.A."
    table = play_out_turn("schemer", among(*groups, waiting=["Cyborg Soldiers"]))
    assert table.state.outcome.winners == (0,)


def test_n5_5_it_buys_a_plot_in_the_hope_of_the_boost_that_it_needs_to_win():
    """Texas has 6, against a Resistance of 5 and an opposed alignment: no roll without a Plot."""
    keys = {"waiting": ["Secular Humanists"], "plot_deck": ["Martial Law"], "group_deck": []}
    own = seat("Texas*", "Joggers*", "Dentists*", tokens=0, **keys)
    table = Rivals(own, seat(tokens=0), seat(tokens=0), options={"basic_goal": 5}, dice=LOW_ROLLS)
    assert play_out_turn("search", table).state.outcome.winners == (0,)


@pytest.mark.parametrize(("active", "raised"), [(3, True), (2, False)])
def test_n5_2_a_token_that_stood_guard_pays_for_a_raise_just_before_it_is_replaced(active, raised):
    own = seat("Mossad*", plots=["New Blood"], tokens=0)
    table = play_out_turn("search", Rivals(own, seat("Dentists"), seat("Joggers"), active=active))
    assert (Survey(table.state).power("Mossad") == 6) is raised


@pytest.mark.parametrize(("goal", "kept"), [(5, 1), (12, 0)])
def test_it_keeps_the_token_for_a_stopper_while_a_rival_is_near_its_goal(goal, kept):
    own = seat("Dentists", plots=["Upheaval!"], waiting=["Lawyers"])
    rival = seat("Texas", "Japan", "Russia", tokens=0)
    table = Rivals(own, rival, seat(tokens=0), options={"basic_goal": goal}, dice=LOW_ROLLS)
    assert play_out_turn("search", table).tokens("Bavarian Illuminati") == kept


def test_n12_2_against_a_claim_it_tries_the_longest_shot():
    """The Meteor's 16, less a Power of 4 and 10 for closeness, needs a 2."""
    seats = seat("Germany", "Mossad"), seat(plots=["Meteor Strike"], tokens=0), seat()
    table = Rivals(*seats, options={"basic_goal": 3}, dice=LOW_ROLLS)
    table.do("end_turn").reach("claim").do("claim")
    assert play_out_turn("search", table, 1).state.outcome is None


def test_n15_5_it_does_not_fear_groups_to_which_it_is_immune():
    def reach(illuminati):
        table = Rivals(seat("Mossad", illuminati=illuminati), seat("Pentagon", "C.I.A."))
        survey, structure = Survey(table.state), table.state.players[0].structure
        return Lures(survey, 0).of(survey, structure, "Mossad", illuminati)["best_reach"]

    rivals_illuminati = 10
    assert reach("Discordian Society") == rivals_illuminati < reach("The Network")


@pytest.mark.parametrize(("grudges", "minds_more"), [(1, True), (0, False)])
def test_a_grudge_turns_it_on_the_seat_that_attacked_it(grudges, minds_more):
    table = Rivals(seat("Texas*"), seat("Japan", "Gun Lobby > Japan"), seat("Italy"), dice=[6, 6])
    clerk = Clerk(table.state)
    before = clerk.read(table.events)
    table.attack("Texas", "Gun Lobby").do("done").settle()
    view, temperament = table.state.view(1), EVEN._replace(grudges=grudges)
    wronged, calm = (
        Rivalry(view, Manners(1, 1, temperament, ledger)).weights[0]
        for ledger in (clerk.read(table.events), before)
    )
    assert (wronged < calm) is minds_more


@pytest.mark.parametrize(("goal", "hinders"), [(3, True), (11, False)])
def test_n10_8_it_spends_its_token_on_the_attack_that_would_win(goal, hinders):
    attacker = seat("Texas*", tokens=0, waiting=["Gun Lobby"], illuminati="Bermuda Triangle")
    seats = attacker, seat("Dentists"), seat("Japan", illuminati="Discordian Society")
    table = Rivals(*seats, options={"basic_goal": goal}, dice=[3, 3])
    play_out_turn("search", table.attack("Texas", "Gun Lobby").do("done"), 1)
    assert (table.owner("Gun Lobby") != 0) is hinders


@pytest.mark.parametrize("name", ["schemer", "search"])
def test_it_plans_round_an_attack_that_is_led_without_a_token(name):
    keys = {"plots": ["Time Control"], "waiting": ["Dentists", "Texas"], "dice": LOW_ROLLS}
    table = among("Joggers", tokens=0, options={"sets": ["subgenius"]}, **keys)
    play_out_turn(name, table.play("Time Control").settle())
    assert [each["attacker"] for each in table.named("attack_rolled")] == ["Bavarian Illuminati"]


@pytest.mark.parametrize(("opposed_to", "ways"), [(6, 33), (-2, 6), (-5, 0)])
def test_n10_3_it_expects_the_attacker_to_answer_with_the_aid_that_was_held_back(opposed_to, ways):
    """The attack needs 10, and a Group of Power 6 has yet to aid it."""
    judge = FittedAppraiser(among("Texas").state.view(1), 1, Leanings(riposte=1, drain=0))
    terms = totalling([], opposed_to)
    assert Riposte(judge, 0, -36, [10, 16]).worth(terms) == pytest.approx(-ways)


@pytest.mark.parametrize("name", ["schemer", "search"])
def test_n4_8_bermuda_ends_its_turn_by_bringing_a_strong_puppet_closer(name):
    own = seat("Lawyers", "Texas > Lawyers", illuminati="Bermuda Triangle", tokens=0)
    table = play_out_turn(name, Rivals(own, seat("Pentagon", "C.I.A."), seat("Japan")))
    assert table.state.master_of("Texas") == "Bermuda Triangle"


def test_a_new_world_order_that_forbids_aid_waits_until_its_own_attacks_are_over():
    own = seat("Texas*", "NATO*", "Japan > Texas", plots=["Apathy"], waiting=["Pentagon"], tokens=0)
    rival = seat("C.I.A.", "B.A.T.F.", "Russia", "England", tokens=0)
    table = play_out_turn("schemer", Rivals(own, rival, seat(tokens=0), dice=LOW_ROLLS))
    deeds = [each["event"] for each in table.events if each["event"] in ("played", "attack_rolled")]
    assert deeds == ["attack_rolled", "played"]


def test_n22_1_a_seat_that_is_out_has_no_turn_to_wait_for():
    state = Rivals(seat("Texas"), seat(), seat("Japan")).state
    assert outlook.features(state, 2)["time.wait"] > 0
    state.players[1].out = True
    assert outlook.features(state, 2)["time.wait"] == 0


def test_every_leaning_of_search_comes_from_the_tuning():
    assert set(estimate.weights(TUNED)["search"]) == set(Leanings._fields)


def test_a_broader_plan_works_out_targets_that_the_usual_one_leaves_aside():
    hand = ["Joggers", "Dentists", "Lawyers", "Druids", "Hackers", "Mossad", "Gun Lobby"]
    judge = FittedAppraiser(among("Texas*", waiting=hand).state.view(0), 0)
    cards = judge.view.players[0].waiting
    usual, broad = (
        len(AttackOptions(judge.with_breadth(Breadth(options=n)), ["Texas"], cards).objectives)
        for n in (1, 2)
    )
    assert usual < broad == len(hand)
