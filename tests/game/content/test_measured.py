import pytest

from game.content import measured, modes
from game.content.measured import Duration, Wins


@pytest.mark.parametrize("mode", modes.SEATS)
def test_each_length_is_a_preset_that_has_been_measured(mode):
    assert list(measured.durations(mode)) == list(measured.PRESETS[mode].values())
    assert measured.shares(mode).keys() <= modes.set_up(mode, {}).pack.cards.keys()


def test_each_seat_takes_its_share_of_the_time_of_the_nearest_table_that_was_measured():
    by_seats = {
        4: Duration(rounds=6, minutes_watched=20, minutes_played=80),
        8: Duration(rounds=3, minutes_watched=8, minutes_played=8),
    }
    assert measured.estimate(by_seats, people=1, bots=3) == (6, 20 + 3 * 5)
    assert measured.estimate(by_seats, people=5, bots=0) == (6, 5 * 20)
    assert measured.estimate(by_seats, people=0, bots=7) == (3, 5)


@pytest.mark.parametrize(
    ("low", "high", "verdict"),
    [(0.26, 0.5, "strong"), (0.05, 0.24, "weak"), (0.2, 0.4, None), (0.3, 1, None)],
)
def test_an_illuminati_stands_out_only_if_an_even_share_is_outside_a_narrow_interval(
    low, high, verdict
):
    assert Wins(name="Anybody", share=(low + high) / 2, low=low, high=high).verdict == verdict


def test_the_long_classic_game_raises_an_illuminatis_own_goal_by_a_quarter():
    setup = modes.set_up("classic", {"preset": "long", "illuminati": "Servants of Cthulhu"})
    assert setup.game(1).state.players[0].goal.amount == 10
