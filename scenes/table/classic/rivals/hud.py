"""What each seat's panel says, and the goals of the seat in view."""

from pygame import FRect

from game.content.classic.card_text import goal_text
from game.content.text import listing, say
from game.gate.classic.standings import SeatReport
from game.gate.sight import Standing
from game.presentation.goal_words import missing_goal
from game.rules.classic.goals import Progress
from game.storage.occupant import Occupant
from game.ui import theme
from game.ui.canvas import split
from game.ui.spots import Spot
from game.ui.widgets import Widgets
from scenes.table.classic.hud import draw_goal
from scenes.table.hotseat.badge import draw_owner
from scenes.table.hotseat.seat_header import Header

_OWNER_WIDTH = 76


def _short_name(progress: Progress) -> str:
    return say(f"classic.goal.short.{progress.goal.kind}", alignment=progress.goal.alignment)


def _face_up_note(standing: SeatReport) -> str:
    cards = standing.face_up
    return say("classic.seat.face_up", cards=listing(cards, "and")) if cards else ""


def in_brief(standing: SeatReport) -> str:
    if not (nearest := standing.nearest):
        return missing_goal(standing)
    return f"{_short_name(nearest)} {nearest.have}/{nearest.need}"


def draw_goals(ui: Widgets, area: FRect, standing: SeatReport, owner: Occupant) -> None:
    area = draw_owner(ui.canvas, owner, area, _OWNER_WIDTH)
    parts = split(area, 1, 1, gap=20)
    for index, (rect, progress) in enumerate(zip(parts, standing.goals, strict=False)):
        tip = say("classic.goal.tip", goal=goal_text(progress.goal))
        ui.spots.add(Spot(f"goal.{index}", rect, tip=tip, readout=True))
        draw_goal(ui, rect, progress, standing.alignments)
    if len(standing.goals) < len(parts):
        rect = parts[len(standing.goals)]
        ui.canvas.text(
            missing_goal(standing), theme.QUIP.sized(theme.SOFA), rect.midleft, width=rect.width
        )


def goals_in_words(standing: SeatReport) -> str:
    told = [
        say("hotseat.players.goal", goal=goal_text(goal), have=have, need=need)
        for goal, have, need, *_ in standing.goals
    ]
    return "\n".join(told if len(told) > 1 else [*told, missing_goal(standing)])


def with_points(header: Header, report: SeatReport) -> Header:
    """A marathon's seats show nothing but points already."""
    if report.out or header.score:
        return header
    counts = (*header.counts, ("trophy", str(report.score)))
    return header._replace(counts=counts, tip=header.tip + say("classic.seat.points_tip"))


def header(occupant: Occupant, nearest: Standing, report: SeatReport) -> Header:
    goal, score = missing_goal(report), ""
    if nearest.counts:
        goal = say(f"classic.goal.short.{nearest.counts}", alignment=nearest.alignment)
    elif not report.goals:
        goal, score = "", goal
    wealth = "?" if report.wealth is None else str(report.wealth)
    counts = (("income", wealth), ("plot", str(report.specials)))
    tip = say("classic.seat.tip", who=occupant.name, key=nearest.seat + 1, amount=report.specials)
    return Header(occupant, nearest, goal, counts, tip + _face_up_note(report), score=score)
