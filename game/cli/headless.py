"""The commands that print instead of opening a window."""

import json
from argparse import Namespace
from collections.abc import Callable, Iterable

from game.cli import balance, bulk, card_list, check, simulate
from game.content import packs, scenarios
from game.content.modes import MODES
from game.errors import BadInputError
from game.gate.reproduction import reproduce
from game.lab.bot_game import BotGame
from game.rules.core.engine import Game
from game.rules.core.events import Event
from game.storage import saves


def _print_events(events: Iterable[Event]) -> None:
    for event in events:
        print(json.dumps(event))


def _scenario(arguments: Namespace) -> None:
    _print_events(scenarios.load(arguments.file).events)


def _replay(arguments: Namespace) -> None:
    bots = [] if arguments.bot is None else bulk.bots(arguments)
    save = saves.read(arguments.file)
    seats = len(save.state.players)
    if len(bots) not in (0, 1, seats):
        raise BadInputError(f"--bot: give one name, or one for each of the {seats} seats")
    _print_events(save.events)
    if bots:
        game = Game(MODES[save.mode].rulebook, save.state)
        table = BotGame(save.mode, game, (bots * seats)[:seats], save.seed)
        table.play_out()
        _print_events(table.events)


def _cards(arguments: Namespace) -> None:
    pack = packs.load(arguments.pack)
    if arguments.json:
        print(json.dumps([entry.record for entry in card_list.entries(pack)], indent=1))
        return
    for entry in card_list.entries(pack):
        print(entry.heading)
        for line in entry.lines:
            print(f"    {line}")


def _host(arguments: Namespace) -> None:
    from game.cli import host  # no other command needs the web server

    host.run(arguments)


def _reproduce(arguments: Namespace) -> None:
    made = len(reproduce(arguments.report).choices)
    print(f"{arguments.report}: no error in the rules or the bots after {made} choices")
    print("If it struck in the window, open the report with: hidden-hand replay")


COMMANDS: dict[str, Callable[[Namespace], None]] = {
    "simulate": simulate.run,
    "balance": balance.run,
    "host": _host,
    "scenario": _scenario,
    "replay": _replay,
    "cards": _cards,
    "check": check.run,
    "reproduce": _reproduce,
}
