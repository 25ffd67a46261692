"""Which attacks matter while a rival is about to win."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from game.gate.sight import Stakes
from game.rules.inwo import joining
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import ORDINARY_ATTACKS

_MOST_SETBACKS = 3


class Stoppers(NamedTuple):
    """Targets, the best first."""

    # Each would stop a win, or meet a goal of the attacker's that can be claimed at once.
    decisive: list[str]
    # Where there are none: those that are likely to cost a winner most Groups.
    setbacks: list[str]

    @classmethod
    def among(cls, stakes: Mapping[str, Stakes], winners: Collection[int]) -> "Stoppers":
        """`stakes` are those of the attack on each target."""
        by_odds = sorted(stakes, key=lambda card: -stakes[card].odds)
        if decisive := [card for card in by_odds if _is_decisive(stakes[card])]:
            return cls(decisive, [])
        theirs = [card for card in by_odds if stakes[card].defender in winners]
        theirs.sort(key=lambda card: -stakes[card].odds * len(stakes[card].groups))
        return cls([], theirs[:_MOST_SETBACKS])

    @property
    def targets(self) -> list[str]:
        return self.decisive + self.setbacks


def shut_out(view: State, seat: int, rival: int) -> list[str]:
    """A seat's cards to which every Group of a rival is immune (N15.5)."""
    survey, groups = Survey(view), view.players[rival].structure.groups

    def is_shut_out(leader: str) -> bool:
        return all(
            joining.immunity(survey, joining.draft(survey, kind, leader, target))
            for target in groups
            for kind in ORDINARY_ATTACKS
        )

    return [card for card in view.players[seat].structure.nodes if groups and is_shut_out(card)]


def _is_decisive(stakes: Stakes) -> bool:
    return stakes.stops_a_win or (stakes.wins and not stakes.turns_to_hold)
