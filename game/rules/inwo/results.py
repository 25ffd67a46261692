"""What an attack's last roll brings about (N11.5 to N11.12, N12.7, N13.3, L2.4)."""

from game.rules.core import sums
from game.rules.core.decisions import DONE, Choice, Decision
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.core.events import BANK
from game.rules.core.events.common import AttackResolved
from game.rules.inwo import (
    attack_strength,
    attacks,
    destruction,
    durations,
    indestructible,
    joining,
    masters,
    other_fates,
    rehoming,
    reprieves,
    succession,
    tokens,
    triggers,
    zones,
)
from game.rules.inwo.state import State, window
from game.rules.inwo.state_parts import NOBODY, Attack
from game.rules.inwo.survey import Survey

_PRIZES = {"control": "captured", "disaster": "devastated"}


def _verdict(state: State) -> str:
    attack = state.current_attack
    if attack.won:
        return _PRIZES.get(attack.kind, "destroyed")
    if state.roll is None or not attacks.succeeds(state):
        return "failed"
    if attack.by_copy:
        return "ousted"
    if attack.sparing:
        return "spared"
    survey = Survey(state)
    spared = [force.effect for force in other_fates.in_attack(survey, attack.target)]
    if any(effect.to != "owner" for effect in spared) or masters.is_stuck(survey, attack.target):
        return "dislodged"
    if attack.kind != "disaster":
        return _PRIZES.get(attack.kind, "destroyed")
    margin = attack_strength.needed(Survey(state), attack) - state.roll.total
    if attack.margin and margin >= attack.margin and not spared:
        return "destroyed"
    return "devastated" if state.card(attack.target).kind == "group" else "failed"


def _aftermath(state: State, verdict: str) -> list[Step]:
    attack = state.current_attack
    target, owner = attack.target, state.controller(attack.target)
    if any(state.card(card).plays for card in (target, attack.card) if card):
        state.turn.verdict = verdict
        state.turn.assailants = tuple(dict.fromkeys(attack.on_side("lead", "aid")))
    steps = triggers.after_attack(state, verdict) + triggers.due(state, "attacked", owner, target)
    if state.roll and "fought" in state.pack.triggering:
        for seat in dict.fromkeys(each.seat for each in attack.supports):
            steps += triggers.due(state, "fought", seat, target)
    if verdict == "failed":
        steps += triggers.due(state, "repelled", owner, target)
    steps += triggers.due(
        state, "failed" if verdict == "failed" else "succeeded", attack.seat, attack.leader
    )
    if verdict == "captured":
        steps += triggers.due(state, "captured", attack.seat, target)
    lost_group = verdict in ("captured", "destroyed") and state.card(target).kind == "group"
    if lost_group and attack.seat not in (owner, NOBODY):
        steps += triggers.due(state, "robbed", owner, target)
    in_turn = attack.seat == state.turn.seat and not state.solo
    if verdict == "failed" and in_turn and state.pack.answering(("repelled",)):
        steps.append(window("repelled", target, attack.seat))
    steps += triggers.of_mentions_in(state, attack)
    if attack.card and attack.seat != NOBODY:
        steps.append(window("resolved", attack.card, attack.seat))
    if state.roll and state.roll.total > sums.HIGHEST_SUCCESS:
        steps += triggers.due(state, "fumbled", attack.seat, attack.leader)
    return steps


def _resolve(state: State, step: Step) -> None:
    attack, verdict = state.current_attack, _verdict(state)
    if step.using == reprieves.SOFTENED:
        verdict = reprieves.LESSER.get(verdict, verdict)
    elif (
        verdict in reprieves.LESSER
        and not step.using
        and reprieves.put_off(state, attack.target, step)
    ):
        return
    state.emit(
        AttackResolved(
            event="attack_resolved",
            kind=attack.kind,
            attacker=attack.card or attack.leader,
            target=attack.target,
            by_deck=attack.seat == NOBODY,
            success=verdict != "failed",
            result=verdict,
            seat=attack.seat,
            defender=state.controller(attack.target),
        )
    )
    helpers = (each.seat for each in attack.supports if each.side == "aid")
    lenders = (at.seat for at in attack.bonuses)
    agents = [attack.agents.seat] if attack.agents and attack.agents.side == "aid" else []
    state.turn.aggressors = tuple(dict.fromkeys((attack.seat, *helpers, *lenders, *agents)))
    state.turn.defender = state.controller(attack.target)
    _pay_bounties(state, verdict)
    push(state, *_aftermath(state, verdict))
    state.turn.settled_links += tuple(c for c, host in state.links.items() if host == attack.target)
    for card in reversed(dict.fromkeys(attack.on_side("lead", "aid", "oppose"))):
        push(state, Step("action_over", card))
    match verdict:
        case "captured":
            capture = Step("capture", attack.target, attack.leader, attack.seat)
            push(state, capture, window("captured", attack.target, attack.seat))
        case "destroyed":
            _destroy(state, attack)
        case "devastated":
            destruction.devastate(state, attack.target)
        case "dislodged":
            _dislodge(state, attack)
        case "ousted":
            zones.discard(state, attack.target, "ousted", with_puppets=True)
        case "failed" if state.solo and state.controller(attack.target) == NOBODY:
            _lose_from_hand(state, attack)
        case "failed" if state.options.decks == "shared" and attack.target in state.turn.tried:
            push(state, Step("failure", attack.target))  # N3.6
    if state.lasting:
        _hand_over_played_groups(state)
    state.attack = state.roll = None
    durations.expire(state, "attack", "next_attack")


def _pay_bounties(state: State, verdict: str) -> None:
    """To the attacking side if it won, and to the bounty's own player if the target was theirs."""
    if "bounty" not in state.lasting_plays().kinds:
        return
    winners = () if verdict == "failed" else state.turn.aggressors
    for force in Survey(state).in_force("bounty"):
        mourners = (force.at.seat,) if force.at.seat == state.turn.defender else ()
        for seat in sorted({*winners, *mourners} - {NOBODY}):
            tokens.move(state, BANK, state.players[seat].illuminati, "granted", force.effect.amount)


def _dislodge(state: State, attack: Attack) -> None:
    """The target is neither captured nor destroyed, as a card has another fate for it."""
    target, leader = attack.target, attack.leader
    fates = [f for f in other_fates.in_attack(Survey(state), target) if f.effect.to != "owner"]
    if not fates:
        ways = [rehoming.DROP] if attack.seat == NOBODY else [rehoming.ABROAD, rehoming.DROP]
        push(state, rehoming.step_for(target, max(attack.seat, 0), *ways))
    elif fates[-1].effect.like:
        succession.usurp(state, leader, target)
    else:
        other_fates.send_away(state, target, fates[-1].effect, attack.seat)


def _hand_over_played_groups(state: State) -> None:
    for each in state.lasting:
        if "foist" in state.play_of(each).kinds and state.turn.defender != NOBODY:
            zones.put(state, each.at.source, "waiting", "given", state.turn.defender)
            zones.expose(state, each.at.source)


def _destroy(state: State, attack: Attack) -> None:
    survey = Survey(state)
    for_good = any(
        not force.effect.who for force in joining.applying(survey, "gone_for_good", attack)
    )
    avengers = survey.on("avenge", attack.target)
    killed = attack.kind == "assassination"
    destruction.bring_down(state, attack.target, attack.seat, killed=killed, for_good=for_good)
    leader = attack.leader
    if not avengers or state.controller(leader) == NOBODY:
        return
    avenger = avengers[0].at
    if state.card(leader).kind == "group":
        if not indestructible.is_spared(Survey(state), leader, avenger.source):
            destruction.destroy(state, leader, avenger.seat)
    elif _scapegoats(state, attack.seat, avenger.source):
        push(state, Step("scapegoat", avenger.source, "", attack.seat, avenger.seat))


def _scapegoats(state: State, seat: int, avenger: str) -> list[str]:
    survey, groups = Survey(state), state.players[seat].structure.groups
    return [card for card in groups if not indestructible.is_spared(survey, card, avenger)]


def _ask_scapegoat(state: State, step: Step) -> Decision:
    """An Illuminati cannot be destroyed, so its player gives up a Group instead."""
    offers = tuple(Choice("give_up", card) for card in _scapegoats(state, step.seat, step.card))
    return Decision("scapegoat", (step.seat,), offers or (DONE,), step.card)


def _give_up(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    destruction.destroy(state, choice.card, step.number)


def _lose_from_hand(state: State, attack: Attack) -> None:
    if attack.kind == "control" and Survey(state).of_seat("keep_failures", attack.seat):
        zones.put(state, attack.target, "waiting", "retained", attack.seat)
    else:
        zones.discard(state, attack.target, "escaped")


RULES: Rulebook[State] = {
    "attack_result": _resolve,
    "blow": destruction.deal_blow,
    "scapegoat": Question(_ask_scapegoat, {"give_up": _give_up, "done": finish}),
    "action_over": lambda state, step: durations.end_action(state, [step.card]),
}
