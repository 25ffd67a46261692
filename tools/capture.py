"""Films the README's capture: a turn of a seeded game, and the Servants' answer, as a bot plays."""

import argparse
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pygame
from PIL import Image

from game.bots.roster import seated_bot
from game.content import modes
from game.session.session import Session
from scenes.app import App
from scenes.table.scene import TableScene

SEED, TURN = 8, 4
SIZE, FRAME_RATE = (1280, 720), 12
_SECONDS_TO_THINK = 0.7


def frames() -> Iterator[Image.Image]:
    setup = modes.set_up("servants", {"illuminati": "The Bermuda Triangle"})
    session, bot = Session.deal(setup, SEED), seated_bot("servants", "greedy", SEED, 0)
    while (asked := session.decision) and (
        session.view().turn.number < TURN or asked.kind != "turn"
    ):
        session.choose(bot.choose(session.view(), asked))
    app = App()
    app.stage.window.size = SIZE
    app.show_table(app.lobby.keep(session), resumed=True)
    table, waited = app.stage.scene, 0.0
    assert isinstance(table, TableScene)
    while app.stage.frame([], 1):
        pass
    while app.stage.scene is table and table.board.tableau.turn == TURN:
        app.stage.frame([], 1 / FRAME_RATE)
        yield Image.frombytes("RGB", SIZE, pygame.image.tobytes(app.stage.canvas.surface, "RGB"))
        waited = waited + 1 / FRAME_RATE if table.loop.prompt else 0
        if waited > _SECONDS_TO_THINK and session.decision and table.loop.prompt:
            table.loop.prompt.context.choose(bot.choose(session.view(), session.decision))
            app.stage.frame([pygame.Event(pygame.WINDOWEXPOSED)], 0)
            waited = 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="a .webp file")
    output = parser.parse_args().output
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", HIDDEN_HAND_HOME=home)
        first, *rest = frames()
    first.save(output, save_all=True, append_images=rest, duration=1000 // FRAME_RATE, quality=60)
    print(f"{len(rest) + 1} frames")


if __name__ == "__main__":
    main()
