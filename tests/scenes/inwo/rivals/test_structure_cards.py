"""The expansions' cards that change a structure, played by clicks."""

import pytest

from tests.support.classic_table import click
from tests.support.inwo import seat
from tests.support.inwo_table import go_on, on_offer, place, show_hand, sit_down

pytestmark = pytest.mark.slow
OPTIONS = {"sets": "assassins,subgenius"}


def test_a_rival_rearranges_out_of_turn_for_antitrust_legislation(driver):
    theirs = seat("Wall Street", "Liquor Companies > Wall Street", illuminati="UFOs")
    own = seat("Japan", plots=["Antitrust Legislation"])
    session = sit_down(driver, own, theirs, options=OPTIONS)
    show_hand(driver)
    click(driver, "card:Antitrust Legislation", "play")
    go_on(driver)
    show_hand(driver)
    click(driver, "done")
    show_hand(driver)
    click(driver, "card:Liquor Companies")
    assert not [key for key in on_offer(driver) if key.startswith("slot:Wall Street")]
    place(driver)
    click(driver, "done")
    assert session.view().master_of("Liquor Companies") == "UFOs"


def test_the_bobbies_are_put_on_a_rival_by_a_leader_with_no_arrow(driver):
    own = seat("Psychiatrists*", waiting=['"Bobbies"'])
    rivals = seat("Japan", illuminati="UFOs"), seat("Italy", illuminati="Shangri-La")
    session = sit_down(driver, own, *rivals, people=(0,), options=OPTIONS, dice=[1, 1])
    click(driver, "card:Psychiatrists", 'card:"Bobbies"')
    click(driver, *{"kind.control"} & set(on_offer(driver)), "declare")
    go_on(driver)
    click(driver, "rival.2")
    place(driver)
    assert session.view().controller('"Bobbies"') == 2
