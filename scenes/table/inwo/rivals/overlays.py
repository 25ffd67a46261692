"""What lies above the cards: the chain of answers, a claim, and the order of a shared turn."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.content.inwo.card_text import goal_text
from game.content.text import say
from game.gate.inwo.standings import SeatReport, claim_holds
from game.gate.views import InwoView
from game.presentation.goal_words import sum_text
from game.presentation.inwo_wording import InwoRivalsWording
from game.rules.core.events.inwo_rivals import OrderSet
from game.ui import theme
from game.ui.canvas import Column, box_at
from game.ui.spots import Spot
from game.ui.widgets import Widgets
from scenes.card_faces import draw_face
from scenes.table.hotseat.badge import draw_badge
from scenes.table.inwo.rivals.layout import MOST_LINKS, InwoRivalsLayout
from scenes.table.inwo.rivals.tableau import InwoRivalsTableau

_BADGE = 24
_ORDER_ROW = 28


def draw_chain(
    ui: Widgets,
    layout: InwoRivalsLayout,
    tableau: InwoRivalsTableau,
    words: InwoRivalsWording,
    inspect: Callable[[str], object],
) -> None:
    """Each answer lies on what it answers, and the top card resolves first."""
    links = zip(tableau.chain[-MOST_LINKS:], layout.chain, strict=True)
    for index, ((card, seat, cancelled), rect) in enumerate(links):
        on_top = index == len(layout.chain) - 1
        shown, colour, look = (
            tableau.portrait(card),
            words.occupants[seat].colour,
            partial(inspect, card),
        )
        tip = say(
            "inwo.chain_tip", who=words.who(seat), card=shown.face.name, text=" ".join(shown.lines)
        )
        ui.spots.add(Spot(f"link.chain.{index}", rect, look, tip, inspect=look, readout=True))
        ui.canvas.glow(rect, theme.ALARM if cancelled else colour, 12)
        draw_face(ui.canvas, shown.face, rect)
        if cancelled:
            ui.canvas.plate(rect, (theme.INK + "A0",), (theme.ALARM,), 6, 2)
            ui.canvas.icon("icons/close", 44, (rect.left + 26, rect.top + 36), theme.ALARM)
        if cancelled and on_top:
            ui.tag(rect.midbottom, say("inwo.tag.cancelled"), theme.ALARM)
        if on_top:
            ui.tag((rect.right, rect.top - 5), words.who(seat), colour, "midright")
        else:
            draw_badge(ui.canvas, words.occupants[seat], _BADGE, rect.move(4, -rect.height / 2))


def claimed_goal(report: SeatReport, words: InwoRivalsWording) -> str:
    """The goal that a claim rests on, and the Groups that count double for it."""
    if (progress := report.nearest) is None:
        return ""
    name = words.name(progress.card) if progress.card else say("inwo.claim_goal.basic")
    if (groups := progress.groups) is None:
        return say("inwo.claim_goal.special", name=name, goal=goal_text(progress.goal))
    count = progress.counts[0]
    text = say("inwo.claim_goal.groups", name=name, have=count.have, need=count.need)
    if groups.doubled:
        text += say("inwo.claim_goal.doubled", cards=words.names(list(groups.doubled)))
    elif told := sum_text(groups):
        text += say("inwo.claim_goal.sum", sum=told)
    return text


class ClaimBand(NamedTuple):
    title: str
    goal: str
    holds: bool


def claim_band(view: InwoView, words: InwoRivalsWording) -> ClaimBand | None:
    """Of the claims that would win as things stand, or else of those that would not."""
    claimants = [seat for seat in view.turn.claimants if not view.players[seat].out]
    if not claimants or view.outcome:
        return None
    holding = [seat for seat in claimants if claim_holds(view, seat)]
    named = holding or claimants
    title = say(f"inwo.claim_band.{'holds' if holding else 'fails'}", who=words.everyone(named))
    return ClaimBand(title, claimed_goal(SeatReport.of(view, named[-1]), words), bool(holding))


def draw_claim(ui: Widgets, band: FRect, claim: ClaimBand) -> None:
    """It takes the place of the heading for as long as a claim to win stands."""
    fill, edge = ("#5A0F16", theme.BLOOD) if claim.holds else (theme.INK, theme.MUTED)
    ui.canvas.plate(band, (fill,), (edge,), 16, 2)
    lines = Column(band.inflate(-24, -4))
    ui.canvas.label(claim.title, theme.NUMBER.sized(22), lines.top(24, 0), "center")
    ui.canvas.label(claim.goal, theme.BODY.sized(15), lines.free, "center")


def order_height(order_set: OrderSet) -> float:
    return len(order_set["seats"]) * _ORDER_ROW


def draw_order(ui: Widgets, area: FRect, order_set: OrderSet, words: InwoRivalsWording) -> None:
    column = Column(area.copy())
    for place, (seat, why) in enumerate(words.reasons(order_set), 1):
        row, occupant = column.top(_ORDER_ROW, 0), words.occupants[seat]
        style = theme.LABEL.sized(17).tinted(occupant.colour)
        ui.canvas.text(str(place), style.tinted(theme.MUTED), row.midleft)
        draw_badge(ui.canvas, occupant, row.height - 4, row.move(14, 0))
        reason = ui.canvas.text(why, theme.LABEL, row.midright, "midright")
        left = row.left + row.height + 16
        ui.canvas.label(occupant.name, style, FRect(left, row.top, reason.left - left - 6, row.h))


def draw_order_notice(
    ui: Widgets, viewport: FRect, order_set: OrderSet, words: InwoRivalsWording
) -> None:
    box = box_at(viewport.center, (400, order_height(order_set) + 76))
    ui.canvas.panel(box)
    column = Column(box.inflate(-40, -28))
    ui.heading(column, say("inwo.order.title"))
    draw_order(ui, column.free, order_set, words)
