"""How near a player is to winning, and how far some Groups would take them."""

from collections.abc import Sequence

from game.rules.classic.cards import Goal
from game.rules.classic.effects_in_force import ability_of
from game.rules.classic.goals import Progress
from game.rules.classic.state import Player, State

# How far one action usually takes a player towards each goal but money.
_PER_ACTION = {
    "groups": 1,
    "destroyed": 1,
    "aligned": 0.8,
    "every_alignment": 0.8,
    "power": 4,
    "transferable": 2,
}
# Money comes whatever one's actions do, so a turn's income counts for more than half a turn each.
_INCOME_PER_ACTION = 0.7


def income(state: State, player: Player) -> int:
    """As printed, without the few abilities that add to it."""
    cards = state.pack.cards
    return sum([cards[key].income for key in player.structure.nodes])


def actions_short(state: State, player: Player, progress: Progress) -> float:
    return actions_at(income(state, player) if progress.goal.kind == "money" else 0, progress)


def actions_at(earnings: int, progress: Progress) -> float:
    """How many actions short of a goal a player with this income is."""
    pace = _PER_ACTION.get(progress.goal.kind) or _INCOME_PER_ACTION * max(earnings, 1)
    return max(progress.need - progress.have, 0) / pace


def steps_towards(state: State, goal: Goal, player: Player, keys: Sequence[str]) -> int:
    """How far these Groups go towards a goal, in the goal's own units."""
    cards = state.pack.cards
    match goal.kind:
        case "groups":
            return len(keys)
        case "power":
            return sum([cards[key].power for key in keys])
        case "transferable":
            return sum([cards[key].transferable for key in keys])
        case "aligned":
            return sum([goal.alignment in cards[key].alignments for key in keys])
        case "every_alignment":
            others = [cards[key].alignments for key in player.cards if key not in keys]
            return len({name for key in keys for name in cards[key].alignments}.difference(*others))
    return 0


def can_claim_privilege(state: State, player: Player) -> bool:
    """C9.1, C9.2"""
    return bool(player.hand or ability_of(state, player.illuminati, "buy_privilege"))
