"""The command line's grammar."""

import argparse
import ipaddress
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from game.errors import BadInputError
from game.resources import MODE_NAMES
from game.rules.core.chance import MAX_SEED

# The most workers that a process pool takes on Windows.
_MAX_JOBS = 61
_ALL_CORES = min(os.cpu_count() or 1, _MAX_JOBS)
_LOOPBACK, _HIGHEST_PORT = "127.0.0.1", 65535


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


def _axis(text: str) -> tuple[str, list[str]]:
    key, equals, listed = text.partition("=")
    values = listed.split(",") if equals else []
    if not all(part.strip() for part in (key, *values)):
        raise argparse.ArgumentTypeError(f'"{text}" is not KEY=VALUE,VALUE')
    return key, values


def _word(text: str) -> str:
    return text.strip().casefold()


def _address(text: str) -> tuple[str, int]:
    address, _, port = text.rpartition(":")
    with suppress(ValueError):
        if port.isdecimal() and int(port) <= _HIGHEST_PORT:
            numbers = _LOOPBACK if address == "localhost" else address.strip("[]")
            return str(ipaddress.ip_address(numbers)), int(port)
    raise argparse.ArgumentTypeError(f'"{text}" is not ADDRESS:PORT, such as 192.168.1.20:8000')


def _add_game_arguments(
    command: argparse.ArgumentParser, seed: int | None, modes: Sequence[str] = MODE_NAMES
) -> None:
    command.add_argument("mode", type=_word, choices=modes)
    command.add_argument(
        "--seed", type=_whole_number(0, MAX_SEED), default=seed, metavar="N", help="fix the deal"
    )
    command.add_argument(
        "--players", type=_whole_number(1, 8), metavar="N", help="2 to 8 in classic, 2 to 6 in inwo"
    )
    add_option_argument(command)


def add_option_argument(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--option",
        type=_pair,
        action="extend",
        nargs="+",
        default=[],
        metavar="KEY=VALUE",
        help="such as preset=deluxe or illuminati=Network",
    )


def _add_bulk_arguments(command: argparse.ArgumentParser, games: int | None, jobs: int) -> None:
    command.add_argument(
        "--games",
        type=_whole_number(1, 10**9),
        default=games,
        required=games is None,
        metavar="N",
        help="how many seeds to play" + (f" (default: {games})" if games else ""),
    )
    command.add_argument(
        "--bot",
        default="greedy",
        metavar="NAME[,NAME...]",
        help="random, casual, greedy (the default), schemer or search, with a character if you "
        "like (schemer:purl); or one for each seat",
    )
    command.add_argument(
        "--jobs",
        type=_whole_number(1, _MAX_JOBS),
        nargs="?",
        const=_ALL_CORES,
        default=jobs,
        metavar="N",
        help="processes to play in; with no number, one for each core (default: %(default)s)",
    )


def _add_arm_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--vary",
        type=_axis,
        action="extend",
        nargs="+",
        default=[],
        metavar="KEY[=A,B...]",
        help="an arm for each value of an option, or of bot; "
        "illuminati, difficulty and bot alone take every value",
    )
    command.add_argument(
        "--arm",
        type=_pair,
        action="append",
        nargs="*",
        default=[],
        metavar="KEY=VALUE",
        help="an arm with these options; with none, the game as it is",
    )
    command.add_argument(
        "--out", type=Path, metavar="FOLDER", help="for the report (default: balance-MODE)"
    )


def _add_host_arguments(command: argparse.ArgumentParser) -> None:
    _add_game_arguments(command, seed=None)
    command.add_argument(
        "--people",
        type=_whole_number(1, 8),
        default=1,
        metavar="N",
        help="how many must join before play starts (default: 1)",
    )
    command.add_argument(
        "--bot",
        default="schemer",
        metavar="NAME[,NAME...]",
        help="for the other seats: random, casual, greedy, schemer (the default) or search, with "
        "a character if you like (schemer:purl); or one for each",
    )
    command.add_argument(
        "--listen",
        type=_address,
        default=(_LOOPBACK, 0),
        metavar="ADDRESS:PORT",
        help="default: this computer only, on a free port",
    )


def parser() -> argparse.ArgumentParser:
    root = _Parser(prog="hidden-hand", description="With no command, opens the title screen.")
    root.add_argument(
        "--listen",
        type=_address,
        dest="window_listens",
        metavar="ADDRESS:PORT",
        help="where the window serves phones (default: on every network of this computer)",
    )
    commands = root.add_subparsers(dest="command")

    _add_game_arguments(commands.add_parser("play", help="start a game in the window"), seed=None)

    _add_host_arguments(commands.add_parser("host", help="run a table for phones, with no window"))

    simulate = commands.add_parser("simulate", help="let bots play many games")
    _add_game_arguments(simulate, seed=0, modes=(*MODE_NAMES, "campaign"))
    _add_bulk_arguments(simulate, games=None, jobs=1)
    simulate.add_argument(
        "--rewards", action="store_true", help="of campaign: measure what each reward is worth"
    )

    balance = commands.add_parser("balance", help="compare options, Illuminati or bots")
    _add_game_arguments(balance, seed=0)
    _add_bulk_arguments(balance, games=100, jobs=_ALL_CORES)
    _add_arm_arguments(balance)

    scenario = commands.add_parser("scenario", help="play a written position")
    scenario.add_argument("file", type=Path)

    replay = commands.add_parser("replay", help="watch a replay or a save, and play on from it")
    replay.add_argument("file", type=Path)
    replay.add_argument("--bot", metavar="NAME", help="with --json: a bot to play on to the end")

    commands.add_parser("demo", help="run a convention booth; Ctrl+Shift+O is the way out")

    cards = commands.add_parser("cards", help="list a pack")
    cards.add_argument("pack", help="second, deluxe, inwo, one of your own, or a path")

    for command in (simulate, scenario, replay, cards):
        command.add_argument("--json", action="store_true", help="print JSON, with no window")

    again = commands.add_parser("reproduce", help="run into a reported error again")
    again.add_argument("report", type=Path)

    check = commands.add_parser("check", help="validate a pack, deck, collection, scenario or save")
    check.add_argument("path", type=Path)
    check.add_argument("--pack", default="inwo", help="whose cards a deck or collection may list")
    return root
