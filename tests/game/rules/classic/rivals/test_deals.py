"""Gifts and trades."""

import pytest

from game.rules.classic.state import FACE_DOWN
from tests.support.positions import BAVARIA, GNOMES, NETWORK, SERVANTS, UFOS, group
from tests.support.rivals import SENATE, chain, rivals, seat, spread


def market(**rest):
    branch = group("Texas", money=7), group("Cosplayers", under="Texas", money=3)
    return rivals(
        seat(BAVARIA, *branch, "Democrats", money=10, specials=["Bribery"]),
        seat(GNOMES, "Pentagon", money=10, specials=["Ninjas", "Slush Fund"]),
        seat(NETWORK, "Hollywood", money=10),
        **rest,
    )


def test_c11_1_c11_6_two_rivals_trade_on_the_spot_in_a_third_players_turn():
    table = market().trade(1, 2, give=[("specials", 1)], ask=[("money", 4)])
    assert table.decision.seats == (1,)
    table.do("hand_over", "Ninjas")
    assert (table.cash(1), table.cash(2), table.player(2).hand) == (10 + 4, 10 - 4, ["Ninjas"])
    assert table.state.turn.actions == 2
    assert table.seen_by(0, "card_moved", reason="given")[0]["card"] == FACE_DOWN


def test_c11_1_a_special_just_received_cannot_be_handed_back():
    table = market().trade(0, 1, give=[("specials", 1)], ask=[("specials", 1)])
    assert table.offered("hand_over") == {"Ninjas", "Slush Fund"}


def test_c11_1_c8_6_money_given_during_an_attack_starts_a_new_round():
    table = market().declare(BAVARIA, "Pentagon").do("pass", seat=0).do("pass", seat=1)
    assert table.trade(2, 1, give=[("money", 3)]).decision.seats == (0, 1, 2)
    assert table.pay(1, 10 + 3).needed == 10 - 5 - 10 - 13


def test_c11_1_c4_1_a_senate_bought_at_the_start_of_a_turn_can_be_played():
    table = rivals(
        seat(BAVARIA),
        seat(GNOMES, specials=["Bribery"]),
        seat(NETWORK, specials=[SENATE]),
        start="turn",
    )
    table.do("pass", seat=1).trade(1, 2, ask=[("specials", 1)])
    assert table.can("play", SENATE, seat=1)


def test_c11_2_only_the_illuminatis_money_can_be_given():
    table = market().propose(0, 1)
    assert table.can("give", option="money", amount=10)
    assert not table.can("give", option="money", amount=10 + 1)
    assert not table.can("offer")


def test_c1_2_a_hidden_treasury_cannot_agree_to_more_than_it_holds():
    table = market(options={"hidden_money": True}).propose(0, 1, ask=[("money", 10 + 1)])
    assert not table.do("offer").can("accept")


def test_c11_3_c11_4_a_branch_goes_with_all_its_money_for_one_action():
    table = market().propose(0, 1, give=["Texas"])
    assert "Cosplayers" not in table.offered("give")
    table.do("offer").do("accept")
    assert (table.decision.kind, table.decision.seats) == ("place", (1,))
    table.do("place", "Texas", GNOMES, "south")
    assert table.player(1).structure.branch("Texas") == ["Texas", "Cosplayers"]
    assert [table.state.treasury(card) for card in ("Texas", "Cosplayers")] == [7, 3]
    assert table.state.turn.actions == 2 - 1


@pytest.mark.parametrize(
    "deal", [(0, 1, ["Democrats"], ["Pentagon"]), (1, 0, ["Pentagon"], ["Democrats"])]
)
def test_c11_3_a_swap_costs_the_active_player_both_actions(deal):
    table = market().propose(*deal)
    assert table.offered("give") == table.offered("ask") == {""}
    table.do("offer").do("accept").carry_on("turn")
    assert (table.groups(1), table.state.turn.actions) == ({"Democrats"}, 0)


def test_c11_3_groups_need_the_active_player_between_actions():
    closed = market().do("transfer", BAVARIA, "Texas", using="free", amount=1)
    attacking = market().declare(BAVARIA, "Hipsters")
    for table in (market().propose(1, 2), closed.propose(0, 1), attacking.propose(0, 1)):
        assert table.offered("give") == table.offered("ask") == {""}


def test_c11_3_a_refused_gift_changes_nothing():
    table = market().propose(0, 1, give=["Democrats", ("money", 2)]).do("offer").do("refuse")
    assert (table.groups(1), table.cash(1), table.state.turn.actions) == ({"Pentagon"}, 10, 2)


@pytest.mark.parametrize(
    ("lost", "kept"), [("Cosplayers", "Punk Rockers"), ("Punk Rockers", "Cosplayers")]
)
def test_c11_5_the_receiver_picks_which_overlapping_card_is_lost(lost, kept):
    old = group("Democrats", "east"), group("Punk Rockers", "north", "Democrats")
    table = rivals(seat(BAVARIA, *chain("High Fashion", "Cosplayers")), seat(GNOMES, *old))
    table.trade(0, 1, give=["High Fashion"]).do("place", "High Fashion", GNOMES, "north")
    assert (table.decision.seats, table.offered("lose")) == ((1,), {lost, kept})
    table.do("lose", lost)
    assert (table.groups(1), table.state.pool[-1]) == ({"Democrats", "High Fashion", kept}, lost)


def test_c11_6_a_promise_binds_nobody():
    table = market().propose(0, 1, ask=[("money", 5)]).do("give", option="promise", using="peace")
    table.do("offer").do("accept")
    assert (table.cash(0), table.why_not(BAVARIA, "Pentagon")) == (10 + 5, None)


def test_counters_change_sides_and_stop_after_three():
    table = market().propose(0, 1, ask=[("money", 5)]).do("offer")
    for proposer in (1, 0, 1):
        assert table.do("counter").decision.seats == (proposer,)
        table.do("give", option="money", amount=1).do("offer")
    assert not table.can("counter")
    assert table.do("accept").cash(0) == 10 + 1


@pytest.mark.parametrize(("gift", "allowed"), [(9, True), (10, False)])
def test_c11_7_money_cannot_hand_the_gnomes_the_win(gift, allowed):
    seats = seat(BAVARIA, money=20), seat(GNOMES, money=150 - 10)
    assert rivals(*seats).propose(0, 1, give=[("money", gift)]).can("offer") == allowed
    hidden = rivals(*seats, options={"hidden_money": True}).propose(0, 1, give=[("money", gift)])
    assert hidden.do("offer").can("accept") == allowed


def test_c11_7_a_group_cannot_hand_over_the_win_unless_both_win():
    table = rivals(seat(GNOMES, "Texas", money=140), seat(SERVANTS, *spread(13 - 1), money=10))
    assert not table.propose(0, 1, give=["Texas"]).can("offer")
    table.do("ask", option="money", amount=10).do("offer").do("accept").carry_on("turn")
    assert table.end_turn().state.outcome == ((0, 1), "goal")


def test_c11_7_hidden_money_does_not_stop_a_trade_by_which_both_win():
    seats = seat(GNOMES, "Texas", money=140), seat(SERVANTS, *spread(13 - 1), money=10)
    table = rivals(*seats, options={"hidden_money": True})
    assert not table.propose(0, 1, ["Texas"], [("money", 9)]).do("offer").can("accept")
    table.do("refuse").trade(0, 1, ["Texas"], [("money", 10)]).carry_on("turn")
    assert table.end_turn().state.outcome == ((0, 1), "goal")


def test_c11_7_a_secret_goal_stops_no_deal():
    table = rivals(seat(BAVARIA, money=10), seat(UFOS, money=140, goal=GNOMES))
    assert table.trade(0, 1, give=[("money", 10)]).end_turn().state.outcome == ((1,), "goal")
