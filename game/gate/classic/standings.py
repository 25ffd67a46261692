"""How each seat of a classic game stands."""

from typing import NamedTuple

from game.gate.sight import Standing
from game.rules.classic import goals
from game.rules.classic.goals import Progress
from game.rules.classic.rivals import ending
from game.rules.classic.servants import ending as solo_ending
from game.rules.classic.state import State
from game.rules.core.alignments import Alignment


class SeatReport(NamedTuple):
    """What a view tells of one seat."""

    goals: list[Progress]
    alignments: dict[Alignment, bool]
    secret_goal: bool
    # None where money is hidden.
    wealth: int | None
    specials: int
    score: int
    out: bool
    face_up: tuple[str, ...] = ()

    @classmethod
    def of(cls, view: State, seat: int, viewer: int | None) -> "SeatReport":
        player = view.players[seat]
        unseen = view.options.hidden_money and seat != viewer and not view.solo
        known = solo_ending.standing(view) if view.solo else ending.standing(view, seat)
        return cls(
            [each for each in known if not (unseen and each.goal.kind == "money")],
            goals.alignments_held(view, player),
            player.secret_goal and not player.goal,
            None if unseen else view.wealth(player),
            len(player.hand),
            ending.score(view, seat),
            player.out,
            tuple(view.card(card).name for card in player.face_up),
        )

    @property
    def nearest(self) -> Progress | None:
        return max(self.goals, key=lambda each: each.share, default=None)


def of_seat(public: State, seat: int) -> Standing:
    report = SeatReport.of(public, seat, None)
    if not (nearest := report.nearest):
        return Standing(seat, out=report.out)
    goal, have, need, *_ = nearest
    return Standing(seat, goal.kind, have, need, nearest.met, alignment=goal.alignment)
