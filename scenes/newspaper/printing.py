"""Saves a front page as a picture in the player's folder."""

from datetime import datetime
from functools import partial
from io import BytesIO
from pathlib import Path

import pygame

from game.content.text import say
from game.storage import folder
from game.ui.canvas import Canvas
from game.ui.spots import Spots
from game.ui.widgets import Button, Widgets
from scenes.navigator import Navigator
from scenes.newspaper.contents import PageContents
from scenes.newspaper.front_page import draw_front_page
from scenes.notice import describe_error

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


def print_button(app: Navigator, contents: PageContents) -> Button:
    label, tip = say("newspaper.page.save"), say("newspaper.page.save_tip")
    return Button("print", label, partial(_print, app, contents), tip, "p")


def _print(app: Navigator, contents: PageContents) -> None:
    try:
        path = save(contents)
    except OSError as error:
        app.notify(say("newspaper.page.not_saved", problem=describe_error(error)))
    else:
        app.notify(say("newspaper.page.saved", path=path), say("newspaper.page.saved_title"))
