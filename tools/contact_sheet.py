"""Draws every card of a pack on one picture, to judge the art side by side."""

import argparse
import math
import os
from pathlib import Path

import pygame

from game.content import packs
from game.presentation.portraits.by_game import portrait
from game.ui import faces, theme
from game.ui.stage import Stage

COLUMNS = 10
GAP = 8


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pack")
    parser.add_argument("output", type=Path)
    parser.add_argument("--width", type=int, default=190, help="of one card, in pixels")
    arguments = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    Stage("Contact sheet", lambda: None)

    pack = packs.load(arguments.pack)
    cards = sorted(pack.cards, key=lambda card: pack.cards[card].kind)
    step_x, step_y = (side + GAP for side in faces.size_for(arguments.width))
    sheet = pygame.Surface((COLUMNS * step_x + GAP, math.ceil(len(cards) / COLUMNS) * step_y + GAP))
    sheet.fill(theme.FELT)
    for index, card in enumerate(cards):
        row, column = divmod(index, COLUMNS)
        face = faces.front(portrait(pack, card).face, arguments.width)
        sheet.blit(face, (GAP + column * step_x, GAP + row * step_y))
    pygame.image.save(sheet, arguments.output)


if __name__ == "__main__":
    main()
