"""Claims, shared wins and elimination (N21, N22, N24.3, N24.10)."""

import pytest

from game.rules.inwo import goals
from game.rules.inwo.rivals.victory import holders, would_share
from tests.support.inwo import PLAIN
from tests.support.inwo_rivals import Rivals, among, seat

THREE = {"basic_goal": 3}
CTHULHU, SHANGRI_LA = "Servants of Cthulhu", "Shangri-La"
VICTIMS = ("Druids", "Joggers", "Ninjas", "Hawaii", "Italy", "Brazil", "China")


def end_of_turn(table):
    return table.until("allowance").state.outcome


def test_n21_1_n21_2_a_goal_that_is_claimed_and_still_met_wins():
    table = among("Texas", "Japan", options=THREE)
    assert end_of_turn(table) == ((0,), "goal")


def test_n21_2_a_goal_is_claimed_at_the_end_of_anybodys_turn_or_not_at_all():
    seats = (seat("Texas"), seat("Japan", "Russia"), seat("Mossad"))
    assert end_of_turn(Rivals(*seats, options=THREE)) == ((1,), "goal")
    assert end_of_turn(Rivals(*seats, options=THREE).reach("claim", 1).do("done")) is None


def test_n21_3_nobody_wins_before_the_first_seats_second_turn_ends():
    table = among("Texas", "Japan", options=THREE, turn=1).until("claim")
    assert (table.state.turn.round, table.state.turn.seat) == (2, 0)


def test_h1_a_goal_must_be_held_until_the_turn_before_ones_own_ends():
    table = among("Texas", "Japan", options=THREE | {"hold_to_win": True}).until("claim")
    assert (table.floor, table.state.turn.seat) == (0, len(table.state.players) - 1)
    assert table.do("claim").until("allowance").state.outcome == ((0,), "goal")


@pytest.mark.parametrize(
    ("round_", "active", "needs"),
    [
        (2, 4, [11, 11, 11, 11]),
        (3, 3, [11, 11, 10, 11]),
        (4, 1, [10, 11, 10, 10]),
        (5, 4, [9, 9, 8, 8]),
    ],
)
def test_h2_the_goal_falls_with_each_turn_and_sooner_for_the_later_seats(round_, active, needs):
    def goals_of(*, hold):
        seats = seat("Texas"), seat("Japan"), seat("Mossad"), seat("Joggers")
        table = Rivals(*seats, options={"hold_to_win": hold}, turn=round_, active=active)
        return [goals.standing(table.state, n)[0].counts[0].need for n in range(4)]

    assert (goals_of(hold=True), goals_of(hold=False)) == (needs, [11] * 4)


def test_h2_among_five_seats_the_goal_falls_by_two():
    table = Rivals(*(seat() for _ in range(5)), options={"hold_to_win": True}, turn=4, active=5)
    assert [goals.standing(table.state, n)[0].counts[0].need for n in range(5)] == [8, 8, 8, 6, 6]


def test_h1_a_goal_that_is_lost_meanwhile_cannot_be_claimed():
    seats = (seat("Texas*"), seat("Japan", "Gun Lobby > Japan"), seat("Mossad"))
    table = Rivals(*seats, options=THREE | {"hold_to_win": True}, dice=[1, 1])
    assert holders(table.state, 0) == [1]
    table.attack("Texas", "Gun Lobby").settle()
    assert (table.owner("Gun Lobby"), holders(table.state, 0)) == (0, [])
    assert end_of_turn(table) is None


def test_n21_4_claims_that_stand_together_share_the_win():
    table = Rivals(seat("Texas", "Mossad"), seat("Japan", "Russia"), seat("Italy"), options=THREE)
    assert end_of_turn(table).winners == (0, 1)


def test_n21_4_a_win_would_be_shared_only_among_those_who_have_claimed_it():
    table = Rivals(seat("Texas", "Mossad"), seat("Japan", "Russia"), seat("Italy"), options=THREE)
    table.state.turn.note(1, "claimed")
    assert not any(would_share(table.state, each) for each in range(3))
    table.state.turn.note(0, "claimed")
    assert [would_share(table.state, each) for each in range(3)] == [True, True, False]


def test_n21_5_two_factions_both_fail_and_a_third_claim_wins():
    seats = (
        seat("Texas", "Mossad"),
        seat("Japan", "Russia"),
        seat("Italy", "China", illuminati="UFOs"),
    )
    assert end_of_turn(Rivals(*seats, options=THREE, distinct=False)).winners == (2,)


def test_n21_5_all_of_shangri_la_win_together_by_its_goal():
    first = seat("Japan", "Vatican City", "Canada", "A.M.A.", illuminati=SHANGRI_LA)  # 16
    second = seat("Supreme Court", "Red Cross", "Moonies", illuminati=SHANGRI_LA)  # 7
    table = Rivals(first, second, seat("Texas"), orders=["Peace in Our Time"])  # +1 each
    assert end_of_turn(table).winners == (0, 1)


def test_n21_6_a_goal_card_is_shown_for_a_claim_cannot_be_touched_and_stays_exposed():
    rival = seat("Templars*", "Dentists", plots=["Upheaval!"])
    table = among(
        "The Mafia",
        "Texas",
        goals=["Criminal Overlords"],
        rivals=[rival],
        options={"basic_goal": 4},
    )
    table.reach("claim").do("claim").reach("response", 1, "claim")
    assert table.state.exposed == ("Criminal Overlords",)
    assert not table.offered("play", "Templars")
    assert end_of_turn(table.play("Upheaval!", "Dentists")) is None
    assert table.state.exposed == ("Criminal Overlords",)
    assert table.reach("turn", 1).offered("play", "Templars")


def test_n21_6_a_goal_card_that_the_claim_does_not_need_stays_hidden():
    table = among("The Mafia", "Texas", goals=["Criminal Overlords"], options=THREE)
    assert table.reach("claim").do("claim").state.exposed == ()


def test_n21_7_n24_10_a_second_goal_card_forces_one_out_at_once():
    own = seat("Texas", goals=["Hail Eris!"], plot_deck=["Fratricide"])
    table = Rivals(own, seat("Japan")).do("buy", PLAIN)
    assert table.asked == "goal_limit"
    assert table.do("discard", "Hail Eris!").settle().hand(0) == ["Fratricide"]


def test_n21_7_a_winner_shows_all_plots():
    table = among("Texas", "Japan", plots=["Vultures"], options=THREE)
    assert end_of_turn(table) and table.state.exposed == ("Vultures",)


def last_puppet_taken(turn, *others, illuminati="Bermuda Triangle", **keys):
    victim = seat(
        "Dentists", illuminati=illuminati, tokens=0, plots=["Vultures"], resources=["Xanadu"]
    )
    table = Rivals(seat("Texas*"), victim, *others, turn=turn, dice=[1, 1], **keys)
    return table.attack("Texas", "Dentists", aid=[PLAIN]).settle()


@pytest.mark.parametrize(("turn", "out"), [(3, False), (4, True)])
def test_n22_1_after_its_third_turn_a_seat_without_a_puppet_is_out_with_all_its_cards(turn, out):
    player = last_puppet_taken(turn, seat("Japan")).state.players[1]
    assert (player.out, not (player.plots or player.resources or player.plot_deck)) == (out, out)


def test_n22_1_a_seat_that_ends_its_third_turn_without_a_puppet_is_out_and_is_passed_over():
    table = last_puppet_taken(3, seat("Japan")).reach("turn", 2)
    assert table.state.players[1].out
    assert table.reach("turn", 0).first().until("turn").floor == 2


def test_n21_1_the_last_one_left_wins():
    assert last_puppet_taken(4).state.outcome == ((0,), "last")


def test_n22_2_cthulhu_may_destroy_its_own_last_puppet_as_its_eighth_victim():
    table = among("Dentists", illuminati=CTHULHU, kills=list(VICTIMS), turn=5, dice=[1, 1])
    assert end_of_turn(table.attack(CTHULHU, "Dentists", "destroy")) == ((0,), "goal")


def test_n22_3_a_faction_inherits_the_resources_of_the_one_that_it_undoes():
    third = seat("Japan", illuminati="UFOs")
    assert last_puppet_taken(4, third, illuminati=PLAIN, distinct=False).owner("Xanadu") == 0
    assert last_puppet_taken(4, third).owner("Xanadu") < 0


def test_n24_3_at_the_round_limit_the_nearest_to_the_basic_goal_wins():
    table = Rivals(
        seat("Texas"), seat("Japan", "Russia"), seat("Italy"), options={"round_limit": 2}
    )
    assert table.until().state.outcome == ((1,), "limit")


def test_n21_3_a_turn_that_is_seized_before_the_first_seats_second_is_too_early():
    seats = (seat("Texas"), seat("Japan", "Russia", plots=["Seize the Time!"]), seat("Mossad"))
    table = Rivals(*seats, options=THREE, start="turn").play("Seize the Time!").until("claim")
    assert (table.floor, table.state.turn.seat) == (1, 0)


def test_n2_6_a_seized_turn_leaves_the_order_and_the_count_of_rounds_alone():
    seats = (seat("Texas"), seat("Japan"), seat("Mossad", plots=["Seize the Time!"]))
    table = Rivals(*seats, start="turn", active=2).play("Seize the Time!").reach("turn", 0)
    turns = [(event["seat"], event["round"]) for event in table.named("turn_started")]
    assert turns[-4:] == [(2, 2), (1, 2), (2, 2), (0, 3)]


def test_n21_2_n21_4_a_goal_that_is_met_in_the_answers_to_a_claim_can_be_claimed_too():
    rival = seat({"name": "Hawaii", "devastated": True}, "Russia")
    table = among("Texas", "Japan", rivals=[rival], options=THREE).reach("claim").do("claim")
    table.reach("response", 1, "claim").do("relief", "Hawaii").do("pay", "Bermuda Triangle")
    assert end_of_turn(table).winners == (0, 1)
