"""A seat's chance of winning, from weights that tools/fit_chances.py fitted to bots' games."""

from functools import cache
from math import exp, log
from pathlib import Path
from typing import NamedTuple

import yaml

from game.bots.search.guide import Features, Guide
from game.resources import DATA
from game.rules.core.engine import S

# By horizon, then by feature.
Weights = dict[str, dict[str, float]]
# In place of a horizon: the weights for judging without a guide's `laborious` features.
GLANCE = "glance"
# A player's pack may have figures far beyond those that the weights were fitted to.
_LARGEST_EXPONENT = 300


class Estimate(NamedTuple):
    chance: float
    # What each topic adds to the log of the odds.
    topics: dict[str, float]


def weights_path(name: str) -> Path:
    return DATA / "bots" / f"{name}.yaml"


@cache
def weights(name: str) -> Weights:
    found: Weights = yaml.load(weights_path(name).read_bytes(), Loader=yaml.CSafeLoader)
    return found


def _by_topic(features: Features, weight_of: dict[str, float]) -> dict[str, float]:
    topics = dict[str, float]()
    for name, value in features.items():
        topic = name.partition(".")[0]
        topics[topic] = topics.get(topic, 0) + weight_of.get(name, 0) * value
    return topics


def of_outcome(state: S, seat: int) -> Estimate:
    won = seat in state.outcome.winners
    return Estimate(float(won), {"win": 10.0 if won else 0.0})


def _bounded(exponent: float) -> float:
    return min(max(exponent, -_LARGEST_EXPONENT), _LARGEST_EXPONENT)


def at_horizon(guide: Guide[S], state: S, seat: int, horizon: str) -> Estimate:
    """Each seat's odds are e to its weighted features. A lone player's opponent has odds of 1."""
    weight_of, seats = weights(guide.weights_name(state))[horizon], guide.contenders(state)
    if seat not in seats:
        return Estimate(0.0, {})
    topics = {each: _by_topic(guide.features(state, each), weight_of) for each in seats}
    odds = {each: exp(_bounded(sum(topics[each].values()))) for each in seats}
    against = sum(odds.values()) - odds[seat]
    if len(state.players) == 1:
        against += 1  # a lone player's odds are against the game itself
    against = max(against, exp(-_LARGEST_EXPONENT))  # rounding can leave nothing of tiny odds
    rivals = {"rivals": -log(against)} if len(seats) > 1 else {}
    return Estimate(odds[seat] / (odds[seat] + against), topics[seat] | rivals)


def blend(parts: list[tuple[float, Estimate]]) -> Estimate:
    """The mean of estimates, each with its share."""
    whole, topics = sum(share for share, _ in parts), dict[str, float]()
    for share, estimate in parts:
        for topic, amount in estimate.topics.items():
            topics[topic] = topics.get(topic, 0) + amount * share / whole
    return Estimate(sum(share * estimate.chance for share, estimate in parts) / whole, topics)
