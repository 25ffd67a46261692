"""The abilities that a Group's owner chooses to use, once a turn and for free (C14.7, C14.8)."""

from collections.abc import Iterator

from game.rules.classic import zones
from game.rules.classic.cards import Ability
from game.rules.classic.effects_in_force import ability_of, bearers
from game.rules.classic.state import State
from game.rules.core.decisions import CANCEL, Choice, Decision, Reason, because, offered
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.core.events import BANK
from game.rules.core.events.classic import Realigned


def usable(state: State, card: str) -> Ability | None:
    return ability_of(state, card, "buy_draw") or ability_of(state, card, "realign")


def refusal(state: State, card: str, ability: Ability) -> Reason | None:
    if card in state.turn.abilities_used:
        return because("used_this_turn", card)
    if state.treasury(card) < ability.amount:
        return because("cannot_afford", card, ability.amount)
    if ability.effect == "buy_draw" and not state.deck:
        return because("empty_deck")
    if ability.effect == "realign" and not _other_groups(state, card):
        return because("no_other_group")
    return None


def offers(state: State) -> list[Choice]:
    return [
        offered("use", card)
        for card in bearers(state, state.active.structure.groups, "buy_draw", "realign")
        if (ability := usable(state, card)) and refusal(state, card, ability) is None
    ]


def use(state: State, _step: Step, choice: Choice) -> None:
    purchase = ability_of(state, choice.card, "buy_draw")
    if purchase is None:
        push(state, Step("realign", choice.card))
        return
    _mark_used(state, choice.card)
    zones.move_money(state, choice.card, BANK, purchase.amount, "bought")
    zones.draw(state, 1)


def _mark_used(state: State, card: str) -> None:
    state.turn.may_pass = False
    state.turn.abilities_used += (card,)


def _other_groups(state: State, card: str) -> list[str]:
    return [other for other in state.groups_in_play() if other != card]


def _changes(state: State, target: str) -> Iterator[Choice]:
    held = state.alignments(target)
    for name, alignment in state.pack.alignments.items():
        if name in held:
            yield offered("remove", target=target, option=name)
            if alignment.opposite:
                yield offered("reverse", target=target, option=name)
        elif alignment.opposite not in held:
            yield offered("add", target=target, option=name)


def _ask_realign(state: State, step: Step) -> Decision:
    changes = (c for target in _other_groups(state, step.card) for c in _changes(state, target))
    return state.ask("realign", *changes, CANCEL, card=step.card)


def _realign(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    _mark_used(state, step.card)
    alignments = [name for name in state.alignments(choice.target) if name != choice.option]
    if choice.verb == "add":
        alignments.append(choice.option)
    elif choice.verb == "reverse":
        alignments.append(state.pack.alignments[choice.option].opposite)
    state.turn.realigned += ((choice.target, tuple(alignments)),)
    state.emit(
        Realigned(
            event="realigned",
            card=choice.target,
            reason=choice.verb,
            alignment=choice.option,
            alignments=alignments,
        )
    )


RULES: Rulebook[State] = {
    "realign": Question(
        _ask_realign, {"add": _realign, "remove": _realign, "reverse": _realign, "cancel": finish}
    ),
}
