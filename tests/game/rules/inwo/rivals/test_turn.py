"""A standard turn, tokens, hands, and deals (N4 to N8, N20, N23)."""

import pytest

from tests.support.inwo import PLAIN
from tests.support.inwo_rivals import Rivals, among, seat

SECRETS = "Secrets Man Was Not Meant To Know"


def kinds_asked(table, number=0):
    found, turn = [], table.state.turn.number
    while table.state.turn.number == turn:
        found += [table.asked] * (table.floor == number)
        table.first()
    return found


def test_n4_1_n4_10_a_turn_has_its_steps_in_order_and_then_the_next_seat_begins():
    table = among("Texas", start="turn")
    assert kinds_asked(table) == ["allowance", "draw", "takeover", "turn", "response"]
    assert (table.state.turn.seat, table.state.turn.round) == (1, 2)
    assert table.reach("allowance").state.turn.round == 3


def test_n4_2_n4_3_a_turn_brings_one_plot_and_one_group_card():
    player = among("Texas", start="turn").reach("takeover").player
    assert (len(player.plots), len(player.waiting)) == (1, 1)


def test_n4_13_no_draw_is_compulsory_and_an_empty_deck_costs_nothing():
    assert among("Texas", start="turn").do("done").do("done").hand(0) == []
    empty = Rivals(seat("Texas", plot_deck=[], group_deck=[]), seat("Japan"), start="turn")
    assert (empty.reach("turn").hand(0), empty.player.out) == ([], False)


def test_n4_4_n4_5_one_card_is_taken_over_free_on_any_arrow_and_gets_a_token():
    table = among("Texas", waiting=["Trekkies", "Japan"], start="turn").reach("takeover")
    table.do("take_over", "Trekkies")
    assert {choice.target for choice in table.decision.choices} == {PLAIN, "Texas"}
    table.settle()
    assert (table.owner("Trekkies"), table.tokens("Trekkies"), table.asked) == (0, 1, "turn")


def test_n4_4_n16_1_a_copy_of_a_group_in_play_cannot_be_taken_over():
    table = among("Texas", waiting=["Flat Earthers"], start="turn").reach("takeover")
    assert not table.offered("take_over", "Flat Earthers")


def test_n4_6_the_beginning_allows_free_plays_and_no_others():
    table = among("Mossad*", plots=["New Blood", "Commitment"], start="turn")
    assert table.offered("play", "Commitment") and table.offered("buy")
    assert not table.offered("play", "New Blood")


def test_n4_7_n5_6_n7_1_the_illuminati_brings_out_one_resource_and_buys_one_group_a_turn():
    table = among("Texas", tokens=4, waiting=["Xanadu", "Bigfoot"]).do("bring_out", "Xanadu")
    table.do("buy_group").settle()
    assert (table.player.resources, table.hand(0)) == (("Xanadu",), ["Bigfoot", "The Frog God"])
    assert table.tokens(PLAIN) == 2
    assert not (table.offered("bring_out") or table.offered("buy_group"))


def test_n7_1_no_attack_can_be_made_on_a_resource():
    assert not among("Texas*", rivals=[seat("Japan", resources=["Xanadu"])]).can_attack(
        "Texas", "Xanadu", "destroy"
    )


def test_n4_8_an_end_of_turn_effect_ends_the_main_phase():
    table = among("Texas*", illuminati="Bermuda Triangle").play("Bermuda Triangle").do("done")
    assert not table.offered("lead")


def test_n4_9_n4_12_after_the_knock_a_rival_may_do_all_but_attack():
    rival = seat("Japan*", plots=["Commitment"], waiting=["Russia"])
    table = among("Texas", rivals=[rival]).reach("response", 1, "knock")
    verbs = {choice.verb for choice in table.decision.choices}
    assert {"buy", "play", "handle", "deal"} <= verbs
    assert "lead" not in verbs


def test_n4_11_nobody_wins_in_a_turn_that_a_card_has_ended():
    keys = {"waiting": ["Japan", "Russia"], "plots": ["Power Grab"], "options": {"basic_goal": 4}}
    table = among("Texas", start="turn", **keys).reach("takeover").do("take_over", "Japan")
    table.settle().play("Power Grab").do("take_over", "Russia").until("allowance", "claim")
    assert (len(table.player.structure.nodes), table.floor, table.won) == (4, 1, False)


def test_n5_1_leading_aiding_and_opposing_each_cost_a_token():
    table = among("Texas*", "Russia*", rivals=[seat("Mossad*")]).attack(
        "Texas", "Mossad", aid=["Russia"]
    )
    table.to(1).do("oppose", "Mossad").settle()
    assert [table.tokens(card) for card in ("Texas", "Russia", "Mossad")] == [0, 0, 0]


def test_n5_2_a_token_outlasts_the_turn_does_not_pile_up_and_can_be_thrown_away():
    table = among("Texas*").reach("turn", 1)
    assert table.tokens("Texas") == table.reach("turn", 0).tokens("Texas") == 1
    assert table.do("handle", "Texas").do("drop_token").tokens("Texas") == 0


def test_n5_5_buying_takes_the_illuminati_or_two_groups_and_cannot_be_cancelled():
    rival = seat("Nuclear Power Companies*")
    table = among("Texas*", resources=["Bigfoot*"], rivals=[rival])
    assert [choice.card for choice in table.decision.offers("buy")] == [PLAIN]
    assert (table.do("buy", PLAIN).asked, len(table.player.plots)) == ("turn", 1)


def test_n5_5_two_groups_buy_one_plot_between_them():
    table = among("Texas*", "Japan*", tokens=0).do("buy", "Texas").do("pay", "Japan")
    assert (table.state.tokens, len(table.player.plots)) == ({}, 1)


def test_n6_6_n20_2_a_group_and_a_resource_change_hands_by_agreement():
    table = among("Texas*", "Mossad > Texas", resources=["Cyborg Soldiers > Mossad", "Xanadu"])
    table.do("deal", option=1).do("toggle", "Texas").do("toggle", "Xanadu").do("offer").do("accept")
    table.settle()
    assert {table.owner(card) for card in ("Texas", "Mossad", "Cyborg Soldiers", "Xanadu")} == {1}
    assert (table.tokens("Texas"), table.state.links) == (0, {"Cyborg Soldiers": "Mossad"})


def test_n6_6_n20_2_cards_in_play_stay_outside_the_main_phase_of_both_or_once_used():
    table = among("Texas*", resources=["Xanadu"], start="turn").do("deal", option=1)
    assert table.asked == "allowance"
    used = among("Texas*", resources=["Orbital Mind Control Lasers*"])
    used.play("Orbital Mind Control Lasers", "Texas", option="add Weird").do("deal", option=1)
    assert not used.offered("toggle", "Orbital Mind Control Lasers")


def test_n20_1_n20_3_hand_cards_are_swapped_on_the_spot_once_both_agree():
    table = among("Texas", plots=["Hoax"], rivals=[seat("Japan", waiting=["Russia"])])
    table.do("deal", option=1)
    assert not table.offered("toggle", "Russia")
    table.do("toggle", "Hoax").do("offer").do("toggle", "Russia")
    assert not table.offered("accept")
    table.do("offer").do("accept").settle()
    assert (table.hand(0), table.hand(1)) == (["Russia"], ["Hoax"])


def test_n20_3_a_refused_deal_moves_nothing():
    table = among("Texas", plots=["Hoax"]).do("deal", option=1).do("toggle", "Hoax").do("offer")
    assert table.do("cancel").hand(0) == ["Hoax"]


def test_n7_6_a_second_one_per_player_plot_is_discarded_on_capture():
    theirs = {"name": "Mossad", "master": "Japan", "plots": ["New Blood"]}
    own = {"name": "Texas", "tokens": 1, "plots": ["New Blood"]}
    table = among(own, rivals=[seat("Japan", theirs, tokens=0)], dice=[1, 1])
    table.attack("Texas", "Mossad", aid=[PLAIN]).settle()
    assert table.owner("Mossad") == 0
    assert len(table.state.table) == 1


def test_n8_2_the_hand_limit_holds_only_outside_ones_own_turn():
    table = among("Texas", plots=["Hoax"] * 7, rivals=[seat("Japan", plots=["Hoax"] * 5)])
    assert table.asked == "turn"
    table.do("deal", option=1).do("toggle", "Hoax").do("offer").do("accept").until(
        "hand_limit", "turn"
    )
    assert (table.asked, table.floor) == ("hand_limit", 1)


def test_n8_3_an_excess_plot_is_played_given_discarded_or_returned():
    table = among("Texas", plots=["Commitment", *["Hoax"] * 5]).reach("hand_limit")
    assert {choice.verb for choice in table.decision.choices} == {
        "play",
        "deal",
        "discard",
        "handle",
    }
    assert len(table.play("Commitment", "Texas").reach("allowance", 1).player.plots) == 5


def test_n8_4_a_plot_goes_back_anywhere_in_its_deck_and_a_group_card_nowhere():
    table = among("Texas", plots=["Hoax"], waiting=["Japan"])
    assert table.do("handle", "Hoax").do("bury", option=2).player.plot_deck[::-1].index("Hoax") == 2
    assert not table.do("handle", "Japan").offered("bury")


def test_n8_5_an_exposed_plot_is_seen_by_all_and_a_shown_one_by_one():
    table = among("Texas", plots=["Commitment", "Hoax"]).do("handle", "Commitment").do("expose")
    table.do("handle", "Hoax").do("show", option=1)
    assert table.state.view(2).players[0].plots == ("Commitment", "")
    assert (table.seen_by(1), table.state.view(2).players[1].intel) == (["Hoax"], ())
    assert table.play("Commitment", "Texas").state.exposed == ()


def test_n8_6_a_ten_comes_as_its_action_is_declared_or_not_at_all():
    table = among("Texas*", plots=["Terrorist Nuke"], rivals=[seat("Mossad*")]).attack(
        "Texas", "Mossad"
    )
    assert table.offered("play", "Terrorist Nuke")
    assert not table.to(1).do("oppose", "Mossad").to(0).offered("play", "Terrorist Nuke")


def test_n9_6_n13_7_relief_goes_by_printed_power_and_several_seats_may_give_it():
    japan = {"name": "Japan", "devastated": True, "plots": ["Nobel Peace Prize"]}
    table = among(japan, rivals=[seat("Texas*", "Russia*", tokens=0)], orders=["Peace in Our Time"])
    table.do("relief", "Japan").do("pay", PLAIN).do("appeal").do("pay", "Texas")
    assert table.state.devastated and table.tokens(PLAIN)
    table.do("pay", "Russia").settle()  # 10 + 5 + 3 = 3 * 6
    assert (table.state.devastated, table.state.tokens) == ((), {})


def test_n13_7_an_appeal_that_falls_short_costs_nothing():
    table = among({"name": "Japan", "devastated": True}, rivals=[seat("Texas*")])
    table.do("relief", "Japan").do("pay", PLAIN).do("appeal").do("appeal")
    assert (table.state.devastated, table.tokens(PLAIN)) == (("Japan",), 1)


@pytest.mark.parametrize(("turn", "allowed"), [(1, False), (2, True)])
def test_n23_2_of_two_players_neither_attacks_until_both_have_had_a_turn(turn, allowed):
    table = Rivals(seat("Japan"), seat("Texas*"), turn=turn, active=2)
    assert table.can_attack("Texas", "Japan") == allowed


@pytest.mark.parametrize(("illuminati", "left"), [(PLAIN, 0), ("UFOs", 1)])
def test_n23_3_with_two_players_a_takeover_costs_an_illuminati_token(illuminati, left):
    own = seat("Texas", illuminati=illuminati, tokens=0, waiting=["Russia"])
    table = Rivals(own, seat("Japan"), start="turn").reach("takeover").do("take_over", "Russia")
    assert table.settle().tokens(illuminati) == left


def test_n8_2_every_seat_that_is_over_the_limit_discards_at_once():
    rivals = [seat(name, plots=["Hoax"] * 7) for name in ("Japan", "Russia")]
    table = among("Texas", rivals=rivals).until("turn")
    assert [len(player.plots) for player in table.state.players] == [0, 5, 6]  # the Gnomes hold 6
