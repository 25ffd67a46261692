"""What the greedy solitaire bot does in positions where the right move is plain."""

import pytest

from game.bots.roster import GUIDES
from game.rules.core.decisions import CANCEL, Choice
from tests.support.inwo import Table, busy_table
from tests.support.solitaire_bots import turn_by

GREEDY = GUIDES["solitaire"].greedy(0)


def plan(table):
    return GREEDY.plan(table.state.view(0), table.decision)


def test_n10_a_group_leads_so_that_the_illuminati_can_aid():
    table = turn_by("greedy", Table("Protest Marchers*", targets=["Stonehenge"], dice=[4, 4]))
    assert table.last("attack_rolled")["needed"] == 3 + 10 - 4


def test_n8_a_boost_is_counted_on_for_a_target_that_is_out_of_reach_without():
    keys = {"tokens": 0, "plots": ["Benefit Concert"], "targets": ["Federal Reserve"]}
    table = turn_by("greedy", Table("Protest Marchers*", **keys, dice=[3, 3]))
    assert table.last("attack_rolled")["needed"] == 3 + 10 - 7


def test_a_boost_is_kept_where_tokens_are_enough():
    table = Table("Democrats*", plots=["Benefit Concert"], targets=["Stonehenge"], dice=[3, 3])
    turn_by("greedy", table)
    assert (table.zone("Stonehenge"), table.zone("Benefit Concert")) == ("structure", "hand")


def test_l2_6_the_plot_that_needs_a_rival_is_the_one_traded():
    table = Table("Democrats", "Republicans", tokens=0, plots=["Benefit Concert", "I Lied"])
    turn_by("greedy", table)
    assert (table.zone("I Lied"), table.zone("Benefit Concert")) == ("discards", "hand")


def test_n6_a_puppet_is_moved_off_the_strongest_group_so_that_it_can_lead_again():
    puppets = ("Science Fiction Fans* > Democrats", "Stonehenge* > Democrats")
    table = turn_by("greedy", Table("Democrats*", *puppets))
    assert table.player.structure.open_arrows_of("Democrats")


def test_the_adepts_attack_without_hope_to_keep_a_target_in_hand():
    table = Table("Gordo Remora", illuminati="Adepts of Hermes", targets=["Federal Reserve"])
    assert turn_by("greedy", table).zone("Federal Reserve") == "waiting"


def test_n21_it_realigns_a_group_so_that_it_counts_twice():
    table = Table("Republicans", illuminati="Discordian Society", plots=["Jake Day", "Hoax"])
    assert "Weird" in turn_by("greedy", table).alignments("Republicans")


def test_it_calls_off_an_attack_that_nothing_can_save():
    table = Table("Gordo Remora*", tokens=0, targets=["Federal Reserve"])
    assert plan(table.attack("Gordo Remora", "Federal Reserve")) == (CANCEL,)


def test_it_finishes_a_half_made_play_on_the_group_that_gains_by_it():
    table = Table("Gordo Remora*", "Democrats*", plots=["Self-Esteem"])
    assert plan(table.do("play", "Self-Esteem"))[0] == Choice("pick", "Gordo Remora")


@pytest.mark.parametrize("seed", range(3))
def test_each_choice_of_a_plan_is_on_offer_when_its_time_comes(seed):
    game = busy_table(seed).game
    while decision := game.decision:
        for choice in GREEDY.plan(game.state.view(0), decision):
            assert game.decision.allows(choice)
            game.apply(choice)


def test_l4_1_it_takes_the_plot_that_brings_a_target_within_reach():
    decks = {"plot_deck": ["Martyrs", "Martial Law"], "target_deck": ["Japan", "Federal Reserve"]}
    table = Table("NASA*", "Red Cross", tokens=0, start="flip", options={"choices": True}, **decks)
    assert plan(table) == (Choice("take", "Martial Law"),)


@pytest.mark.parametrize(("tokens", "picked"), [(1, "Wall Street"), (0, "Xanadu")])
def test_l4_2_it_takes_a_resource_only_if_the_group_beside_it_is_out_of_reach(tokens, picked):
    keys = {"targets": ["Xanadu", "Wall Street"], "options": {"choices": True}, "dice": [1, 1]}
    table = turn_by("greedy", Table("Dentists", tokens=tokens, **keys))
    assert picked in table.player.in_play


def test_l4_5_cthulhu_destroys_where_only_kills_count_towards_its_goal():
    keys = {"illuminati": "Servants of Cthulhu", "options": {"lone_powers": True}}
    table = Table("Texas", **keys, kills=["Dentists", "Trekkies"], targets=["Hackers"], dice=[2, 2])
    assert turn_by("greedy", table).last("attack_rolled")["kind"] == "destroy"
