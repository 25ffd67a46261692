from collections import Counter

import pytest

from game.lab import intervals
from game.lab.intervals import Sample


def sample(*values):
    found = Sample()
    for value in values:
        found.add(value)
    return found


@pytest.mark.parametrize(
    ("hits", "trials", "bounds"),
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611))],
)
def test_wilsons_interval_matches_the_textbook_examples(hits, trials, bounds):
    assert intervals.wilson(hits, trials).interval == pytest.approx(bounds, abs=1e-4)


def test_a_mean_has_students_interval():
    # The standard error is sqrt(2.5 / 5), and the table gives 2.776 for four degrees of freedom.
    margin = 2.776 * 0.5**0.5
    estimate = intervals.mean(sample(1, 2, 3, 4, 5))
    assert estimate.value == 3
    assert estimate.interval == pytest.approx((3 - margin, 3 + margin), abs=0.01)


def test_the_interval_of_a_count_stops_at_zero():
    assert intervals.amount(sample(0, 0, 0, 0, 1)).interval[0] == 0


def test_too_few_values_give_no_interval_and_so_no_verdict():
    estimate = intervals.mean(sample(7, 7))
    assert (estimate.interval, estimate.excludes_zero) == (None, False)


def test_paired_shares_add_a_half_to_each_cell():
    # 20.5 and 5.5 of 100 pairs disagree: 0.15, give or take 1.96 * sqrt(26 - 2.25) / 100.
    estimate = intervals.paired_shares(sample(*[1] * 20, *[-1] * 5, *[0] * 73))
    assert estimate.value == 15 / 98
    assert estimate.interval == pytest.approx((0.0545, 0.2455), abs=1e-4)
    assert estimate.excludes_zero


def test_arms_that_always_agreed_might_still_differ():
    low, high = intervals.paired_shares(sample(*[0] * 10)).interval
    assert low < 0 < high


def test_the_median_of_100_lies_between_the_40th_and_the_61st():
    assert intervals.median(Counter(range(1, 101))) == (50.5, (40, 61))
    assert intervals.median(Counter([3, 4, 9])) == (4, None)
