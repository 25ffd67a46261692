"""How far a player is from winning (C13.9, C15.2)."""

from typing import NamedTuple

from game.rules.classic.cards import Goal
from game.rules.classic.state import Player, State
from game.rules.core.alignments import Alignment


class Progress(NamedTuple):
    goal: Goal
    have: int
    need: int

    @property
    def met(self) -> bool:
        return self.have >= self.need

    @property
    def share(self) -> float:
        return self.have / max(self.need, 1)


def progress(state: State, player: Player, goal: Goal) -> Progress:
    """Goals go by printed alignments, as a change ends before the check (C14.7)."""
    cards = [state.card(key) for key in player.cards]
    need = goal.amount
    match goal.kind:
        case "groups":
            have = len(cards) if state.options.illuminati_counts else len(cards) - 1
        case "power":
            have = sum(card.power for card in cards)
        case "transferable":
            have = sum(card.transferable for card in cards)
        case "money":
            have = state.wealth(player)
        case "aligned":
            have = sum(goal.alignment in card.alignments for card in cards)
        case "every_alignment":
            need = len(state.pack.alignments)
            have = need - len(missing_alignments(state, player))
        case "destroyed":
            have = player.destroyed
        case "chosen":
            raise ValueError("a chosen goal is replaced at set-up")
    return Progress(goal, have, need)


def missing_alignments(state: State, player: Player) -> list[str]:
    present = {name for card in player.cards for name in state.card(card).alignments}
    return [name for name in state.pack.alignments if name not in present]


def alignments_held(state: State, player: Player) -> dict[Alignment, bool]:
    missing = missing_alignments(state, player)
    return {each: name not in missing for name, each in state.pack.alignments.items()}
