"""`compel`: a rival's Plot is played at once, by that rival or as a copy."""

from game.rules.core.engine import Step, push
from game.rules.inwo import goals, zones
from game.rules.inwo.cards import copy_of
from game.rules.inwo.effects import exposing, holdings
from game.rules.inwo.effects.deed import Handler, afterwards
from game.rules.inwo.grammar import Effect
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Draft, Viewpoint
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import Kind

_QUESTIONS = ("window", "turn", "go", "closing", "allowance", "takeover", "hand_limit", "play_now")


def play_now(state: State, card: str, seat: int) -> None:
    """Once the resolving play is over, in the window in which that was made."""
    step = next((each for each in reversed(state.steps) if each.name in _QUESTIONS), None)
    moment, owner = "knock", NOBODY
    if step and step.name in ("window", "play_now"):
        moment, owner = step.using, step.owner
    elif step and step.name in ("turn", "go") and step.seat == seat:
        moment = state.turn.phase
    afterwards(state, Step("play_now", card, moment, seat, owner=owner))


def copiable(survey: Survey, at: Viewpoint) -> list[str]:
    """One copy of a Plot can be on the table at a time."""
    state = survey.state
    shown = (card for card in state.players[at.rival].plots if card in state.exposed)
    plots = (card for card in shown if state.card(card).kind == "plot")
    return [
        card
        for card in plots
        if copy_of(state.card(card)) not in state.table
        and (state.card(card).plays or _would_win(state, card, at.seat))
    ]


def _would_win(state: State, goal: str, seat: int) -> bool:
    """Nobody wins in the first round (N21.3)."""
    trial = state.copy()
    trial.table[goal] = seat
    trial.turn.used += (goal,)
    standing = goals.standing(trial, seat)
    return state.turn.round > 1 and any(each.wins for each in standing if each.card == goal)


def _compel(state: State, effect: Effect, made: Draft) -> None:
    at = made.at
    if effect.source == "exposed":
        push(state, Step("copy_plot", at.source, seat=at.seat, owner=at.rival))
        return
    for card in holdings.at_random(state, holdings.loose_plots(state, at.rival), 1):
        printed = state.card(card)
        if printed.ability("flaunt"):
            exposing.expose_by_choice(state, card, at.rival)
        zones.expose(state, card, reason="spied")
        if printed.kind != "plot" or not printed.goals:
            play_now(state, card, at.rival)


def _fits(survey: Survey, effect: Effect, at: Viewpoint) -> bool:
    if effect.source == "exposed":
        return bool(copiable(survey, at))
    return holdings.has_any(survey, effect, at)


HANDLERS: dict[Kind, Handler] = {"compel": Handler(_compel, fits_rival=_fits)}
