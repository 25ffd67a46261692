"""The Groups and Specials that the options let the player bring to a game."""

from game.rules.classic import zones
from game.rules.classic.state import State


def bring(state: State) -> None:
    """They come out of the shuffled deck, so the rest of a seed's deal keeps its order.

    Those with the most arrows are placed first. One that still finds no room is uncontrolled.
    """
    groups = [card for card in state.options.retinue if card in state.deck]
    for card in sorted(groups, key=lambda each: -len(state.card(each).exits)):
        state.deck.remove(card)
        structure = state.active.structure
        if structure.open_arrows:
            nearest = min(structure.open_arrows, key=lambda at: structure.nodes[at.master].depth)
            zones.attach(state, card, nearest, "placed")
        else:
            zones.put(state, card, "pool", "placed")
    for card in state.options.specials:
        if card in state.deck:
            state.deck.remove(card)
            zones.give(state, card, 0, "placed")
