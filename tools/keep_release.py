"""Keeps what this version stores and deals, for every later version to be tested against.

    python -m tools.keep_release tests/released/NAME

Run it once, on the commit that is released. It plays seeded random games until every question that
turns up has a save. It prints the questions that never did: save those from written positions.
"""

import argparse
import json
import lzma
import tarfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tqdm import tqdm

from game.bots.roster import seated_bot
from game.content import modes
from game.content.modes import Setup
from game.rules.core.chance import Stream
from game.rules.core.decisions import Choice
from game.rules.core.engine import Question, snapshot
from game.rules.inwo.options import SWITCHES, DeckList
from game.session.seating import usual_occupants
from game.storage import saves
from tools import deals, format_shapes

_EITHER = ("true", "false")
_INWO2 = dict.fromkeys((*SWITCHES, "stoppers"), _EITHER)
_MIXES: dict[str, dict[str, tuple[str, ...]]] = {
    "servants": {"preset": ("second", "deluxe"), "ufos_choose_goal": _EITHER},
    "solitaire": {"collection": ("starter", "whole"), "deck_size": ("15", "30"), **_INWO2},
    "classic": {
        "preset": ("second", "deluxe"),
        "players": ("2", "3", "5"),
        "round_limit": ("12",),
        **dict.fromkeys(("hidden_goals", "hidden_money"), _EITHER),
    },
    "inwo": {
        "players": ("2", "3"),
        "round_limit": ("6",),
        "decks": ("own", "own", "shared"),
        "turns": ("standard", "shared"),
        **_INWO2,
    },
}
_CARDS_IN_A_DECK = {("plot",): 28, ("group",): 13, ("resource",): 3}


def _any_setup(mode: str, whim: Stream) -> Setup:
    """Own decks are of any cards, as the ready-made ones lack those with the rarest questions."""
    setup = modes.set_up(mode, {key: whim.pick(values) for key, values in _MIXES[mode].items()})
    if mode != "inwo" or setup.options.decks != "own":
        return setup
    pack, lineup = setup.pack, []
    for _ in range(setup.players):
        sorts = [pack.of_kind(*kinds) for kinds, n in _CARDS_IN_A_DECK.items() for _ in range(n)]
        cards = tuple(sorted(map(whim.pick, sorts)))
        lineup.append(DeckList("Odds and ends", whim.pick(pack.of_kind("illuminati")), cards))
    return replace(setup, options=replace(setup.options, lineup=tuple(lineup)))


def _moments(mode: str, seed: int) -> Iterator[tuple[list[str], saves.Save[Any]]]:
    """A game at each decision and at its end, with the names of all that it stands at."""
    setup = _any_setup(mode, Stream(seed))
    game, name = setup.game(seed), "greedy" if seed % 25 == 0 else "random"
    bots = [seated_bot(mode, name, seed, seat) for seat in range(setup.players)]
    opening = replace(snapshot(game.state), pack=replace(game.state.pack, cards={}))
    choices, events = list[Choice](), game.advance()
    save = saves.Save(
        mode, seed, game.state, choices, events, usual_occupants(setup.players), opening
    )
    while decision := game.decision:
        *below, top = (step.name for step in game.state.steps)
        yield [f"{decision.kind}-at-{top}", *(f"before-{step}" for step in below)], save
        seat = decision.seats[0]
        choices.append(bots[seat].choose(game.state.view(seat), decision.for_seat(seat)))
        events += game.apply(choices[-1])
    yield [f"over-by-{game.state.outcome.reason}"], save


def _keep_saves(mode: str, games: int, folder: Path) -> None:
    kept = set[str]()
    for seed in tqdm(range(games), mode, disable=None):
        for names, save in _moments(mode, seed):
            if new := [name for name in names if name not in kept]:
                kept.update(new)
                saves.write(folder / mode / f"{new[0]}.json", save)
    asked = {name.partition("-at-")[2] for name in kept}
    rules = modes.MODES[mode].rulebook.items()
    unasked = [name for name, rule in rules if isinstance(rule, Question) and name not in asked]
    print(f"{mode}: never asked: {', '.join(unasked)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", type=int, default=400, help="of each mode")
    given = parser.parse_args()
    given.folder.mkdir(parents=True)
    lines = "".join(f"{json.dumps(sample)}\n" for sample in deals.samples())
    (given.folder / "deals.jsonl.xz").write_bytes(lzma.compress(lines.encode()))
    shapes = json.dumps(format_shapes.snapshots(), indent=0)
    (given.folder / "formats.json.xz").write_bytes(lzma.compress(shapes.encode()))
    for mode in modes.MODES:
        with TemporaryDirectory() as scratch:
            _keep_saves(mode, given.games, Path(scratch))
            with tarfile.open(given.folder / f"saves-{mode}.tar.xz", "w:xz") as archive:
                for path in sorted(Path(scratch, mode).iterdir()):
                    archive.add(path, path.name)


if __name__ == "__main__":
    main()
