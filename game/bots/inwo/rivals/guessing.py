"""Guesses at the cards that a view hides, from those that it shows.

A deck keeps to a theme, so a hidden Group is taken to be like one that its seat has shown. A
hidden Plot is a copy of one that has been seen, or else one that does nothing.
"""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace

from game.rules.core.chance import Stream
from game.rules.inwo.cards import FACE_DOWN, Card
from game.rules.inwo.state import State

_IDLE_PLOT = Card(name="?", kind="plot", emblem="hidden-hand")
_IDLE_RESOURCE = Card(name="?", kind="resource", emblem="hidden-hand")
_PLAIN_GROUP = Card(
    name="?", kind="group", emblem="hidden-hand", power=2, resistance=4, exits=("ahead",)
)


def imagine(view: State, whim: Stream) -> State:
    state = view.copy()
    dealer = _Dealer(state, whim)
    _restore_offered(state)
    for player in state.players:
        shown = dealer.groups_among((*player.structure.groups, *player.waiting))
        player.plots, player.plot_deck = dealer.plots(player.plots), dealer.plots(player.plot_deck)
        player.waiting = dealer.groups(player.waiting, shown)
        player.group_deck = dealer.groups(player.group_deck, shown)
        player.stash = dealer.deal(player.stash, [_IDLE_RESOURCE])
    state.plot_deck = dealer.plots(state.plot_deck)
    state.group_deck = dealer.groups(state.group_deck, [])
    state.unseen_discards = dealer.plots(state.unseen_discards)
    state.turn.sealed = tuple((n, pick or dealer.pick_of(n)) for n, pick in state.turn.sealed)
    state.pack = replace(state.pack, cards=dealer.cards)
    state.forget_derived()
    return state


def _restore_offered(state: State) -> None:
    """A card that is on offer in a deal is known, though it is still in a hidden hand."""
    for card in state.deal.cards if state.deal else ():
        if state.deal and max(state.holder(card), state.controller(card)) < 0:
            place = "plots" if state.card(card).deck == "plots" else "waiting"
            for player in (state.players[seat] for seat in state.deal.seats):
                if FACE_DOWN in (hand := getattr(player, place)):
                    index = hand.index(FACE_DOWN)
                    setattr(player, place, (*hand[:index], card, *hand[index + 1 :]))


class _Dealer:
    def __init__(self, state: State, whim: Stream) -> None:
        self._state, self._whim = state, whim
        self.cards = copy(state.pack.cards)
        seen = [self.cards[key] for key in sorted(self.cards) if key != FACE_DOWN]
        plots = [card for card in seen if card.kind == "plot" and not card.goals]
        self._plots = [*plots, *[_IDLE_PLOT] * (len(plots) + 1)]
        self._groups = [card for card in seen if card.kind == "group"] or [_PLAIN_GROUP]
        self._illuminati = [card.name for card in seen if card.kind == "illuminati"]

    def groups_among(self, keys: Sequence[str]) -> list[Card]:
        return [card for key in keys if (card := self.cards[key]).kind == "group"]

    def plots(self, keys: tuple[str, ...]) -> tuple[str, ...]:
        return self.deal(keys, self._plots)

    def groups(self, keys: tuple[str, ...], like: list[Card]) -> tuple[str, ...]:
        return self.deal(keys, like or self._groups)

    def deal(self, keys: tuple[str, ...], like: list[Card]) -> tuple[str, ...]:
        return tuple(key or self._new(self._whim.pick(like)) for key in keys)

    def pick_of(self, seat: int) -> str:
        """What it may have picked in secret during the set-up: an Illuminati, or then a lead."""
        if not self._state.players[seat].illuminati:
            return self._whim.pick(self._illuminati)
        return self._new(self._whim.pick(self._groups))

    def _new(self, like: Card) -> str:
        """A Group gets a name of its own, as a second copy could not come into play."""
        key = f"?{len(self.cards)}"
        self.cards[key] = like if like.kind == "plot" else replace(like, name=key)
        return key
