"""Whom `schemer` fears in `classic`, and how it guards against them."""

import pytest

from game.bots.classic.rivals.scheming import pricing
from game.bots.classic.rivals.scheming.strategist import Strategist
from game.rules.classic.state import Attack, Deal, Share
from tests.support.classic_bots import WEIRD, play, seat, table
from tests.support.positions import ASSASSINS, BAVARIA, DISCORDIA, GNOMES, NETWORK, group

UFOS, BERMUDA = "The UFOs", "The Bermuda Triangle"


def watching(rival, *others, **rest):
    """The Assassins' judgment of a table with this rival in seat 1."""
    game = table(seat(ASSASSINS, 40), rival, *(others or [seat(GNOMES)]), **rest)
    return Strategist.dispassionate(game.state.view(0), 0)


def test_c13_8_four_weird_groups_are_less_alarming_when_the_goal_may_be_another():
    secret, known = watching(seat(UFOS, 0, WEIRD, goal=GNOMES)), watching(seat(DISCORDIA, 0, WEIRD))
    assert known.danger(1) / 2 < secret.danger(1) < known.danger(1)


def test_c13_8_it_suspects_the_same_whatever_the_secret_goal_is():
    minds = [watching(seat(UFOS, 30, WEIRD, goal=each)) for each in (GNOMES, DISCORDIA)]
    assert len({(mind.danger(1), mind.spite(1)) for mind in minds}) == 1
    assert sum(each.chance for each in minds[0].suspicions(1)) == pytest.approx(1)


def test_c13_8_kills_give_a_secret_goal_away_as_money_does_not():
    suspicions = watching(seat(UFOS, 75, ["Texas"], goal=GNOMES, kills=4)).suspicions(1)
    chances = {each.progress.goal.kind: each.chance for each in suspicions}
    assert chances["destroyed"] > 2 * chances["money"], "each is half met (C13.9)"


def test_c11_7_it_pays_the_ufos_no_sum_that_could_complete_a_secret_hoard():
    mind = watching(seat(UFOS, 120, ["Texas"], ["Ninjas"], goal=BAVARIA))

    def gain(price):
        return pricing.gain(mind, Deal(0, 1, Share(price), Share(specials=1)))

    # With an Income of 8 + 4, 18 MB are the last of 150.
    assert gain(17) - gain(18) > 10 * (gain(16) - gain(17)) > 0


def test_c13_5_the_networks_second_draw_makes_it_the_one_to_watch():
    mind = watching(seat(NETWORK, 9), seat(BERMUDA, 9))
    other_order = watching(seat(BERMUDA, 9), seat(NETWORK, 9))
    assert mind.spite(1) > other_order.spite(1)
    assert other_order.spite(2) > mind.spite(2)


@pytest.mark.parametrize(("owners_money", "is_alarmed"), [(0, True), (90, False)])
def test_c10_6_bavaria_is_one_attack_from_35_if_it_can_outbid_a_fat_branch(
    owners_money, is_alarmed
):
    """It has 10 + 6 + 5, and the branch 7 + 7."""
    owner = seat(GNOMES, owners_money, ["The Mafia", group("New York", under="The Mafia")])
    mind = watching(seat(BAVARIA, 40, ["Texas", "Democrats"]), owner)
    assert (mind.danger(1) == 1) == is_alarmed


@pytest.mark.parametrize(("specials", "is_alarmed"), [(["Ninjas"], True), ([], False)])
def test_c9_1_with_privilege_the_network_is_two_uncontrolled_groups_from_25(specials, is_alarmed):
    """It has 7 + 3 + 3 + 3 + 2, and the pool 4 + 3."""
    held = ["IRS", "FEMA", "Big Media", group("FBI", under="FEMA")]
    mind = watching(seat(NETWORK, 20, held, specials), pool=["CIA", "Post Office"])
    assert (mind.danger(1) > 1 / 2) == is_alarmed


def test_c9_3_a_leader_who_can_shut_the_table_out_is_the_more_urgent_to_set_back():
    def beyond_the_group(specials):
        mind = watching(seat(DISCORDIA, 0, WEIRD, specials))
        stake = mind.stake(Attack("destroy", ASSASSINS, "Hipsters"))
        return stake - mind.spite(1) * mind.worth(["Hipsters"], 1)

    assert beyond_the_group(["Ninjas"]) > 1.5 * beyond_the_group([]) > 0


@pytest.mark.parametrize(("raiders_money", "moves"), [(60, True), (0, False)])
def test_c10_10_it_splits_a_wing_that_a_rival_could_take_rather_than_make_a_petty_attack(
    raiders_money, moves
):
    wing = ["Gun Lobby", group("Texas", under="Gun Lobby"), group("Pentagon", under="Texas")]
    players = seat(ASSASSINS, 25, wing), seat(BAVARIA, raiders_money), seat(GNOMES)
    game = table(*players, pool=["Hipsters"], options={"actions_per_turn": 1})
    play(game, schemer=[0])
    assert (game.state.players[0].structure.nodes["Texas"].depth == 1) == moves
