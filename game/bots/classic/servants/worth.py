"""What Groups and money are worth to a greedy player. One plain Group is worth 10."""

from game.rules.classic import income
from game.rules.classic.servants.ending import turns_left
from game.rules.classic.state import State

GROUP_WORTH = 10.0
MB_WORTH = 0.25
_FEW_ARROWS = 3


def group_worth(view: State, key: str) -> float:
    card = view.card(key)
    future = turns_left(view) / view.options.turn_limit
    scarce = len(view.active.structure.open_arrows) <= _FEW_ARROWS
    earns = card.income
    if changed := income.rule_change(view, key):
        earns = max(earns + changed, 0)
    earns = income.after_skim(view, earns)
    growth = len(card.exits) * (3.0 if scarce else 1.0) + 0.6 * card.power + 0.6 * earns
    return GROUP_WORTH + future * growth + _goal_worth(view, key)


def _goal_worth(view: State, key: str) -> float:
    card, player = view.card(key), view.active
    if player.goal is None:
        return 0
    match player.goal.kind:
        case "power":
            return 2.0 * card.power
        case "transferable":
            return 2.0 * card.transferable
        case "money":
            return 0.25 * card.income * turns_left(view)
        case "aligned":
            return 14.0 if player.goal.alignment in card.alignments else 0.0
        case "every_alignment":
            others = (view.card(other) for other in player.structure.groups if other != key)
            held = {name for other in others for name in other.alignments}
            return 6.0 * sum(name not in held for name in card.alignments)
    return 0
