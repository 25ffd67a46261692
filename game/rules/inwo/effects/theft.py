"""Effects that take the top of a rival's deck, or a card that a rival has let slip."""

from game.rules.core.decisions import DONE, Choice, Decision
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.inwo import shields, supply
from game.rules.inwo.effects import exposing, holdings, sending
from game.rules.inwo.effects.deed import Handler
from game.rules.inwo.grammar import Effect
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Draft, Viewpoint
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import Kind

_LEAST_WINNING_ROLL = 7
_STAKES = ("1", "2", "3")


def _take_top_plots(state: State, seat: int, victim: int, count: int) -> None:
    """The victim sees what is taken from a deck of their own (N1.13)."""
    if not state.turn.noted(seat, "no_plots"):
        for card in supply.top(state, "plots", victim, count):
            holdings.take(state, card, seat)


def _is_taxable(survey: Survey, _effect: Effect, at: Viewpoint) -> bool:
    state = survey.state
    exempt = shields.is_exempt(survey, at.rival, at.source)
    reachable = shields.reaches(survey, at, state.players[at.rival].illuminati)
    may_draw = not state.turn.noted(at.seat, "no_plots")
    return reachable and may_draw and not exempt and supply.can_give(state, "plots", at.rival)


def _taxable(state: State, effect: Effect, at: Viewpoint) -> list[int]:
    survey = Survey(state)
    rivals = state.rivals_of(at.seat)
    return [seat for seat in rivals if _is_taxable(survey, effect, at._replace(rival=seat))]


def _steal_top(state: State, effect: Effect, made: Draft) -> None:
    at, everyone = made.at, Survey(state).has("tax_everyone", made.at.source)
    for victim in _taxable(state, effect, at) if everyone else [at.rival]:
        _take_top_plots(state, at.seat, victim, 1)
    push(state, *[Step("another_deck", at.source, seat=at.seat)] * (effect.amount - 1))


def _ask_another(state: State, step: Step) -> Decision:
    seats = _taxable(state, Effect("steal_top_plots"), state.pending[-1].at)
    offers = [Choice("rival", option=str(seat)) for seat in seats] or [DONE]
    return state.ask("rival", *offers, card=step.card, seat=step.seat)


def _from_another(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    _take_top_plots(state, step.seat, int(choice.option), 1)


def _has_deck(survey: Survey, effect: Effect, at: Viewpoint) -> bool:
    return supply.can_give(survey.state, effect.deck, at.rival)


def _wager(state: State, _effect: Effect, made: Draft) -> None:
    at = made.at
    winner, loser = (at.seat, at.rival) if at.roll >= _LEAST_WINNING_ROLL else (at.rival, at.seat)
    _take_top_plots(state, winner, loser, int(at.option))


def _steal_subject(state: State, _effect: Effect, made: Draft) -> None:
    """A Plot that was just drawn or discarded unseen is not named, so it is found by its place."""
    card = made.subject
    if not card and "rival_discard" in state.play_of(made).when:
        if not (card := holdings.last_unseen_plot(state)):
            return
    elif not card:
        place = state.last_step("drawn")
        card, state.steps[place] = state.steps[place].card, state.steps[place]._replace(number=1)
    if not any(each.at.source == card for each in state.lasting):  # it is in force from before
        holdings.take(state, card, made.at.seat)


def _robber(state: State, card: str) -> int:
    """Others may have made plays since the attack, so the card itself tells best."""
    credit = next((each.credit for each in state.fallen if each.card == card), NOBODY)
    seats = (credit, state.controller(card), *state.turn.aggressors)
    return next((seat for seat in seats if seat != NOBODY), NOBODY)


def _revenge(state: State, effect: Effect, made: Draft) -> None:
    robber = _robber(state, made.subject)
    if robber in (NOBODY, made.at.seat):
        return
    if shields.reaches(Survey(state), made.at, state.players[robber].illuminati):
        push(state, Step("revenge", made.at.source, "", made.at.seat, effect.amount, robber))


def _ask_revenge(state: State, step: Step) -> Decision:
    offers = (Choice("option", option=each) for each in ("steal", "expose"))
    return state.ask("revenge", *offers, card=step.card, seat=step.seat)


def _avenge(state: State, step: Step, choice: Choice) -> None:
    """Where it would take more than one Plot, exposing them also costs the rival one."""
    state.steps.pop()
    if choice.option == "steal":
        _take_top_plots(state, step.seat, step.owner, step.number)
        return
    exposing.expose_all(state, step.owner)
    if step.number > 1:
        at = Viewpoint(step.card, step.seat, rival=step.owner)
        sending.send_from(state, Effect("send", source="exposed"), at, step.owner)


HANDLERS: dict[Kind, Handler] = {
    "steal_top_plots": Handler(_steal_top, fits_rival=_is_taxable),
    "wager": Handler(_wager, options=lambda *_: _STAKES, fits_rival=_has_deck),
    "steal_subject": Handler(_steal_subject),
    "revenge": Handler(_revenge),
}

RULES: Rulebook[State] = {
    "another_deck": Question(_ask_another, {"rival": _from_another, "done": finish}),
    "revenge": Question(_ask_revenge, {"option": _avenge}),
}
