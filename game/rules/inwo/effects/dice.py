"""Effects that change the dice, or roll them again (N11.14)."""

from game.rules.core.chance import DIE_FACES
from game.rules.core.decisions import Reason
from game.rules.core.events.common import RollChanged
from game.rules.core.events.inwo import DiceRolled
from game.rules.inwo import attacks, luck
from game.rules.inwo.effects.deed import Handler
from game.rules.inwo.grammar import Effect
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Draft, Roll, Viewpoint
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import Kind


def _current_roll(state: State) -> Roll:
    assert state.roll is not None
    return state.roll


def changed_total(roll: Roll, effect: Effect, option: str) -> int:
    total = effect.amount if effect.kind == "set_roll" else roll.total + int(option)
    return min(max(total, roll.dice), roll.dice * DIE_FACES)


def _change_roll(state: State, effect: Effect, made: Draft) -> None:
    roll = _current_roll(state)
    state.roll = roll._replace(total=changed_total(roll, effect, made.at.option))
    state.emit(RollChanged(event="roll_changed", card=made.at.source, roll=state.roll.total))


def shifts(survey: Survey, effect: Effect, at: Viewpoint) -> list[str]:
    """A second figure, the margin, applies where a Group like the one named is in the attack."""
    attack, sizes = survey.state.attack, [effect.amount]
    if attack and attack.rolled and effect.like:
        parties = (attack.target, *attack.attackers, *attack.on_side("oppose"))
        if survey.find(effect.like, at, parties):
            sizes.append(effect.margin)
    return [f"{sign * size:+}" for sign in (-1, 1) for size in sizes]


def throw(state: State, seat: int, count: int, card: str) -> None:
    dice = [state.chance.die() for _ in range(count)]
    state.roll = Roll(seat, count, sum(dice), card)
    state.emit(DiceRolled(event="dice_rolled", card=card, dice=dice, roll=sum(dice), reveals=True))


def _reroll(state: State, effect: Effect, _made: Draft) -> None:
    roll = _current_roll(state)
    if roll.card:
        throw(state, roll.seat, roll.dice, roll.card)
    else:
        attacks.throw(state)
    state.roll = _current_roll(state)._replace(final=effect.kind == "final_reroll")
    luck.answer_the_dice(state)


def _roll_refusal(survey: Survey, _effect: Effect, _at: Viewpoint) -> Reason | None:
    attack = survey.state.attack
    settled = _current_roll(survey.state).final or (attack and attack.foiled)
    return Reason("roll_stands") if settled else None


HANDLERS: dict[Kind, Handler] = {
    "set_roll": Handler(_change_roll, _roll_refusal),
    "shift_roll": Handler(_change_roll, _roll_refusal, shifts),
    "reroll": Handler(_reroll, _roll_refusal),
    "final_reroll": Handler(_reroll, _roll_refusal),
}
