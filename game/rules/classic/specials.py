"""When a Special may be played, and what it does (C12).

A decision names the moment that it stands at: income, open, actions, attack, rolled or rival_turn.
"""

from game.rules.classic import costs, zones
from game.rules.classic.cards import Ability, Effect
from game.rules.classic.state import State
from game.rules.core.decisions import Choice, Decision, Reason
from game.rules.core.engine import Step, push
from game.rules.core.events import BANK
from game.rules.core.sums import succeeds

_ONLY_MOMENT: dict[Effect, str] = {
    "bribe": "actions",
    "double_income": "income",
    "extra_action": "actions",
    "set_roll": "rolled",
    "skip_turn": "rival_turn",
}
_TARGETED: tuple[Effect, ...] = ("bribe", "remove_group", "revive")


def refusal(state: State, special: str, moment: str) -> Reason | None:
    for ability in state.card(special).abilities:
        if found := _timing_refusal(ability, moment) or _effect_refusal(state, ability):
            return found
    return None


def _timing_refusal(ability: Ability, moment: str) -> Reason | None:
    if ability.needs_rival:
        return Reason("needs_rival")
    if ability.effect == "whisper":
        return Reason("played_by_attacking")
    if only := _ONLY_MOMENT.get(ability.effect):
        return None if moment == only else Reason(f"only_at_{only}")
    return Reason("not_now") if moment in ("", "rolled") else None  # C8.7


def _effect_refusal(state: State, ability: Ability) -> Reason | None:
    if ability.effect == "remove_group" and state.attack:
        return Reason("during_attack")
    if ability.effect == "bribe":
        if found := costs.action_refusal(state):
            return found
        if not state.active.structure.open_arrows:
            return Reason("structure_full")
    if ability.effect in _TARGETED and not _targets(state, ability):
        return Reason("nobody_dead" if ability.effect == "revive" else "empty_pool")
    return None


def _targets(state: State, ability: Ability) -> list[str]:
    return state.dead + state.pile if ability.effect == "revive" else state.pool  # S5.3


def offers(state: State, moment: str) -> list[Choice]:
    found = []
    for special in state.active.hand:
        if refusal(state, special, moment) is None:
            aimed = [entry for entry in state.card(special).abilities if entry.effect in _TARGETED]
            targets = _targets(state, aimed[0]) if aimed else [""]
            found += [Choice("play", special, target) for target in targets]
    return found


def ask_with_specials(state: State, kind: str, *choices: Choice, card: str = "") -> Decision:
    """A decision that is asked anyway is also a time for Specials (C12.4)."""
    plays = offers(state, "open") if len(choices) > 1 else []
    return state.ask(kind, *choices, *plays, card=card, moment="open")


def play(state: State, _step: Step, choice: Choice) -> None:
    state.turn.may_pass = False
    zones.discard(state, choice.card, "played")
    for ability in state.card(choice.card).abilities:
        _take_effect(state, ability, choice.target)


def _take_effect(state: State, ability: Ability, target: str) -> None:
    match ability.effect:
        case "gain_money":
            zones.move_money(state, BANK, state.active.illuminati, ability.amount, "special")
        case "share_money":
            push(state, Step("share"))
        case "double_income":
            state.turn.income_factor = 2
        case "extra_action":
            costs.set_allowance(state, state.turn.actions + 1, state.turn.transfers)
        case "bribe":
            costs.pay(state, costs.ACTION)
            push(state, Step("capture", target))
        case "remove_group":
            zones.remove_group(state, target, "discards", "removed")
        case "revive":
            (state.dead if target in state.dead else state.pile).remove(target)
            zones.put(state, target, "pool", "revived")
        case "set_roll":
            attack = state.attack = state.current_attack._replace(roll=ability.amount)
            success = succeeds(attack.roll, attack.needed)
            state.emit("roll_changed", roll=attack.roll, success=success)
        case "skip_turn":
            # The window is on top of the stack, and the rival's whole turn is the step under it.
            del state.steps[-2:]
            state.emit("turn_skipped")
