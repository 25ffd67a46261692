"""The commands that open the window. Their input is checked before it opens."""

import os
from argparse import Namespace

from game.errors import BadInputError


def run(arguments: Namespace) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from scenes.app import App

    if arguments.command == "play":
        from game.content import modes

        setup = modes.set_up(arguments.mode, dict(arguments.option), arguments.players)
        app = App()
        app.deal(setup, arguments.seed)
    elif arguments.command == "scenario":
        from game.content import scenarios

        scenario = scenarios.load(arguments.file)
        app = App()
        app.show_table(app.lobby.set_out(scenario))
    elif arguments.command == "replay":
        from game.gate.lobby import OpenReplay
        from game.storage import saves

        if arguments.bot is not None:
            raise BadInputError("--bot: this needs --json; in the window, Play On takes a game up")
        save = saves.read(arguments.file)
        app = App()
        app.show_title()
        app.watch(lambda: OpenReplay(save, app.thinker))
    elif arguments.command == "demo":
        from scenes.booth.app import BoothApp

        app = BoothApp()
        app.show_board()
    else:
        app = App()
        app.show_title()
    app.listen = arguments.window_listens
    app.run()
