"""`redraw`: a player gives up cards, and gets as many new ones."""

from game.rules.core.decisions import Reason
from game.rules.core.engine import Rulebook, Step, push
from game.rules.inwo import zones
from game.rules.inwo.effects import decks, holdings, sending
from game.rules.inwo.effects.deed import Handler
from game.rules.inwo.grammar import Effect
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Draft, Viewpoint
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import NO_LIMIT, Kind


def _redraw(state: State, effect: Effect, made: Draft) -> None:
    at = made.at
    if effect.source == "paid":
        _draw(state, at.source, effect.deck, at.seat, min(len(made.payers), effect.until))
        return
    cards = holdings.in_reach(Survey(state), effect, at, at.seat)
    if effect.optional:
        push(state, Step("draw_again", at.source, seat=at.seat, number=len(cards)))
        sending.offer(state, "shed", at, cards, NO_LIMIT)
        return
    for card in cards:
        zones.put_in_deck(state, card, at.seat, 0)
    deck = list(state.deck(effect.deck, at.seat))
    state.chance.cards.shuffle(deck)
    state.set_deck(effect.deck, tuple(deck), at.seat)
    if effect.source == "uncontrolled":
        sending.turn_up(state, len(cards), at.seat)
    else:
        _draw(state, at.source, effect.deck, at.seat, len(cards) - effect.amount)


def _draw_again(state: State, step: Step) -> None:
    """The step's number is how many Group cards there were."""
    lost = step.number - len(holdings.group_cards(state, step.seat))
    _draw(state, step.card, "groups", step.seat, lost)


def _draw(state: State, source: str, deck: str, seat: int, count: int) -> None:
    if count > 0:
        push(state, Step("draw", source, deck, seat, count))


def _refusal(survey: Survey, effect: Effect, at: Viewpoint) -> Reason | None:
    if effect.source != "paid" and not holdings.in_reach(survey, effect, at, at.seat):
        return Reason("nothing_to_pick")
    if survey.state.solo and (survey.state.attack or survey.state.turned):  # N24.8, L2.8g
        return Reason("not_now")
    if effect.to == "deck":  # there will be cards to draw
        return None
    return decks.draw_refusal(survey, Effect("draw", deck=effect.deck), at)


HANDLERS: dict[Kind, Handler] = {"redraw": Handler(_redraw, _refusal)}

RULES: Rulebook[State] = {"draw_again": _draw_again}
