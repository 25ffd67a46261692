"""Winning, elimination, and the games that end on points."""

import pytest

from game.rules.classic.rivals import ending
from tests.support.positions import (
    ASSASSINS,
    BAVARIA,
    BERMUDA,
    DISCORDIA,
    GNOMES,
    NETWORK,
    SERVANTS,
    UFOS,
    group,
)
from tests.support.rivals import chain, rivals, seat, spread

OTHERS = [GNOMES, NETWORK, BAVARIA, BERMUDA, DISCORDIA, ASSASSINS]
SLA = "Semiconscious Liberation Army"


def crowd(players, groups, preset="second", **options):
    """Seat 1 holds the Groups, and seat 0 is to move."""
    seats = [seat(UFOS, goal=GNOMES), seat(SERVANTS, *spread(groups)), *map(seat, OTHERS)]
    return rivals(*seats[:players], pool=[], options={"preset": preset, **options})


def winners(table):
    outcome = table.end_turn().state.outcome
    return outcome and outcome.winners


@pytest.mark.parametrize(("preset", "illuminati"), [("second", 0), ("deluxe", 1)])
@pytest.mark.parametrize(
    ("players", "goal"), [(2, 13), (3, 13), (4, 12), (5, 10), (6, 9), (7, 8), (8, 8)]
)
def test_c15_2_the_basic_goal_of_each_table(players, goal, preset, illuminati):
    assert winners(crowd(players, goal - illuminati, preset)) == (1,)
    assert winners(crowd(players, goal - illuminati - 1, preset)) is None


def test_ce17_nine_groups_of_five_players_win_only_if_the_illuminati_counts():
    assert winners(crowd(5, 9)) is None
    assert winners(crowd(5, 9, "deluxe")) == (1,)
    assert winners(crowd(5, 9, illuminati_counts=True)) == (1,)


def test_c17_1_a_longer_game():
    assert winners(crowd(5, 10 + 1, goal_change=2)) is None
    assert winners(crowd(5, 10 + 2, goal_change=2)) == (1,)


GOALS = {
    BERMUDA: ["Moral Minority", "Junk Mail", SLA],
    DISCORDIA: [*chain("Flat Earthers", "Cosplayers"), "Punk Rockers", "Psychiatrists", SLA],
    ASSASSINS: [*chain("Militias", "Loan Sharks", "Antifa"), "Cycle Gangs", "Texas", SLA],
    # 10 + 7 + 7 + 6 + 5
    BAVARIA: ["The Mafia", "New York", "Texas", "Democrats"],
    # 7 + 3 + 3 + 3 + 4 + 3 + 2
    NETWORK: ["Big Media", "IRS", "Federal Reserve", *chain("CIA", "FEMA", "Bloggers")],
}


@pytest.mark.parametrize("illuminati", GOALS)
def test_c13_9_c15_1_c4_9_a_special_goal_wins_at_the_end_of_a_rivals_turn(illuminati):
    groups = GOALS[illuminati]
    assert winners(rivals(seat(GNOMES), seat(illuminati, *groups))) == (1,)
    assert winners(rivals(seat(GNOMES), seat(illuminati, *groups[:-1]))) is None


def test_c13_8_the_ufos_count_their_own_power_and_reveal_the_goal_as_they_win():
    groups = GOALS[BAVARIA]
    assert winners(rivals(seat(GNOMES), seat(UFOS, *groups, goal=BAVARIA))) is None  # 6 + 25
    table = rivals(seat(GNOMES), seat(UFOS, *groups, group("FBI", under="Texas"), goal=BAVARIA))
    assert winners(table) == (1,)  # 6 + 25 + 4
    assert table.state.view(0).players[1].goal.amount == 35


def test_c17_3_a_chosen_goal_replaces_the_printed_one():
    seats = seat(GNOMES, money=150, goal=SERVANTS), seat(BAVARIA, kills=8, goal=SERVANTS)
    assert winners(rivals(*seats, options={"hidden_goals": True})) == (1,)


def test_c15_1_a_goal_met_in_mid_turn_is_worth_nothing():
    table = rivals(seat(GNOMES, money=140, specials=["Slush Fund"]), seat(BAVARIA), dice=[6, 6])
    assert table.play("Slush Fund").state.outcome is None
    table.declare(GNOMES, "Hipsters").pay(0, 6).resolve()
    assert (table.cash(0), winners(table)) == (140 + 15 - 6, None)


def test_c15_4_all_who_qualify_share_the_win():
    table = rivals(seat(BAVARIA), seat(GNOMES, money=150), seat(SERVANTS, kills=8))
    assert winners(table) == (1, 2)


@pytest.mark.parametrize(("money", "routine"), [(150 - 25 - 15, False), (150 - 25 - 15 - 1, True)])
def test_c12_4_the_last_call_stops_when_a_whole_hand_could_win(money, routine):
    hand = ["Slush Fund", "Swiss Bank Account"]
    table = rivals(seat(BAVARIA), seat(GNOMES, money=money, specials=hand)).do("end_turn")
    assert (table.decision.kind, table.decision.routine) == ("last_call", routine)
    table.play(hand[0], by=1).play(hand[1], by=1)
    assert (table.state.outcome is None) == routine


@pytest.mark.parametrize(("turns", "out"), [(1, False), (2, True)])
def test_c16_1_a_player_without_a_group_is_out_after_the_third_turn(turns, out):
    first = seat(BAVARIA, money=9, specials=["Bribery"], turns=turns)
    table = rivals(first, seat(GNOMES), seat(NETWORK), deck=["Texas"]).end_turn()
    assert table.player(0).out == out
    assert (table.cash(0), table.state.discards) == ((0, ["Bribery"]) if out else (9, []))


def last_group_taken(kind, attacker=SERVANTS, turns=3):
    victim = seat(GNOMES, "Hollywood", money=9, turns=turns)
    seats = seat(attacker, "Texas", money=20), victim, seat(NETWORK), seat(BERMUDA)
    table = rivals(*seats, dice=[1, 1])
    return table.declare(attacker, "Hollywood", kind).pay(0, 20).resolve()


@pytest.mark.parametrize(("kind", "kills"), [("control", 1), ("neutralize", 1), ("destroy", 1 + 1)])
def test_c16_1_c13_6_losing_the_last_group_eliminates_and_counts_for_cthulhu(kind, kills):
    table = last_group_taken(kind)
    assert (table.player(1).out, table.cash(1), table.player(0).destroyed) == (True, 0, kills)
    assert table.decision.kind == "turn"
    table = last_group_taken(kind, turns=2)
    assert (table.player(1).out, table.player(0).destroyed) == (False, kills - 1)


def test_c15_3_an_eliminated_seat_is_passed_over_and_the_goal_stays():
    table = last_group_taken("destroy")
    assert not table.can("propose", target=GNOMES, seat=0)
    assert table.end_turn().state.turn.seat == 2
    assert ending.standing(table.state, 0)[0].need == 12


def test_c16_1_dropping_or_giving_away_the_last_group_ends_the_turn():
    seats = seat(BAVARIA, "Texas", turns=3), seat(GNOMES), seat(NETWORK)
    for table in (rivals(*seats).do("drop", "Texas"), rivals(*seats).trade(0, 1, ["Texas"])):
        assert (table.carry_on("turn").player(0).out, table.state.turn.seat) == (True, 1)


def test_c16_1_a_swap_of_last_groups_is_tested_as_a_whole():
    table = rivals(seat(BAVARIA, "Texas", turns=3), seat(GNOMES, "Pentagon", turns=3))
    table.trade(0, 1, ["Texas"], ["Pentagon"]).carry_on("turn")
    assert (table.groups(0), table.all("eliminated")) == ({"Pentagon"}, [])


@pytest.mark.parametrize(("illuminati", "goal"), [(SERVANTS, None), (UFOS, SERVANTS)])
@pytest.mark.parametrize(("kills", "outcome"), [(7, ((0,), "goal")), (6, ((1,), "survivor"))])
def test_c16_2_c15_5_the_own_last_group_as_the_eighth(illuminati, goal, kills, outcome):
    first = seat(illuminati, "Hollywood", turns=3, kills=kills, goal=goal)
    table = rivals(first, seat(GNOMES), dice=[1, 1])
    table.declare(illuminati, "Hollywood", "destroy").resolve().end_turn()
    assert table.state.outcome == outcome


def test_c15_5_the_survivor_wins_even_with_no_group_after_its_third_turn():
    table = rivals(seat(ASSASSINS, turns=2), seat(GNOMES, "Hollywood", turns=3), dice=[1, 1])
    table.declare(ASSASSINS, "Hollywood", "neutralize").resolve()
    assert table.state.outcome == ((0,), "survivor")


@pytest.mark.parametrize(("held", "leaders"), [("Militias", (0, 1)), ("Texas", (1,))])
def test_c4_11_the_round_limit_is_scored_when_the_last_seat_has_played(held, leaders):
    table = rivals(seat(BAVARIA), seat(GNOMES, held), round=40)
    assert winners(table) is None
    assert table.end_turn().state.outcome == (leaders, "limit")  # 10 + 1 against 7 + 1 + Power + 1


def marathon(pool, *specials):
    seats = seat(BAVARIA, "Texas", specials=specials), seat(GNOMES, money=150)
    table = rivals(*seats, pool=pool, options={"marathon": True})
    table.state.deck.clear()
    return table


def test_c17_2_a_marathon_has_no_goals_and_ends_with_the_last_loose_group():
    assert winners(marathon(["Hipsters"])) is None
    table = marathon([])
    assert table.end_turn().state.outcome == ((0,), "marathon")
    assert [ending.score(table.state, number) for number in (0, 1)] == [10 + 6 + 2, 7 + 1]


def test_c17_2_c12_4_the_last_call_stops_for_ninjas_that_would_end_a_marathon():
    table = marathon(["Hipsters"], "Ninjas").do("end_turn")
    assert (table.decision.kind, table.decision.routine) == ("last_call", False)
    assert table.play("Ninjas", "Hipsters", by=0).state.outcome == ((0,), "marathon")
