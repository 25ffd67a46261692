"""The command line's grammar."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from game.errors import BadInputError
from game.resources import MODE_NAMES
from game.rules.core.chance import MAX_SEED

# The most workers that a process pool takes on Windows.
_MAX_JOBS = 61


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInputError(f"{self.prog}: {message} (see {self.prog} --help)")


def _whole_number(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from {least} to {most}")
        return int(text)

    return number


def _pair(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f'"{text}" is not KEY=VALUE')
    return key, value


def _word(text: str) -> str:
    return text.strip().casefold()


def _add_game_arguments(command: argparse.ArgumentParser, seed: int | None) -> None:
    command.add_argument("mode", type=_word, choices=MODE_NAMES)
    command.add_argument(
        "--seed", type=_whole_number(0, MAX_SEED), default=seed, metavar="N", help="fix the deal"
    )
    command.add_argument(
        "--players", type=_whole_number(1, 8), metavar="N", help="2 to 8 in classic, 2 to 6 in inwo"
    )
    command.add_argument(
        "--option",
        type=_pair,
        action="extend",
        nargs="+",
        default=[],
        metavar="KEY=VALUE",
        help="such as preset=deluxe or illuminati=Network",
    )


def parser() -> argparse.ArgumentParser:
    root = _Parser(prog="hidden-hand", description="With no command, opens the title screen.")
    commands = root.add_subparsers(dest="command")

    _add_game_arguments(commands.add_parser("play", help="start a game in the window"), seed=None)

    simulate = commands.add_parser("simulate", help="let a bot play many games")
    _add_game_arguments(simulate, seed=0)
    simulate.add_argument("--games", type=_whole_number(1, 10**9), required=True, metavar="N")
    simulate.add_argument(
        "--bot", type=_word, default="greedy", help="random or greedy, or one for each seat"
    )
    simulate.add_argument("--jobs", type=_whole_number(1, _MAX_JOBS), default=1, metavar="N")

    scenario = commands.add_parser("scenario", help="play a written position")
    scenario.add_argument("file", type=Path)

    cards = commands.add_parser("cards", help="list a pack")
    cards.add_argument("pack", help="second, deluxe, inwo, or a path")

    for command in (simulate, scenario, cards):
        command.add_argument("--json", action="store_true", help="print JSON, with no window")

    check = commands.add_parser("check", help="validate a pack, deck, collection, scenario or save")
    check.add_argument("path", type=Path)
    return root
