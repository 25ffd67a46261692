"""Finds by trial how INWO's `search` should depart from the fitted estimate, against `greedy`.

Each deal is played twice, with every leaning nudged one way and then the other. Where only one of
the two is won, all leanings move a little toward it (SPSA: Spall, 1992). Run it after
fit_chances.py, or after a change to the planner.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np
import yaml
from tqdm import tqdm

from game.bots.bot import Bot
from game.bots.inwo.rivals.greedy_bot import GreedyBot
from game.bots.inwo.rivals.leanings import TUNED, Leanings
from game.bots.inwo.rivals.planner_bot import PlannerBot, Skill
from game.bots.search.estimate import weights_path
from game.content.modes import set_up
from game.rules.core.chance import Stream
from game.rules.inwo.state import State

# Far from the seeds that any figure in the docs is measured on.
FIRST_SEED = 2 * 10**9
_START = Leanings(
    tokens=1.25,
    first_round_tokens=1.15,
    boosts=1.1,
    hand=0.8,
    progress=1.5,
    rivals_progress=4,
    stopper_token=15,
    zeal=0.15,
    meddling=0.7,
    riposte=0.6,
)
# Large enough to change some choices in most games.
_NUDGE = Leanings(
    tokens=0.45,
    first_round_tokens=0.55,
    boosts=0.35,
    plots=0.4,
    resources=0.8,
    groups=0.6,
    power=0.5,
    arrows=0.6,
    hand=0.6,
    losses=0.5,
    far=0.4,
    goal=0.3,
    spare=0.5,
    progress=3,
    rivals_progress=5,
    root_token=2.5,
    stopper_token=12,
    claim_token=15,
    resistance=0.7,
    confidence=25,
    zeal=0.25,
    missed=0.15,
    meddling=0.25,
    surprise=0.6,
    riposte=0.25,
    drain=5,
)
_SIGNED = ("progress", "rivals_progress", "root_token", "confidence")
_CHANCES = ("missed", "meddling", "riposte")
_LEAST = np.array([-np.inf if name in _SIGNED else 0 for name in Leanings._fields])
_MOST = np.array([1 if name in _CHANCES else np.inf for name in Leanings._fields])
# The nudges that a leaning would move in all, if every pair of games spoke for the same way.
_REACH = 40
_BATCH = 100
# A narrower search than `search`'s own, so that more games fit in the time.
_SKILL = Skill(preparations=3, openings=0)
_SETUP = set_up("inwo", {})


def wins(leanings: Leanings, seed: int) -> bool:
    """Each turn has dice of its own, so that two games that have parted still share their luck."""
    game = _SETUP.game(seed)
    game.advance()
    state, tuned_seat, turn = game.state, seed % len(game.state.players), 0
    bots: list[Bot[State]] = [GreedyBot(seed) for _ in state.players]
    bots[tuned_seat] = PlannerBot(seed, _SKILL._replace(leanings=leanings))
    while decision := game.decision:
        if state.turn.number != turn:
            turn = state.turn.number
            state.chance.dice = Stream(Stream(seed << 10 | turn).next())
        seat = decision.seats[0]
        game.apply(bots[seat].choose(state.view(seat), decision.for_seat(seat)))
    return tuned_seat in state.outcome.winners


def _bounded(values: np.ndarray) -> Leanings:
    return Leanings(*np.clip(values, _LEAST, _MOST).tolist())


def trial(centre: np.ndarray, seed: int) -> tuple[np.ndarray, int]:
    """The way in which a pair of games points, if any, and how many of the two were won."""
    nudge = np.random.default_rng(seed).choice((-1, 1), len(_NUDGE)) * _NUDGE
    with_it, against_it = (wins(_bounded(centre + way * nudge), seed) for way in (1, -1))
    return (with_it - against_it) * nudge, with_it + against_it


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", type=int)
    pairs, centre = parser.parse_args().pairs, np.array(_START)
    with ProcessPoolExecutor() as pool:
        for first in tqdm(range(0, pairs, _BATCH), disable=None):
            seeds = range(FIRST_SEED + first, FIRST_SEED + min(first + _BATCH, pairs))
            ways, won = zip(*pool.map(partial(trial, centre), seeds), strict=True)
            centre = np.array(_bounded(centre + _REACH / pairs * np.sum(ways, axis=0))).round(3)
            tqdm.write(f"won {sum(won)} of {2 * len(seeds)}, now at {centre.tolist()}")
    tuned = {"search": _bounded(centre)._asdict()}
    text = f"# Written by: python tools/tune_leanings.py {pairs}\n{yaml.safe_dump(tuned)}"
    weights_path(TUNED).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
