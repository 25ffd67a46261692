"""What a run remembers of each game that it has played."""

from dataclasses import dataclass
from typing import Literal

from game.campaign.plan import RewardKind
from game.rules.classic.servants import ending
from game.rules.classic.state import State


@dataclass(frozen=True)
class Reward:
    kind: RewardKind
    card: str


@dataclass(frozen=True)
class HeldGroup:
    card: str
    power: int


@dataclass(frozen=True)
class GameResult:
    ending: Literal["goal", "pile", "time"]
    turns: int
    spare_turns: int
    # The cards that the Servants could still have added to their pile without winning.
    spare_pile: int
    # The player's at the end, the best first.
    groups: tuple[HeldGroup, ...]
    score: int = 0

    @property
    def won(self) -> bool:
        return self.ending == "goal"


@dataclass(frozen=True)
class Visit:
    stop: int
    result: GameResult
    taken: tuple[Reward, ...] = ()


def result_of(end: State, score: int = 0) -> GameResult:
    assert end.outcome is not None
    reason = end.outcome.reason
    cards = [end.card(key) for key in end.players[0].structure.groups]
    cards.sort(key=lambda card: (-card.power, -card.income, card.name))
    return GameResult(
        "goal" if end.outcome.winners else "pile" if reason == "pile" else "time",
        end.turn.number,
        max(ending.turns_left(end), 0),
        max(ending.room_on_pile(end), 0),
        tuple(HeldGroup(card.name, card.power) for card in cards),
        score,
    )
