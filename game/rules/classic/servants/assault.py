"""The Servants' turn: one attack to destroy (S3)."""

from game.rules.classic import rolling, specials, triggers, zones
from game.rules.classic.servants import ending, setup, threat
from game.rules.classic.state import State
from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.core.events.classic import (
    NoTarget,
    ServantsTurnStarted,
    TargetRolled,
    TieBroken,
    TurnLost,
)
from game.rules.core.sums import chance, needed, succeeds

_OPENING = (Step("rival_turn"), Step("aim"))


def _begin(state: State, _step: Step) -> None:
    state.emit(ServantsTurnStarted(event="servants_turn_started", turn=state.turn.number))
    push(state, *_OPENING)


def _can_avert(state: State, plays: list[Choice]) -> bool:
    return specials.any_has(state, plays, "skip_turn", "remove_group")


def _ask_before_attack(state: State, _step: Step) -> Decision:
    return specials.ask_to_play(state, "rival_turn", "rival_turn", _can_avert)


def _break_tie(state: State, cards: list[str], reason: str) -> str:
    chosen = state.chance.pick_by_dice(cards)
    if len(cards) > 1:
        state.emit(
            TieBroken(event="tie_broken", reason=reason, cards=cards, card=chosen, reveals=True)
        )
    return chosen


def _roll_for_side(state: State) -> int:
    while True:
        face = state.chance.die()
        state.emit(TargetRolled(event="target_rolled", die=face, reveals=True))
        if face != threat.REINFORCE:
            return face
        setup.turn_up_group(state)


def _aim(state: State, _step: Step) -> None:
    face = _roll_for_side(state) if state.options.targeting == "die" else threat.NO_DIE
    candidates = threat.targets(state, face)
    if not candidates:
        state.emit(NoTarget(event="no_target"))
        return
    target = _break_tie(state, candidates, "target")
    lead = _break_tie(state, threat.leads(state, target), "lead")
    state.attack = threat.attack_on(state, target, lead)
    rolling.announce(state, state.servants, threat.terms(state, state.attack))
    push(state, Step("defence"))


def _ask_defence(state: State, _step: Step) -> Decision:
    target = state.current_attack.target
    return state.ask(
        "defence",
        rolling.ROLL,
        *threat.defence_offers(state, target),
        *specials.offers(state, "attack"),
        card=target,
        moment="attack",
        routine=not chance(needed(threat.terms(state, state.current_attack))),
    )


def _roll(state: State, _step: Step, _choice: Choice) -> None:
    terms = threat.terms(state, state.current_attack)
    rolling.throw(state, state.servants, terms, then=Step("servants_result"))


def _apply_result(state: State, _step: Step) -> None:
    attack = rolling.conclude(state)
    triggers.after_attack(state, attack)
    if succeeds(attack.roll, attack.needed):
        zones.remove_group(state, attack.target, "pile", "devoured")
        if attack.lead:
            zones.remove_group(state, attack.lead, "pile", "used_up")
        if ending.success_costs_a_turn(state):
            state.turns_lost += 1
            state.emit(TurnLost(event="turn_lost", last_turn=ending.last_turn(state)))
    elif state.pool:
        weakest = threat.lowest(state.pool, lambda card: state.card(card).power)
        zones.remove_group(state, _break_tie(state, weakest, "sacrifice"), "pile", "sacrificed")


RULES: Rulebook[State] = {
    "servants_turn": _begin,
    "rival_turn": Question(_ask_before_attack, {"done": finish, "play": specials.play}),
    "aim": _aim,
    "defence": Question(_ask_defence, {"roll": _roll, "pay": rolling.pay, "play": specials.play}),
    "servants_result": _apply_result,
}
