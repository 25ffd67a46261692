"""The commands that print instead of opening a window."""

import json
from argparse import Namespace
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from game.bots.roster import BOTS
from game.content import document, options, packs, scenarios
from game.content.card_text import rules_text
from game.errors import BadInputError, did_you_mean
from game.lab.simulation import simulate
from game.rules.classic.cards import Card, Pack
from game.storage import saves

_NUMBERS = {
    "illuminati": ("power", "transferable", "income"),
    "group": ("power", "transferable", "resistance", "income"),
    "special": (),
}
_SCENARIO_KEYS = {"mode", "players", "uncontrolled"}


def _simulate(arguments: Namespace) -> None:
    bot, *others = (name.strip() for name in arguments.bot.split(","))
    if others:
        raise BadInputError(f"--bot: {arguments.mode} has one seat, so give one bot")
    if bot not in BOTS:
        hint = did_you_mean(bot, BOTS) or f"; use {' or '.join(BOTS)}"
        raise BadInputError(f'--bot: there is no bot "{bot}"{hint}')
    chosen, pack = options.from_pairs(dict(arguments.option))
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    report = simulate(pack, chosen, bot, seeds, arguments.jobs)
    if arguments.json:
        print(json.dumps(asdict(report)))
        return
    wins = report.wins[0]
    print(f"{bot} won {wins:,} of {report.games:,} games ({wins / report.games:.1%})")
    print(
        f"{report.mean_turns:.2f} turns a game; {report.decisions:,} decisions; {report.seconds} s"
    )
    print(f"digest {report.digest}")


def _scenario(arguments: Namespace) -> None:
    for event in scenarios.load(arguments.file).events:
        print(json.dumps(event))


def _record(card: Card) -> dict[str, Any]:
    record = {"name": card.name, "kind": card.kind, "text": " ".join(rules_text(card))}
    record |= {number: getattr(card, number) for number in _NUMBERS[card.kind]}
    extras: dict[str, Any] = {"emblem": card.emblem}
    if card.kind == "group":
        extras |= {"alignments": card.alignments, "arrows": card.exits}
    if card.printed_name:
        extras["printed_name"] = card.printed_name
    return record | extras


def _listing(pack: Pack) -> list[Card]:
    return sorted(pack.cards.values(), key=lambda card: list(_NUMBERS).index(card.kind))


def _cards(arguments: Namespace) -> None:
    cards = _listing(packs.load(arguments.pack))
    if arguments.json:
        print(json.dumps([_record(card) for card in cards], indent=1))
        return
    for card in cards:
        numbers = [f"{number} {getattr(card, number)}" for number in _NUMBERS[card.kind]]
        print(f"{card.name} ({', '.join([card.kind, *numbers, *card.alignments])})")
        for line in rules_text(card):
            print(f"    {line}")


def _check(arguments: Namespace) -> None:
    print(f"{arguments.path}: OK, {_examine(arguments.path)}")


def _examine(path: Path) -> str:
    if path.suffix.casefold() == ".json":
        return f"a save at turn {saves.read(path).state.turn.number}"
    if not path.is_dir():
        written = document.read(path)
        if isinstance(written.data, dict) and _SCENARIO_KEYS & written.data.keys():
            scenarios.play(written, path.parent)
            return "a scenario"
        if {path, path.with_name("pack.yaml")} <= set(packs.yaml_files(path.parent)):
            path = path.parent  # one file of a pack may name cards and alignments in the others
    kinds = Counter(card.kind for card in packs.load_path(path).cards.values())
    return (
        f"a pack of {kinds['illuminati']} Illuminati, {kinds['group']} Groups "
        f"and {kinds['special']} Specials"
    )


COMMANDS: dict[str, Callable[[Namespace], None]] = {
    "simulate": _simulate,
    "scenario": _scenario,
    "cards": _cards,
    "check": _check,
}
