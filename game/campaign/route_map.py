"""A run's map: legs of stops side by side, and the roads from each leg to the next."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from typing import TypeVar

from game.campaign.plan import added, plan
from game.campaign.stock import Stock
from game.content.text import say
from game.rules.core.chance import Stream

T = TypeVar("T")

_ROADS_FROM_A_STOP = 2


@dataclass(frozen=True)
class Stop:
    # Its index in the map; its leg, from 0; and its place among that leg's stops, from 0.
    number: int
    leg: int
    lane: int
    # The key of its words in data/text/places.yaml.
    place: str
    # From 1.
    danger: int
    twists: tuple[str, ...]
    cultists: tuple[str, ...]
    # The game's other options, as they would be typed.
    options: dict[str, str]
    # How many rewards a win brings, and the most Power that a Group among them may have.
    picks: int
    group_power: int | None
    # The numbers of the stops that it leads to.
    roads: tuple[int, ...]
    seed: int

    @property
    def name(self) -> str:
        return say(f"places.{self.place}.name")

    @property
    def blurb(self) -> str:
        return say(f"places.{self.place}.blurb")

    @property
    def is_last(self) -> bool:
        return not self.roads


def draw_map(stock: Stock, chance: Stream) -> tuple[Stop, ...]:
    legs, stops = plan().legs, list[Stop]()
    twists, cultists = _twist_bags(stock, chance), _cultist_bags(stock, chance)
    for index, leg in enumerate(legs):
        width = len(leg.dangers)
        next_width = len(legs[index + 1].dangers) if leg is not legs[-1] else 0
        roads, next_leg = _roads(width, next_width, chance), len(stops) + width
        places = _shuffled(leg.places, chance)
        for lane, level in enumerate(_shuffled(leg.dangers, chance)):
            danger = plan().dangers[level - 1]
            stop = Stop(
                number=len(stops),
                leg=index,
                lane=lane,
                place=places[lane],
                danger=level,
                twists=twists[danger.severity].take(),
                cultists=(leg.cultist,) if leg.cultist else cultists[index].take(leg.cultists),
                options=added(plan().options | leg.options, danger.adds),
                picks=danger.picks,
                group_power=danger.group_power,
                roads=tuple(next_leg + other for other in sorted(roads[lane])),
                seed=chance.next(),
            )
            stops.append(stop)
    return tuple(stops)


def _twist_bags(stock: Stock, chance: Stream) -> dict[int, "_Bag"]:
    bags = {}
    for severity in sorted({danger.severity for danger in plan().dangers}):
        names = [name for name, its in stock.twists.items() if its == severity]
        bags[severity] = _Bag(names, chance)
    return bags


def _cultist_bags(stock: Stock, chance: Stream) -> dict[int, "_Bag"]:
    """By leg. The roads fan out so fast that only a share of its own keeps a leg from repeats."""
    legs = {index: leg for index, leg in enumerate(plan().legs) if not leg.cultist}
    everyone = _Bag(stock.cultists, chance)
    shares = {index: list(everyone.take(leg.cultists)) for index, leg in legs.items()}
    spare = len(stock.cultists) - sum(leg.cultists for leg in legs.values())
    for index in islice(cycle(_shuffled(list(legs), chance)), max(spare, 0)):
        shares[index] += everyone.take()
    return {index: _Bag(share, chance) for index, share in shares.items()}


def _roads(width: int, next_width: int, chance: Stream) -> list[set[int]]:
    """For each lane, the nearest lanes of the next leg. None of those is left without a road."""
    roads = [
        set(_by_nearness(lane, width, next_width, chance)[:_ROADS_FROM_A_STOP])
        for lane in range(width)
    ]
    for lane in range(next_width):
        if not any(lane in ends for ends in roads):
            roads[_by_nearness(lane, next_width, width, chance)[0]].add(lane)
    return roads


def _by_nearness(lane: int, width: int, other_width: int, chance: Stream) -> list[int]:
    """The lanes of another leg, with both legs centred on one line. Chance breaks ties."""
    off_centre = 2 * lane - width
    lanes = _shuffled(range(other_width), chance)
    return sorted(lanes, key=lambda other: abs(2 * other - other_width - off_centre))


def _shuffled(items: Sequence[T], chance: Stream) -> list[T]:
    mixed = list(items)
    chance.shuffle(mixed)
    return mixed


class _Bag:
    """Gives no card a second time until it has given them all."""

    def __init__(self, cards: Sequence[str], chance: Stream) -> None:
        self._cards, self._size = cycle(_shuffled(cards, chance)), len(cards)

    def take(self, count: int = 1) -> tuple[str, ...]:
        """Different cards: fewer, if it never had so many."""
        return tuple(islice(self._cards, min(count, self._size)))
