"""The seats in the status panel, and the goals of the seat in view."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.content.classic.card_text import goal_text
from game.content.text import listing, say
from game.gate.classic.standings import SeatReport
from game.rules.classic.goals import Progress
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


def _face_up_note(standing: SeatReport) -> str:
    cards = standing.face_up
    return say("classic.seat.face_up", cards=listing(cards, "and")) if cards else ""


def in_brief(standing: SeatReport) -> str:
    if not (nearest := standing.nearest):
        return missing_goal(standing)
    return f"{_short_name(nearest)} {nearest.have}/{nearest.need}"


def missing_goal(standing: SeatReport) -> str:
    """The words that stand in for a goal that cannot be shown."""
    if standing.out or not standing.goals:
        key = "classic.goal.out" if standing.out else "classic.goal.score"
        return say(key, amount=standing.score)
    return say("classic.goal.secret" if standing.secret_goal else "classic.goal.unseen")


def draw_goals(ui: Widgets, area: FRect, standing: SeatReport) -> None:
    parts = split(area, 1, 1, gap=30)
    for index, (rect, progress) in enumerate(zip(parts, standing.goals, strict=False)):
        tip = say("classic.goal.tip", goal=goal_text(progress.goal))
        ui.spots.add(Spot(f"goal.{index}", rect, tip=tip, readout=True))
        draw_goal(ui, rect, progress, standing.alignments)
    if len(standing.goals) < len(parts):
        rect = parts[len(standing.goals)]
        ui.canvas.text(missing_goal(standing), theme.QUIP.sized(18), rect.midleft, width=rect.width)


def draw_seats(
    ui: Widgets,
    layout: ClassicRivalsLayout,
    seats: Sequence[tuple[Occupant, SeatReport]],
    marked: tuple[int, int],
    look_at: Callable[[int], object],
) -> None:
    rows = [
        seat_list.Row(
            seat,
            occupant,
            say("classic.seat.tip", who=occupant.name, key=seat + 1, amount=standing.specials)
            + _face_up_note(standing),
            standing.out,
            partial(_draw_standing, standing=standing),
        )
        for seat, (occupant, standing) in enumerate(seats)
    ]
    seat_list.draw(ui, layout.status, rows, marked, look_at)


def _draw_standing(ui: Widgets, row: FRect, standing: SeatReport) -> None:
    canvas = ui.canvas
    if nearest := standing.nearest:
        count = f"{nearest.have}/{nearest.need}"
        seat_list.draw_progress(ui, row, _short_name(nearest), count, nearest.share)
    else:
        canvas.text(missing_goal(standing), theme.CAPTION, row.midleft, width=70)
    wealth = "?" if standing.wealth is None else str(standing.wealth)
    seat_list.draw_counts(canvas, row, ("income", wealth), ("plot", str(standing.specials)))
