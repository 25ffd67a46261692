"""What an attack would settle, how the seats stand, and what a space gives and risks."""

import pytest

from game.gate.outline import Outline
from game.gate.policies import POLICIES
from game.gate.stakes import of_outline
from game.rules.core.branches import placement
from game.rules.core.structure import Arrow
from game.rules.core.sums import Term
from tests.support import inwo, inwo_rivals
from tests.support.positions import BAVARIA, GNOMES, NETWORK, group, last_attack, position
from tests.support.rivals import rivals, seat, spread


def stakes(mode, table):
    return POLICIES[mode].stakes(table.state.view(0))


def spaces(mode, table, card):
    arrows = table.state.players[0].structure.open_arrows
    return POLICIES[mode].spaces(table.state.view(0), [placement(card, each) for each in arrows])


def test_a_capture_that_brings_bavaria_to_35_power_wins_s4_2():
    assert stakes("servants", last_attack()).wins


@pytest.mark.parametrize(("pile", "lost"), [(5, False), (6, True)])
def test_the_servants_win_by_adding_the_target_and_their_lead_to_the_pile_s3_8_s4_1(pile, lost):
    table = position(BAVARIA, ["CIA"], money=30, pool=["Pentagon", "Texas"], dice=[5, 1, 1, 1])
    table.state.pile_count = pile
    assert stakes("servants", table.carry_on("defence")).wins is lost


@pytest.mark.parametrize(("turn", "lost"), [(6, False), (7, True)])
def test_the_servants_win_by_taking_the_only_turn_to_come_s4_3(turn, lost):
    placed = {"money": 30, "pool": ["Pentagon", "Texas"], "dice": [5, 1, 1, 1]}
    table = position(BAVARIA, ["CIA"], turn=turn, options={"success_costs_turn": True}, **placed)
    assert stakes("servants", table.carry_on("defence")).wins is lost


@pytest.mark.parametrize(("groups", "stops"), [(12, False), (13, True)])
def test_taking_the_thirteenth_group_stops_a_win_c15_2(groups, stops):
    table = rivals(seat(BAVARIA), seat(GNOMES, *spread(groups)))
    found = stakes("classic", table.attack(BAVARIA, "Boy Sprouts"))
    assert (found.wins, found.stops_a_win) == (False, stops)


@pytest.mark.parametrize(("turns", "wins"), [(2, False), (3, True)])
def test_eliminating_the_last_rival_wins_c15_5_c16_1(turns, wins):
    table = rivals(seat(BAVARIA), seat(GNOMES, "Pentagon"))
    table.player(1).turns = turns
    assert stakes("classic", table.attack(BAVARIA, "Pentagon", "neutralize")).wins is wins


@pytest.mark.parametrize(("goal", "wins"), [(3, True), (4, False)])
def test_a_solitaire_capture_wins_if_it_makes_up_the_basic_goal_n21(goal, wins):
    table = inwo.Table("Pentagon*", targets=["Texas"], basic_goal=goal)
    assert stakes("solitaire", table.attack("Pentagon", "Texas")).wins is wins


@pytest.mark.parametrize(("goal", "stops"), [(4, True), (5, False)])
def test_an_inwo_capture_stops_a_win_if_the_defender_has_none_to_spare_n21(goal, stops):
    rival = inwo_rivals.seat("Dentists", "Texas", "Canada")
    table = inwo_rivals.among("Pentagon*", rivals=[rival], options={"basic_goal": goal})
    assert stakes("inwo", table.attack("Pentagon", "Texas")).stops_a_win is stops


def test_a_standing_is_the_nearest_goal_that_everybody_knows_of_c15_2():
    def gnomes(**options):
        table = rivals(seat(BAVARIA), seat(GNOMES, "Pentagon", money=75), options=options)
        found = POLICIES["classic"].standings(table.state.view(None))[1]
        return found.counts, found.have, found.need

    assert gnomes() == ("money", 75, 150)
    assert gnomes(hidden_money=True) == ("groups", 1, 13)


def test_an_inwo_standing_counts_the_illuminati_n21():
    table = inwo_rivals.among("Dentists", "Canada", options={"basic_goal": 4})
    found = POLICIES["inwo"].standings(table.state.view(None))[0]
    assert (found.counts, found.have, found.need, found.met) == ("groups", 3, 4, False)


def test_the_arrows_of_a_lone_illuminati_are_all_as_good():
    found = spaces("servants", position(NETWORK, pool=["Pentagon"]), "Pentagon")
    assert [(each.rank, each.defence, len(each.open_arrows)) for each in found] == [(0, 10, 3)] * 4


def test_a_space_tells_its_shelter_its_masters_and_what_it_blocks_c6_1_c10_5():
    wings = [group("CIA", "north"), group("The Mafia", "east")]
    found = spaces("servants", position(NETWORK, wings, pool=["Pentagon"]), "Pentagon")
    assert [each.defence for each in found] == [10] * 2 + [5] * 6
    assert [each.exposes_a_side for each in found] == [True] * 2 + [False] * 6  # S3.1
    corner = next(e for e in found if (e.choice.target, e.choice.option) == ("CIA", "east"))
    assert (corner.blocks, corner.falls_with) == ((Arrow("The Mafia", "north"),), ("CIA",))
    assert (set(corner.open_arrows), corner.dead_arrows) == ({"north", "east"}, ("south",))
    assert corner in found[-2:]


def test_closeness_in_inwo_ends_at_the_second_rank_n10_5():
    table = inwo.Table("Pentagon", "Texas > Pentagon", targets=["Canada"])
    found = spaces("solitaire", table, table.key("Canada"))
    shelter = {table.state.card(each.choice.target).name: each.defence for each in found}
    assert shelter == {inwo.PLAIN: 10, "Pentagon": 5, "Texas": 0}


@pytest.mark.parametrize(("bribe", "wins"), [(2, True), (3, False)])
def test_a_drafted_bribe_counts_against_the_gnomes_150_mb_c10_8_c15_2(bribe, wins):
    table = rivals(seat(GNOMES, money=147), seat(BAVARIA, group("Pentagon", money=10)))
    view, money = table.state.view(0), Term("strength", "money", bribe, (GNOMES,))
    outline = Outline("control", GNOMES, "Pentagon", 0.5, 0, bribes=(money,))
    assert of_outline(outline, view, view).wins is wins


def test_an_attack_does_not_win_a_goal_that_is_met_already_s4_2_n21():
    gnomes = position(GNOMES, money=170, pool=["Pentagon"]).attack(GNOMES, "Pentagon")
    assert not stakes("servants", gnomes).wins
    table = inwo.Table("Pentagon*", targets=["Texas"], basic_goal=2)
    assert not stakes("solitaire", table.attack("Pentagon", "Texas")).wins
