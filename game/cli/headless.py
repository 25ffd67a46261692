"""The commands that print instead of opening a window."""

import json
from argparse import Namespace
from collections.abc import Callable

from game.cli import balance, card_list, check, simulate
from game.content import packs, scenarios
from game.session.reproduction import reproduce


def _scenario(arguments: Namespace) -> None:
    for event in scenarios.load(arguments.file).events:
        print(json.dumps(event))


def _cards(arguments: Namespace) -> None:
    pack = packs.load(arguments.pack)
    if arguments.json:
        print(json.dumps([entry.record for entry in card_list.entries(pack)], indent=1))
        return
    for entry in card_list.entries(pack):
        print(entry.heading)
        for line in entry.lines:
            print(f"    {line}")


def _reproduce(arguments: Namespace) -> None:
    made = len(reproduce(arguments.report).choices)
    print(f"{arguments.report}: no error in the rules or the bots after {made} choices")
    print("If it struck in the window, open the report with: hidden-hand replay")


COMMANDS: dict[str, Callable[[Namespace], None]] = {
    "simulate": simulate.run,
    "balance": balance.run,
    "scenario": _scenario,
    "cards": _cards,
    "check": check.run,
    "reproduce": _reproduce,
}
