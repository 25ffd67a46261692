"""The window among the desktop's others: where it lies, and whether anybody attends to it."""

import os
from dataclasses import replace

import pygame
from pygame import Rect, Surface

from game.storage.settings import Placement

_SDL_HINTS = {
    # Without this, Windows stretches the window on a high-DPI screen and blurs it.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    # Without this, Windows hides an input method's list of candidates.
    "SDL_IME_SHOW_UI": "1",
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
}
_ROOMY_SIZES = ((2560, 1440), (1920, 1080), (1600, 900))
_ROOMY_SHARE = 0.8
_USUAL_SIZE = (1280, 720)
_SMALLEST_SIZE = (960, 540)
# What a title bar, borders and a task bar may take of a screen.
_TRIMMINGS = (16, 48)
# A tiling window manager may ignore the smallest size. Under this one, the picture is shrunk.
_SMALLEST_PICTURE = (320, 180)
_SIGHT = {
    pygame.WINDOWMINIMIZED: False,
    pygame.WINDOWHIDDEN: False,
    pygame.WINDOWRESTORED: True,
    pygame.WINDOWMAXIMIZED: True,
    pygame.WINDOWSHOWN: True,
}
_FOCUS = {pygame.WINDOWFOCUSLOST: False, pygame.WINDOWFOCUSGAINED: True}
_MAXIMISED = {pygame.WINDOWMAXIMIZED: True, pygame.WINDOWRESTORED: False}
_RESHAPING = (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED, *_MAXIMISED)


def opening_size(screen: tuple[int, int]) -> tuple[int, int]:
    """The largest of the usual sizes that leaves room, or else as much of the least as fits."""
    room = Rect((0, 0), screen)
    for size in _ROOMY_SIZES:
        if room.scale_by(_ROOMY_SHARE).contains(Rect((0, 0), size).move_to(center=room.center)):
            return size
    usual, free = Rect((0, 0), _USUAL_SIZE), room.inflate(-_TRIMMINGS[0], -_TRIMMINGS[1])
    return usual.size if usual.w <= free.w and usual.h <= free.h else usual.fit(free).size


def _screens() -> list[Rect]:
    """pygame gives only their sizes, but SDL can centre a window on each."""
    screens = []
    for index, size in enumerate(pygame.display.get_desktop_sizes()):
        probe = pygame.Window("", (2, 2), pygame.WINDOWPOS_CENTERED | index, hidden=True)
        screens.append(Rect((0, 0), size).move_to(center=Rect(probe.position, (2, 2)).center))
        probe.destroy()
    return screens


def within(screens: list[Rect], wanted: Rect) -> Rect | None:
    """Wholly on the screen that has its middle. None if that screen has gone."""
    screen = next((each for each in screens if each.collidepoint(wanted.center)), None)
    if screen is None:
        return None
    size = (min(wanted.width, screen.width), min(wanted.height, screen.height))
    return Rect(wanted.topleft, size).clamp(screen)


class DesktopWindow:
    def __init__(self, title: str) -> None:
        """The window stays hidden until it is opened."""
        for name, value in _SDL_HINTS.items():
            os.environ.setdefault(name, value)
        pygame.display.init()
        size = opening_size(pygame.display.get_desktop_sizes()[0])
        self.window = pygame.Window(
            title, size, pygame.WINDOWPOS_CENTERED, resizable=True, allow_high_dpi=True, hidden=True
        )
        self.window.minimum_size = min(size, _SMALLEST_SIZE)
        self.window.get_surface()  # sets the pixel format that pictures are converted to
        self._stand_in = Surface(_SMALLEST_PICTURE)
        # Both hold until an event says otherwise: without a window manager, none may ever come.
        self.visible = self.focused = True
        # As it last was on the desktop. None until it has been moved or resized.
        self.placement: Placement | None = None
        self._full_screen = self._maximised = False

    def open(self, last: Placement | None) -> None:
        self.placement = last
        place = last and within(_screens(), Rect(last.left, last.top, last.width, last.height))
        if place:
            self.window.size = place.size
            self.window.position = place.topleft
        self.window.show()
        if place:  # X11 has put the title bar there, and the window would creep down at each start
            self.window.position = place.topleft
        if last and last.maximised:
            self.window.maximize()

    def set_full_screen(self, full: bool) -> None:
        self._full_screen = full
        if full:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    @property
    def surface(self) -> Surface:
        """In pixels, of which a high-density screen has several to each of the pointer's points."""
        surface = self.window.get_surface()
        return surface if surface.get_rect().contains(self._stand_in.get_rect()) else self._stand_in

    @property
    def pixels_a_point(self) -> tuple[float, float]:
        (width, height), surface = self.window.size, self.surface
        return surface.width / width, surface.height / height

    def present(self) -> None:
        if self.surface is self._stand_in:
            whole = self.window.get_surface()
            whole.blit(pygame.transform.scale(self._stand_in, whole.size))
        self.window.flip()

    def take(self, event: pygame.Event) -> None:
        if event.dict.get("window", self.window) is not self.window:
            return
        self.visible = _SIGHT.get(event.type, self.visible)
        self.focused = _FOCUS.get(event.type, self.focused)
        self._maximised = _MAXIMISED.get(event.type, self._maximised)

    def note_placement(self, events: list[pygame.Event]) -> None:
        """After a frame's events, as a new size may be told before the maximising behind it."""
        reshaped = any(event.type in _RESHAPING for event in events)
        if self._full_screen or not (reshaped and self.visible):
            return
        if not (self._maximised and self.placement):
            self.placement = Placement(*self.window.position, *self.window.size)
        self.placement = replace(self.placement, maximised=self._maximised)
