"""Films the README's capture: a pointer takes a Group alone, and then attacks a rival's."""

import argparse
import os
import tempfile
from pathlib import Path
from typing import Any

import pygame
from PIL import Image, ImageDraw
from pygame import Vector2

from game.bots.roster import seated_bot
from game.content import modes
from game.content.modes import Setup
from game.session.seating import USUAL_BOT, usual_occupant
from game.session.session import SEAT, Session
from scenes.app import App
from scenes.table.scene import TableScene

SIZE, FRAME_RATE = (1280, 720), 12
_GLIDE_FRAMES = 7
# Where the pointer calls up no tip.
_BARE_FELT = Vector2(900, 560)
_ARROW = ((0, 0), (0, 27), (7, 21), (12, 32), (17, 30), (12, 19), (21, 19))


def position(setup: Setup, seed: int, turn: int) -> Session[Any]:
    """Bots play every seat, until the person's first action from that turn on."""
    seats = range(setup.players)
    occupants = [usual_occupant(seat, "" if seat == SEAT else USUAL_BOT) for seat in seats]
    session = Session.deal(setup, seed, occupants if setup.players > 1 else ())
    bots = [seated_bot(session.mode.name, USUAL_BOT, seed, seat) for seat in seats]
    while asked := session.decision:
        seat = asked.seats[0]
        if session.turn >= turn and (seat, asked.kind) == (SEAT, "turn"):
            break
        session.choose(bots[seat].choose(session.view(seat), asked.for_seat(seat)))
    return session


class Film:
    """Works the window by a mouse's events, and keeps each frame with the pointer drawn in."""

    def __init__(self) -> None:
        self.frames: list[Image.Image] = []
        self._app, self._pointer = App(), _BARE_FELT
        self._stage = self._app.stage
        self._stage.window.size = SIZE

    def cut_to(self, session: Session[Any]) -> None:
        self._app.show_table(self._app.lobby.keep(session), resumed=True)
        while self._stage.frame([], 1):
            pass

    def hold(self, seconds: float) -> None:
        for _ in range(round(seconds * FRAME_RATE)):
            self._shoot()

    def watch(self) -> None:
        """Until the next question."""
        table = self._stage.scene
        assert isinstance(table, TableScene)
        while not table.loop.caught_up:
            self._shoot()

    def glide_to(self, end: Vector2) -> None:
        start = self._pointer
        for step in range(1, _GLIDE_FRAMES + 1):
            self._pointer = start.smoothstep(end, step / _GLIDE_FRAMES)
            self._shoot(pygame.MOUSEMOTION)

    def click(self, key: str) -> None:
        spots = self._stage.scene.spots
        spot = spots.find(key)
        if spot is None:
            raise LookupError(f"{key} is not among {[each.key for each in spots.all]}")
        self.glide_to(Vector2(spot.rect.center) * self._stage.canvas.scale)
        self.hold(0.3)
        self._shoot(pygame.MOUSEBUTTONDOWN)
        self._shoot(pygame.MOUSEBUTTONUP)

    def _shoot(self, *kinds: int) -> None:
        at = self._pointer
        events = [pygame.Event(kind, pos=tuple(at), button=pygame.BUTTON_LEFT) for kind in kinds]
        self._stage.frame(events, 1 / FRAME_RATE)
        pixels = pygame.image.tobytes(self._stage.canvas.surface, "RGB")
        frame = Image.frombytes("RGB", SIZE, pixels)
        arrow = [(at.x + x, at.y + y) for x, y in _ARROW]
        ImageDraw.Draw(frame).polygon(arrow, "white", "black", width=2)
        self.frames.append(frame)


def take_a_group(film: Film) -> None:
    setup = modes.set_up("servants", {"illuminati": "The Bavarian Illuminati"})
    film.cut_to(position(setup, seed=6, turn=3))
    film.hold(1.5)
    film.click("card:Goldfish Fanciers")
    film.hold(2)
    film.click("roll")
    film.glide_to(_BARE_FELT)
    film.watch()
    film.hold(1.8)
    film.click("other_space:The Bavarian Illuminati:west")
    film.watch()
    film.hold(1.5)


def attack_a_rival(film: Film) -> None:
    film.cut_to(position(modes.set_up("classic", {}, 4), seed=5, turn=17))
    film.hold(2)
    film.click("card:Multinational Oil Companies")
    film.hold(3.5)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="a .webp file")
    output = parser.parse_args().output
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", HIDDEN_HAND_HOME=home)
        film = Film()
        take_a_group(film)
        attack_a_rival(film)
    first, *rest = film.frames
    first.save(output, save_all=True, append_images=rest, duration=1000 // FRAME_RATE, quality=60)
    print(f"{len(film.frames)} frames")


if __name__ == "__main__":
    main()
