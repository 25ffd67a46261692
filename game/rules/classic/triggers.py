"""What rule cards do when something happens: a capture, a failure, the start of a game."""

from game.rules.classic import costs, zones
from game.rules.classic.cards import Ability, Effect, Trigger
from game.rules.classic.effects_in_force import fits, in_force
from game.rules.classic.state import Attack, State
from game.rules.core import sums
from game.rules.core.events import BANK
from game.rules.core.events.classic import RuleApplied

# A success is a long shot if it needed this roll or a lower one.
LONG_SHOT = 7
WAITING: tuple[Effect, ...] = ("gain_money", "refund", "extra_action", "retry")


def of_attack(attack: Attack, *, success: bool) -> tuple[Trigger, ...]:
    """A hopeless attack of the player's is no failure, or it could be made for the reward."""
    if attack.by_servants:
        return ("loss",) if success else ("repelled",)
    if not success:
        return ("failure",) if sums.chance(attack.needed) else ()
    taken: Trigger = "capture" if attack.kind == "control" else "kill"
    return (taken, "long_shot") if attack.needed <= LONG_SHOT else (taken,)


def due(state: State, happened: tuple[Trigger, ...], group: str) -> list[tuple[str, Ability]]:
    """What these would set off. A card gives at most one action a turn."""
    found = []
    for card, ability in in_force(state, *WAITING):
        when = "failure" if ability.effect == "retry" else ability.when
        spent = gives_an_action(ability) and card in state.turn.abilities_used
        if when in happened and fits(state, ability, group) and not spent:
            found.append((card, ability))
    return found


def gives_an_action(ability: Ability) -> bool:
    return ability.effect in ("extra_action", "retry")


def money_from(ability: Ability, attack: Attack) -> int:
    """Below 0 for a fine."""
    if ability.effect == "refund":
        return min(ability.amount, attack.bribes)
    return ability.amount


def at_the_start(state: State) -> None:
    for card, ability in due(state, ("start",), ""):
        _pay(state, card, ability.amount)


def after_attack(state: State, attack: Attack) -> None:
    if not in_force(state, *WAITING):
        return
    happened = of_attack(attack, success=sums.succeeds(attack.roll, attack.needed))
    for card, ability in due(state, happened, attack.target):
        if not gives_an_action(ability):
            _pay(state, card, money_from(ability, attack))
        elif card not in state.turn.abilities_used:
            _give_action(state, card)
            if ability.effect == "retry":
                _free_attackers(state, attack)


def _pay(state: State, card: str, amount: int) -> None:
    """A fine takes no more than the Illuminati has."""
    illuminati = state.active.illuminati
    if amount > 0:
        state.emit(RuleApplied(event="rule_applied", card=card, reason="paid", amount=amount))
        zones.move_money(state, BANK, illuminati, amount, "rule")
    elif fine := min(-amount, state.treasury(illuminati)):
        state.emit(RuleApplied(event="rule_applied", card=card, reason="fined", amount=fine))
        zones.move_money(state, illuminati, BANK, fine, "rule")


def _give_action(state: State, card: str) -> None:
    state.turn.abilities_used += (card,)
    state.emit(RuleApplied(event="rule_applied", card=card, reason="action", amount=1))
    costs.set_allowance(state, state.turn.actions + 1, state.turn.transfers)


def _free_attackers(state: State, attack: Attack) -> None:
    attacked = list(state.turn.attacked)
    for card in (attack.lead, *attack.aid):
        if card in attacked:  # a second retry finds them free already
            attacked.remove(card)
            state.turn.excused += (card,)
    state.turn.attacked = tuple(attacked)
