"""What a deck can give. A shared one that runs out is rebuilt from its discards (N3.11)."""

from game.rules.core.events.inwo import Reshuffled
from game.rules.inwo.cards import is_copy
from game.rules.inwo.state import State


def can_give(state: State, deck: str, seat: int, count: int = 1) -> bool:
    lacking = count - len(state.deck(deck, seat))
    return lacking <= 0 or lacking <= len(_second_hand(state, deck))


def top(state: State, deck: str, seat: int, count: int = 1) -> tuple[str, ...]:
    """The next cards to leave a deck, the topmost first; fewer if there are no more."""
    restock(state, deck, seat, count)
    return state.deck(deck, seat)[::-1][:count]


def restock(state: State, deck: str, seat: int, count: int = 1) -> None:
    """If it is short of `count` cards, the discards are shuffled and go under what is left."""
    left = state.deck(deck, seat)
    if len(left) < count and (cards := _second_hand(state, deck)):
        state.discards = tuple(card for card in state.discards if card not in cards)
        state.unseen_discards = tuple(card for card in state.unseen_discards if card not in cards)
        state.chance.cards.shuffle(cards)
        state.set_deck(deck, (*cards, *left))
        state.emit(Reshuffled(event="reshuffled", deck=deck, reveals=True))


def _second_hand(state: State, deck: str) -> list[str]:
    if not state.options.one_big_deck:
        return []
    pile = (*state.discards, *state.unseen_discards)
    return [card for card in pile if state.card(card).deck == deck and not is_copy(card)]
