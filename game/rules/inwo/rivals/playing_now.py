"""A Plot that a card has played at once: a player's own, or else discarded; or a copy."""

from game.rules.core.decisions import DONE, NO_QUESTION, Choice, Decision
from game.rules.core.engine import Question, Rulebook, Step, finish
from game.rules.inwo import playable, windows, zones
from game.rules.inwo.cards import copy_of, is_copy
from game.rules.inwo.effects import compelling
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Viewpoint
from game.rules.inwo.survey import Survey


def _ask_original(state: State, step: Step) -> Decision:
    cards = compelling.copiable(Survey(state), Viewpoint(step.card, step.seat, rival=step.owner))
    offers = [Choice("pick", card) for card in cards] or [DONE]
    return state.ask("copy_plot", *offers, card=step.card, seat=step.seat)


def _copy(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    original = state.card(choice.card)
    if original.plays:
        compelling.play_now(state, copy_of(original), step.seat)
    else:
        zones.put(state, copy_of(original), "table", "played", step.seat)
        state.turn.used += (copy_of(original),)


def _ask(state: State, step: Step) -> Decision:
    card, seat = step.card, step.seat
    if not is_copy(card) and state.holder(card) != seat:
        return NO_QUESTION
    window = windows.borrowed(state, step.using, seat, step.owner)
    in_time = step.using != "attack" or state.attack
    is_plot = state.card(card).kind == "plot"  # a spare Illuminati has no abilities in hand
    plays = playable.allowed(Survey(state), window, [card] if in_time and is_plot else [])
    choices = (DONE if is_copy(card) else Choice("discard", card), *plays)
    return Decision(
        "use_copy" if is_copy(card) else "use_or_lose",
        (seat,),
        choices,
        card,
        step.using,
        owner=step.owner,
    )


def _discard(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    zones.put(state, choice.card, "discards", "thrown_away", step.seat)


RULES: Rulebook[State] = {
    "copy_plot": Question(_ask_original, {"pick": _copy, "done": finish}),
    "play_now": Question(_ask, {"play": windows.play, "discard": _discard, "done": finish}),
}
