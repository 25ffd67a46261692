from dataclasses import replace

import pytest

from game.lab.reward_trials import turns_needed
from game.rules.classic.options import Options
from tests.support.runs import LOSS, WIN


@pytest.mark.parametrize(
    ("result", "goal", "turns"),
    [(WIN, 8, 3), (WIN, 7, 2.5), (WIN, 12, 3), (LOSS, 8, 5.5), (LOSS, 11, 7)],
)
def test_a_spare_or_a_missing_group_counts_as_one_of_a_turns_two_actions(result, goal, turns):
    """Both results have eight Groups, and the win came in turn 3."""
    options = replace(Options(), turn_limit=5, goal_change=goal - 12)
    assert turns_needed(result, options) == turns
