"""What the ranks add to the defence of a Group that a lone player does not control (L4)."""

from collections.abc import Iterator

from game.rules.core.sums import Term
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Attack

CONQUESTS_TO_NOTICE = 2


def of_any_target(state: State) -> Iterator[Term]:
    if state.options.target_bonus:
        yield Term("defence", "wary", -state.options.target_bonus)
    if state.options.suspicion:
        kills = (each for each in state.fallen if each.credit != NOBODY)
        conquests = len(state.active.structure.groups)
        conquests += sum(state.card(each.card).kind == "group" for each in kills)
        if amount := conquests // CONQUESTS_TO_NOTICE:
            yield Term("defence", "suspicion", -amount)


def against(state: State, attack: Attack) -> Iterator[Term]:
    yield from of_any_target(state)
    options, pair = state.options, state.turn.pair
    if options.solidarity and attack.target in pair:
        for other in pair:
            if other != attack.target and (power := state.card(other).power):
                yield Term("defence", "solidarity", -power)
    if options.connections and (arrows := len(state.card(attack.target).exits)):
        yield Term("defence", "connections", -arrows)
    if options.leaks and (steps := _steps_from_the_top(state, attack.leader)):
        yield Term("defence", "leaks", -steps)


def _steps_from_the_top(state: State, card: str) -> int:
    node = state.active.structure.nodes.get(card)
    return node.depth if node else 0
