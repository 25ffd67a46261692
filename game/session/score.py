"""The score of a finished solo game, as a list of reasons."""

from typing import NamedTuple

from game.rules.classic.state import State as ClassicState
from game.rules.inwo.state import State as InwoState
from game.rules.inwo.survey import Survey
from game.session.feats import Feats
from game.session.session import SEAT

# A spare turn is worth much, so that a player who can win does not stall for Power and money.
POINTS = {
    "win": 500,
    "rank": 100,
    "spare_turns": 200,
    "power": 10,
    "money": 2,
    "tokens": 10,
    "long_shots": 50,
    "hints": -50,
}


class ScoreLine(NamedTuple):
    reason: str
    amount: int

    @property
    def points(self) -> int:
        return self.amount * POINTS[self.reason]


class GameScore(NamedTuple):
    lines: tuple[ScoreLine, ...]

    @property
    def total(self) -> int:
        return max(sum(line.points for line in self.lines), 0)


def score_of(feats: Feats) -> GameScore:
    """A reason that brings nothing is left out."""
    end, amounts = feats.end, {}
    if feats.won:
        amounts = {"win": 1, "rank": feats.rank or 0, "spare_turns": feats.spare_turns}
    amounts |= _in_servants(end) if isinstance(end, ClassicState) else _in_solitaire(end)
    amounts |= {"long_shots": feats.long_shots, "hints": feats.session.hints}
    return GameScore(tuple(ScoreLine(*entry) for entry in amounts.items() if entry[1]))


def _in_servants(end: ClassicState) -> dict[str, int]:
    cards = end.players[SEAT].structure.nodes
    return {
        "power": sum(end.card(card).power for card in cards),
        "money": sum(end.money.get(card, 0) for card in cards),
    }


def _in_solitaire(end: InwoState) -> dict[str, int]:
    cards, survey = end.players[SEAT].structure.nodes, Survey(end)
    return {
        "power": sum(map(survey.permanent_power, cards)),
        "tokens": sum(end.tokens.get(card, 0) for card in cards),
    }
