"""The prices of plays: who can pay, how much each is worth, and paying."""

from game.rules.inwo import (
    attack_strength,
    card_numbers,
    shields,
    stored_plots,
    supply,
    tokens,
    zones,
)
from game.rules.inwo.card_numbers import Purpose
from game.rules.inwo.cards import is_copy
from game.rules.inwo.effects_in_force import SELF
from game.rules.inwo.grammar import Charge, Clause, Play, Price
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Draft, Viewpoint, viewpoint_at
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import TOKEN_CURRENCIES

_BY_POWER = ("power", "resistance", "bare_resistance", "outbid")
_ON_PRICES = ("stand_in", "store", "costly_cancels")
_PAYING = Purpose(("action",))
_DECKS = {"top_plot": "plots", "top_group": "groups"}


def _factor(survey: Survey, at: Viewpoint) -> int:
    """X2.3"""
    if (
        not survey.in_force("costly_cancels")
        or (card := survey.state.card(at.source)).kind != "plot"
    ):
        return 1
    return 2 if any("cancel_plot" in play.kinds and play.prices for play in card.plays) else 1


def due(survey: Survey, charge: Charge, at: Viewpoint) -> int:
    """The Power, or else the number of cards, that a charge comes to. None need be named for 0."""
    if charge.pay == "top_plot":
        return _deck_shortfall(survey, charge, at)
    return _factor(survey, at) * _plain_due(survey, charge, at)


def _deck_shortfall(survey: Survey, charge: Charge, at: Viewpoint) -> int:
    """What a deck lacks comes from hand, as those Plots could be put back on it first (N8.4)."""
    state = survey.state
    if state.options.decks != "own" or state.solo:
        return 0
    lacking = charge.amount * _factor(survey, at) - len(state.deck("plots", at.seat))
    if lacking <= 0:
        return 0
    prices = (price for play in state.card(at.source).plays for price in play.prices)
    return 0 if any(each.pay == "plot" for price in prices for each in price) else lacking


def as_asked(survey: Survey, charge: Charge, at: Viewpoint) -> Charge:
    """Where nothing resists, one action of any Power is still needed."""
    by_resistance = charge.pay in ("resistance", "bare_resistance")
    if by_resistance and not _plain_due(survey, charge, at):
        return charge._replace(pay="action", amount=1)
    return charge


def _plain_due(survey: Survey, charge: Charge, at: Viewpoint) -> int:
    match charge.pay:
        case "resistance":
            card = at.cards[0]
            factor = 2 if charge.doubled_by in survey.traits(card) else 1
            resistance = card_numbers.current(survey, card, "resistance")
            return factor * resistance + attack_strength.closeness(survey, card, at.seat)
        case "bare_resistance":
            return card_numbers.current(survey, at.cards[0], "resistance")
        case "outbid":
            return survey.power(at.cards[0]) + 1
        case "top_group" | "itself" | "resource_play":
            return 0
    if charge.every:
        able = candidates(survey, charge, at, ())
        return max(sum(worth(survey, charge, card) for card in able), 1)
    return charge.amount


def worth(survey: Survey, charge: Charge, card: str) -> int:
    if charge.pay == "all_tokens":
        return max(tokens.free(survey.state, card), 1)
    if charge.pay not in _BY_POWER:
        return 1
    if stand_in := survey.state.card(card).ability("stand_in"):
        return stand_in.amount
    return card_numbers.for_purpose(survey, card, "power", _PAYING)


def candidates(survey: Survey, charge: Charge, at: Viewpoint, taken: tuple[str, ...]) -> list[str]:
    state = survey.state
    player = state.players[at.seat]
    if charge.takes_the_pick:
        return [card for card in at.cards if card not in taken]
    if charge.pay in ("plot", "top_plot", "group_card"):
        cards = state.in_hand(at.seat) if charge.pay == "group_card" else player.plots
        busy = (at.source, *taken, *at.cards, *_parties(state))
        return [card for card in cards if card not in busy]
    found = tokens.ready(state, player.in_play)
    if found and charge.who:
        found = survey.find(charge.who, at, found)
    if survey.in_force("stand_in"):
        found += _stand_ins(survey, charge, at, taken)
    return [
        card
        for card in found
        if card not in taken and worth(survey, charge, card) and shields.may_pay(survey, at, card)
    ]


def _parties(state: State) -> tuple[str, ...]:
    return (state.attack.target, state.attack.leader) if state.attack else ()


def _is_open(payer: Clause) -> bool:
    """Whether it leaves a choice of Groups, as "it or its master" does."""
    return not payer.any_kind or "overseer" in payer.relations


def _stand_ins(survey: Survey, charge: Charge, at: Viewpoint, taken: tuple[str, ...]) -> list[str]:
    """A Plot that pays for another in place of one action, unless a certain card must act."""
    state = survey.state
    if state.card(at.source).kind != "plot" or not supply.can_give(state, "plots", at.seat):
        return []
    spent = (*taken, *state.turn.used)
    if any(state.card(card).ability("stand_in") for card in spent):
        return []
    return [
        force.at.source
        for force in survey.of_seat("stand_in", at.seat)
        if any(_is_open(c) and c.least <= force.effect.amount for c in charge.who)
    ]


def first_payers(survey: Survey, charge: Charge, at: Viewpoint, able: list[str]) -> list[str]:
    """Those of the able that may pay first. A stored Plot may need its keeper's own token."""
    if charge.pay in TOKEN_CURRENCIES and (keeper := stored_plots.uninvolved(survey, at)):
        able = [card for card in able if card == keeper]
    return survey.find(charge.first, at, able) if charge.first else able


def can_pay(survey: Survey, price: Price, at: Viewpoint) -> bool:
    if not _is_one_plain_action(survey, price):
        return _covers(survey, price, at)
    ready = tokens.ready(survey.state, survey.state.players[at.seat].in_play)
    return survey.anyone(price[0].who, at, *ready)


def _is_one_plain_action(survey: Survey, price: Price) -> bool:
    """Most prices are: the token of any card that fits will do, and no effect has a say in that."""
    if len(price) != 1 or survey.state.options.simple_immunity:
        return False
    charge = price[0]
    is_plain = charge.pay == "action" and charge.amount == 1 and not (charge.first or charge.every)
    return is_plain and survey.cache.by_family.keys().isdisjoint(_ON_PRICES)


def _covers(survey: Survey, price: Price, at: Viewpoint) -> bool:
    if stored_plots.uninvolved(survey, at) and all(
        each.pay not in TOKEN_CURRENCIES for each in price
    ):
        return False
    for printed in price:
        charge = as_asked(survey, printed, at)
        if charge.pay in _DECKS:
            from_hand = due(survey, charge, at)
            count = charge.amount * _factor(survey, at) - from_hand
            if not supply.can_give(survey.state, _DECKS[charge.pay], at.seat, count):
                return False
            if from_hand and from_hand > len(candidates(survey, charge, at, ())):
                return False
        elif charge.pay == "resource_play":
            if not _may_play_a_resource(survey, at.seat):
                return False
        elif needed := due(survey, charge, at):
            if charge.pay == "plot" and _is_only_supposed(survey.state, at):
                needed += 1
            able = candidates(survey, charge, at, ())
            if not (able and first_payers(survey, charge, at, able)):
                return False
            if not _add_up_to(survey, charge, able, needed):
                return False
    return True


def _may_play_a_resource(survey: Survey, seat: int) -> bool:
    """As the automatic takeover, or for the Illuminati's token (N4.4, N4.7e)."""
    state, turn = survey.state, survey.state.turn
    if state.solo:
        return turn.phase == "main"
    if turn.seat != seat or turn.phase in ("closing", "ended"):
        return False
    root = state.players[seat].illuminati
    if turn.phase != "main":
        return not (turn.noted(seat, "no_takeover") or survey.on("no_takeover", root))
    return not turn.noted(seat, "brought_out") and bool(tokens.free(state, root))


def _use_resource_play(state: State, seat: int) -> None:
    if state.turn.phase != "main":
        state.turn.note(seat, "took_over", "no_takeover")
    elif not state.solo:
        state.turn.note(seat, "brought_out")
        tokens.spend(state, state.players[seat].illuminati)


def _is_only_supposed(state: State, at: Viewpoint) -> bool:
    """A Plot that a seat might hold, for all that its rivals know, would be one of its hand."""
    elsewhere = at.source not in state.table and state.holder(at.source) != at.seat
    elsewhere = elsewhere and not is_copy(at.source)
    return elsewhere and not state.solo and state.card(at.source).kind == "plot"


def _add_up_to(survey: Survey, charge: Charge, cards: list[str], needed: int) -> bool:
    """Only one Plot may stand in for an action."""
    stood_in = False
    for card in cards:
        stands_in = charge.pay != "plot" and survey.state.card(card).ability("stand_in") is not None
        if not (stands_in and stood_in):
            needed -= worth(survey, charge, card)
        if needed <= 0:
            return True
        stood_in = stood_in or stands_in
    return False


def is_same_for_any_pick(survey: Survey, play: Play) -> bool:
    """Whether a play that cannot be paid for on one card cannot be on any other (X6.1)."""
    return play.flat_price and not (
        survey.state.options.simple_immunity and survey.in_force("immune")
    )


def lacks_payer(survey: Survey, play: Play, source: str, seat: int) -> bool:
    """A quick test: whether a play needs an action, and no card of the right sort has one."""
    state, payers = survey.state, play.payers
    if not payers or survey.in_force("stand_in"):
        return False
    if payers == SELF:
        return source not in state.tokens
    for card in state.players[seat].in_play:
        if card in state.tokens and survey.matches(payers, card, viewpoint_at(source, seat)):
            return False
    return True


def pay(state: State, price: Price, draft: Draft) -> None:
    seat, factor = draft.at.seat, _factor(Survey(state), draft.at)
    for charge, cards in zip(price, draft.paid, strict=True):
        if charge.pay in _DECKS and (count := charge.amount * factor - len(cards)):
            zones.burn(state, _DECKS[charge.pay], count, seat, face_up=charge.face_up)
        elif charge.pay == "resource_play":
            _use_resource_play(state, seat)
        elif charge.pay == "itself":
            zones.put(state, draft.at.source, "discards", "paid", seat)
        for card in cards:
            _take_from(state, charge, card, seat)


def _take_from(state: State, charge: Charge, card: str, seat: int) -> None:
    if charge.pay in ("plot", "top_plot", "group_card"):
        zones.put(state, card, "discards", "paid", seat)
    elif state.card(card).kind == "plot":
        zones.put(state, card, "discards", "paid", seat)
        zones.burn(state, "plots", 1, seat, face_up=True)
        state.turn.used += (card,)
    else:
        for _ in range(tokens.free(state, card) if charge.pay == "all_tokens" else 1):
            tokens.spend(state, card)
