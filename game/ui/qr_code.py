"""A QR code, in whole pixels so that a camera finds sharp edges."""

import pygame
import segno
from pygame import Surface

from game.ui.picture_cache import cached

# In modules, as the standard asks.
_QUIET_ZONE = 4


@cached
def picture(text: str, side: int) -> Surface:
    rows = list(segno.make_qr(text, error="m").matrix_iter(border=_QUIET_ZONE))
    module = max(side // len(rows), 1)
    margin = (side - module * len(rows)) // 2
    image = Surface((side, side))
    image.fill("white")
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            if dark:
                square = pygame.Rect(x * module, y * module, module, module)
                image.fill("black", square.move(margin, margin))
    return image
