"""Draws the manual's pictures: worked attacks with the rules' own sums, and labelled cards."""

import os
from pathlib import Path
from typing import Any, NamedTuple

import pygame
from PIL import Image
from pygame import FRect

from game.content import packs, scenarios
from game.content.packs import Pack
from game.content.text import has, say
from game.presentation.portraits.by_game import portrait
from game.resources import DATA
from game.rules.core.structure import OFFSETS, SIDES, Side, side_of_exit
from game.ui import faces, theme, tokens
from game.ui.canvas import LEAST_SIZE, Canvas, Column
from game.ui.stage import Stage
from scenes.card_faces import card_box, draw_arrow, draw_face

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
SIZE = (1020, 460)
CARD_WIDTH = 250
# The cards' centres: the lead and the target above, and two more below.
PLACES = ((150, 132), (450, 132), (150, 356), (450, 356))
SHEET = FRect(600, 20, 400, 420)


class WorkedAttack(NamedTuple):
    scenario: str
    pack: str
    # The other cards to show, each with the part that it plays.
    others: dict[str, str]


# By the mode, which names both the page and its picture.
ATTACKS = {
    "servants": WorkedAttack(
        "first-takeover.yaml",
        "second",
        {"Hollywood": "Aids", "The Gnomes of Zurich": "Your Illuminati"},
    ),
    "classic": WorkedAttack(
        "bidding-war.yaml",
        "second",
        {"The Gnomes of Zurich": "Interferes", "The Network": "Defends"},
    ),
    "solitaire": WorkedAttack(
        "take-the-target.yaml", "inwo", {"Canada": "Aids", "Gnomes of Zurich": "Your Illuminati"}
    ),
    "inwo": WorkedAttack(
        "contested-attack.yaml", "inwo", {"Democrats": "Aids", "C.I.A.": "The target's master"}
    ),
}

Point = tuple[float, float]

# By pack, card and place: where each label stands and what it points at, in a card's own units.
CARD_LABELS: dict[tuple[str, str, int], dict[str, tuple[Point, Point]]] = {
    ("second", "Big Media", 290): {
        "What it does": ((-24, 66), (6, 66)),
        "Alignments": ((174, 46), (112, 46)),
        "Power/transferable": ((20, 120), (25, 99)),
        "Resistance": ((80, 120), (75, 99)),
        "Income": ((128, 120), (125, 99)),
    },
    ("inwo", "Russia", 790): {
        "A star: its text has more": ((128, -18), (142, 58)),
        "Power": ((22, 120), (22, 99)),
        "Resistance": ((66, 120), (66, 99)),
        "Kind and attributes": ((126, 120), (119, 97)),
    },
}
# Each card's cell, and the side of its master from which it hangs.
STRUCTURE: dict[str, tuple[tuple[int, int], Side | None]] = {
    "The Bavarian Illuminati": ((0, 0), None),
    "The Mafia": ((1, 0), "east"),
    "Loan Sharks": ((2, 0), "east"),
    "Boy Sprouts": ((0, -1), "south"),
}
STRUCTURE_LABELS: dict[str, tuple[Point, Point]] = {
    "Your Illuminati": ((100, 40), (207, 80)),
    "A free arrow": ((90, 240), (186, 152)),
    "A link, from master to puppet": ((420, 28), (413, 120)),
    "A puppet of the Mafia": ((860, 28), (800, 77)),
    "A puppet of your Illuminati": ((560, 380), (395, 340)),
}


def roll_of(attack: WorkedAttack) -> dict[str, Any]:
    """The event in which the scenario's attack is rolled."""
    events = scenarios.load(DATA / "scenarios" / attack.scenario).events
    return next(dict(event) for event in events if event["event"] == "attack_rolled")


def _label(term: dict[str, Any], pack: str) -> str:
    # The table's own phrase says "your Illuminati" to a lone player.
    if term["reason"] in ("position", "closeness"):
        return "Close to its Illuminati"
    names, key = term["names"] or [""], f"rules.term.{term['reason']}"
    if pack == "inwo" and has(f"inwo_table.{key}"):
        key = f"inwo_table.{key}"
    return say(key, first=names[0], last=names[-1])


def _draw_cards(canvas: Canvas, pack: Pack, roles: dict[str, str]) -> None:
    for (card, role), place in zip(roles.items(), PLACES, strict=True):
        face = canvas.blit(faces.front(portrait(pack, card).face, CARD_WIDTH), place)
        canvas.text(role, theme.HEADING, (face.centerx, face.top - 20), "center")
    between = pygame.Vector2(PLACES[0]).lerp(PLACES[1], 0.5)
    canvas.icon("icons/right", 36, between)


def _draw_sum(canvas: Canvas, roll: dict[str, Any], pack: str) -> None:
    canvas.panel(SHEET)
    column = Column(SHEET.inflate(-36, -24))
    dice, total = column.bottom(44), column.bottom(32)
    height = min(column.free.height / len(roll["terms"]), 44)
    for term in roll["terms"]:
        row, amount = column.top(height, gap=0), term["amount"]
        figure = theme.NUMBER.tinted(theme.GREEN if amount > 0 else theme.RED)
        canvas.text(_label(term, pack), theme.BODY.sized(18), row.midleft, width=row.width - 40)
        canvas.text(f"{amount:+}" if amount else "0", figure, row.midright, "midright")
    canvas.rule(total.left, total.right, total.top, theme.GOLD)
    canvas.text("Roll this or less", theme.HEADING, total.midleft)
    canvas.text(str(roll["needed"]), theme.NUMBER, total.midright, "midright")
    for place, face in enumerate(roll["dice"]):
        canvas.blit(tokens.die(40, face), (dice.left + place * 48, dice.centery), "midleft")
    outcome = "succeeds" if roll["success"] else "fails"
    canvas.text(f"{roll['roll']} {outcome}", theme.NUMBER, dice.midright, "midright")


def _table() -> Canvas:
    """At this size, a unit of the canvas is one pixel."""
    canvas = Canvas(pygame.Surface(LEAST_SIZE))
    canvas.surface.fill(theme.FELT)
    return canvas


def _image(canvas: Canvas) -> Image.Image:
    drawn = canvas.surface.subsurface((0, 0), SIZE)
    return Image.frombytes("RGB", SIZE, pygame.image.tobytes(drawn, "RGB"))


def _point_out(canvas: Canvas, words: str, at: Point, spot: Point) -> None:
    label = canvas.text(words, theme.LABEL.sized(21), at, "center")
    start = FRect(spot, (0, 0)).clamp(label.inflate(8, 2)).topleft
    for colour, width in ((theme.INK, 4), (theme.LIGHT_GOLD, 2)):
        pygame.draw.aaline(canvas.surface, colour, start, spot, width)
        pygame.draw.aacircle(canvas.surface, colour, spot, width + 1)


def labelled_cards() -> Image.Image:
    canvas = _table()
    for (pack, name, middle), labels in CARD_LABELS.items():
        card = card_box((middle, SIZE[1] / 2), 360)
        unit, corner = card.width / faces.CARD.width, pygame.Vector2(card.topleft)
        draw_face(canvas, portrait(packs.load(pack), name).face, card)
        for words, (at, spot) in labels.items():
            place, pointed = (corner + pygame.Vector2(each) * unit for each in (at, spot))
            _point_out(canvas, words, (place.x, place.y), (pointed.x, pointed.y))
    return _image(canvas)


def labelled_structure() -> Image.Image:
    canvas, pack = _table(), packs.load("second")
    for name, (cell, hangs) in STRUCTURE.items():
        card = card_box((300 + cell[0] * 230, 140 - cell[1] * 166), 190)
        shown = portrait(pack, name)
        draw_face(canvas, shown.face, card)
        for side in [side_of_exit(hangs, each) for each in shown.exits] if hangs else SIDES:
            beyond = (cell[0] + OFFSETS[side][0], cell[1] + OFFSETS[side][1])
            linked = (beyond, side) in STRUCTURE.values()
            draw_arrow(canvas, card, side, 36 if linked else 22, theme.GOLD, link=linked)
    for words, (at, spot) in STRUCTURE_LABELS.items():
        _point_out(canvas, words, at, spot)
    return _image(canvas)


def picture(attack: WorkedAttack) -> Image.Image:
    roll = roll_of(attack)
    canvas = _table()
    roles = {roll["lead"]: "Leads", roll["target"]: "Target"} | attack.others
    _draw_cards(canvas, packs.load(attack.pack), roles)
    _draw_sum(canvas, roll, attack.pack)
    return _image(canvas)


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    Stage("Manual", lambda: None)
    FOLDER.mkdir(exist_ok=True)
    for mode, attack in ATTACKS.items():
        picture(attack).save(FOLDER / f"{mode}.webp", quality=85)
    labelled_cards().save(FOLDER / "card.webp", quality=85)
    labelled_structure().save(FOLDER / "structure.webp", quality=85)


if __name__ == "__main__":
    main()
