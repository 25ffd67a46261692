"""A Plot that moves from Group to Group, as a person passes it on at the table."""

import pytest

from tests.support.classic_table import click, words_on_screen
from tests.support.inwo import seat
from tests.support.inwo_table import go_on, sit_down


@pytest.mark.slow
def test_the_sufferers_player_clicks_who_catches_the_flu_next(driver, monkeypatch):
    first = seat({"name": "Gordo Remora", "plots": ["The Monday Flu"]}, tokens=0)
    second = seat("The Power Spouse", "The Spare Veep", illuminati="The Network", tokens=0)
    options = {"sets": "assassins"}
    session = sit_down(driver, first, second, people=(0,), start="turn", options=options)
    go_on(driver)
    assert "catches it next" in " ".join(words_on_screen(driver, monkeypatch).split())
    click(driver, "card:The Power Spouse")
    assert [each.at.cards for each in session.view().lasting] == [("The Power Spouse",)]
