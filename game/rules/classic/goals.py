"""How far a player is from winning (C13.9, C15.2)."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.classic.cards import Goal
from game.rules.classic.state import Player, State
from game.rules.core.alignments import Alignment


class Progress(NamedTuple):
    goal: Goal
    have: int
    need: int
    # Of the Groups that the goal needs besides.
    groups_short: int = 0
    # It does not count yet, however well it is met.
    too_soon: bool = False

    @property
    def met(self) -> bool:
        return self.have >= self.need and not (self.groups_short or self.too_soon)

    @property
    def share(self) -> float:
        share = self.have / max(self.need, 1)
        return min(share, 1 - self.groups_short / self.goal.groups) if self.groups_short else share


def progress(state: State, player: Player, goal: Goal) -> Progress:
    short = max(goal.groups - _groups(state, player), 0) if goal.groups else 0
    return Progress(goal, _have(state, player, goal), _need(state, goal), short)


def any_met(state: State, player: Player, goals: Iterable[Goal]) -> bool:
    return any(progress(state, player, goal).met for goal in goals)


def _groups(state: State, player: Player) -> int:
    return len(player.cards) if state.options.illuminati_counts else len(player.cards) - 1


def _need(state: State, goal: Goal) -> int:
    return len(state.pack.alignments) if goal.kind == "every_alignment" else goal.amount


def _have(state: State, player: Player, goal: Goal) -> int:
    """Goals go by printed alignments, as a change ends before the check (C14.7)."""
    held, cards = player.cards, state.pack.cards
    match goal.kind:
        case "groups":
            return _groups(state, player)
        case "power":
            return sum([cards[key].power for key in held])
        case "transferable":
            return sum([cards[key].transferable for key in held])
        case "money":
            return state.wealth(player)
        case "aligned":
            return sum([goal.alignment in cards[key].alignments for key in held])
        case "every_alignment":
            return len(state.pack.alignments) - len(missing_alignments(state, player))
        case "destroyed":
            return player.destroyed
        case "chosen":
            raise ValueError("a chosen goal is replaced at set-up")


def missing_alignments(state: State, player: Player) -> list[str]:
    present = {name for card in player.cards for name in state.card(card).alignments}
    return [name for name in state.pack.alignments if name not in present]


def alignments_held(state: State, player: Player) -> dict[Alignment, bool]:
    missing = missing_alignments(state, player)
    return {each: name not in missing for name, each in state.pack.alignments.items()}
