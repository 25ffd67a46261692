"""The words of a seat's panel: who sits there, and how near they are to winning."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from pygame import FRect

from game.gate.sight import Standing
from game.presentation.alarms import is_one_step_away
from game.presentation.attitudes import Feelings
from game.storage.occupant import Occupant
from game.ui import theme, tokens
from game.ui.canvas import Canvas, split
from scenes.table.hotseat.badge import draw_badge, name_within
from scenes.table.hotseat.seating import Panel
from scenes.table.names import draw_name

_BADGE = 20
_MOST_NOTCHES = 15
_UNFILLED = "#33363E"

_PHONE = 16

# Empty for a seat that is not on a phone.
PhoneState = Literal["", "connected", "away"]


class TileLabel(NamedTuple):
    """Why a card does not count as one Group of the structure."""

    text: str
    colour: str
    tip: str
    # Whether it only lies beside the structure.
    ghost: bool = False


class Header(NamedTuple):
    occupant: Occupant
    standing: Standing
    # What the standing counts, or why there is none.
    goal: str
    # Each is an icon and its figure.
    counts: tuple[tuple[str, str], ...]
    tip: str
    # Takes the place of the Illuminati's name, such as "Passed".
    news: str = ""
    # By card.
    labels: Mapping[str, TileLabel] = {}
    # Takes the place of the standing, in a game that is won on points.
    score: str = ""
    phone: PhoneState = ""
    feelings: Feelings = Feelings()


def draw_header(canvas: Canvas, panel: Panel, header: Header, note: str, *, acting: bool) -> None:
    standing = header.standing
    alarming = is_one_step_away(standing)
    style = theme.NUMBER.tinted(theme.ALARM if alarming else theme.IVORY)
    figure = f"{standing.have}/{standing.need}" if standing.need else header.score
    if panel.upright:
        score = canvas.text(figure, style, panel.score.midright, "midright")
        name = panel.name.move_to(width=panel.name.width - score.width - 6)
        goal = _right_end(panel.note, panel.note.width / (2 if note else 1))
    else:
        score = canvas.text(figure, style, panel.score.midleft)
        name, goal = panel.name, _right_end(panel.score, panel.score.width - score.width - 4)
    if panel.portrait:
        draw_badge(canvas, header.occupant, panel.portrait.width, panel.portrait)
        _draw_mood(canvas, panel.portrait, header.feelings)
    _draw_name(canvas, name, header, acting=acting, badged=not panel.portrait)
    if standing.need:
        colour = theme.ALARM if alarming else header.occupant.colour
        _draw_meter(canvas, panel.meter, standing, colour)
    _draw_counts(canvas, panel.counts, header.counts)

    style = theme.CAPTION.tinted(theme.LIGHT_GOLD) if header.news else theme.CAPTION
    if header.feelings.brief and note and not header.news:
        note, style = header.feelings.brief, theme.LABEL.tinted(header.feelings.colour)
    if note and not panel.body:  # a nameplate has room for its news or for its goal
        canvas.label(note, style, panel.note, "midright")
        return
    room = panel.note.width
    if header.goal:
        tint = theme.LABEL.tinted(theme.ALARM if alarming else theme.MUTED)
        goal = canvas.label(header.goal, tint, goal, "midright")
        room -= goal.width + 6 if panel.upright else 0
    if note:
        canvas.label(note, style, panel.note.move_to(width=room))


def _draw_mood(canvas: Canvas, portrait: FRect, feelings: Feelings) -> None:
    """A ring round the face. The note beside it has the same in a word."""
    if feelings.colour:
        canvas.circle(portrait.center, canvas.px(portrait.width / 2), feelings.colour, canvas.px(3))


def _right_end(row: FRect, width: float) -> FRect:
    return FRect(row.right - width, row.top, width, row.height)


def _draw_name(canvas: Canvas, row: FRect, header: Header, *, acting: bool, badged: bool) -> None:
    """An arrow takes the place of the badge of the seat whose turn it is."""
    occupant = header.occupant
    if acting:
        arrow = tokens.badge(canvas.px(_BADGE), "icons/play", occupant.colour, theme.INK, theme.INK)
        canvas.blit(arrow, row.midleft, "midleft")
    elif badged:
        draw_badge(canvas, occupant, _BADGE, row)
    style = theme.NUMBER.tinted(theme.FAINT if header.standing.out else occupant.colour)
    room = _right_end(row, row.width - (_BADGE + 3 if acting or badged else 0))
    if header.phone:
        draw_phone(canvas, header.phone, _right_end(room, _PHONE - 2), _PHONE)
        room.width -= _PHONE - 2
    draw_name(canvas, name_within(canvas, occupant, style, room.width), style, room)


def draw_phone(canvas: Canvas, state: PhoneState, place: FRect, side: float) -> None:
    icon, colour = ("phone", theme.GREEN) if state == "connected" else ("phone-off", theme.ALARM)
    canvas.icon(f"icons/{icon}", side, place.center, colour)


def _draw_meter(canvas: Canvas, rect: FRect, standing: Standing, colour: str) -> None:
    """A notch for each step, where there are few enough to count."""
    canvas.fill(rect, _UNFILLED)
    if standing.have > 0:
        canvas.fill(FRect(rect.topleft, (rect.width * standing.share, rect.height)), colour)
    if standing.need <= _MOST_NOTCHES:
        for notch in split(rect, *[1] * standing.need, gap=0)[1:]:
            canvas.fill(FRect(notch.left - 1, rect.top, 2, rect.height), theme.INK)


def _draw_counts(canvas: Canvas, row: FRect, counts: tuple[tuple[str, str], ...]) -> None:
    style, left = theme.LABEL.sized(17), row.left
    spare = row.width - sum(17 + canvas.width_of(figure, style) for _, figure in counts)
    gap = min(8, max(1, spare / max(1, len(counts) - 1)))
    for icon, figure in counts:
        canvas.icon(f"icons/{icon}", 14, (left + 7, row.centery))
        left = canvas.text(figure, style, (left + 17, row.centery)).right + gap
