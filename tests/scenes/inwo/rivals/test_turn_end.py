"""What the table shows as a turn ends."""

import pytest
from pygame import FRect

from game.content import packs
from scenes.table.inwo.rivals.tableau import InwoRivalsTableau


@pytest.mark.parametrize("one_deck", [False, True])
def test_uncontrolled_groups_get_a_row_only_where_they_stay(one_deck):
    tableau = InwoRivalsTableau(packs.load("inwo"), 2, one_deck=one_deck)
    tableau.zones["Italy"] = "uncontrolled"
    layout = tableau.lay_out(FRect(0, 0, 1280, 720))
    assert "Italy" in layout.homes
    assert bool(layout.pool_heading) == one_deck
