"""What the rules need to know of each effect that a play can have."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.rules.core.decisions import Reason
from game.rules.core.engine import Step
from game.rules.inwo import shields
from game.rules.inwo.grammar import Effect, Play
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Draft, Viewpoint
from game.rules.inwo.survey import Survey


class Handler(NamedTuple):
    do: Callable[[State, Effect, Draft], None] | None = None
    # Why it would come to nothing, given the cards picked so far.
    refusal: Callable[[Survey, Effect, Viewpoint], Reason | None] | None = None
    # The ways in which it can be done, if its player must say.
    options: Callable[[Survey, Effect, Viewpoint], Sequence[str]] | None = None
    # For one that is aimed at a rival: whether the seat in the viewpoint is worth aiming at.
    fits_rival: Callable[[Survey, Effect, Viewpoint], bool] | None = None

    def aims_at_rival(self, effect: Effect) -> bool:
        """A look at the top of a deck asks which deck as it takes effect."""
        at_any_deck = effect.kind == "see" and effect.source == "top"
        return bool(self.fits_rival) and not (effect.whose or at_any_deck)


def affected(survey: Survey, effect: Effect, at: Viewpoint) -> list[str]:
    sight = dict.fromkeys((*survey.in_play(), *survey.state.table, *at.cards))
    found = survey.find(effect.who, at, sight)
    return [card for card in found if card in at.cards or shields.reaches(survey, at, card)]


def play_with(state: State, effect: Effect, at: Viewpoint) -> Play:
    """The play that an effect belongs to."""
    plays = state.card(at.source).plays
    return next(play for play in plays if any(each is effect for each in play.does))


def remember(state: State, card: str) -> None:
    """Add a card to those that the resolving play has picked."""
    *earlier, made = state.pending
    state.pending = (*earlier, made._replace(at=made.at._replace(cards=(*made.at.cards, card))))


def afterwards(state: State, *steps: Step) -> None:
    """Schedule steps for when the play that is resolving is over."""
    place = state.last_step("resolved")
    state.steps[place:place] = reversed(steps)
