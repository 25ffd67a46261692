"""Illuminati tokens in deals. An Illuminati on the table between two seats stands for one."""

from game.rules.core.events import BANK
from game.rules.inwo import tokens
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY
from game.rules.inwo.survey import Survey


def is_token(state: State, card: str) -> bool:
    return state.card(card).kind == "illuminati" and state.controller(card) != NOBODY


def _spare(survey: Survey, seat: int) -> str:
    """The name of a card whose extra token is still to be passed on, after the token step."""
    state, turn = survey.state, survey.state.turn
    if turn.seat != seat or turn.phase != "main" or turn.noted(seat, "began"):
        return ""
    names = (
        state.card(f.at.source).name for f in survey.of_seat("barter", seat) if f.effect.further
    )
    return next((name for name in names if (seat, name) not in turn.played_once), "")


def goods(state: State, giver: int, taker: int) -> list[str]:
    if "barter" not in state.pack.words:
        return []
    survey, root = Survey(state), state.players[giver].illuminati
    dealers = {force.at.seat for force in survey.in_force("barter") if not force.effect.further}
    own = dealers & {giver, taker} and tokens.free(state, root)
    return [root] if own or _spare(survey, giver) else []


def pass_token(state: State, giver: int, taker: int) -> None:
    source, target = (state.players[seat].illuminati for seat in (giver, taker))
    if name := _spare(Survey(state), giver):
        state.turn.played_once += ((giver, name),)
        tokens.move(state, BANK, target, "granted")
    elif source in state.tokens:
        tokens.move(state, source, target, "granted")
