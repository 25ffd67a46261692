"""Saves a front page as a picture in the player's folder."""

from datetime import datetime
from io import BytesIO
from pathlib import Path

import pygame

from game.storage import folder
from game.ui.canvas import Canvas
from game.ui.spots import Spots
from game.ui.widgets import Widgets
from scenes.newspaper.contents import PageContents
from scenes.newspaper.front_page import draw_front_page

SIZE = (2560, 1440)


def save(contents: PageContents) -> Path:
    """Raises OSError if the disk will not have it."""
    canvas, png = Canvas(pygame.Surface(SIZE)), BytesIO()
    canvas.text_scale = 1  # the picture is for others too
    draw_front_page(Widgets(canvas, Spots()), canvas.rect, contents)
    pygame.image.save(canvas.surface, png, "page.png")
    path = folder.home() / "front-pages" / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}.png"
    folder.write_atomically(path, png.getvalue())
    return path
