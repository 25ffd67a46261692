"""Whole moves: all the choices of an attack, a bid or a defence, with what they buy."""

from collections.abc import Generator, Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from game.rules.core.decisions import Choice

# The first three begin an attack. The others add to one that is declared, or work against it.
MoveKind = Literal["control", "neutralize", "destroy", "back", "oppose"]
# No roll of two dice is this low.
NO_CHANCE = 1
# Under these odds an attack is poor, and another kind that adds so much to them is far better.
_POOR_ODDS, _FAR_BETTER = 0.5, 0.4


class Spend(NamedTuple):
    card: str
    amount: int


class Defence(NamedTuple):
    seat: int
    # The attack's chance once that seat has spent all that it is seen to have.
    odds: float


class WholeMove(NamedTuple):
    kind: MoveKind
    lead: str
    target: str
    # The chance that the roll goes its maker's way, if nobody else steps in.
    odds: float
    # The same, with all the aid, money and Plots that its maker could use.
    best_odds: float
    choices: tuple[Choice, ...]
    # The Groups that it brings in beside the lead. In INWO each spends a token.
    aids: tuple[str, ...] = ()
    spend: tuple[Spend, ...] = ()
    tokens: int = 0
    # The Plots or Specials that it uses up.
    plays: tuple[str, ...] = ()
    # Whether `greedy` thinks it worth its price.
    advised: bool = False
    # What a rival could do about it.
    defence: Defence | None = None
    # Whether it only names the lead and target, and leaves aid and money to the next question.
    is_sketch: bool = False
    # How many of its tokens are Slack, and how many Groups the goal that counts them loses (A4).
    slack: int = 0
    setback: int = 0

    @property
    def money(self) -> int:
        return sum([each.amount for each in self.spend])

    @property
    def odds_of_success(self) -> float:
        """Those of the attack, whichever side the move is on."""
        return 1 - self.odds if self.kind == "oppose" else self.odds


# Work in short steps. Only the last gives the moves.
Planning = Iterator[list[WholeMove] | None]


def all_at_once(planning: Planning) -> list[WholeMove]:
    *_, finished = planning
    return finished or []


def step_by_step(planning: Planning) -> Generator[None, None, list[WholeMove]]:
    """As a part of a longer planning."""
    for moves in planning:
        if moves is not None:
            return moves
        yield None
    return []


def merit(move: WholeMove) -> tuple[float, int, int, int]:
    """The likelier of two moves is the better, and then the cheaper."""
    return move.odds, -len(move.plays), -move.money, -len(move.aids)


def usual_or_far_better(usual: WholeMove, others: Iterable[WholeMove]) -> WholeMove:
    """Of the attacks on one target. The others are not looked at unless the usual one is poor."""
    if usual.odds >= _POOR_ODDS:
        return usual
    far_better = (move for move in others if move.odds >= usual.odds + _FAR_BETTER)
    return max(far_better, key=merit, default=usual)


def ranked(moves: Iterable[WholeMove], own: Iterable[str]) -> list[WholeMove]:
    """The best first, but attacks on the player's own Groups last."""
    spared = set(own)
    return sorted(moves, key=lambda move: (move.target not in spared, merit(move)), reverse=True)


def fewest_for(gap: int, amounts: Mapping[str, int]) -> list[str]:
    """The strongest cards until the gap is closed, the last being the weakest that closes it."""
    left, found = sorted(amounts, key=amounts.__getitem__), []
    while left and gap > 0:
        card = next((each for each in left if amounts[each] >= gap), left[-1])
        left.remove(card)
        found.append(card)
        gap -= amounts[card]
    return found
