"""Draws the manual's worked attacks: each scenario's cards, with the rules' own sum beside them."""

import os
from pathlib import Path
from typing import Any, NamedTuple

import pygame
from PIL import Image
from pygame import FRect

from game.content import packs, scenarios
from game.content.packs import Pack
from game.content.text import has, say
from game.resources import DATA
from game.ui import faces, theme, tokens
from game.ui.canvas import LEAST_SIZE, Canvas, Column
from game.ui.stage import Stage
from scenes.portraits.by_game import portrait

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


def picture(attack: WorkedAttack) -> Image.Image:
    roll = roll_of(attack)
    # At this size, a unit of the canvas is one pixel.
    canvas = Canvas(pygame.Surface(LEAST_SIZE))
    canvas.surface.fill(theme.FELT)
    roles = {roll["lead"]: "Leads", roll["target"]: "Target"} | attack.others
    _draw_cards(canvas, packs.load(attack.pack), roles)
    _draw_sum(canvas, roll, attack.pack)
    drawn = canvas.surface.subsurface((0, 0), SIZE)
    return Image.frombytes("RGB", SIZE, pygame.image.tobytes(drawn, "RGB"))


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    Stage("Manual", lambda: None)
    FOLDER.mkdir(exist_ok=True)
    for mode, attack in ATTACKS.items():
        picture(attack).save(FOLDER / f"{mode}.webp", quality=85)


if __name__ == "__main__":
    main()
