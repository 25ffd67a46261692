"""The seats in the status panel, and the goals of the seat in view."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.content.classic.card_text import goal_text
from game.content.text import listing, say
from game.gate.views import ClassicView
from game.rules.classic import goals
from game.rules.classic.goals import Progress
from game.rules.classic.rivals import ending
from game.rules.core.alignments import Alignment
from game.storage.occupant import Occupant
from game.ui import theme
from game.ui.canvas import split
from game.ui.spots import Spot
from game.ui.widgets import Widgets
from scenes.table.classic.hud import draw_goal
from scenes.table.classic.rivals.layout import ClassicRivalsLayout
from scenes.table.hotseat import seat_list


def _short_name(progress: Progress) -> str:
    return say(f"classic.goal.short.{progress.goal.kind}", alignment=progress.goal.alignment)


class Standing(NamedTuple):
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
    def of(cls, view: ClassicView, seat: int, viewer: int | None) -> "Standing":
        player = view.players[seat]
        unseen = view.options.hidden_money and seat != viewer
        known = ending.standing(view, seat)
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
    def face_up_note(self) -> str:
        return (
            say("classic.seat.face_up", cards=listing(self.face_up, "and")) if self.face_up else ""
        )

    @property
    def nearest(self) -> Progress | None:
        return max(self.goals, key=lambda each: each.share, default=None)

    @property
    def in_brief(self) -> str:
        if not (nearest := self.nearest):
            return self.missing_goal
        label = _short_name(nearest)
        return f"{label} {nearest.have}/{nearest.need}"

    @property
    def missing_goal(self) -> str:
        """The words that stand in for a goal that cannot be shown."""
        if self.out or not self.goals:
            return say("classic.goal.out" if self.out else "classic.goal.score", amount=self.score)
        return say("classic.goal.secret" if self.secret_goal else "classic.goal.unseen")


def draw_goals(ui: Widgets, area: FRect, standing: Standing) -> None:
    parts = split(area, 1, 1, gap=30)
    for index, (rect, progress) in enumerate(zip(parts, standing.goals, strict=False)):
        tip = say("classic.goal.tip", goal=goal_text(progress.goal))
        ui.spots.add(Spot(f"goal.{index}", rect, tip=tip, readout=True))
        draw_goal(ui, rect, progress, standing.alignments)
    if len(standing.goals) < len(parts):
        rect = parts[len(standing.goals)]
        ui.canvas.text(standing.missing_goal, theme.QUIP.sized(18), rect.midleft, width=rect.width)


def draw_seats(
    ui: Widgets,
    layout: ClassicRivalsLayout,
    seats: Sequence[tuple[Occupant, Standing]],
    marked: tuple[int, int],
    look_at: Callable[[int], object],
) -> None:
    rows = [
        seat_list.Row(
            seat,
            occupant,
            say("classic.seat.tip", who=occupant.name, key=seat + 1, amount=standing.specials)
            + standing.face_up_note,
            standing.out,
            partial(_draw_standing, standing=standing),
        )
        for seat, (occupant, standing) in enumerate(seats)
    ]
    seat_list.draw(ui, layout.status, rows, marked, look_at)


def _draw_standing(ui: Widgets, row: FRect, standing: Standing) -> None:
    canvas = ui.canvas
    if nearest := standing.nearest:
        count = f"{nearest.have}/{nearest.need}"
        seat_list.draw_progress(ui, row, _short_name(nearest), count, nearest.share)
    else:
        canvas.text(standing.missing_goal, theme.CAPTION, row.midleft, width=70)
    wealth = "?" if standing.wealth is None else str(standing.wealth)
    seat_list.draw_counts(canvas, row, ("income", wealth), ("plot", str(standing.specials)))
