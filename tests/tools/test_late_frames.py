import pytest

from tools import late_frames


@pytest.mark.slow
@pytest.mark.parametrize("mode", late_frames.LATE_GAMES)
def test_a_ranked_game_is_measured_at_its_rank(mode):
    session = late_frames.late_game(mode, 1, {"rank": "7"})
    assert session.decision
    assert session.state.options.rank == 7


@pytest.mark.slow
def test_a_game_too_short_for_the_late_turn_is_measured_from_its_last_turn_but_one():
    session = late_frames.late_game("servants", 1, {"turn_limit": "3"})
    assert session.decision
    assert session.turn == 2
