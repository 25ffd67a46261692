"""What a player has towards a goal, and what it needs (N21)."""

from typing import NamedTuple

from game.rules.inwo.cards import Goal


class Count(NamedTuple):
    what: str
    have: int
    need: int


class GroupSum(NamedTuple):
    """What a count of Groups is made of (N21.10, N21.11)."""

    cards: tuple[str, ...]
    doubled: tuple[str, ...]
    # Other cards that a goal counts as Groups, and kills that it does.
    extra: int
    kills: int
    # The Illuminati's tokens, where they count (A4).
    slack: int = 0

    @property
    def total(self) -> int:
        return len(self.cards) + len(self.doubled) + self.extra + self.kills + self.slack


class Progress(NamedTuple):
    # The card that offers the goal; empty for the Basic Goal.
    card: str
    goal: Goal
    counts: tuple[Count, ...]
    # For a goal that counts Groups.
    groups: GroupSum | None = None

    @property
    def wins(self) -> bool:
        return self.met and not self.goal.discount

    @property
    def met(self) -> bool:
        for count in self.counts:  # noqa: SIM110
            if count.have < count.need:
                return False
        return True

    @property
    def share(self) -> float:
        return sum(min(each.have / each.need, 1) for each in self.counts) / len(self.counts)
