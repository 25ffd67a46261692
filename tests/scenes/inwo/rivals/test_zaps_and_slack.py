"""Zaps and Illuminati tokens, played by clicks (N19.1, A4)."""

import pytest

from game.ui.strikes import Quake
from tests.support.classic_table import click
from tests.support.inwo import seat
from tests.support.inwo_table import go_on, happened, show_hand, sit_down

pytestmark = pytest.mark.slow
BAVARIA = "Bavarian Illuminati"


def playing(driver, plot, **own):
    rivals = seat("Italy", illuminati="UFOs"), seat("Dentists", illuminati="Shangri-La", tokens=0)
    first, options = seat("Japan", plots=[plot], **own), {"sets": "assassins,subgenius"}
    session = sit_down(driver, first, *rivals, options=options, dice=[1, 1])
    show_hand(driver)
    click(driver, f"card:{plot}", "play")
    return session


def settle(driver):
    go_on(driver)
    show_hand(driver)


def test_a_zap_is_laid_on_a_rival_and_cleared_at_their_illuminati(driver):
    session = playing(driver, "TANSTAAFL", tokens=2)
    click(driver, "rival.1")
    settle(driver)
    assert "TANSTAAFL" in session.view().table
    click(driver, "seat.1", "card:UFOs", "cure")
    if session.decision.kind == "cure":
        click(driver, f"card:{BAVARIA}")
    settle(driver)
    assert "TANSTAAFL" in session.view().discards


def test_a_threatened_rival_pays_with_a_click_on_their_illuminati(driver):
    session = playing(driver, "...Or Else!", tokens=0)
    settle(driver)
    click(driver, "card:UFOs")
    assert session.view().tokens[BAVARIA] == 1


def test_an_illuminati_with_no_token_leads_under_time_control(driver):
    session = playing(driver, "Time Control", tokens=0, waiting=["Canada"])
    settle(driver)
    click(driver, f"card:{BAVARIA}", "card:Canada", "declare")
    go_on(driver)
    assert happened(session, "attack_rolled")


def test_the_stark_fist_is_seen_to_fall(driver, monkeypatch):
    blows = []

    def noted(emblem, face, place):
        blows.append((emblem, face.name))
        return Quake(emblem, face, place)

    monkeypatch.setattr("scenes.table.inwo.rivals.animator.Quake", noted)
    own, rival = seat("Japan", plots=["Stark Fist of Removal"]), seat("Italy", illuminati="UFOs")
    sit_down(driver, own, rival, options={"sets": "subgenius"})
    show_hand(driver)
    click(driver, "card:Stark Fist of Removal", "play")
    assert blows == [("stark-fist-of-removal", "UFOs")]
