"""Fits data/bots/inwo-dangers.yaml to the Groups that were lost in games among `greedy` bots."""

import argparse
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import chain
from math import log
from typing import NamedTuple

import numpy as np
import yaml
from scipy.optimize import minimize
from scipy.special import expit

from game.bots.inwo.rivals import danger, lures
from game.bots.search.estimate import weights_path
from game.content.modes import set_up
from game.lab import captures
from game.lab.captures import Vigil
from game.rules.inwo.rivals import targets
from game.rules.inwo.survey import Survey

# Far from the seeds that any figure in the docs is measured on.
FIRST_SEED = 10**9
# Holds back a weight for which the games give little evidence.
_SHRINKAGE = 1.0


class Sample(NamedTuple):
    """One Group, as its player's turn ended."""

    features: dict[str, float]
    lost: bool
    # The Plots in its player's hand, and those of them that could defend it.
    plots: int
    shields: int


def samples_of(vigil: Vigil) -> Iterator[Sample]:
    survey, player = Survey(vigil.state), vigil.state.players[vigil.seat]
    structure, drawing = player.structure, lures.Lures(survey, vigil.seat)
    ready = targets.leaders(vigil.state, vigil.seat)
    for card in structure.groups:
        master = structure.nodes[card].master
        guards = sum(danger.guard(survey, structure, each, card, master) for each in ready)
        shields = sum(danger.is_shield(survey, plot, card) for plot in player.plots)
        features = drawing.of(survey, structure, card, master) | {
            "size": log(len(structure.branch(card))),
            "guard": min(guards, danger.MOST_DEFENCE),
            "shield": shields > 0,
        }
        yield Sample(features, card in vigil.lost, len(player.plots), shields)


def _play(game: int) -> list[Sample]:
    setup = set_up("inwo", {"deck_edition": str(1 + game % 2)})
    vigils = captures.of_game(setup, ["greedy"] * setup.players, FIRST_SEED + game)
    return [sample for vigil in vigils for sample in samples_of(vigil)]


def write(samples: list[Sample], games: int) -> None:
    """A logistic regression for the losses, and a plain share for the Plots."""
    names = sorted(samples[0].features)
    features = np.array([[each.features[name] for name in names] for each in samples], float)
    lost = np.array([each.lost for each in samples], float)

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        lures = features @ weights
        error = (np.logaddexp(0, lures) - lost * lures).sum() + _SHRINKAGE * weights @ weights / 2
        return float(error), features.T @ (expit(lures) - lost) + _SHRINKAGE * weights

    found = minimize(loss, np.zeros(len(names)), jac=True)
    share = sum(each.shields for each in samples) / sum(each.plots for each in samples)
    fitted = {
        "loss": {name: round(float(x), 3) for name, x in zip(names, found.x, strict=True)},
        "plots": {"shield": round(share, 3)},
    }
    text = f"# Written by: python tools/fit_dangers.py {games}\n{yaml.safe_dump(fitted)}"
    weights_path(lures.WEIGHTS).write_text(text, encoding="utf-8")
    print(f"{len(samples):,} Groups, log loss {found.fun / len(samples):.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int)
    games = parser.parse_args().games
    with ProcessPoolExecutor() as pool:
        write(list(chain.from_iterable(pool.map(_play, range(games)))), games)


if __name__ == "__main__":
    main()
