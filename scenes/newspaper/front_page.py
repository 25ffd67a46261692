"""Draws a newspaper's front page. It has no buttons, and fills any wide rectangle."""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import inf

from pygame import FRect

from game.content.text import say
from game.ui import theme
from game.ui.canvas import Canvas, Column, box_at, split
from game.ui.lettering import LEADING
from game.ui.stage import FRAME_RATE
from game.ui.theme import Style
from game.ui.widgets import Widgets
from scenes.newspaper import score_strip
from scenes.newspaper.contents import PageContents
from scenes.newspaper.diagram import draw_structures

Block = tuple[str, Style]

PAPER = theme.IVORY
STYLES = {
    "masthead": Style("title", 42, theme.INK),
    "title": Style("label", 50, theme.INK),
    "subhead": Style("quip", 22, theme.INK),
    "aside": Style("quip", 17, theme.RULE),
    "dateline": Style("label", 13, theme.RULE),
    "section": Style("label", 16, theme.BLOOD),
    "story": Style("body", 17, theme.INK),
    "item": Style("label", 17, theme.INK),
    "small": Style("label", 15, theme.INK),
}
_SHRINKINGS = (1, 0.93, 0.86, 0.8, 0.72, 0.64, 0.56, 0.48)
_GAP = 6
_WIDEST_METER = 360
_SECONDS_TO_PRINT = 0.75


def draw_front_page(ui: Widgets, rect: FRect, contents: PageContents, age: float = inf) -> None:
    """A new page comes piece by piece, as composing all of it takes several frames' time."""
    pieces = 1 + round(age * FRAME_RATE) if age < _SECONDS_TO_PRINT else None
    for _ in islice(_draw_in_pieces(ui, rect, contents, age), pieces):
        pass


def _draw_in_pieces(ui: Widgets, rect: FRect, contents: PageContents, age: float) -> Iterator[None]:
    canvas = ui.canvas
    canvas.fill(rect, PAPER)
    page = Column(rect.inflate(-40, -20))
    yield
    _draw_masthead(canvas, page, contents)
    yield
    _draw_lead(canvas, page, contents)
    yield
    if contents.score:
        strip = page.top(score_strip.HEIGHT - 8, 0)
        score_strip.draw_score(canvas, strip.inflate(0, 8).move(0, -4), contents.score, age)
        canvas.fill(page.top(0.75, 8), theme.INK)
    _draw_meters(ui, page, contents)
    left, middle, right = split(page.free, canvas.text_scale, 2.6, 1.05 * canvas.text_scale, gap=24)
    for x in (middle.left - 12, middle.right + 12):
        canvas.fill(FRect(x, middle.top, 0.75, middle.height), theme.RULE)
    yield
    _draw_story(canvas, Column(left), contents)
    yield
    yield from _draw_picture(canvas, Column(middle), contents)
    yield from _draw_briefs(canvas, Column(right), contents)


def _draw_masthead(canvas: Canvas, page: Column, contents: PageContents) -> None:
    left, middle, right = split(page.top(48, 2), 1, 2.4, 1)
    canvas.text(
        say("newspaper.page.name"), STYLES["masthead"], middle.center, "center", middle.width
    )
    for side, text in zip((left, right), contents.asides, strict=True):
        _set(canvas, Column(side.inflate(0, -4)), [(text, STYLES["aside"])], centred=True)
    canvas.fill(page.top(2.5, 1), theme.INK)
    style = STYLES["dateline"]
    row = page.top(canvas.height_of("", style, page.free.width) + 2, 1)
    left, middle, right = split(row, 1, 1, 1)
    canvas.label(contents.facts.upper(), style, left)
    canvas.label(say("newspaper.page.motto").upper(), style, middle, "center")
    canvas.label(say("newspaper.page.edition").upper(), style, right, "midright")
    canvas.fill(page.top(0.75, 0), theme.INK)


def _draw_lead(canvas: Canvas, page: Column, contents: PageContents) -> None:
    left, middle, right = split(page.top(92, 2), 1, 11, 1)
    ink = theme.INK if contents.won else theme.BLOOD
    for side in (left, right):
        canvas.icon(f"emblems/{contents.emblem}", 76, side.center, ink)
    column = Column(middle)
    foot = column.bottom(30, 0)
    canvas.label(contents.subhead, STYLES["subhead"], foot.move(0, -3), "center")
    _set(canvas, column, [(contents.title.upper(), STYLES["title"].tinted(ink))], centred=True)
    canvas.fill(page.top(0.75, 8), theme.INK)


def _draw_meters(ui: Widgets, page: Column, contents: PageContents) -> None:
    """In a reversed box, as the table's meters are drawn light on dark."""
    if meters := contents.meters:
        band = page.bottom(44, 8)
        ui.canvas.fill(band, theme.INK)
        row = box_at(band.center, (min(_WIDEST_METER * len(meters), band.width - 32), 38))
        for draw_meter, part in zip(meters, split(row, *[1] * len(meters), gap=30), strict=True):
            draw_meter(ui, part)


def _draw_story(canvas: Canvas, column: Column, contents: PageContents) -> None:
    """Where points decided the game, they are the figures that matter."""
    heading, style = ("ranking", STYLES["item"]) if contents.ranking else ("tally", STYLES["small"])
    height = style.size * LEADING
    tally = [(label, str(amount)) for label, amount in contents.tally.items()]
    for label, amount in reversed(contents.ranking or tally):
        row = column.bottom(height, 1)
        figure = canvas.label(amount, style, row, "midright")
        canvas.label(label, style, row.move_to(width=figure.left - row.left - 6))
        canvas.rule(row.left, row.right, row.top, theme.MUTED)
    title = say(f"newspaper.page.{heading}").upper()
    canvas.label(title, STYLES["section"], column.bottom(height + 4))
    _set(canvas, column, [(paragraph, STYLES["story"]) for paragraph in contents.story])


def _draw_picture(canvas: Canvas, column: Column, contents: PageContents) -> Iterator[None]:
    for text, style in ((contents.also_ran, STYLES["small"]), (contents.caption, STYLES["aside"])):
        if text:
            row = column.bottom(canvas.height_of(text, style, column.free.width), 3)
            canvas.paragraph(text, style, row, centred=True)
    yield from draw_structures(canvas, column.free, contents.structures)


def _draw_briefs(canvas: Canvas, column: Column, contents: PageContents) -> Iterator[None]:
    """Every honour, and then the best of the headlines that there is room for."""
    if contents.honours:
        heading = (say("newspaper.page.honours").upper(), STYLES["section"])
        _set(canvas, column, [heading, *((line, STYLES["small"]) for line in contents.honours)])
        column.top(0, 2)
    blocks = [(say("newspaper.page.headlines").upper(), STYLES["section"])]
    for text in contents.headlines:
        yield
        longer = [*blocks, (text, STYLES["item"])]
        if _height(canvas, longer, column.free.width) <= column.free.height:
            blocks = longer
    if len(blocks) > 1:
        for row in _set(canvas, column, blocks)[1:]:
            canvas.rule(row.left, row.right, row.top - _GAP / 2, theme.MUTED)


def _height(canvas: Canvas, blocks: Sequence[Block], width: float) -> float:
    return sum(canvas.height_of(text, style, width) + _GAP for text, style in blocks) - _GAP


def _set(
    canvas: Canvas, column: Column, blocks: Sequence[Block], *, centred: bool = False
) -> list[FRect]:
    """Paragraphs in type as large as lets all of them fit. Returns where each went."""
    width, rows = column.free.width, []
    for share in _SHRINKINGS:
        shrunk = [(text, style.sized(style.size * share)) for text, style in blocks]
        if (height := _height(canvas, shrunk, width)) <= column.free.height:
            break
    if centred:
        column.top((column.free.height - height) / 2, 0)
    for text, style in shrunk:
        rows.append(column.top(canvas.height_of(text, style, width), _GAP))
        canvas.paragraph(text, style, rows[-1], centred=centred)
    return rows
