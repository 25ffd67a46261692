"""An attack as a tug of war: the rope, and what each seat has put on either end."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.content.text import say
from game.gate.views import ClassicView
from game.rules.classic.rivals import contest
from game.rules.core import sums
from game.rules.core.sums import Term
from game.storage.occupant import Occupant
from game.ui import theme
from game.ui.canvas import Column, box_at, split
from game.ui.spots import Spot
from game.ui.widgets import Widgets
from scenes.table.hotseat.badge import draw_badge
from scenes.table.wording import percent, signed

# A total this far from an even chance puts the knot at the end of the rope.
_EVEN, _REACH = 6.5, 14


def draw_rope(ui: Widgets, row: FRect, terms: Sequence[Term]) -> None:
    canvas, needed = ui.canvas, sums.needed(terms)
    pulls = [
        sum(t.amount for t in terms if t.amount > 0),
        -sum(t.amount for t in terms if t.amount < 0),
    ]
    style = theme.LABEL.sized(18)
    canvas.text(
        say("classic.tug.attack", amount=pulls[0]), style.tinted(theme.LIGHT_GOLD), row.midleft
    )
    canvas.text(
        say("classic.tug.defence", amount=pulls[1]),
        style.tinted(theme.BLUE),
        row.midright,
        "midright",
    )
    rope = box_at(row.center, (row.width - 200, 8))
    share = min(max(0.5 + (needed - _EVEN) / (2 * _REACH), 0.04), 0.96)
    knot = rope.left + rope.width * share
    canvas.plate(rope, (theme.BLUE, "#3F6FA8"), radius=8)
    canvas.plate(FRect(rope.topleft, (knot - rope.left, rope.height)), theme.GILT, radius=8)
    badge = box_at((knot, row.centery), (58, 26))
    canvas.plate(badge, (theme.INK,), (theme.IVORY,), 13, 1.5)
    canvas.text(percent(needed), theme.NUMBER.sized(20), badge.center, "center")


def draw_seats(
    ui: Widgets,
    row: FRect,
    view: ClassicView,
    occupants: Sequence[Occupant],
    terms: Sequence[Term],
    *,
    waiting: Sequence[int] = (),
    chosen: int | None = None,
    pick: Callable[[int], object] | None = None,
) -> None:
    canvas, seats, attack = ui.canvas, view.in_order(0), view.current_attack
    roles = {contest.defender(view): "defends", view.turn.seat: "attacks"}
    row = box_at(row.center, (min(row.width, 230 * len(seats)), row.height))
    for seat, rect in zip(seats, split(row, *[1] * len(seats), gap=4), strict=True):
        occupant, hot = occupants[seat], False
        if pick and not occupant.bot:
            tip = say("classic.tug.tip", who=occupant.name)
            hot = ui.spots.add(Spot(f"tug.{seat}", rect, partial(pick, seat), tip))
        edge = occupant.colour if seat == chosen or seat in waiting else theme.RULE
        idle = theme.BUTTON_HOT if hot else theme.BUTTON
        fill = (occupant.colour + "28",) if seat == chosen else idle
        canvas.plate(rect, fill, (edge,), 6, 2 if seat == chosen else 1)
        draw_badge(canvas, occupant, 26, rect.move(4, 0))
        spent = sum(
            t.amount for t in terms if t.reason == "money" and view.seat_of(t.names[0]) == seat
        )
        left, right = rect.left + 34, rect.right - 5
        canvas.text(
            occupant.name,
            theme.LABEL.tinted(occupant.colour),
            (left, rect.top + 12),
            width=right - left,
        )
        if spent:
            ink = theme.LABEL.sized(17).tinted(theme.LIGHT_GOLD if spent > 0 else theme.BLUE)
            right = canvas.text(signed(spent), ink, (right, rect.bottom - 12), "midright").left - 2
        shut_out = attack.privileged and seat not in attack.admitted
        bystander = "asked" if seat in waiting else "watches"
        role = roles.get(seat, "barred" if shut_out else bystander)
        style = theme.CAPTION.tinted(theme.IVORY if seat == chosen else theme.MUTED)
        canvas.text(say(f"classic.tug.{role}"), style, (left, rect.bottom - 11), width=right - left)


def parts(ui: Widgets, area: FRect) -> tuple[FRect, FRect, FRect]:
    """The rows for the rope, the seats and one seat's money."""
    ui.canvas.panel(area)
    column = Column(area.inflate(-24, -14))
    return column.top(28, 5), column.top(42, 7), column.free
