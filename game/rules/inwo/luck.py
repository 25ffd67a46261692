"""What cards make of the dice as they fall, before anybody can change the roll."""

from collections.abc import Iterator

from game.rules.core import sums
from game.rules.core.engine import Step, push
from game.rules.core.sums import Term
from game.rules.inwo import joining, triggers
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Attack
from game.rules.inwo.survey import Survey


def terms(survey: Survey, attack: Attack) -> Iterator[Term]:
    """Rows that add nothing to the sum, but change which rolls succeed."""
    for force in joining.applying(survey, "steady", attack)[:1]:
        yield Term("strength", sums.STEADY, 0, (force.at.source,))
    state = survey.state
    if attack.rolled or "rolled" not in state.pack.triggering:
        return
    for card in dict.fromkeys(attack.on_side("lead", "aid")):
        effects = (e for play in state.card(card).plays if play.automatic for e in play.does)
        if any(e.kind == "set_roll" and sums.ROLLS[0] in e.rolls for e in effects):
            yield Term("strength", sums.JINXED, 0, (card,))


def answer_the_dice(state: State) -> None:
    """Set off the cards that wait for the natural roll that has just been made."""
    if (roll := state.roll) and "rolled" in state.pack.triggering:
        due = triggers.due(state, "rolled", roll.seat)
        push(state, *(step for step in due if _waits_for(state, step, roll.total)))


def _waits_for(state: State, trigger: Step, total: int) -> bool:
    effects = state.card(trigger.card).plays[trigger.number].does
    return any(total in effect.rolls or not effect.rolls for effect in effects)
