"""Effects that cancel a play or an action, foil an attack, or change the dice (N11.14, N17)."""

from game.rules.core.chance import DIE_FACES
from game.rules.core.decisions import Reason
from game.rules.inwo import attacks, durations
from game.rules.inwo.effects.deed import Handler
from game.rules.inwo.records import Draft, Roll, Viewpoint
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import Effect, Kind


def _cancel_last_announced(state: State) -> None:
    *earlier, victim, own = state.pending
    state.pending = (*earlier, victim._replace(cancelled=True), own)


def _cancel_plot(state: State, _effect: Effect, made: Draft) -> None:
    if state.attack and state.attack.card == made.subject:
        attacks.cancel(state)
    else:
        _cancel_last_announced(state)


def _cancel_action(state: State, _effect: Effect, made: Draft) -> None:
    card, attack = made.at.cards[0], state.attack
    state.emit("action_cancelled", card=card)
    if any(card in each.payers for each in state.pending[-2:-1]):  # N17.7
        _cancel_last_announced(state)
    elif attack and card == attack.leader:
        attacks.cancel(state)
    elif attack:  # N17.11
        state.attack = attack._replace(supports=tuple(s for s in attack.supports if s.card != card))
        durations.end_action(state, [card])


def _foil(state: State, _effect: Effect, _made: Draft) -> None:
    state.attack = state.current_attack._replace(foiled=True)


def _current_roll(state: State) -> Roll:
    assert state.roll is not None
    return state.roll


def changed_total(roll: Roll, effect: Effect, option: str) -> int:
    total = effect.amount if effect.kind == "set_roll" else roll.total + int(option)
    return min(max(total, roll.dice), roll.dice * DIE_FACES)


def _change_roll(state: State, effect: Effect, made: Draft) -> None:
    roll = _current_roll(state)
    state.roll = roll._replace(total=changed_total(roll, effect, made.at.option))
    state.emit("roll_changed", card=made.at.source, roll=state.roll.total)


def shifts(survey: Survey, effect: Effect, at: Viewpoint) -> list[str]:
    """A second figure, the margin, applies where a Group like the one named is in the attack."""
    attack, sizes = survey.state.attack, [effect.amount]
    if attack and attack.rolled and effect.like:
        parties = (attack.target, *attack.attackers, *attack.on_side("oppose"))
        sizes += [effect.margin] * bool(survey.find(effect.like, at, parties))
    return [f"{sign * size:+}" for sign in (-1, 1) for size in sizes]


def throw(state: State, seat: int, count: int, card: str) -> None:
    dice = [state.chance.die() for _ in range(count)]
    state.roll = Roll(seat, count, sum(dice), card)
    state.emit("dice_rolled", card=card, dice=dice, roll=sum(dice), reveals=True)


def _reroll(state: State, effect: Effect, _made: Draft) -> None:
    roll = _current_roll(state)
    if roll.card:
        throw(state, roll.seat, roll.dice, roll.card)
    else:
        attacks.throw(state)
    state.roll = _current_roll(state)._replace(final=effect.kind == "final_reroll")


def _roll_refusal(survey: Survey, _effect: Effect, _at: Viewpoint) -> Reason | None:
    attack = survey.state.attack
    settled = _current_roll(survey.state).final or (attack and attack.foiled)
    return Reason("roll_stands") if settled else None


HANDLERS: dict[Kind, Handler] = {
    "cancel_plot": Handler(_cancel_plot),
    "cancel_action": Handler(_cancel_action),
    "foil": Handler(_foil),
    "set_roll": Handler(_change_roll, _roll_refusal),
    "shift_roll": Handler(_change_roll, _roll_refusal, shifts),
    "reroll": Handler(_reroll, _roll_refusal),
    "final_reroll": Handler(_reroll, _roll_refusal),
}
