"""How a finished game ended, in the report's words."""

from typing import Any

from game.content.text import say
from game.rules.classic.rivals import ending as classic_ending
from game.rules.classic.servants import ending as servants_ending
from game.rules.inwo import goals as inwo_goals
from game.rules.inwo import tokens
from game.rules.inwo.state import State as InwoState
from game.rules.inwo.survey import Survey


def endings(mode: str, state: Any) -> tuple[str, ...]:
    """One for each winner, or just the reason if there is none."""
    return tuple(_ending(mode, state, seat) for seat in state.outcome.winners or (0,))


def _ending(mode: str, state: Any, seat: int) -> str:
    """The Basic Goal comes before any other."""
    if state.outcome.reason != "goal":
        return say(f"lab.ending.{state.outcome.reason}")
    if isinstance(state, InwoState):
        return _inwo_goal(state, seat)
    solo = mode == "servants"
    basic, *_ = servants_ending.standing(state) if solo else classic_ending.standing(state, seat)
    return say("lab.ending.basic" if basic.met else "lab.ending.special")


def _inwo_goal(state: InwoState, seat: int) -> str:
    """The rules fold the Basic Goal into a Special Goal that counts Groups; this parts them."""
    standing, player = inwo_goals.standing(state, seat), state.players[seat]
    card = next(each.card for each in standing if each.wins)
    if card not in ("", player.illuminati):
        return state.card(card).name
    count = standing[0]
    if not (count.wins and _plain_count(state, seat) >= count.counts[0].need):
        return say("lab.ending.special")
    discounted = any(each.met and each.goal.discount for each in standing)
    return say("lab.ending.discounted" if discounted else "lab.ending.basic")


def _plain_count(state: InwoState, seat: int) -> int:
    """With nothing counted twice (N21.10)."""
    survey, cards = Survey(state, "goals"), state.players[seat].structure.nodes
    return sum(not (tokens.stricken(state, c) or survey.has("uncounted", c)) for c in cards)
