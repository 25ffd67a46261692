"""Draws the README's picture: the Servants attack late in a seeded game."""

import argparse
import os
import tempfile
from pathlib import Path

import pygame

from game.bots.roster import BOTS, GUIDES
from game.content import modes
from game.session.session import Session
from scenes.app import App

SEED = 3
GROUPS = 7


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    output = parser.parse_args().output
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", HIDDEN_HAND_HOME=home)
        setup = modes.set_up("servants", {"illuminati": "The Bermuda Triangle"})
        session, bot = Session.deal(setup, SEED), BOTS["greedy"](GUIDES["servants"], SEED)
        while decision := session.decision:
            view = session.view()
            if decision.kind == "defence" and len(view.active.structure.groups) >= GROUPS:
                break
            session.choose(bot.choose(view, decision))
        app = App()
        app.stage.window.size = (1600, 900)
        app.show_table(session, resumed=True)
        while app.stage.frame(pygame.event.get(), 1):
            pass
        pygame.image.save(app.stage.canvas.surface, output)


if __name__ == "__main__":
    main()
