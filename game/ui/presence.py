"""Whether the window can be seen, and whether it has the keyboard."""

import pygame

_SIGHT = {
    pygame.WINDOWMINIMIZED: False,
    pygame.WINDOWHIDDEN: False,
    pygame.WINDOWRESTORED: True,
    pygame.WINDOWMAXIMIZED: True,
    pygame.WINDOWSHOWN: True,
}
_FOCUS = {pygame.WINDOWFOCUSLOST: False, pygame.WINDOWFOCUSGAINED: True}


class Presence:
    """Both hold until an event says otherwise: without a window manager, none may ever come."""

    def __init__(self) -> None:
        self.visible = True
        self.focused = True

    def take(self, event: pygame.Event) -> None:
        self.visible = _SIGHT.get(event.type, self.visible)
        self.focused = _FOCUS.get(event.type, self.focused)
