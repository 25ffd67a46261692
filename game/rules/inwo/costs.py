"""The prices of plays: who can pay, how much each is worth, and paying."""

from game.rules.inwo import tally, tokens, values, zones
from game.rules.inwo.records import Draft, Viewpoint
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey
from game.rules.inwo.values import Purpose
from game.rules.inwo.vocabulary import Charge, Price

_BY_POWER = ("power", "resistance", "outbid")
_DECKS = {"top_plot": "plots", "top_group": "groups"}


def due(survey: Survey, charge: Charge, at: Viewpoint) -> int:
    """The Power, or else the number of cards, that a charge comes to. None need be named for 0."""
    match charge.pay:
        case "resistance":
            card = at.cards[0]
            factor = 2 if charge.doubled_by in survey.traits(card) else 1
            resistance = values.current(survey, card, "resistance")
            return max(factor * resistance + tally.closeness(survey, card, at.seat), 1)
        case "outbid":
            return survey.power(at.cards[0]) + 1
        case "top_plot" | "top_group" | "itself":
            return 0
    return charge.amount


def worth(survey: Survey, charge: Charge, card: str) -> int:
    if charge.pay not in _BY_POWER:
        return 1
    if stand_in := survey.state.card(card).ability("stand_in"):
        return stand_in.amount
    return values.for_purpose(survey, card, "power", Purpose(("action",)))


def candidates(survey: Survey, charge: Charge, at: Viewpoint, taken: tuple[str, ...]) -> list[str]:
    state = survey.state
    player = state.players[at.seat]
    if charge.pay in ("plot", "group_card"):
        cards = player.plots if charge.pay == "plot" else state.in_hand(at.seat)
        busy = (at.source, *taken, *at.cards, *_parties(state))
        return [card for card in cards if card not in busy]
    ready = [card for card in player.in_play if tokens.free(state, card) and card not in taken]
    found = survey.find(charge.who, at, ready) + _stand_ins(survey, charge, at, taken)
    return [card for card in found if worth(survey, charge, card)]


def _parties(state: State) -> tuple[str, ...]:
    return (state.attack.target, state.attack.leader) if state.attack else ()


def _stand_ins(survey: Survey, charge: Charge, at: Viewpoint, taken: tuple[str, ...]) -> list[str]:
    """A Plot that pays for another in place of one action, unless a certain card must act."""
    state = survey.state
    if state.card(at.source).kind != "plot" or not state.plot_deck:
        return []
    spent = (*taken, *state.turn.used)
    if any(state.card(card).ability("stand_in") for card in spent):
        return []
    return [
        force.at.source
        for force in survey.of_seat("stand_in", at.seat)
        if any(not c.any_kind and c.least <= force.effect.amount for c in charge.who)
    ]


def can_pay(survey: Survey, price: Price, at: Viewpoint) -> bool:
    for charge in price:
        if charge.pay in _DECKS:
            if len(survey.state.deck(_DECKS[charge.pay])) < charge.amount:
                return False
        elif needed := due(survey, charge, at):
            able = candidates(survey, charge, at, ())
            stand_ins = [card for card in able if survey.state.card(card).ability("stand_in")]
            able = [card for card in able if card not in stand_ins[1:] or charge.pay == "plot"]
            if sum(worth(survey, charge, card) for card in able) < needed:
                return False
    return True


def pay(state: State, price: Price, draft: Draft) -> None:
    for charge, cards in zip(price, draft.paid, strict=True):
        if charge.pay in _DECKS:
            zones.burn(state, _DECKS[charge.pay], charge.amount)
        elif charge.pay == "itself":
            zones.put(state, draft.at.source, "discards", "paid")
        for card in cards:
            _take_from(state, charge, card)


def _take_from(state: State, charge: Charge, card: str) -> None:
    if charge.pay in ("plot", "group_card"):
        zones.put(state, card, "discards", "paid")
    elif state.card(card).kind == "plot":
        zones.put(state, card, "discards", "paid")
        zones.burn(state, "plots", 1)
        state.turn.used += (card,)
    else:
        for _ in range(tokens.free(state, card) if charge.pay == "all_tokens" else 1):
            tokens.spend(state, card)
