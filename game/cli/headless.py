"""The commands that print instead of opening a window."""

import json
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from game.cli import balance, card_list, simulate
from game.content import document, packs, scenarios
from game.content.inwo import deck_schema, decks
from game.content.inwo import options as inwo_options
from game.content.inwo.deck_draft import Draft
from game.errors import BadInputError
from game.storage import saves

_SCENARIO_KEYS = {"mode", "players", "uncontrolled"}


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


def _check(arguments: Namespace) -> None:
    print(f"{arguments.path}: OK, {_examine(arguments.path)}")


def _examine(path: Path) -> str:
    if path.suffix.casefold() == ".json":
        return f"a save at turn {saves.read(path).state.turn.number}"
    if not path.is_dir():
        if _is_deck(path):
            return _examine_deck(path)
        written = document.read(path)
        if isinstance(written.data, dict) and _SCENARIO_KEYS & written.data.keys():
            scenarios.play(written, path.parent)
            return "a scenario"
        if isinstance(written.data, dict) and "collection" in written.data:
            _, pack = inwo_options.from_pairs({})
            return f"a collection of {len(inwo_options.listed_cards(written, pack))} cards"
        if {path, path.with_name("pack.yaml")} <= set(packs.yaml_files(path.parent)):
            path = path.parent  # one file of a pack may name cards and alignments in the others
    return f"a pack of {card_list.census(packs.load_path(path))}"


def _is_deck(path: Path) -> bool:
    """A file that is not named as YAML is a plain list, unless its keys say otherwise."""
    if any(suffix.casefold() in packs.YAML_SUFFIXES for suffix in path.suffixes):
        return deck_schema.is_deck(document.read(path))
    try:
        data = document.read(path).data
    except BadInputError:
        return True
    return not (isinstance(data, dict) and {*_SCENARIO_KEYS, "collection", "game"} & data.keys())


def _examine_deck(path: Path) -> str:
    _, pack = inwo_options.from_pairs({})
    deck = decks.read(path, pack)
    split = Draft(*deck).split(pack)
    sizes = f"Group deck {split.group_deck}, Plot deck {split.plots}"
    return f'the deck "{deck.name}" for {deck.illuminati} ({sizes})'


COMMANDS: dict[str, Callable[[Namespace], None]] = {
    "simulate": simulate.run,
    "balance": balance.run,
    "scenario": _scenario,
    "cards": _cards,
    "check": _check,
}
