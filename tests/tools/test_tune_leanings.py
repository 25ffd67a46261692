"""The trials by which the leanings of INWO's `search` are tuned."""

import numpy as np
import pytest

from game.bots.inwo.rivals.leanings import AS_FITTED
from tools import tune_leanings


def test_a_pair_of_games_points_to_the_side_that_won(monkeypatch):
    monkeypatch.setattr(tune_leanings, "wins", lambda leanings, _: leanings.groups > 1)
    ways = [tune_leanings.trial(np.array(AS_FITTED), seed)[0] for seed in range(400)]
    moved = dict(zip(AS_FITTED._fields, np.sign(ways).mean(axis=0), strict=True))
    assert moved.pop("groups") == 1
    assert max(map(abs, moved.values())) < 0.2


def test_no_nudge_takes_a_chance_beyond_certainty(monkeypatch):
    tried = []
    monkeypatch.setattr(tune_leanings, "wins", lambda leanings, _: tried.append(leanings) or True)
    tune_leanings.trial(np.array(AS_FITTED._replace(riposte=1, missed=0)), 0)
    assert max(each.riposte for each in tried) == 1
    assert min(each.missed for each in tried) == 0


@pytest.mark.slow
def test_a_deal_that_is_played_twice_alike_ends_alike():
    first, again = ([tune_leanings.wins(AS_FITTED, seed) for seed in range(3)] for _ in range(2))
    assert first == again
