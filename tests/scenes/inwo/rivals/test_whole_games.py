"""Whole games of INWO among rivals, through real input events."""

import random

import pytest

from game.lab.option_mixes import mixed_setup
from game.session.session import Session
from scenes.results import ResultsScene
from scenes.table.scene import TableScene
from tests.support.bulk import slow_but
from tests.support.classic_table import click, wait
from tests.support.inwo import seat
from tests.support.inwo_table import go_on, happened, on_offer, place, show_hand, sit_down
from tests.support.monkey import assert_screen_is_sound, shunned


def open_the_turn(driver, *takeovers):
    for _ in takeovers:
        go_on(driver)
        click(driver, *{"show"} & set(on_offer(driver)), "draw")
    for card in takeovers:
        go_on(driver)
        show_hand(driver)
        if card:
            click(driver, f"card:{card}")
            place(driver)
        else:
            click(driver, *{"no_takeover", "continue"} & set(on_offer(driver)))


def pass_go(driver):
    show_hand(driver)
    click(driver, "end_turn")
    go_on(driver)


def test_a_shared_game_with_a_time_out_and_a_declared_win_that_is_stopped(driver):
    first = seat("Texas", tokens=0, waiting=["Russia", "Secret Service", "Israel"])
    second = seat(
        "Democrats", illuminati="UFOs", tokens=0, plots=["Whistle Blowers"], waiting=["Italy"]
    )
    third = seat("Dentists", illuminati="Shangri-La", tokens=0)
    options = {"turns": "shared", "basic_goal": 5, "time_limit": 30}
    session = sit_down(
        driver, first, second, third, start="turn", turn=1, options=options, dice=[1, 1]
    )
    table = driver.scene
    open_the_turn(driver, "Russia", "Italy")

    # The first turn: one attack from hand, and a go that runs out.
    show_hand(driver)
    click(driver, "card:Texas", "card:Secret Service", "declare")
    go_on(driver)
    place(driver)
    assert session.decision.seats == (1,)
    click(driver, "menu")
    driver.frame(60)
    click(driver, "resume")
    assert table.loop.hot_seat.clocks.go.left > 25
    driver.frame(30)
    wait(driver)
    assert any("runs out of time" in line.text for line in table.animator.log)
    assert happened(session, "go_ended")[1] == {"event": "go_ended", "seat": 1, "reason": "passed"}
    while session.view().turn.number == 1:
        pass_go(driver)

    # The second: five Groups are declared, and one of them is paralyzed.
    open_the_turn(driver, "Israel", "")
    click(driver, "claim")
    pass_go(driver)
    show_hand(driver)
    click(driver, "card:Whistle Blowers", "play", "card:Texas")
    for key in {"price.1"} & set(on_offer(driver)):
        click(driver, key)
    while session.view().turn.number == 2:
        pass_go(driver)
    assert [event["seat"] for event in happened(session, "claim_failed")] == [0]

    # The third: it is freed, and the win stands.
    for _ in range(2):
        click(driver, *{"show"} & set(on_offer(driver)), "draw")
    while "end_turn" not in on_offer(driver):
        show_hand(driver)
        click(driver, *{"no_takeover", "continue"} & set(on_offer(driver)))
    click(driver, "card:Texas", "cure", "card:Bavarian Illuminati", "claim")
    while not isinstance(driver.scene, ResultsScene):
        pass_go(driver)
    assert session.view().outcome == ((0,), "goal")


@pytest.mark.parametrize("seed", slow_but([0], range(6)))
def test_a_game_from_the_deal_survives_random_clicks_and_ends(driver, seed):
    whim = random.Random(seed)
    both_sets = {"sets": "assassins,subgenius"} if seed >= 3 else {}
    session = Session.deal(mixed_setup(seed, players=3, round_limit=2, **both_sets), seed)
    session.occupants[1] = session.occupants[1]._replace(bot="" if seed % 2 else "greedy")
    driver.open(session)
    wait(driver)
    for step in range(1500):
        if isinstance(driver.scene, ResultsScene):
            return
        if isinstance(driver.scene, TableScene):
            assert_screen_is_sound(driver)
        keys = [k for k in on_offer(driver) if k not in shunned(step) and not k.startswith("swap")]
        onward = [spot.key for spot in driver.spots.all if spot.default or spot.key == "end_turn"]
        click(driver, whim.choice(whim.choice([keys, [k for k in onward if k in keys] or keys])))
    pytest.fail("the game did not end")
