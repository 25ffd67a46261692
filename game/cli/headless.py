"""The commands that print instead of opening a window."""

import json
from argparse import Namespace
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

from game.bots.roster import BOTS
from game.cli import card_list
from game.content import document, modes, packs, scenarios
from game.content.inwo import deck_schema, decks
from game.content.inwo import options as inwo_options
from game.content.inwo.deck_draft import Draft
from game.errors import BadInputError, did_you_mean
from game.lab.simulation import simulate
from game.storage import saves

_SCENARIO_KEYS = {"mode", "players", "uncontrolled"}


def _simulate(arguments: Namespace) -> None:
    bots, known = [name.strip() for name in arguments.bot.split(",")], BOTS
    options = dict(arguments.option)
    if len(bots) in modes.SEATS.get(arguments.mode, ()):
        given = {document.normal_key(key) for key in options}
        options |= {} if "players" in given else {"players": str(len(bots))}
    setup = modes.set_up(arguments.mode, options, arguments.players)
    if len(bots) not in (1, setup.players):
        seating = (
            "one seat, so give one bot"
            if setup.players == 1
            else f"{setup.players} seats, so give one bot or one for each"
        )
        raise BadInputError(f"--bot: {arguments.mode} has {seating}")
    for bot in (bot for bot in bots if bot not in known):
        hint = did_you_mean(bot, known) or f"; use {' or '.join(known)}"
        raise BadInputError(f'--bot: there is no bot "{bot}"{hint}')
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    report = simulate(setup, bots, seeds, arguments.jobs)
    if arguments.json:
        print(json.dumps(asdict(report)))
        return
    for bot, wins in zip(bots, report.wins, strict=True):
        print(f"{bot} won {wins:,} of {report.games:,} games ({wins / report.games:.1%})")
    if report.unfinished:
        print(f"{report.unfinished:,} reached the round limit")
    print(
        f"{report.mean_turns:.2f} turns a game; {report.decisions:,} decisions; {report.seconds} s"
    )
    print(f"digest {report.digest}")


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
    "simulate": _simulate,
    "scenario": _scenario,
    "cards": _cards,
    "check": _check,
}
