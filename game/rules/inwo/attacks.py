"""An attack from its declaration to its roll. Every seat has its say in a window (N10.3)."""

from typing import Any, cast

from game.rules.core import sums
from game.rules.core.decisions import CANCEL, Choice
from game.rules.core.engine import Rulebook, Step, push
from game.rules.core.events import BANK
from game.rules.inwo import durations, joining, tally, tokens, triggers, zones
from game.rules.inwo.joining import Side
from game.rules.inwo.records import NOBODY, Attack, Roll
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import AttackKind

_STEPS = ("attack_roll", "attack_result")


def of_choice(survey: Survey, choice: Choice) -> Attack:
    return joining.draft(survey, cast("AttackKind", choice.option), choice.card, choice.target)


def begin(state: State, attack: Attack) -> None:
    state.attack = attack
    first = state.turn.seat if attack.seat == NOBODY else attack.seat
    push(state, Step("window", attack.target, "attack", first), Step("attack_roll"))
    if not attack.supports:  # only an attack led by a player's Group can be called off (N12.1)
        commit(state, attack.seat)


def is_privileged(survey: Survey) -> bool:
    return survey.state.attack is not None and bool(survey.forces("privilege"))


def side_of(state: State, seat: int) -> tuple[Side, ...]:
    """The sides that a seat could want. Nobody helps the deck against their own card."""
    attack = state.current_attack
    if seat == attack.seat:
        return ("aid",)
    return ("oppose",) if seat == state.controller(attack.target) else ("aid", "oppose")


def support_offers(survey: Survey, seat: int) -> list[Choice]:
    state = survey.state
    attack = state.current_attack
    offers = [
        Choice(side, card)
        for card in state.players[seat].structure.nodes
        if card in state.tokens
        for side in side_of(state, seat)
        if joining.support_refusal(survey, attack, card, side) is None
    ]
    pledged = (
        s.card for s in attack.supports if s.seat == seat and not s.spent and s.side != "lead"
    )
    offers += [Choice("withdraw", card) for card in dict.fromkeys(pledged)]
    return [*offers, CANCEL] if seat == attack.seat and not attack.committed else offers


def join(state: State, step: Step, choice: Choice) -> None:
    side = cast("Side", choice.verb)
    state.attack = joining.with_support(state.current_attack, choice.card, side, step.seat)


def withdraw(state: State, _step: Step, choice: Choice) -> None:
    attack = state.current_attack
    kept = (s for s in attack.supports if s.card != choice.card or s.spent or s.side == "lead")
    state.attack = attack._replace(supports=tuple(kept))


def call_off(state: State, _step: Step, _choice: Choice) -> None:
    _abandon(state)


def _abandon(state: State) -> None:
    state.attack = None
    state.steps[:] = [
        step
        for step in state.steps
        if step.name not in _STEPS and (step.name, step.using) != ("window", "attack")
    ]


def commit(state: State, seat: int) -> bool:
    """Spend what a seat has pledged, for good (N10.2). True if that was anything."""
    attack = state.current_attack
    pledged = [s.card for s in attack.supports if s.seat == seat and not s.spent]
    spent = tuple(s._replace(spent=s.spent or s.seat == seat) for s in attack.supports)
    state.attack = attack._replace(supports=spent, committed=True)
    newcomers = [card for card in pledged if card != attack.target]
    if not attack.committed:
        state.emit("attack_declared", **describe(state))
        newcomers.append(attack.target)
    for card in pledged:
        tokens.spend(state, card)
    for card in dict.fromkeys(newcomers):
        owner = state.controller(card)
        push(state, *triggers.due(state, "joined", attack.seat if owner == NOBODY else owner, card))
    return bool(pledged)


def cancel(state: State) -> None:
    """There was no attack: only what its leader spent stays spent (N13.2, N17.10)."""
    attack = state.current_attack
    supporters = [s.card for s in attack.supports if s.spent and s.side != "lead"]
    state.emit("attack_cancelled", target=attack.target, by_deck=attack.seat == NOBODY)
    _abandon(state)
    for card in (*supporters, *attack.stripped):
        if state.controller(card) != NOBODY:
            tokens.move(state, BANK, card, "returned")
    for each in durations.of_action(state, supporters):
        zones.end(state, each.at.source, each.play, each.at.cards)
        if each.at.source in state.table:
            zones.put(state, each.at.source, "hand", "returned", each.at.seat)
    durations.expire(state, "attack")
    durations.end_action(state, [attack.leader])


def describe(state: State) -> dict[str, Any]:
    attack = state.current_attack
    terms = tally.terms(Survey(state), attack)
    return {
        "kind": attack.kind,
        "attacker": attack.card or attack.leader,
        "lead": attack.leader or None,
        "target": attack.target,
        "by_deck": attack.seat == NOBODY,
        "margin": attack.margin,
        **sums.described(terms),
    }


def succeeds(state: State, total: int | None = None) -> bool:
    """By the roll as it stands, or by another."""
    attack = state.current_attack
    if state.roll is None or attack.foiled:
        return False
    return sums.succeeds(total or state.roll.total, tally.needed(Survey(state), attack))


def throw(state: State) -> None:
    dice = [state.chance.die(), state.chance.die()]
    attack = state.attack = state.current_attack._replace(rolled=True)
    state.roll = Roll(attack.seat, len(dice), sum(dice))
    fields = describe(state)
    success = sums.succeeds(sum(dice), fields["needed"])
    state.emit("attack_rolled", **fields, dice=dice, roll=sum(dice), success=success, reveals=True)


def is_void(state: State) -> bool:
    """Whether its leader or its target has left the table."""
    attack = state.current_attack
    present = [card for player in state.players for card in (*player.in_play, *player.waiting)]
    return any(
        card not in ("", *present, *state.targets) for card in (attack.leader, attack.target)
    )


def _roll(state: State, _step: Step) -> None:
    """Strength below 2 fails with no roll (N10.4)."""
    attack, survey = state.current_attack, Survey(state)
    if is_void(state) or joining.attack_refusal(survey, joining.as_led(attack)):  # N17.10
        cancel(state)
        return
    push(state, Step("attack_result"))
    if sums.chance(tally.needed(survey, attack)):
        throw(state)
        push(state, Step("window", "", "rolled", state.turn.seat))
    else:
        state.emit("attack_hopeless", **describe(state))


RULES: Rulebook[State] = {"attack_roll": _roll}
