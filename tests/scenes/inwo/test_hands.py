"""A hand can be read where it lies."""

from itertools import combinations

import pytest
from pygame import FRect

from game.ui import faces
from scenes.table.inwo.rivals import layout as rivals
from scenes.table.inwo.solitaire import layout as solitaire

WINDOW = FRect(0, 0, 1280, 720)


def cards(kind, count):
    return [f"{kind} {number}" for number in range(count)]


def among_rivals(plots, groups):
    piles = rivals.Piles(cards("plot", plots), cards("group", groups), [], {}, 0)
    return rivals.InwoRivalsLayout(WINDOW, 4, piles, with_notice=False)


def alone(plots):
    return solitaire.SolitaireLayout(
        WINDOW, solitaire.Piles([], [], {}, cards("plot", plots), {}, 2)
    )


def name_on(card):
    """The upper half, beside the emblem."""
    emblem = card.width * faces.NAME_LEFT / faces.CARD.width
    return FRect(card.left + emblem, card.top, card.width - emblem, card.height / 2)


@pytest.mark.parametrize("lay_out", [lambda: among_rivals(5, 4), lambda: alone(5)])
def test_a_full_hand_lies_whole_and_large_n8_2(lay_out):
    homes = lay_out().homes.values()
    assert min(home.width for home in homes) >= 120
    assert not any(one.colliderect(other) for one, other in combinations(homes, 2))


def test_in_a_swollen_hand_no_card_covers_a_name():
    from_the_bottom_up = among_rivals(10, 10).homes.values()
    for under, over in combinations(from_the_bottom_up, 2):
        assert not over.colliderect(name_on(under))
