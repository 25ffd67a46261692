"""The goals of the seat in view, the other seats, the hand's captions, and the clock."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.content.text import say
from game.gate.clocks import Countdown
from game.gate.inwo.standings import SeatReport, share
from game.ui import faces, theme
from game.ui.canvas import split
from game.ui.spots import Spot
from game.ui.widgets import Widgets
from scenes.card_faces import card_box
from scenes.table.board_painter import draw_heading
from scenes.table.hotseat import seat_list
from scenes.table.inwo.meters import draw_goal, goal_tip
from scenes.table.inwo.rivals.layout import InwoRivalsLayout
from scenes.table.inwo.rivals.tableau import InwoRivalsTableau
from scenes.table.inwo.rivals.wording import InwoRivalsWording

PHASE_ICONS = {"draw": "deck", "takeover": "link", "act": "crosshair", "end": "hourglass"}
_MOST_METERS = 3
_LAST_SECONDS = 10


def in_brief(standing: SeatReport) -> str:
    count = standing.gauge
    return f"{say(f'inwo.count.{count.what}')} {count.have}/{count.need}" if count else ""


def draw_goals(ui: Widgets, area: FRect, standing: SeatReport) -> None:
    shown = standing.goals[:1] + sorted(standing.goals[1:], key=lambda each: -each.share)
    shown = shown[:_MOST_METERS]
    shares = [1.5 if len(each.counts) > 1 else 1 for each in shown]
    if len(shown) < 2:  # a lone meter does not fill the row
        shares.append(1)
    for index, (rect, each) in enumerate(zip(split(area, *shares, gap=22), shown, strict=False)):
        tip = goal_tip(each, standing.missing, "inwo")
        ui.spots.add(Spot(f"goal.{index}", rect, tip=tip, readout=True))
        draw_goal(ui, rect, each)


def draw_seats(
    ui: Widgets,
    layout: InwoRivalsLayout,
    tableau: InwoRivalsTableau,
    words: InwoRivalsWording,
    standings: Sequence[SeatReport],
    look_at: Callable[[int], object],
) -> None:
    """With shared phases they stand in this turn's order."""
    reasons = dict(words.reasons(tableau.reasons)) if tableau.reasons else {}
    rows = []
    for seat in tableau.order:
        standing, occupant = standings[seat], words.occupants[seat]
        tip = say("inwo.seat_tip", who=occupant.name, key=seat + 1, **standing._asdict())
        tip += say("inwo.order.tip", why=reasons[seat]) if seat in reasons else ""
        word = "passed" if seat in tableau.passed else ""
        if seat in tableau.claimants:
            word = "claims"
        draw = partial(_draw_standing, standing=standing, word="out" if standing.out else word)
        rows.append(seat_list.Row(seat, occupant, tip, standing.out, draw))
    seat_list.draw(ui, layout.status, rows, (tableau.active, tableau.focus), look_at)


def _draw_standing(ui: Widgets, row: FRect, standing: SeatReport, word: str) -> None:
    label = say(f"inwo.seat.{word}") if word else ""
    if word == "claims":
        ui.tag((row.left + 30, row.centery), label, theme.ALARM)
    elif count := standing.gauge:
        label = label or say(f"inwo.count.{count.what}")
        seat_list.draw_progress(ui, row, label, f"{count.have}/{count.need}", share(count))
    elif word:
        ui.canvas.text(label, theme.CAPTION, row.midleft)
    if not standing.out:
        counts = (("token", str(standing.tokens)), ("plot", str(standing.plots)))
        seat_list.draw_counts(ui.canvas, row, *counts)


def draw_hand(
    ui: Widgets, layout: InwoRivalsLayout, who: str, standing: SeatReport, *, shown: bool
) -> None:
    """A hand that is not shown lies there face down."""
    canvas = ui.canvas
    heading = say("inwo.zone.groups", who=who, amount=standing.decks[1])
    draw_heading(canvas, heading, layout.dock_heading)
    caption = say("inwo_table.zone.hand", amount=standing.plots, limit=standing.plot_limit)
    top = layout.hand_caption if shown else (layout.hand.centerx, layout.hand.centery - 70)
    canvas.text(caption, theme.SECTION, top, "center")
    left = say("inwo.zone.plot_deck", amount=standing.decks[0])
    canvas.text(left, theme.CAPTION, (layout.hand.centerx, layout.hand.bottom - 10), "center")
    if shown:
        return
    for index in range(min(standing.plots, 8)):
        at = (layout.hand.centerx, layout.hand.centery - 14 + 16 * index)
        canvas.blit(faces.back(canvas.px(104), "special"), at)
    for index in range(min(standing.groups, 14)):
        rect = card_box((layout.dock.left + 58 + 38 * index, layout.dock.centery), 104)
        canvas.blit(faces.back(canvas.px(rect.width)), rect.center)


def draw_clock(ui: Widgets, gauge: FRect, clock: Countdown) -> None:
    ui.spots.add(Spot("clock", gauge, tip=say("inwo.clock_tip"), readout=True))
    seconds, area = math.ceil(clock.left), gauge.inflate(-24, -8)
    paint = theme.EMBER if seconds <= _LAST_SECONDS else theme.GILT
    ui.canvas.icon("icons/hourglass", 22, (area.left + 12, area.top + 15), paint)
    style = theme.NUMBER.sized(28).tinted(paint)
    ui.canvas.text(
        f"{seconds // 60}:{seconds % 60:02}", style, (area.centerx, area.top + 15), "center"
    )
    ui.meter(FRect(area.left, area.bottom - 6, area.width, 4), seconds / clock.whole, paint)
