"""Where a planner departs from the fitted estimate, and how it judges what that does not cover.

The estimate tells what goes with winning in `greedy`'s games, which is not always what brings a
win about. For `search`, tools/tune_leanings.py finds the difference by trial.
"""

from functools import cache
from typing import NamedTuple

from game.bots.search import estimate

# The file in data/bots that tools/tune_leanings.py writes.
TUNED = "inwo-leanings"


class Leanings(NamedTuple):
    # Multiples of what the estimate gives for the seat's own means.
    tokens: float = 1
    first_round_tokens: float = 1
    boosts: float = 1
    plots: float = 1
    resources: float = 1
    groups: float = 1
    power: float = 1
    arrows: float = 1
    hand: float = 1
    losses: float = 1
    # And for its place in the race.
    far: float = 1
    goal: float = 1
    spare: float = 1

    # Points for each of the last few Groups toward a goal, its own and a rival's.
    progress: float = 0
    rivals_progress: float = 0
    # Points for its Illuminati's token: always, and while a stopper or its claim may need it.
    root_token: float = 0
    stopper_token: float = 20
    claim_token: float = 30
    # Points for each of Resistance in a takeover, which needs no roll, and so suits a hard Group.
    resistance: float = 1
    # Points by which it takes itself to be further ahead. Who is behind takes more risks.
    confidence: float = 0

    # The rivals' weights add up to this and the aggression: on average to less than the seat's
    # own, as what is taken from a rival is often taken back.
    zeal: float = 0.3
    # The share of what it has spent that it misses after a claim, which may yet fail.
    missed: float = 0.2
    # The chance that bystanders oppose its attack, as each of their tokens serves only once.
    meddling: float = 0.6
    # A multiple of the chance that a rival's hidden Plot defends a Group.
    surprise: float = 1
    # The chance that an attacker answers its opposition with the aid that was held back.
    riposte: float = 0.7
    # Points to an attacker for each token that it then has to spend.
    drain: float = 8


AS_FITTED = Leanings()


def tuned() -> Leanings:
    return Leanings(**estimate.weights(TUNED)["search"])


@cache
def own_weights(leanings: Leanings, is_first_round: bool) -> dict[str, float]:
    multiples = {
        "tokens.kept": leanings.first_round_tokens if is_first_round else leanings.tokens,
        "cards": leanings.plots,
        "cards.boosts": leanings.boosts,
        "cards.resources": leanings.resources,
        "strength.groups": leanings.groups,
        "strength.power": leanings.power,
        "room.arrows": leanings.arrows,
        "prey.in_hand": leanings.hand,
        "safety.loss": leanings.losses,
        "goal.far": leanings.far,
        "goal.met": leanings.goal,
        "goal.spare": leanings.spare,
    }
    return {
        name: weight * multiples.get(name, multiples.get(name.partition(".")[0], 1))
        for name, weight in estimate.weights("inwo")["failures"].items()
    }
