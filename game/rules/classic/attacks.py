"""A player's attack, from naming the lead to its result (C5 to C8)."""

from typing import cast

from game.rules.classic import costs, declaring, rolling, specials, triggers, zones
from game.rules.classic.cards import AttackKind
from game.rules.classic.modifiers import attack_terms
from game.rules.classic.state import Attack, State
from game.rules.core.decisions import CANCEL, Choice, Decision, offered
from game.rules.core.engine import Question, Rulebook, Step, push
from game.rules.core.memo import remembered
from game.rules.core.sums import Term, succeeds

_TARGET, _SUPPORT, RESULT = Step("target"), Step("attack"), Step("attack_result")


def begin(state: State, _step: Step, choice: Choice) -> None:
    state.attack = Attack(cast("AttackKind", choice.option), choice.card)
    push(state, _TARGET)


@remembered
def _aim_at(card: str) -> Choice:
    return Choice("target", target=card)


def _ask_target(state: State, _step: Step) -> Decision:
    attack = state.current_attack
    targets = declaring.targets(state, attack.kind, attack.lead)
    return Decision("target", (state.turn.seat,), (*map(_aim_at, targets), CANCEL), attack.lead)


def _declare(state: State, _step: Step, choice: Choice) -> None:
    attack = state.current_attack
    state.attack = declaring.draft(state, attack.kind, attack.lead, choice.target)
    state.steps[-1] = _SUPPORT


def call_off(state: State, _step: Step, _choice: Choice) -> None:
    state.attack = None
    state.steps.pop()


def aid_offers(state: State) -> list[Choice]:
    attack = state.current_attack
    return [
        offered("withdraw" if card in attack.aid else "aid", card)
        for card in state.active.structure.nodes
        if declaring.aid_refusal(state, attack, card) is None
    ]


def _ask_support(state: State, _step: Step) -> Decision:
    attack = state.current_attack
    return state.ask(
        "attack",
        rolling.ROLL,
        *aid_offers(state),
        *rolling.bribe_offers(state, attack),
        *specials.offers(state, "attack"),
        *([] if attack.committed else [CANCEL]),
        card=attack.target,
        moment="attack",
    )


def aid(state: State, _step: Step, choice: Choice) -> None:
    attack = state.current_attack
    state.attack = attack._replace(aid=(*attack.aid, choice.card))


def withdraw(state: State, _step: Step, choice: Choice) -> None:
    attack = state.current_attack
    state.attack = attack._replace(aid=tuple(card for card in attack.aid if card != choice.card))


def commit(state: State) -> None:
    """Until now the attack could be called off at no cost (C5.8, C5.9)."""
    attack = state.current_attack
    if not attack.committed:
        state.attack = attack._replace(committed=True)
        state.turn.attacked += (attack.lead, *attack.aid)
        costs.pay(state, costs.ACTION)


def _declare_and_commit(state: State, terms: list[Term]) -> None:
    attack = state.current_attack
    commit(state)
    rolling.announce(state, attack.lead, terms)
    if attack.special:
        zones.discard(state, attack.special, "played")


def _pay(state: State, step: Step, choice: Choice) -> None:
    attack = state.current_attack
    if not attack.committed:
        _declare_and_commit(state, attack_terms(state, attack))
    rolling.pay(state, step, choice)


def _roll(state: State, _step: Step, _choice: Choice) -> None:
    attack = state.current_attack
    terms = attack_terms(state, attack)
    if not attack.committed:
        _declare_and_commit(state, terms)
    rolling.throw(state, attack.lead, terms, then=RESULT)


def _apply_result(state: State, _step: Step) -> None:
    attack = rolling.conclude(state)
    triggers.after_attack(state, attack)
    if not succeeds(attack.roll, attack.needed):
        return
    if attack.kind == "control":
        push(state, Step("capture", attack.target, attack.lead), Step("fund", attack.target))
    else:
        state.active.destroyed += 1
        zones.remove_group(state, attack.target, "dead", "destroyed")


RULES: Rulebook[State] = {
    "target": Question(_ask_target, {"target": _declare, "cancel": call_off}),
    "attack": Question(
        _ask_support,
        {
            "roll": _roll,
            "aid": aid,
            "withdraw": withdraw,
            "pay": _pay,
            "play": specials.play,
            "cancel": call_off,
        },
    ),
    "attack_result": _apply_result,
}
