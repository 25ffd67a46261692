"""One Big Deck runs out (N3.11), however a card is to leave it."""

import random

import pytest

from game.content.modes import set_up
from tests.support.inwo_games import places
from tests.support.inwo_rivals import among, seat

SHARED = {"decks": "shared"}
GNOMES = "Gnomes of Zurich"


def exhausted(table, deck, left=0):
    """All but the top `left` cards of a deck have been discarded."""
    state, cards = table.state, table.state.deck(deck)
    state.discards += cards[: len(cards) - left]
    state.set_deck(deck, cards[len(cards) - left :])
    return table


def test_n3_11_the_worm_takes_the_last_plot_and_two_of_the_rebuilt_deck():
    table = among("Dentists", plots=["The Internet Worm"], options=SHARED)
    (last,) = exhausted(table, "plots", left=1).state.plot_deck
    table.play("The Internet Worm", rival=1)
    assert len(table.state.plot_deck) == 5 - 3
    assert last in table.state.unseen_discards


def test_n3_11_the_irs_takes_from_a_rebuilt_deck():
    table = among("I.R.S.", start="turn", options=SHARED, plot_deck=["Hoax"])
    exhausted(table, "plots").reach("allowance")
    assert table.play("I.R.S.", rival=1).hand(0) == ["Hoax"]


def test_n4_13_a_deck_of_ones_own_stays_empty():
    rival = seat("Japan", illuminati=GNOMES)
    table = exhausted(among("Texas", plots=[GNOMES], rivals=[rival]), "plots")
    assert not table.do("handle", f"{GNOMES} #2").offered("plant")


@pytest.mark.parametrize("seed", range(4))
def test_n3_11_no_card_is_lost_or_doubled_while_the_decks_keep_running_out(seed):
    whim, rebuilt = random.Random(seed), 0
    game = set_up("inwo", SHARED | {"round_limit": "3"}, 3).game(seed)
    game.advance()
    while game.decision.kind != "turn":
        game.apply(game.decision.choices[0])
    cards = places(game.state)
    while decision := game.decision:
        events = game.apply(whim.choice(decision.for_seat(decision.seats[0]).choices))
        rebuilt += any(event["event"] == "reshuffled" for event in events)
        assert places(game.state) == cards
        if game.decision and game.decision.kind == "turn":
            exhausted(exhausted(game, "plots"), "groups").advance()
    assert rebuilt
