"""Every family's handlers and steps, in one place."""

from game.rules.core.engine import Rulebook
from game.rules.inwo.effects import (
    action_tokens,
    cancels,
    changes,
    compelling,
    contagion,
    decks,
    dice,
    exposing,
    fishing,
    forfeits,
    hindering,
    interference,
    meddling,
    pooling,
    redrawing,
    replacing,
    sending,
    spying,
    strikes,
    structure,
    theft,
    turns,
)
from game.rules.inwo.effects.deed import Handler
from game.rules.inwo.state import State
from game.rules.inwo.vocabulary import Kind

_HANDLERS: dict[Kind, Handler] = {
    **action_tokens.HANDLERS,
    **changes.HANDLERS,
    **contagion.HANDLERS,
    **decks.HANDLERS,
    **cancels.HANDLERS,
    **dice.HANDLERS,
    **strikes.HANDLERS,
    **structure.HANDLERS,
    **interference.HANDLERS,
    **hindering.HANDLERS,
    **meddling.HANDLERS,
    **pooling.HANDLERS,
    **replacing.HANDLERS,
    **exposing.HANDLERS,
    **redrawing.HANDLERS,
    **sending.HANDLERS,
    **compelling.HANDLERS,
    **fishing.HANDLERS,
    **forfeits.HANDLERS,
    **spying.HANDLERS,
    **theft.HANDLERS,
    **turns.HANDLERS,
}
_NOTHING_TO_DO = Handler()
AIMED_AT_RIVALS = frozenset(kind for kind, each in _HANDLERS.items() if each.fits_rival)

RULES: Rulebook[State] = {
    **action_tokens.RULES,
    **cancels.RULES,
    **contagion.RULES,
    **decks.RULES,
    **meddling.RULES,
    **pooling.RULES,
    **exposing.RULES,
    **redrawing.RULES,
    **sending.RULES,
    **fishing.RULES,
    **forfeits.RULES,
    **spying.RULES,
    **theft.RULES,
}


def handler(kind: Kind) -> Handler:
    return _HANDLERS.get(kind, _NOTHING_TO_DO)
