"""The table of a person whose rival has only to hold a goal (H1)."""

import pytest

from game.ui.effects import Burn
from tests.support.classic_table import click
from tests.support.inwo import seat
from tests.support.inwo_table import sit_down

pytestmark = pytest.mark.slow


def against_a_holder(driver, *own, **holdings):
    """The holder has one Group to spare, so only a branch of two would stop it."""
    holder = seat("Japan", "Hackers > Japan", "Joggers > Hackers", "Druids", "Italy", tokens=0)
    other = seat("Russia", "Dentists > Russia", illuminati="UFOs", tokens=0)
    seats = seat(*own, illuminati="The Network", tokens=1, **holdings), holder, other
    return sit_down(driver, *seats, people=(0,), options={"basic_goal": 5, "hold_to_win": True})


def test_h1_only_the_targets_that_stop_the_win_are_lit_and_end_turn_is_not_invited(driver):
    against_a_holder(driver, "Texas*", "Pentagon*")
    marks = driver.scene.loop.prompt.marks.cards
    assert not marks["Hackers"].dimmed
    assert "would stop the win" in marks["Hackers"].tip
    for card in ("Joggers", "Dentists"):
        assert marks[card].dimmed and marks[card].action
        assert "%" in marks[card].tip
    assert not driver.spots.find("end_turn").main


def test_h1_a_group_in_hand_keeps_its_odds_but_is_not_lit(driver):
    against_a_holder(driver, "Texas*", "Pentagon*", waiting=["F.B.I."])
    mark = driver.scene.loop.prompt.marks.cards["F.B.I."]
    assert mark.action and "%" in mark.tag
    assert not (mark.dimmed or mark.halo)


def test_n15_5_the_prompt_tells_a_holders_margin_and_the_cards_that_it_is_immune_to(driver):
    own = seat("Texas*", "Pentagon*", "Mafia*", illuminati="The Network")
    groups = "Japan", "Hackers > Japan", "Joggers > Hackers", "Dentists", "Italy"
    holder = seat(*groups, illuminati="Discordian Society")
    options = {"basic_goal": 5, "hold_to_win": True}
    sit_down(driver, own, holder, seat("Russia", illuminati="UFOs"), people=(0,), options=options)
    note = driver.scene.loop.prompt.note
    assert "over the goal" in note
    assert note.endswith("are immune to Texas and Pentagon.")


def test_a_rivals_group_burns_over_its_own_panel(driver):
    against_a_holder(driver, "Texas*", "Pentagon*")
    click(driver, "card:Hackers")
    animator = driver.scene.animator
    tile = animator.board.layout.tiles["Hackers"]
    animator._end_duel()
    animator._move_card("Hackers", "dead", "destroyed")
    (burn,) = (each for each in animator.effects if isinstance(each, Burn))
    assert burn._rect.collidepoint(tile.center)
