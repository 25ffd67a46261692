"""A lasting Plot that moves on to a new Group as each turn starts, until all have had it."""

from game.rules.core.decisions import DONE, Choice, Decision, Reason, because
from game.rules.core.engine import Question, Rulebook, Step
from game.rules.core.events.inwo import EffectBegan
from game.rules.inwo import shields, zones
from game.rules.inwo.effects.deed import Handler
from game.rules.inwo.grammar import Effect
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Lasting, Viewpoint
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import Kind


def due(state: State, seat: int) -> list[Step]:
    """With shared phases the turn starts once, with its first seat."""
    if "spread" not in state.lasting_plays().kinds:
        return []
    if state.shared_turns and seat != state.turn.order[0]:
        return []
    catching = (each for each in state.lasting if "spread" in state.play_of(each).kinds)
    return [Step("spread", each.at.source) for each in catching]


def _refusal(survey: Survey, effect: Effect, at: Viewpoint) -> Reason | None:
    """A card that the effect is `like` keeps its whole structure safe."""
    structure = survey.state.structure_of(at.cards[0])
    guards = survey.find(effect.like, at, structure.groups) if structure and effect.like else []
    return because("immune", guards[0]) if guards else None


def _case(state: State, plot: str) -> Lasting | None:
    return next((each for each in state.lasting if each.at.source == plot), None)


def _ask(state: State, step: Step) -> Decision:
    if (case := _case(state, step.card)) is None:
        return state.ask("spread", DONE)
    survey, play = Survey(state), state.play_of(case)
    effect, owner = play.effect("spread"), state.controller(case.at.cards[0])
    assert effect is not None
    at = case.at._replace(seat=state.turn.seat if owner == NOBODY else owner)
    offers = [
        Choice("pick", card)
        for card in survey.find(play.pick, at)
        if card not in (*case.past, *case.at.cards)
        and shields.reaches(survey, at, card)
        and not _refusal(survey, effect, at.picking(card))
    ]
    return state.ask("spread", *offers or [DONE], card=step.card, seat=at.seat)


def _pass_on(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    if (case := _case(state, step.card)) is None:
        return
    zones.end(state, step.card, case.play, case.at.cards)
    if choice.card:
        past, lasts = case.past + case.at.cards, state.play_of(case).lasts
        state.lasting += (case._replace(at=case.at.picking(choice.card), past=past),)
        state.emit(
            EffectBegan(event="effect_began", card=step.card, cards=[choice.card], lasts=lasts)
        )


HANDLERS: dict[Kind, Handler] = {"spread": Handler(refusal=_refusal)}
RULES: Rulebook[State] = {"spread": Question(_ask, {"pick": _pass_on, "done": _pass_on})}
