"""What a seat can do in its main phase, or in its go of a shared one (N4.7, P2.1)."""

from collections.abc import Mapping

from game.rules.core.decisions import Choice, Reason, because, each_offered
from game.rules.core.engine import Answer, Rulebook, Step, push
from game.rules.core.verbs import Verb
from game.rules.inwo import freezes, moving, playable, tokens, undertakings, zones
from game.rules.inwo.effects.decks import drawable
from game.rules.inwo.rivals import any_time, beginning, drawing, targets
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Note, Undertaking
from game.rules.inwo.survey import Survey
from game.rules.inwo.timing import window_at

END_TURN = Choice("end_turn")
BUY_GROUP = Choice("buy_group")


def once_a_turn_refusal(state: State, note: Note) -> Reason | None:
    """Both are paid for by the Illuminati (N4.7e, f)."""
    root = state.active.illuminati
    if state.turn.noted(state.turn.seat, note):
        return because(note)
    return None if tokens.free(state, root) else because("no_token", root)


def _purchases(survey: Survey) -> list[Choice]:
    """A Resource may come from the uncontrolled area too (N24.9)."""
    state, seat = survey.state, survey.state.turn.seat
    held = (*state.active.waiting, *state.uncontrolled)
    found = [
        offer
        for card in (() if once_a_turn_refusal(state, "brought_out") else held)
        if state.card(card).kind == "resource" and not zones.entry_refusal(state, card, seat)
        for offer in beginning.entrances(survey, "bring_out", card, seat)
    ]
    may_buy = not once_a_turn_refusal(state, "bought_group") and drawable(state, "groups", seat)
    return [*found, *([BUY_GROUP] if may_buy else [])]


def offers(state: State) -> list[Choice]:
    survey, seat, turn = Survey(state), state.turn.seat, state.turn
    if state.active.out or turn.noted(seat, "no_claim"):
        return []
    plays = playable.offers(survey, window_at(turn.phase, seat))
    if turn.phase != "main":
        return plays
    if turn.noted(seat, "no_acting"):
        return any_time.free_moves(survey, seat)
    return [
        *each_offered("lead", *targets.leaders(state, seat)),
        *each_offered("move", *moving.movable(state)),
        *(() if freezes.grounds(state, seat) else moving.link_offers(survey)),
        *_purchases(survey),
        *plays,
        *any_time.remedies(survey, seat),
        *any_time.free_moves(survey, seat),
    ]


def _bring_out(state: State, step: Step, choice: Choice) -> None:
    shown = "" if choice.option == beginning.HIDDEN else choice.card
    if shown in state.active.waiting:
        zones.expose(state, shown)
    purchase = Undertaking("bring_out", step.seat, (state.active.illuminati,), shown)
    undertakings.announce(
        state, purchase, Step("brought_out", choice.card, choice.option, step.seat)
    )


def _bring_in(state: State, step: Step) -> None:
    """A cancelled purchase may be tried again (N17.6)."""
    if undertakings.conclude(state):
        state.turn.note(step.seat, "brought_out")
        beginning.bring_in(state, Choice("bring_out", step.card, option=step.using), step.seat)


def _buy_group(state: State, step: Step, _choice: Choice) -> None:
    purchase = Undertaking("buy_group", step.seat, (state.active.illuminati,))
    undertakings.announce(state, purchase, Step("bought_group", seat=step.seat))


def _draw_group(state: State, step: Step) -> None:
    if undertakings.conclude(state):
        state.turn.note(step.seat, "bought_group")
        deck = "plots" if drawable(state, "groups", step.seat) == ["plots"] else "groups"
        push(state, *drawing.one_card(deck, step.seat))


RULES: Rulebook[State] = {"brought_out": _bring_in, "bought_group": _draw_group}

ANSWERS: Mapping[Verb, Answer[State]] = {
    "lead": targets.lead,
    "move": moving.begin_move,
    "link": moving.link,
    "bring_out": _bring_out,
    "buy_group": _buy_group,
    **any_time.ANSWERS,
}
