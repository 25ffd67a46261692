"""95% confidence intervals, from sums that are kept as the games come in."""

from collections import Counter
from dataclasses import dataclass
from math import floor, sqrt
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)
# Fewer values than this say too little of their spread.
_FEWEST = 5


class Interval(NamedTuple):
    value: float
    # None where there are too few games.
    interval: tuple[float, float] | None

    @property
    def excludes_zero(self) -> bool:
        return self.interval is not None and not self.interval[0] <= 0 <= self.interval[1]


@dataclass
class Sample:
    count: int = 0
    total: float = 0
    squares: float = 0

    def add(self, value: float) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value


def wilson(hits: float, trials: int) -> Interval:
    share, widened = hits / trials, trials + _Z**2
    centre = (hits + _Z**2 / 2) / widened
    margin = _Z * sqrt(hits * (1 - share) + _Z**2 / 4) / widened
    low = 0 if hits == 0 else centre - margin
    high = 1 if hits == trials else centre + margin
    return Interval(share, (low, high))


def share(sample: Sample) -> Interval:
    """Of values that are 0 or 1."""
    return wilson(sample.total, sample.count)


def paired_shares(differences: Sample) -> Interval:
    """Agresti and Min's interval, which keeps some width when the two arms always agree."""
    pairs, disagreements = differences.count + 2, differences.squares + 1
    centre = differences.total / pairs
    margin = _Z * sqrt(disagreements - differences.total**2 / pairs) / pairs
    interval = max(centre - margin, -1), min(centre + margin, 1)
    return Interval(differences.total / differences.count, interval)


def mean(sample: Sample) -> Interval:
    """Student's interval; of paired differences too."""
    count, centre = sample.count, sample.total / sample.count
    if count < _FEWEST:
        return Interval(centre, None)
    variance = max(sample.squares - count * centre**2, 0) / (count - 1)
    margin = _student(count - 1) * sqrt(variance / count)
    return Interval(centre, (centre - margin, centre + margin))


def amount(sample: Sample) -> Interval:
    """The mean of values that cannot be negative."""
    value, interval = mean(sample)
    return Interval(value, interval and (max(interval[0], 0), interval[1]))


def median(counts: Counter[int]) -> Interval:
    """Between the two ranks that a fair coin's spread puts either side of the middle."""
    values = sorted(counts.elements())
    middle = (values[len(values) // 2] + values[(len(values) - 1) // 2]) / 2
    rank = floor((len(values) - _Z * sqrt(len(values))) / 2)
    return Interval(middle, (values[rank - 1], values[-rank]) if rank > 0 else None)


def _student(freedom: int) -> float:
    """Fisher's series for the quantile, which is within 0.3% from four degrees of freedom."""
    terms = (
        _Z,
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    )
    return sum(term / float(freedom) ** order for order, term in enumerate(terms))
