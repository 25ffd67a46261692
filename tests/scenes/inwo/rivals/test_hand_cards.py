"""The questions about decks and copies are answered at the table."""

import pytest

from game.rules.core.decisions import Choice
from tests.support.classic_table import click, wait
from tests.support.inwo_table import go_on, sit_down

pytestmark = pytest.mark.slow

SCAM = "Savings & Loan Scam"


def having_played(driver, card, **own):
    players = ({"illuminati": "UFOs", "tokens": 1} | own, {"illuminati": "The Network"})
    players[1]["exposed"] = [SCAM]
    options = {"sets": ["assassins", "subgenius"]}
    session = sit_down(driver, *players, people=(0,), options=options)
    driver.answer(Choice("play", card, option="1"))
    wait(driver)
    go_on(driver)
    return session


def test_a_rivals_deck_is_picked_by_its_button(driver):
    groups, specs = [{"name": "MWOWM", "tokens": 1}], {"name": "X-Ray Specs", "link": "MWOWM"}
    session = having_played(driver, "X-Ray Specs", groups=groups, resources=[specs])
    click(driver, "option.group_top 1")
    assert [(each.what, each.whose) for each in session.state.players[0].intel] == [
        ("group_top", 1)
    ]


def test_a_copy_is_played_by_its_button(driver):
    groups = [{"name": "Copy Shops", "tokens": 1}]
    session = having_played(driver, "Copy Shops", groups=groups, plots=["Hoax"])
    click(driver, "play.1")
    assert f"{SCAM} #0" in session.state.discards + tuple(session.state.table)
