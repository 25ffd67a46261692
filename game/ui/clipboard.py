"""The system's clipboard, as text."""

import pygame


def read() -> str:
    """Empty if another program is holding it, or if what it has is not text."""
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError):
        return ""


def write(text: str) -> bool:
    """False if another program is holding it, or if it cannot take this text."""
    try:
        pygame.scrap.put_text(text)
    except (pygame.error, ValueError):
        return False
    return True
