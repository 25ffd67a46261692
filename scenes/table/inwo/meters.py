"""How near a goal is, and how far a turn has got."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from game.content.inwo.card_text import goal_text
from game.content.text import say
from game.rules.inwo.goals import Count, Progress
from game.ui import theme
from game.ui.canvas import split
from game.ui.spots import Spot
from game.ui.widgets import Widgets


def count_label(count: Count, progress: Progress) -> str:
    goal = progress.goal
    selector = goal.victims if count.what == "victims" else goal.who
    sort = " ".join(trait for clause in selector[:1] for trait in clause.traits)
    label = say(f"inwo_table.count.{count.what}", sort=sort).strip()
    if doubled := " ".join(trait for clause in goal.double[:1] for trait in clause.traits):
        return say("inwo_table.count.doubled", sort=doubled)
    first = goal.discount and count is progress.counts[0]
    return say("inwo_table.count.discount", label=label, amount=goal.discount) if first else label


def draw_goal(ui: Widgets, rect: FRect, progress: Progress) -> None:
    canvas, y = ui.canvas, rect.top + 12
    parts = split(rect, *[1] * len(progress.counts), gap=12)
    for part, count in zip(parts, progress.counts, strict=True):
        met = count.have >= count.need
        colour = theme.GREEN if met else theme.IVORY
        style = theme.NUMBER.tinted(colour)
        number = canvas.text(f"{count.have}/{count.need}", style, (part.right, y), "midright")
        label, room = count_label(count, progress), number.left - part.left - 3
        if canvas.width_of(label, style) > room:  # a long name gives way to the score
            style = theme.LABEL.tinted(colour)
        canvas.label(label, style, FRect(part.left, y - 13, room, 26))
        paint = (theme.GREEN,) if met else theme.GILT
        ui.meter(FRect(part.left, y + 15, part.width, 6), count.have / count.need, paint)


def goal_tip(progress: Progress, missing: Sequence[str], topic: str = "solitaire") -> str:
    key = "inwo_table.discount_tip" if progress.goal.discount else f"{topic}.goal_tip"
    tip = say(key, goal=goal_text(progress.goal), amount=progress.goal.discount)
    if progress.goal.every_alignment and missing:
        tip += say("table.goal.missing", names=", ".join(missing))
    return tip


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
