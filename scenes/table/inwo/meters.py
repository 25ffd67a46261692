"""How near a goal is, and how far a turn has got."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from game.content.inwo.card_text import goal_text
from game.content.text import say
from game.gate.inwo.standings import SeatReport
from game.presentation.goal_words import count_label, sum_text
from game.rules.inwo.goal_progress import Progress
from game.ui import theme
from game.ui.canvas import split
from game.ui.spots import Spot
from game.ui.widgets import Widgets

WORTH_COLOURS = {"doubled": theme.GOLD, "uncounted": theme.RED}


def worth_of(card: str, reports: Sequence[SeatReport]) -> str:
    """The key of a Group's badge, if it does not count as one."""
    if any(card in report.uncounted for report in reports):
        return "uncounted"
    return "doubled" if any(card in report.doubled for report in reports) else ""


def draw_goal(
    ui: Widgets, rect: FRect, progress: Progress, paint: theme.Paint = theme.GILT, name: str = ""
) -> None:
    canvas, y = ui.canvas, rect.top + 12
    parts = split(rect, *[1] * len(progress.counts), gap=12)
    for part, count in zip(parts, progress.counts, strict=True):
        met = count.have >= count.need
        colour = theme.GREEN if met else theme.IVORY
        style = theme.NUMBER.tinted(colour)
        number = canvas.text(f"{count.have}/{count.need}", style, (part.right, y), "midright")
        label, room = name or count_label(count, progress), number.left - part.left - 3
        if canvas.width_of(label, style) > room:  # a long name gives way to the score
            style = theme.LABEL.tinted(colour)
        canvas.label(label, style, FRect(part.left, y - 13, room, 26))
        fill = (theme.GREEN,) if met else paint
        ui.meter(FRect(part.left, y + 15, part.width, 6), count.have / count.need, fill)


def goal_tip(progress: Progress, missing: Sequence[str], topic: str = "solitaire") -> str:
    key = "inwo_table.discount_tip" if progress.goal.discount else f"{topic}.goal_tip"
    tip = say(key, goal=goal_text(progress.goal), amount=progress.goal.discount)
    if told := sum_text(progress.groups):
        tip += say("inwo_table.sum_tip", sum=told)
    if missing and any(count.what == "alignments" for count in progress.counts):
        tip += say("table.goal.missing", names=", ".join(missing))
    return tip


def hand_caption(plots: int, limit: int) -> str:
    """A hand may be over its limit until it is cut down (N8.2)."""
    key = "hand_too_full" if plots > limit else "hand"
    return say(f"inwo_table.zone.{key}", amount=plots, limit=limit)


def draw_phases(ui: Widgets, gauge: FRect, topic: str, icons: Mapping[str, str], step: str) -> None:
    canvas = ui.canvas
    for name, rect in zip(
        icons, split(gauge.inflate(-10, -6), *[1] * len(icons), gap=0), strict=True
    ):
        ui.spots.add(Spot(f"step.{name}", rect, tip=say(f"{topic}.step.{name}.tip"), readout=True))
        colour = theme.LIGHT_GOLD if name == step else theme.FAINT
        canvas.icon(f"icons/{icons[name]}", 20, (rect.centerx, rect.top + 13), colour)
        label = say(f"{topic}.step.{name}.label")
        canvas.text(label, theme.CAPTION.tinted(colour), (rect.centerx, rect.bottom - 8), "center")
