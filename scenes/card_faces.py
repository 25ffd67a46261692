"""Says what goes on a card's face, and shows a card with its text."""

from pygame import FRect, Vector2

from game.content.card_text import rules_text
from game.content.text import say
from game.rules.classic.cards import Card, Pack
from game.rules.core.alignments import Alignment
from game.rules.core.structure import OFFSETS, Side, side_of_exit
from game.ui import faces, theme, tokens
from game.ui.canvas import Canvas, Column, box_at
from game.ui.faces import Face, Stat
from game.ui.widgets import Widgets

_UNALIGNED = "#3F7F86"
_SPECIAL = "#26307A"


def face_of(
    pack: Pack, key: str, *, owned: bool = True, alignments: tuple[str, ...] | None = None
) -> Face:
    card = pack.cards[key]
    if card.kind == "special":
        idle = all(ability.needs_rival for ability in card.abilities)
        footer = say("cards.footer.needs_rival" if idle else "cards.footer.special")
        return Face(card.name, card.emblem, _SPECIAL, "special", footer=footer)
    power = f"{card.power}/{card.transferable}" if card.transferable else str(card.power)
    stats = [
        Stat("power", say("cards.stat.power"), power, "#FFAE96"),
        Stat("resistance", say("cards.stat.resistance"), str(card.resistance), theme.BLUE),
        Stat("income", say("cards.stat.income"), str(card.income), theme.LIGHT_GOLD),
    ]
    if card.kind == "illuminati":
        return Face(card.name, card.emblem, theme.GOLD, "illuminati", stats=(stats[0], stats[2]))
    held = [
        pack.alignments[name] for name in (card.alignments if alignments is None else alignments)
    ]
    return Face(
        name=card.name,
        emblem=card.emblem,
        colour=held[0].colour if held else _UNALIGNED,
        finish="gold" if owned else "silver",
        badges=tuple((alignment.glyph, alignment.colour) for alignment in held),
        stats=tuple(stats),
        has_ability=bool(card.abilities),
    )


def draw_face(canvas: Canvas, face: Face, rect: FRect) -> None:
    canvas.blit(faces.front(face, canvas.px(rect.width)), rect.center)


def draw_alignment(canvas: Canvas, alignment: Alignment, side: float, row: FRect) -> None:
    """Its badge, at the left end of a row."""
    badge = tokens.badge(
        canvas.px(side), f"glyphs/{alignment.glyph}", alignment.colour, theme.IVORY
    )
    canvas.blit(badge, row.midleft, "midleft")


def card_box(centre: tuple[float, float] | Vector2, width: float) -> FRect:
    return box_at(centre, (width, width / faces.ASPECT))


def draw_arrow(
    canvas: Canvas, card: FRect, side: Side, length: float, colour: str, *, link: bool = False
) -> None:
    """An arrowhead just outside one edge of a card, pointing away from it."""
    east, north = heading = OFFSETS[side]
    x, y = card.center
    at = (x + east * (card.w + length) / 2, y - north * (card.h + length) / 2)
    canvas.blit(tokens.arrowhead(canvas.px(length), heading, colour, link), at)


def draw_printed_arrows(canvas: Canvas, card: Card, rect: FRect, length: float) -> None:
    """The arrows of a Group that hangs from nothing, as if its master lay below it."""
    for exit_ in card.exits:
        draw_arrow(canvas, rect, side_of_exit("north", exit_), length, "#C4CBD4")


def draw_details(
    ui: Widgets, column: Column, card: Card, face: Face, alignments: tuple[str, ...]
) -> None:
    """A card and its text, as large as the column has room for."""
    canvas, width = ui.canvas, column.free.width
    text = "\n".join(rules_text(card))
    style = theme.BODY.sized(14)
    words = canvas.height_of(text, style, width) + (24 if alignments else 0) + 14
    height = max(min(column.free.height - words, 140), 70)
    row = column.top(height // 10 * 10)
    draw_face(canvas, face, card_box(row.center, row.height * faces.ASPECT))
    if alignments:
        canvas.text(
            " · ".join(alignments),
            theme.LABEL.tinted(theme.GOLD),
            column.top(18).center,
            "center",
            width,
        )
    if text:
        ui.paragraph(column, text, style, centred=True)
    if card.quip and canvas.height_of(card.quip, theme.QUIP, width) <= column.free.height:
        ui.paragraph(column, card.quip, theme.QUIP, centred=True)
