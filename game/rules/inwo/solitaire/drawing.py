"""Cards leave the two decks of fifteen by an effect (L2.8c)."""

from game.rules.core.decisions import DONE, Choice, Decision
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.core.events.inwo import CardsTurned
from game.rules.inwo import zones
from game.rules.inwo.effects.decks import drawable
from game.rules.inwo.solitaire.choosing import ONE_OF_TWO
from game.rules.inwo.state import State


def _ask_draw(state: State, step: Step) -> Decision:
    offers = (Choice("draw", option=deck) for deck in drawable(state, step.using, step.seat))
    return state.ask("draw", DONE, *offers, card=step.card)


def _draw(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    more = [step._replace(number=step.number - 1)] if step.number > 1 else []
    dealing = Step("deal_plot" if choice.option == "plots" else "vet_targets")
    push(state, Step("look", using=choice.option), Step("turned"), dealing, *more)


def _land(state: State, step: Step) -> None:
    zones.put(state, step.card, "turned" if step.using == "plots" else "target", "drawn")
    if step.number == ONE_OF_TWO:
        state.turn.pair += (step.card,)


RULES: Rulebook[State] = {
    "draw": Question(_ask_draw, {"done": finish, "draw": _draw}),
    "land": _land,
    "turned": lambda state, step: state.emit(
        CardsTurned(event="cards_turned", flip=step.using == "flip")
    ),
}
