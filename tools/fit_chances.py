"""Fits the weights in data/bots to games among bots. Run it after a change to a mode's features."""

import argparse
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from typing import Any

import numpy as np
import yaml
from scipy.optimize import minimize
from scipy.special import log_softmax, softmax
from tqdm import tqdm

from game.bots.roster import GUIDES
from game.bots.search.estimate import GLANCE, weights_path
from game.bots.search.guide import Guide
from game.content.modes import Setup, set_up
from game.lab import positions
from game.lab.positions import SampledPosition

# Far from the seeds that any figure in the docs is measured on.
FIRST_SEED = 10**9
# Holds back a weight for which the games give little evidence.
_SHRINKAGE = 2.0
# What a boon or a bane weighs at least, for a typical amount of it.
_LEAST = 0.03
_ABSENT = -1e9
_REFITS = 4


def _foreseen(
    samples: list[SampledPosition], won: np.ndarray, chances: np.ndarray, foresight: float
) -> np.ndarray:
    """Each position's result, blended with the estimates later in its game: TD(1 - foresight)."""
    results = won.copy()
    for later in range(len(samples) - 1, 0, -1):
        if samples[later - 1].seed == samples[later].seed:
            results[later - 1] = foresight * chances[later] + (1 - foresight) * results[later]
    return results


def fit(
    samples: list[SampledPosition], seats: int, guide: Guide[Any] | None = None
) -> tuple[dict[str, float], float]:
    """The weights under which the winners were likeliest, and the mean log loss that is left."""
    names = sorted({name for each in samples for row in each.features.values() for name in row})
    # A lone player's opponent is one more row, whose features are all 0.
    shape = (len(samples), max(seats, 2))
    features, won = np.zeros((*shape, len(names))), np.zeros(shape)
    presence = np.full(shape, 0.0 if seats == 1 else _ABSENT)
    for index, (_, rows, winners, _) in enumerate(samples):
        for seat, row in rows.items():
            features[index, seat] = [row.get(name, 0) for name in names]
            presence[index, seat] = 0
        for seat in winners or ([1] if seats == 1 else []):
            won[index, seat] = 1 / max(len(winners), 1)
    if tied := [names.index(name) for name in (guide.tied if guide else ())]:
        features[..., tied] = features[..., tied].mean(axis=-1, keepdims=True)
    scale = np.sqrt((features[:, 0] ** 2).mean(axis=0)) + 1e-9
    features /= scale

    def loss(weights: np.ndarray, won: np.ndarray) -> tuple[float, np.ndarray]:
        logs = log_softmax(features @ weights + presence, axis=1)
        errors = np.exp(logs) * won.sum(axis=1, keepdims=True) - won
        slope = np.einsum("ps,psf->f", errors, features) + _SHRINKAGE * weights
        return float(-(won * logs).sum() + _SHRINKAGE * weights @ weights / 2), slope

    boons, banes = (guide.boons, guide.banes) if guide else ((), ())
    bounds = [
        (_LEAST if name.startswith(boons) else None, -_LEAST if name.startswith(banes) else None)
        for name in names
    ]
    descend = partial(minimize, loss, jac=True, method="L-BFGS-B", bounds=bounds)
    found = descend(np.zeros(len(names)), args=(won,))
    foresight = guide.foresight if guide else 0
    for _ in range(_REFITS if foresight else 0):
        chances = softmax(features @ found.x + presence, axis=1)
        found = descend(found.x, args=(_foreseen(samples, won, chances, foresight),))
    rounded = (float(f"{weight:.4g}") for weight in found.x / scale)
    return dict(zip(names, rounded, strict=True)), loss(found.x, won)[0] / len(samples)


def without(beginnings: tuple[str, ...], position: SampledPosition) -> SampledPosition:
    rows = {
        seat: {name: value for name, value in row.items() if not name.startswith(beginnings)}
        for seat, row in position.features.items()
    }
    return position._replace(features=rows)


def _play(setups: list[Setup], names: list[str], game: int) -> list[SampledPosition]:
    lap, place = divmod(game, len(setups))
    bots = [names[(lap + seat) % len(names)] for seat in range(setups[place].players)]
    return positions.of_game(setups[place], bots, FIRST_SEED + game)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=GUIDES)
    parser.add_argument("games", type=int)
    parser.add_argument(
        "--bots", nargs="+", default=["greedy"], help="taken in turn, by game and by seat"
    )
    parser.add_argument(
        "--sets", nargs="+", default=[""], help="taken in turn, each as KEY=VALUE,KEY=VALUE"
    )
    given = parser.parse_args()
    pairs = ([pair.split("=") for pair in each.split(",") if pair] for each in given.sets)
    setups = [set_up(given.mode, dict(each)) for each in pairs]
    names = {GUIDES[given.mode].weights_name(each.game(FIRST_SEED).state) for each in setups}
    if len(names) > 1:
        parser.error(f"these sets have weights of their own: {', '.join(sorted(names))}")
    by_horizon = defaultdict(list)
    with ProcessPoolExecutor() as pool:
        games = pool.map(partial(_play, setups, given.bots), range(given.games), chunksize=10)
        for position in chain.from_iterable(tqdm(games, total=given.games, disable=None)):
            by_horizon[position.horizon].append(position)
    if laborious := GUIDES[given.mode].laborious:
        by_horizon[GLANCE] = [without(laborious, each) for each in chain(*by_horizon.values())]
    weights = {}
    for horizon, samples in by_horizon.items():
        weights[horizon], loss = fit(
            samples, max(setup.players for setup in setups), GUIDES[given.mode]
        )
        print(f"{horizon}: {len(samples):,} positions, log loss {loss:.3f}")
    command = f"{given.mode} {given.games} --bots {' '.join(given.bots)}"
    command += f" --sets {' '.join(given.sets)}" if any(given.sets) else ""
    text = f"# Written by: python tools/fit_chances.py {command}\n{yaml.safe_dump(weights)}"
    weights_path(names.pop()).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
