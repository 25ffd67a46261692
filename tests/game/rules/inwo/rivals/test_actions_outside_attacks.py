"""Any action can be cancelled (N17.5), but buying a Plot is none and is always open (N5.5)."""

import pytest

from game.rules.core.decisions import Choice
from tests.support.inwo_rivals import Rivals, among, seat

PLANTS = "Nuclear Power Companies"


def watched(*groups, **keys):
    return among(*groups, rivals=[seat(f"{PLANTS}*", tokens=0)], **keys)


def answer(table, cancel, payer=()):
    assert (table.decision.moment, table.floor) == ("acting", 1)
    return (table.play(PLANTS, payer) if cancel else table).settle()


@pytest.mark.parametrize("cancel", [True, False])
def test_n17_5_bringing_out_a_resource_can_be_cancelled(cancel):
    table = answer(watched("Texas", waiting=["Xanadu"]).do("bring_out", "Xanadu"), cancel)
    assert ("Xanadu" in table.player.resources) != cancel
    assert table.tokens(table.player.illuminati) == 0


def test_n17_6_a_cancelled_purchase_may_be_tried_again():
    table = answer(watched("Texas", illuminati="UFOs", tokens=2).do("buy_group"), cancel=True)
    assert table.hand(0) == []
    assert len(table.do("buy_group").settle().hand(0)) == 1


@pytest.mark.parametrize(("cancel", "master"), [(True, "Texas"), (False, "Japan")])
def test_n17_5_a_move_can_be_cancelled(cancel, master):
    table = watched("Texas", "Japan", "Mossad* > Texas", tokens=0).do("move", "Mossad")
    table.game.apply(next(each for each in table.decision.choices if each.target == "Japan"))
    table = answer(table.do("pay", "Mossad"), cancel)
    assert (table.state.master_of("Mossad"), table.tokens("Mossad")) == (master, 0)


@pytest.mark.parametrize("cancel", [True, False])
def test_n17_5_relief_fails_if_a_cancel_leaves_it_short(cancel):
    table = watched({"name": "Hollywood", "devastated": True}, "Texas*", "Japan*", tokens=0)
    table.do("relief", "Hollywood").do("pay", "Texas").do("pay", "Japan")
    assert ("Hollywood" in answer(table, cancel, "Japan").state.devastated) == cancel


def test_n5_5_buying_a_plot_cannot_be_cancelled():
    table = watched("Texas")
    assert (table.do("buy", table.player.illuminati).asked, len(table.hand(0))) == ("turn", 1)


def test_n24_3_nobody_is_asked_about_an_action_that_nobody_could_cancel():
    table = among("Texas", waiting=["Xanadu"])
    table.game.apply(Choice("bring_out", "Xanadu"))
    assert (table.asked, table.player.resources) == ("turn", ("Xanadu",))


def test_p1_3_a_rival_may_buy_a_plot_as_a_seat_is_about_to_draw():
    seats = (seat("Texas", "Japan"), seat("Canada"), seat("Hackers", tokens=0))
    table = Rivals(*seats, start="turn", options={"turns": "shared", "decks": "shared"})
    table.game.apply(Choice("buy", table.state.players[1].illuminati, seat=1))
    assert (len(table.hand(1)), table.asked, table.floor) == (1, "allowance", 0)


def test_n5_5_a_seat_may_buy_a_plot_and_answer_with_it():
    rival = seat("Japan*", plots=["I Lied"], plot_deck=["Hoax"] * 2)
    table = among("Texas", plots=["Kinder and Gentler"], rivals=[rival])
    table.game.apply(Choice("play", "Kinder and Gentler", option="1"))
    while table.state.draft:
        table.first()
    table.to(1).do("buy", table.state.players[1].illuminati)
    assert table.play("Hoax", pay="Japan").zone("Kinder and Gentler") == "discards"
