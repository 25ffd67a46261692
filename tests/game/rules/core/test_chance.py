from collections import Counter
from itertools import product

import pytest

from game.rules.core.chance import Chance, Stream


def test_the_generator_gives_splitmix64s_published_sequence():
    stream = Stream(1234567)
    assert [stream.next() for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_rolling_dice_does_not_change_a_shuffle():
    decks = [list(range(50)), list(range(50))]
    rolled, unrolled = Chance.seeded(5), Chance.seeded(5)
    rolled.die()
    rolled.cards.shuffle(decks[0])
    unrolled.cards.shuffle(decks[1])
    assert decks[0] == decks[1] != sorted(decks[0])


def test_scripted_dice_come_first_and_then_the_seed_takes_over():
    scripted, plain = Chance.seeded(9, [6, 1]), Chance.seeded(9)
    assert [scripted.die() for _ in range(5)] == [6, 1, *(plain.die() for _ in range(3))]


def test_a_die_is_fair():
    chance = Chance.seeded(1)
    counts = Counter(chance.die() for _ in range(12_000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(1850 < count < 2150 for count in counts.values())


@pytest.mark.parametrize("size", range(2, 14))
def test_s3_3_a_tie_is_broken_fairly_among_any_number(size):
    """Over every possible first throw that decides, each item is picked equally often."""
    picks = Counter()
    for dice in product(range(1, 7), repeat=1 if size <= 6 else 2):
        chance = Chance.seeded(0, [*dice, 1, 1])
        pick = chance.pick_by_dice(range(size))
        if len(chance.scripted_dice) == 2:
            picks[pick] += 1
    assert len(picks) == size
    assert len(set(picks.values())) == 1
