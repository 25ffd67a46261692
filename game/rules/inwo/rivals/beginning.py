"""The beginning of a turn: draws, the automatic takeover, and tokens (N4.2 to N4.6, P1)."""

from game.rules.core.branches import arrow_of, placement
from game.rules.core.decisions import DONE, Choice, Decision, Reason, because, offered
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.core.events.inwo_rivals import SeatTaken, TakeoverAnnounced
from game.rules.core.verbs import Verb
from game.rules.inwo import (
    freezes,
    joining,
    moving,
    playable,
    token_step,
    tokens,
    triggers,
    vacancies,
    zones,
)
from game.rules.inwo.effects import contagion
from game.rules.inwo.effects.decks import drawable
from game.rules.inwo.rivals import any_time, drawing
from game.rules.inwo.state import State, window
from game.rules.inwo.state_parts import Attack
from game.rules.inwo.survey import Survey
from game.rules.inwo.timing import window_at
from game.rules.inwo.windows import DETOURS

HIDDEN = "hidden"


def phases(seat: int) -> list[tuple[Step, ...]]:
    """A seat's part of each phase, in order."""
    parts = [
        (
            Step("opening", seat=seat),
            Step("allowance", using="plots", seat=seat),
            Step("start", seat=seat),
        ),
        (Step("allowance", using="groups", seat=seat),),
        (Step("takeover", seat=seat),),
        (Step("tokens", seat=seat),),
    ]
    return [(Step("take_seat", seat=seat), *part) for part in parts]


def _take_seat(state: State, step: Step) -> None:
    if state.turn.seat != step.seat:
        state.turn.seat = step.seat
        state.emit(SeatTaken(event="seat_taken", seat=step.seat))


def _open(state: State, step: Step) -> None:
    push(state, *contagion.due(state, step.seat), *triggers.due(state, "opening", step.seat))


def _meanwhile(survey: Survey, seat: int) -> list[Choice]:
    plays = playable.offers(survey, window_at("start", seat))
    return plays + any_time.free_moves(survey, seat)


def _ask_allowance(state: State, step: Step) -> Decision:
    """Whatever must come before the Group can be done before the Plot."""
    deck, seat = step.using, step.seat
    draw = [offered("draw", option=each) for each in drawable(state, deck, seat)]
    if state.players[seat].out:
        return state.ask("allowance", DONE)
    if deck == "groups":
        return Decision("draw", (seat,), (*draw, DONE), routine=True)
    others = drawing.rivals_buy_offers(state, seat) if draw else []
    own = _meanwhile(Survey(state), seat)
    return state.ask("allowance", *draw, DONE, *own, *others, moment="start")


def _draw(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    push(state, *drawing.one_card(choice.option, step.seat))


def takeover_refusal(survey: Survey, card: str, seat: int) -> Reason | None:
    state = survey.state
    if card in state.turn.resting:
        return because("botched", card)
    if refusal := zones.entry_refusal(state, card, seat):
        return refusal
    if state.card(card).kind != "group":
        return None
    if not vacancies.has_room(state, seat, card):
        return because("structure_full")
    return joining.ban(survey, Attack("control", seat, card))


def entrances(survey: Survey, verb: Verb, card: str, seat: int) -> list[Choice]:
    """A Resource may lie face down, if its player has somewhere to keep it."""
    hideable = survey.state.card(card).kind == "resource" and survey.of_seat("hide_resources", seat)
    return [offered(verb, card), *([offered(verb, card, option=HIDDEN)] if hideable else [])]


def bring_in(state: State, choice: Choice, seat: int) -> None:
    if choice.option == HIDDEN:
        zones.put(state, choice.card, "stash", "stashed", seat)
    else:
        moving.take_resource(state, choice.card, seat)


def _is_denied_takeover(survey: Survey, seat: int) -> bool:
    root = survey.state.players[seat].illuminati
    return bool(survey.on("no_takeover", root)) or freezes.grounds(survey.state, seat)


def _ask_takeover(state: State, step: Step) -> Decision:
    survey, seat, player = Survey(state), step.seat, state.players[step.seat]
    if player.out or state.turn.noted(seat, "no_takeover"):
        return state.ask("takeover", DONE)
    offers = [
        offer
        for card in (() if _is_denied_takeover(survey, seat) else player.waiting)
        if takeover_refusal(survey, card, seat) is None
        for offer in entrances(survey, "take_over", card, seat)
    ]
    others = [] if step.using else _meanwhile(survey, seat)
    return Decision("takeover", (seat,), (DONE, *offers, *others), moment="start", discreet=True)


def _take_over(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    card, seat = choice.card, step.seat
    if state.card(card).kind == "resource":
        state.turn.note(seat, "took_over")
        push(state, *_first_token(step, card))
        bring_in(state, choice, seat)
        _serve_illuminati(state, card, seat)
        return
    state.turn.takeover = card
    zones.expose(state, card)
    state.emit(TakeoverAnnounced(event="takeover_announced", card=card, seat=seat))
    push(state, window("rival_takeover", card, seat), step._replace(name="taken_over", card=card))


def _serve_illuminati(state: State, card: str, seat: int) -> None:
    """A new Resource is the Illuminati's (N7.2), in time for any token that it can give that."""
    player = state.players[seat]
    gives = card in player.resources and state.card(card).ability("extra_token")
    if gives and player.illuminati in moving.hosts(Survey(state), card):
        zones.set_link(state, card, player.illuminati)


def _first_token(step: Step, card: str) -> list[Step]:
    """A second takeover is made after the token step, which it must catch up with."""
    return [Step("tokens", card, seat=step.seat)] if step.using else []


def _stands(state: State, step: Step) -> bool:
    return state.turn.takeover == step.card and state.holder(step.card) == step.seat


def _ask_arrow(state: State, step: Step) -> Decision:
    arrows = vacancies.open_arrows(state, step.seat, step.card) if _stands(state, step) else []
    offers = [placement(step.card, arrow) for arrow in arrows] or [DONE]
    return state.ask("place", *offers, card=step.card, seat=step.seat)


def _find_no_arrow(state: State, step: Step, _choice: Choice) -> None:
    state.steps.pop()
    if _stands(state, step) and vacancies.may_be_foisted(state, step.card, step.seat):
        state.turn.takeover = ""
        state.turn.note(step.seat, "took_over")
        push(state, Step("new_host", step.card, seat=step.seat))


def _place(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    state.turn.takeover = ""
    state.turn.note(step.seat, "took_over")
    push(state, *_first_token(step, step.card))
    moving.seat_group(state, step.card, arrow_of(choice), "taken_over")


def _hand_out_tokens(state: State, step: Step) -> None:
    """N4.5, N23.3"""
    if token_step.is_put_off(state, step):
        return
    survey, seat, player = Survey(state), step.seat, state.players[step.seat]
    for card in player.in_play:
        due = tokens.income(survey, card) if step.card in ("", card) else 0
        if card == player.illuminati:
            if state.turn.noted(seat, "no_illuminati_token"):
                due = 0
            elif state.options.players == 2 and state.turn.noted(seat, "took_over"):
                due = max(due - 1, 0)
        tokens.give_income(survey, card, due)
    token_step.close(state, seat)


RULES: Rulebook[State] = {
    "take_seat": _take_seat,
    "allowance": Question(
        _ask_allowance, {"draw": _draw, "done": finish, **any_time.ANSWERS}, DETOURS
    ),
    "opening": _open,
    "start": lambda state, step: push(state, *triggers.due(state, "start", step.seat)),
    "takeover": Question(
        _ask_takeover, {"take_over": _take_over, "done": finish, **any_time.ANSWERS}, DETOURS
    ),
    "taken_over": Question(_ask_arrow, {"place": _place, "done": _find_no_arrow}),
    "tokens": _hand_out_tokens,
}
