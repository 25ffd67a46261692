"""The goals of the seat in view, each seat's header, the hand's captions, and the clock."""

import math

from pygame import FRect

from game.content.inwo.card_text import goal_text
from game.content.text import say
from game.gate.clocks import Countdown
from game.gate.inwo.standings import SeatReport, lagging
from game.gate.sight import Standing
from game.presentation.ailments import ZAPPED
from game.presentation.goal_words import nearer_goal, second_goal, sum_text
from game.presentation.inwo_wording import InwoRivalsWording
from game.storage.occupant import Occupant
from game.ui import faces, theme
from game.ui.canvas import split
from game.ui.spots import Spot
from game.ui.widgets import Widgets
from scenes.card_faces import card_box
from scenes.table.board_painter import draw_heading
from scenes.table.hotseat.badge import draw_owner
from scenes.table.hotseat.seat_header import Header, TileLabel
from scenes.table.inwo.meters import WORTH_COLOURS, draw_goal, goal_tip, hand_caption, worth_of
from scenes.table.inwo.rivals.layout import InwoRivalsLayout
from scenes.table.inwo.rivals.tableau import InwoRivalsTableau

PHASE_ICONS = {"draw": "deck", "takeover": "link", "act": "crosshair", "end": "hourglass"}
_MOST_METERS = 3
_LAST_SECONDS = 10
_OWNER_WIDTH = 84


def in_brief(standing: SeatReport) -> str:
    count = standing.gauge
    return f"{say(f'inwo.count.{count.what}')} {count.have}/{count.need}" if count else ""


def draw_goals(
    ui: Widgets, area: FRect, standing: SeatReport, owner: Occupant, words: InwoRivalsWording
) -> None:
    """Goals that count Groups would all read alike, so they go by their source."""
    area = draw_owner(ui.canvas, owner, area, _OWNER_WIDTH)
    shown = standing.foremost(_MOST_METERS)
    shares = [1.5 if len(each.counts) > 1 else 1 for each in shown]
    if len(shown) < 2:  # a lone meter does not fill the row
        shares.append(1)
    for index, (rect, each) in enumerate(zip(split(area, *shares, gap=22), shown, strict=False)):
        tip = goal_tip(each, standing.missing, "inwo.hold" if standing.must_hold else "inwo")
        source = words.name(each.card) if each.card else say("inwo.claim_goal.basic")
        tip = say("inwo_table.source_tip", name=source, tip=tip)
        ui.spots.add(Spot(f"goal.{index}", rect, tip=tip, readout=True))
        draw_goal(ui, rect, each, (owner.colour,), source if each.groups else "")


def goals_in_words(standing: SeatReport) -> str:
    counts = ((each.goal, lagging(each)) for each in standing.goals[:_MOST_METERS])
    return "\n".join(
        say("hotseat.players.goal", goal=goal_text(goal), have=count.have, need=count.need)
        for goal, count in counts
    )


def with_points(header: Header, report: SeatReport) -> Header:
    """There is room for three counts, so that of the Groups in hand is left to the tip."""
    if not report.basic:
        return header
    counts = (*header.counts[:2], ("trophy", str(report.basic.have)))
    return header._replace(counts=counts, tip=header.tip + say("inwo.basic_tip"))


def header(
    tableau: InwoRivalsTableau,
    words: InwoRivalsWording,
    standing: Standing,
    report: SeatReport,
    *,
    has_mood: bool,
) -> Header:
    """The row for news goes to a bot's mood sooner than to the sum, which the tip has too."""
    seat, occupant = standing.seat, words.occupants[standing.seat]
    tip = say("inwo.seat_tip", who=occupant.name, key=seat + 1, **report._asdict())
    reasons = dict(words.reasons(tableau.reasons)) if tableau.reasons else {}
    news = ""
    if seat in reasons:
        place = tableau.order.index(seat) + 1
        tip += say("inwo.order.tip", place=place, why=reasons[seat])
    if seat in tableau.claimants:
        news = say("inwo.seat.claims")
    elif report.must_hold and standing.met:
        news = say("inwo.hold.news")
    elif seat in tableau.passed:
        news = say("inwo.seat.passed")
    if other := nearer_goal(standing, words):
        tip += say("inwo.nearer_tip", goal=other)
        news = news or other
    if report.blocked_by:
        tip += say("inwo.blocked_tip", card=words.name(report.blocked_by))
        news = news or say("inwo.seat.blocked")
    if report.out:
        return Header(occupant, standing, say("inwo.seat.out"), (), tip)
    goal = say(f"inwo.count.{standing.counts}") if standing.counts else ""
    if second := second_goal(standing):
        news = second
        figures = {"have": standing.have, "need": standing.need}
        tip += say("inwo.also_met_tip", what=goal, other=second, **figures)
    counted = report.goal_of(standing)
    groups = counted.groups if counted else None
    if told := sum_text(groups):
        tip += say("inwo.sum_tip", sum=told)
        if not (news or has_mood):
            goal, news = "", sum_text(groups, "short")
    held = {"token": report.tokens, "plot": report.plots, "deck": report.groups}
    counts = tuple((icon, str(amount)) for icon, amount in held.items())
    return Header(occupant, standing, goal, counts, tip, news, _labels(tableau, report, seat))


def _labels(tableau: InwoRivalsTableau, report: SeatReport, seat: int) -> dict[str, TileLabel]:
    def label(name: str, colour: str, *, ghost: bool = False) -> TileLabel:
        key = f"inwo_table.worth.{name}"
        return TileLabel(say(f"{key}.label"), colour, say(f"{key}.tip"), ghost)

    labels = {}
    for card in (*report.doubled, *report.uncounted):
        worth = worth_of(card, [report])
        labels[card] = label(worth, WORTH_COLOURS[worth])
    for card in tableau.cards_in("face_up", "agents"):
        if tableau.owners.get(card) == seat:
            labels[card] = label(tableau.zones[card], theme.MUTED, ghost=True)
    if zaps := tableau.zaps_on(seat):
        tip = tableau.about_ailment(next(iter(tableau.structures[seat])))
        labels |= dict.fromkeys(
            zaps, TileLabel(say("inwo_table.tag.zap"), ZAPPED.colour, tip, False)
        )
    return labels


def draw_hand(
    ui: Widgets, layout: InwoRivalsLayout, who: str, standing: SeatReport, *, shown: bool
) -> None:
    """A hand that is not shown lies there face down."""
    canvas = ui.canvas
    heading = say("inwo.zone.groups", who=who, amount=standing.decks[1])
    draw_heading(canvas, heading, layout.dock_heading)
    caption = hand_caption(standing.plots, standing.plot_limit)
    top = layout.hand_caption if shown else (layout.hand.centerx, layout.hand.centery - 70)
    canvas.text(caption, theme.SECTION, top, "center")
    left = say("inwo.zone.plot_deck", amount=standing.decks[0])
    canvas.text(left, theme.CAPTION, (layout.hand.centerx, layout.hand.bottom - 10), "center")
    if shown:
        return
    for index in range(min(standing.plots, 8)):
        at = (layout.hand.centerx, layout.hand.centery - 14 + 16 * index)
        canvas.blit(faces.back(canvas.px(104), "special"), at)
    backs = min(standing.groups, 14)
    step = min((layout.dock.width - 116) / max(backs - 1, 1), 38)
    for index in range(backs):
        rect = card_box((layout.dock.left + 58 + step * index, layout.dock.centery), 104)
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
