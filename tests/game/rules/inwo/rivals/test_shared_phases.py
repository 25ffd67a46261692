"""Turns that everybody takes together (P1 to P5)."""

import pytest

from game.content.modes import set_up
from game.gate.clocks import Countdown
from game.gate.inwo.policy import InwoPolicy
from game.rules.core.decisions import CANCEL
from game.rules.inwo.rivals.main_phase import END_TURN
from tests.support.inwo import PLAIN
from tests.support.inwo_rivals import Rivals, seat


def shared(first=None, second=None, third=None, options=None, **keys):
    """By the number of their Groups, the seats go in the order 0, 1, 2."""
    seats = (
        seat("Texas*", "Russia*", "Italy*", **(first or {})),
        seat("Japan*", "Mossad* > Japan", **(second or {})),
        seat("China*", **(third or {})),
    )
    return Rivals(*seats, options={"turns": "shared", **(options or {})}, **keys)


def goes(table):
    """Pass to the end of the turn, and say who had a go."""
    found, turn = [], table.state.turn.number
    while table.decision and table.state.turn.number == turn:
        found += [table.floor] * (table.asked == "turn")
        table.first()
    return found


def test_p1_1_nobody_rolls_to_start():
    game = set_up("inwo", {"turns": "shared", "lineup": "Bavarian Illuminati,UFOs"}, 2).game(3)
    events = game.advance()
    while game.state.turn.phase == "setup":
        events += game.apply(game.decision.choices[0])
    names = [event["event"] for event in events]
    assert "order_set" in names and "rolled_for_first" not in names


@pytest.mark.parametrize(
    ("behind", "ahead", "reason"),
    [
        (["Texas"], ["Dentists", "Joggers"], "groups"),
        (["Mossad"], ["Russia"], "power"),
        (["Feminists"], ["Secular Humanists"], "resistance"),
        (["Dentists"], ["Saturday Morning Cartoons"], "resistance"),
        (["Punk Rockers"], ["Rosicrucians"], "global_power"),
        (["Dentists"], ["Urban Gangs"], "dice"),
    ],
)
def test_p1_2_most_groups_go_first_and_each_tie_has_its_breaker(behind, ahead, reason):
    seats = (seat(*behind), seat(*ahead))
    table = Rivals(*seats, options={"turns": "shared"}, distinct=False, dice=[1, 1, 2, 2])
    assert (table.state.turn.order, table.last("order_set")["reasons"]) == ((1, 0), [reason] * 2)


def test_p1_2_the_order_is_set_anew_each_turn():
    table = shared(third={"waiting": ["Brazil", "Hawaii", "Canada"]}, start="turn")
    for card in ("Brazil", "Canada"):
        table.reach("takeover", 2).do("take_over", card).reach("turn")
    assert table.reach("allowance").state.turn.order == (0, 2, 1)


def test_p1_3_p1_4_p1_5_p1_6_the_seats_go_through_each_phase_together_in_order():
    table, asked = shared(options={"decks": "shared"}, start="turn"), []
    assert table.offered("buy")
    while table.asked != "turn":
        asked += [(table.asked, table.floor)] * (table.asked != "turn_up")
        table.first()
    assert asked == [(kind, n) for kind in ("allowance", "draw", "takeover") for n in range(3)]


def test_p1_6_every_seat_has_its_tokens_before_anybody_acts():
    table = Rivals(
        seat("Texas", "Russia"), seat("Japan", tokens=0), options={"turns": "shared"}, start="turn"
    )
    assert set(table.reach("turn").state.tokens) == {
        PLAIN,
        "Texas",
        "Russia",
        "Bermuda Triangle",
        "Japan",
    }


@pytest.mark.parametrize(
    ("card", "pick", "next_go"),
    [
        ("Commitment", "Texas", 0),
        ("New Blood", "Russia", 1),
        ("Solidarity", (), 1),
        ("Earthquake", "China", 1),
    ],
)
def test_p2_1_a_token_a_strike_or_a_new_world_order_is_an_action_and_a_free_plot_is_not(
    card, pick, next_go
):
    assert shared({"plots": [card]}).play(card, pick).settle().floor == next_go


def test_p2_1_an_attack_or_a_resource_is_an_action_and_buying_a_plot_is_not():
    assert shared().attack("Texas", "Mossad").settle().floor == 1
    assert shared({"waiting": ["Xanadu"]}).do("bring_out").settle().floor == 1
    assert shared().do("buy", PLAIN).settle().floor == 0


def test_p2_2_the_phase_ends_when_all_have_passed_in_a_row():
    assert goes(shared()) == [0, 1, 2]
    assert goes(shared().do("end_turn").do("buy_group").settle()) == [2, 0, 1]


def test_p2_2_defending_uses_up_no_go():
    table = shared().attack("Texas", "Mossad").to(1).do("oppose", "Japan").settle()
    assert goes(table) == [1, 2, 0]


def test_p2_3_a_declaration_is_asked_for_once_and_gives_everybody_another_go():
    table = shared(second={"waiting": ["Dentists"]}, options={"basic_goal": 4}, dice=[1, 1])
    table.do("done").do("end_turn").attack("Japan", "Dentists").until("claim")
    assert table.floor == 1
    table.do("claim").do("end_turn")
    assert table.do("claim").state.turn.passes == 0
    assert not table.offered("claim")
    assert goes(table) == [0, 1, 2]


@pytest.mark.parametrize(("verb", "won"), [("claim", True), ("done", False)])
def test_p3_2_only_a_declared_win_counts(verb, won):
    table = shared(options={"basic_goal": 4}).do(verb)
    goes(table)
    assert table.won == won


def test_p3_2_a_declared_win_that_is_stopped_does_not_count():
    table = shared(second={"plots": ["Whistle Blowers"]}, options={"basic_goal": 4}).do("claim")
    goes(table.reach("turn", 1).play("Whistle Blowers", "Italy"))
    assert (table.won, table.last("claim_failed")["seat"]) == (False, 0)


def test_p3_1_p5_plots_are_counted_and_effects_run_out_only_as_the_turn_ends():
    table = shared({"plots": ["Hoax"] * 7, "resources": ["Orbital Mind Control Lasers*"]})
    table.play("Orbital Mind Control Lasers", "Texas", option="add Weird").reach("turn", 2)
    assert (len(table.player.plots), "Weird" in table.traits("Texas")) == (7, True)
    goes(table)
    assert (len(table.player.plots), "Weird" in table.traits("Texas")) == (5, False)


def test_p3_1_the_bermuda_triangle_reorganizes_as_the_turn_ends():
    table = shared().reach("turn", 1)
    assert not table.offered("play", "Bermuda Triangle")
    assert table.reach("closing", 1).play("Bermuda Triangle").asked == "rearrange"


def test_p3_3_p5_the_first_turn_has_no_attack_on_a_rival_and_no_win():
    table = shared(options={"basic_goal": 4}, turn=1)
    assert not table.can_attack("Texas", "Mossad")
    assert (goes(table), table.won) == ([0, 1, 2], False)


@pytest.mark.parametrize(("turn", "out"), [(2, False), (3, True)])
def test_p3_4_a_seat_without_a_group_is_out_once_the_third_turn_has_ended(turn, out):
    table = Rivals(seat("Texas"), seat("Japan"), seat(), options={"turns": "shared"}, turn=turn)
    assert not table.state.players[2].out
    goes(table)
    assert table.state.players[2].out == out


@pytest.mark.parametrize("shorter", [False, True])
def test_p4_1_with_more_action_only_an_attack_or_a_pass_ends_a_go(shorter):
    table = shared(
        {"plots": ["New Blood"]}, options={"more_action": True, "shorter_plots": shorter}
    )
    assert table.play("New Blood", "Russia").settle().floor == 0
    assert table.attack("Texas", "Mossad").settle().floor == 1


@pytest.mark.parametrize("more", [False, True])
@pytest.mark.parametrize("shorter", [False, True])
def test_p4_2_a_shorter_plot_lasts_until_its_players_next_go(shorter, more):
    table = shared(
        second={"plots": ["Martial Law"]}, options={"shorter_plots": shorter, "more_action": more}
    )
    table.attack("Texas", "Mossad").to(1).play("Martial Law", "Mossad", way=2)
    assert "Martial Law" in table.state.table
    assert ("Martial Law" in table.reach("turn", 1).state.table) != shorter


def test_p4_3_running_out_drops_what_is_half_made_and_passes():
    table = shared()
    clock = Countdown(set_up("inwo", {"turns": "shared", "time_limit": "on"}).options.time_limit)
    assert (clock.spend(119), clock.spend(1)) == (False, True)
    assert InwoPolicy().timeout(table.state, table.decision) == END_TURN
    table.attack("Texas", "Mossad")
    assert InwoPolicy().timeout(table.state, table.decision) == CANCEL


def test_p4_3_the_clock_stands_still_once_an_action_is_declared():
    table = shared().attack("Texas", "Mossad")
    assert InwoPolicy().timeout(table.state, table.decision)
    table.to(1).do("oppose", "Japan").to(0)
    assert InwoPolicy().timeout(table.state, table.decision) is None


def test_p5_once_a_turn_means_the_shared_turn():
    table = shared({"tokens": 2}).do("buy_group").reach("turn", 0)
    assert not table.offered("buy_group")


def test_p5_a_rival_who_loses_the_turn_has_no_go_and_no_claim():
    table = shared(
        second={"plots": ["Senate Investigating Committee"]},
        options={"basic_goal": 4},
        start="turn",
    )
    table.play("Senate Investigating Committee", rival=0)
    assert (goes(table), table.won) == ([1, 2], False)


def test_p5_a_turn_that_ends_at_once_leaves_no_go_but_answers():
    table = shared({"plots": ["Power Grab"], "waiting": ["Brazil", "Canada"]}, start="turn")
    table.reach("takeover").do("take_over", "Brazil").reach("turn").play("Power Grab")
    table.do("take_over", "Canada").reach("turn", 1).attack("Japan", "Italy")
    assert table.to(0).offered("oppose", "Italy")
    assert goes(table) == [2, 1]


def test_p5_a_seized_turn_goes_first_until_it_passes():
    table = shared(third={"plots": ["Seize the Time!"]}, start="turn").play("Seize the Time!")
    table.reach("turn", 2).attack("China", "Mossad").settle()
    assert goes(table) == [2, 0, 1]


def test_p5_a_declaration_does_not_outlive_the_turn_that_ends_at_once():
    first = {"plots": ["Power Grab"], "waiting": ["Brazil", "Canada"]}
    table = shared(first, options={"basic_goal": 5}, start="turn")
    table.reach("takeover").do("take_over", "Brazil").reach("claim").do("claim")
    goes(table.play("Power Grab").do("take_over", "Canada"))
    assert not table.won


def test_p3_1_an_excess_plot_that_is_given_to_an_earlier_seat_is_counted_there():
    table = shared({"plots": ["Hoax"] * 5}, {"plots": ["Vultures"] * 6}).reach("hand_limit", 1)
    goes(table.do("deal", option=0).do("toggle", "Vultures").do("offer").do("accept"))
    assert [len(player.plots) for player in table.state.players[:2]] == [5, 5]


def test_p2_1_a_group_that_changes_hands_is_an_action_whoever_pays():
    table = shared().do("deal", option=2).do("toggle", "China").do("offer").do("accept")
    assert goes(table.settle()) == [1, 2, 0]


def test_p2_2_p4_1_with_more_action_the_passes_are_counted_from_the_last_action():
    table = shared(options={"more_action": True}).do("end_turn").do("buy_group").settle()
    assert goes(table) == [1, 2, 0]
