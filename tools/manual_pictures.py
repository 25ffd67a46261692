"""Draws the manual's worked attacks: each scenario's cards, with the rules' own sum beside them."""

import os
from pathlib import Path
from typing import Any, NamedTuple

import pygame
from PIL import Image
from pygame import FRect

from game.content import packs, scenarios
from game.content.packs import Pack
from game.content.text import say
from game.resources import DATA
from game.ui import faces, theme, tokens
from game.ui.canvas import LEAST_SIZE, Canvas, Column
from game.ui.stage import Stage
from scenes.portraits.either import portrait

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
SIZE = (1100, 400)
CARD_WIDTH = 200
SHEET = FRect(700, 16, 384, 368)


class WorkedAttack(NamedTuple):
    scenario: str
    pack: str
    # The third card to show, and the part that it plays.
    other: str
    role: str


# By the mode, which names both the page and its picture.
ATTACKS = {
    "servants": WorkedAttack("first-takeover.yaml", "second", "Hollywood", "Aids"),
    "classic": WorkedAttack("bidding-war.yaml", "second", "The Gnomes of Zurich", "Interferes"),
    "solitaire": WorkedAttack("take-the-target.yaml", "inwo", "Canada", "Aids"),
    "inwo": WorkedAttack("contested-attack.yaml", "inwo", "Democrats", "Aids"),
}


def roll_of(attack: WorkedAttack) -> dict[str, Any]:
    """The event in which the scenario's attack is rolled."""
    events = scenarios.load(DATA / "scenarios" / attack.scenario).events
    return next(dict(event) for event in events if event["event"] == "attack_rolled")


def _label(term: dict[str, Any]) -> str:
    if term["reason"] in ("position", "closeness"):
        return "Close to its Illuminati"
    names = term["names"] or [""]
    return say(f"rules.term.{term['reason']}", first=names[0], last=names[-1])


def _draw_cards(canvas: Canvas, pack: Pack, cast: list[tuple[str, str]]) -> None:
    for place, (role, card) in enumerate(cast):
        x = 124 + place * (CARD_WIDTH + 24)
        canvas.text(role, theme.HEADING, (x, 44), "center")
        canvas.blit(faces.front(portrait(pack, card).face, CARD_WIDTH), (x, 214))


def _draw_sum(canvas: Canvas, roll: dict[str, Any]) -> None:
    canvas.panel(SHEET)
    column = Column(SHEET.inflate(-36, -24))
    dice, total = column.bottom(44), column.bottom(32)
    height = min(column.free.height / len(roll["terms"]), 36)
    for term in roll["terms"]:
        row, amount = column.top(height, gap=0), term["amount"]
        figure = theme.NUMBER.tinted(theme.GREEN if amount > 0 else theme.RED)
        canvas.text(_label(term), theme.BODY.sized(18), row.midleft, width=row.width - 40)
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
    cast = [(attack.role, attack.other), ("Leads", roll["lead"]), ("Target", roll["target"])]
    _draw_cards(canvas, packs.load(attack.pack), cast)
    _draw_sum(canvas, roll)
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
