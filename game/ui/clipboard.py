"""The system's clipboard, as text."""

import pygame


def read() -> str:
    """Empty if it holds a picture, or anything else that is not text."""
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError):
        return ""


def write(text: str) -> None:
    pygame.scrap.put_text(text)
