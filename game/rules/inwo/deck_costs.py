"""With One Big Deck, undrawn cards cannot pay for a play (N3.12)."""

from dataclasses import replace

from game.rules.inwo.grammar import Charge, Play, Price
from game.rules.inwo.vocabulary import Currency

PLOTS_FOR_A_CANCEL = 3
_FROM_HAND: dict[Currency, Currency] = {"top_plot": "plot", "top_group": "group_card"}


def paid_from_hand(play: Play) -> Play:
    """Its other ways to pay remain. If it has none, cards from hand take the deck's place."""
    others = tuple(p for p in play.prices if not any(each.pay in _FROM_HAND for each in p))
    if others == play.prices:
        return play
    return replace(play, prices=others or tuple(_from_hand(play, each) for each in play.prices))


def _from_hand(play: Play, price: Price) -> Price:
    if "cancel_plot" in play.kinds:
        kept = (each for each in price if each.pay not in _FROM_HAND)
        return (*kept, Charge("plot", amount=PLOTS_FOR_A_CANCEL))
    return tuple(each._replace(pay=_FROM_HAND.get(each.pay, each.pay)) for each in price)
