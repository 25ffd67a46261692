"""The Plot that a solitaire turn brings (L2.3, L2.8e)."""

import pytest

from tests.support.inwo import Table

THREE_GOALS = ["Hail Eris!", "Criminal Overlords", "Kill for Peace!"]
FULL_HAND = ["Vultures", "Logic Bomb", "Sabotage"]


def flip(plot, *groups, **keys):
    return Table(*groups, start="flip", plot_deck=[plot, "I Lied"], **keys)


def cards(table, verb):
    return {choice.card for choice in table.decision.offers(verb)}


def test_l2_3a_a_goal_takes_no_place_in_the_hand():
    table = flip("Hail Eris!", plots=FULL_HAND).do("adopt")
    assert (table.player.goals, table.player.plots) == (("Hail Eris!",), tuple(FULL_HAND))


def test_l2_3a_a_new_goal_replaces_the_old():
    table = flip("Hail Eris!", goals=["Kill for Peace!"]).do("adopt")
    assert table.player.goals == ("Hail Eris!",)
    assert table.zone("Kill for Peace!") == "discards"


def test_l2_3a_a_new_goal_can_be_discarded():
    table = flip("Hail Eris!", goals=["Kill for Peace!"]).do("discard")
    assert table.player.goals == ("Kill for Peace!",)
    assert table.zone("Hail Eris!") == "discards"


def test_l2_3a_the_ufos_hold_three_goals():
    table = flip(THREE_GOALS[2], illuminati="UFOs", goals=THREE_GOALS[:2]).do("adopt")
    assert list(table.player.goals) == THREE_GOALS


def test_l2_3a_the_ufos_give_up_a_goal_of_their_choice_for_a_fourth():
    table = flip("Power to the People", illuminati="UFOs", goals=THREE_GOALS)
    table.do("adopt", target=THREE_GOALS[1])
    assert set(table.player.goals) == {THREE_GOALS[0], THREE_GOALS[2], "Power to the People"}


def test_l2_3b_a_new_world_order_is_in_force_before_the_target_is_attacked():
    table = flip("Solidarity", target_deck=["Dentists"])
    assert table.strength("Bavarian Illuminati", "Dentists") == 10 - 2 * 2


def test_l2_3b_n18_2_an_order_replaces_only_that_of_its_colour():
    table = flip("Solidarity", "Pentagon", orders=["Gun Control", "Law and Order"])
    assert set(table.state.table) == {"Solidarity", "Law and Order"}
    assert table.zone("Gun Control") == "discards"
    assert (table.power("Pentagon"), table.resistance("Pentagon")) == (6 + 2, 6 * 2)


def test_l2_3b_n18_2_an_order_replaces_its_own_copy():
    table = flip("Gun Control", "Pentagon", orders=["Gun Control"])
    assert (table.power("Pentagon"), table.zone("Gun Control")) == (6 + 3, "discards")


def test_l2_3c_the_player_must_pick_one_of_the_eligible_places():
    table = flip("Tidal Wave", "Hawaii", "Japan", "Pentagon", "Urban Gangs", target_deck=["Canada"])
    assert {choice[:2] for choice in table.decision.choices} == {
        ("victim", "Hawaii"),
        ("victim", "Japan"),
    }
    table.do("victim", "Japan")
    assert table.last("attack_declared")["target"] == "Japan"
    assert table.last("attack_declared")["needed"] == 24 - 6 - 10


def test_l2_3c_no_group_interferes_with_a_disaster():
    table = flip(
        "Volcano", "Democrats*", "Hawaii* > Democrats", "Urban Gangs*", plots=["Early Warning"]
    )
    assert table.asked == "attack"
    assert {choice.verb for choice in table.decision.choices} == {"done", "play"}


def test_l2_3c_a_card_can_let_groups_interfere():
    table = flip("Volcano", "Hawaii", "W.I.T.C.H.*", plots=["Earth Magic"])
    assert not table.offered("oppose")
    table.play("Earth Magic").do("oppose", "W.I.T.C.H.")
    assert table.needed == 18 - 1 - 10 - 3


@pytest.mark.parametrize(("plot", "group"), [("Tidal Wave", "Pentagon"), ("Volcano", "Texas")])
def test_l2_3c_a_disaster_with_no_eligible_place_is_discarded(plot, group):
    table = flip(plot, group, target_deck=["Hawaii"], waiting=["Japan"])
    assert (table.zone(plot), table.named("attack_declared")) == ("discards", [])


def test_l2_3d_an_assassination_strikes_a_chosen_personality():
    table = flip("Sniper", "Pentagon", "Bjorne", "Gordo Remora > Pentagon", dice=[2, 2])
    assert cards(table, "victim") == {"Bjorne", "Gordo Remora"}
    table.do("victim", "Gordo Remora").roll()
    assert table.last("attack_rolled")["needed"] == 10 - 1 - 5
    assert (table.zone("Gordo Remora"), table.zone("Sniper")) == ("dead", "discards")


def test_l2_3d_an_assassination_with_no_personality_is_discarded():
    table = flip("Sniper", "Pentagon", target_deck=["Bjorne"])
    assert (table.zone("Sniper"), table.named("attack_declared")) == ("discards", [])


def test_l2_3e_a_plot_is_played_at_once_at_its_cost():
    table = flip("New Blood", "Urban Gangs*", plots=FULL_HAND).play("New Blood", "Urban Gangs")
    assert (table.power("Urban Gangs"), table.tokens("Urban Gangs")) == (6, 0)
    assert (table.asked, list(table.player.plots)) == ("turn", FULL_HAND)


def test_l2_3e_a_plot_that_cannot_be_paid_for_is_kept_or_discarded():
    table = flip("New Blood", "Urban Gangs")
    assert {choice.verb for choice in table.decision.choices} == {"keep", "discard"}


@pytest.mark.parametrize(("verb", "zone"), [("keep", "hand"), ("discard", "discards")])
def test_l2_3e_keeping_or_discarding_earns_no_token(verb, zone):
    table = flip("New Blood", "Urban Gangs", plots=FULL_HAND[:2]).do(verb)
    assert (table.asked, table.zone("New Blood"), table.tokens("Urban Gangs")) == ("turn", zone, 0)


def test_l2_3e_a_fourth_plot_forces_out_one_of_the_other_three_for_nothing():
    table = flip("New Blood", "Urban Gangs", plots=FULL_HAND).do("keep")
    assert {choice[:2] for choice in table.decision.choices} == {
        ("discard", plot) for plot in FULL_HAND
    }
    table.do("discard", "Logic Bomb")
    assert set(table.player.plots) == {"Vultures", "Sabotage", "New Blood"}
    assert table.state.tokens == {"Bavarian Illuminati": 1}


@pytest.mark.parametrize(
    ("master", "closeness"), [("Bavarian Illuminati", 10), ("Democrats", 5), ("Republicans", 0)]
)
def test_l2_8e_closeness_counts_against_the_deck(master, closeness):
    table = flip("Volcano", "Democrats", "Republicans > Democrats", f"Hawaii > {master}")
    assert table.last("attack_declared")["needed"] == 18 - 1 - closeness


def test_l2_8e_the_servants_neither_strengthen_a_disaster_nor_gain_by_it():
    table = flip("Volcano", "Hawaii", illuminati="Servants of Cthulhu", dice=[1, 1]).roll()
    assert table.last("attack_rolled")["needed"] == 18 - 1 - 10
    assert (table.asked, table.zone("Hawaii")) == ("turn", "dead")
    assert table.standing["Servants of Cthulhu"] == {"groups": (1, 10), "destroyed": (0, 8)}


def test_l2_8e_shangri_la_is_no_bar_to_a_disaster_on_a_peaceful_place():
    table = flip("Tidal Wave", "Japan", illuminati="Shangri-La")
    assert table.last("attack_declared")["needed"] == 24 - 6 - 10 - 5
