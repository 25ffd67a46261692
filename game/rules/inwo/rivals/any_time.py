"""What a seat may do on anybody's turn, beside making plays (N4.12)."""

from collections.abc import Mapping

from game.rules.core.decisions import CANCEL, Choice, Decision
from game.rules.core.engine import Answer, Question, Rulebook, Step, finish, push
from game.rules.core.verbs import Verb
from game.rules.inwo import freezes, privilege, relief, tokens, undertakings, windows, zaps, zones
from game.rules.inwo.rivals import deals, drawing, housekeeping
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Undertaking
from game.rules.inwo.survey import Survey
from game.rules.inwo.timing import Window


def free_moves(survey: Survey, seat: int) -> list[Choice]:
    """None of these is an action."""
    state = survey.state
    if freezes.grounds(state, seat):
        return []
    ready = tokens.ready(state, state.players[seat].in_play)
    return [
        *drawing.purchases(state, seat, ready),
        *housekeeping.offers(state, seat, ready),
        *deals.offers(survey, seat),
    ]


def remedies(survey: Survey, seat: int) -> list[Choice]:
    """Relief, and the end of a paralysis or of the Zaps on an Illuminati's player."""
    state = survey.state
    curable = survey.in_force("paralyze") or "zap" in state.lasting_plays().durations
    if not (curable or state.devastated) or state.turn.noted(seat, "no_acting"):
        return []
    return relief.offers(survey, seat) + (_cures(survey, seat) if curable else [])


def _cures(survey: Survey, seat: int) -> list[Choice]:
    state = survey.state
    zapped = [] if zaps.clearing_refusal(state) else zaps.zapped_seats(state)
    paralyzed = (card for force in survey.in_force("paralyze") for card in force.at.cards)
    patients = dict.fromkeys((*paralyzed, *(state.players[each].illuminati for each in zapped)))
    return [Choice("cure", card) for card in patients if _healers(state, card, seat)]


def _healers(state: State, card: str, seat: int) -> list[str]:
    """N19.3"""
    able = dict.fromkeys((state.master_of(card), state.players[seat].illuminati))
    return [each for each in able if state.controller(each) == seat and tokens.free(state, each)]


def _ask_cure(state: State, step: Step) -> Decision:
    offers = (Choice("pay", card) for card in _healers(state, step.card, step.seat))
    return state.ask("cure", *offers, CANCEL, card=step.card, seat=step.seat)


def _cure(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    state.reopen_window()
    cure = Undertaking("cure", step.seat, (choice.card,), step.card)
    undertakings.announce(state, cure, Step("cured", step.card))


def _end_ailment(state: State, step: Step) -> None:
    if not undertakings.conclude(state):
        return
    if state.card(step.card).kind == "illuminati":
        for each in zaps.on(state, state.controller(step.card)):
            zones.end(state, each.at.source, each.play, each.at.cards)
    for each in state.lasting:
        if step.card in each.at.cards and "paralyze" in state.play_of(each).kinds:
            zones.end(state, each.at.source, each.play, each.at.cards)
            return


def _in_window(survey: Survey, window: Window) -> list[Choice]:
    state, attack = survey.state, survey.state.attack
    if attack and privilege.is_outsider(survey, window.seat):
        return []
    player = state.players[window.seat]
    if not (player.plots or player.waiting or any(map(state.tokens.get, player.in_play))):
        return []
    if attack and (attack.stage != "contest" or attack.pledged):
        may_buy = attack.stage in ("declare", "contest")
        return drawing.buy_offers(state, window.seat) if may_buy else []
    return [*free_moves(survey, window.seat), *remedies(survey, window.seat)]


def _while_answering(survey: Survey, window: Window) -> list[Choice]:
    """A seat may buy a Plot in the hope of an answer (N5.5), but not while a card is drawn."""
    state = survey.state
    busy = state.looking or state.under_way("take_card", "turn_up", "drawn", "exchange")
    aimed_at = any(made.at.rival == window.seat for made in state.pending)  # N17.8
    return [] if busy or aimed_at else drawing.buy_offers(state, window.seat)


def _begin_cure(state: State, step: Step, choice: Choice) -> None:
    push(state, Step("cure", choice.card, seat=step.seat))


ANSWERS: Mapping[Verb, Answer[State]] = {
    "buy": drawing.buy,
    "handle": housekeeping.begin,
    "deal": deals.begin,
    "relief": relief.begin,
    "cure": _begin_cure,
    "play": windows.play,
}

RULES: Rulebook[State] = {
    "window": windows.question(_in_window, ANSWERS, _while_answering),
    "cured": _end_ailment,
    "cure": Question(_ask_cure, {"pay": _cure, "cancel": finish}),
}
