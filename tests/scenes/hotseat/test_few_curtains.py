"""A turn begins with one private visit, and the room is told why it is not asked."""

from scenes.table.hotseat.hand_over import HandOverScene
from tests.support.classic_table import click, words_on_screen
from tests.support.inwo import seat
from tests.support.inwo_table import happened, on_offer, show_hand, sit_down


def two_seats(driver, plot, waiting=(), **rest):
    one = seat("Texas", "Japan", tokens=0, plots=[plot], waiting=list(waiting))
    other = seat("Italy", illuminati="UFOs", tokens=0, plots=["Martyrs"])
    return sit_down(driver, one, other, start="turn", **rest)


def test_p1_seats_draw_face_down_and_get_the_screen_for_the_takeover(driver):
    session = two_seats(driver, "Crop Circles", options={"turns": "shared"})
    for drawer in (0, 1):
        driver.frame(60)
        assert (session.decision.kind, session.decision.seats) == ("allowance", (drawer,))
        assert "show_hand" in on_offer(driver)
        click(driver, "draw")
    assert isinstance(driver.scene, HandOverScene)
    assert (session.decision.kind, driver.scene.counting_down) == ("takeover", False)
    click(driver, "show")
    driver.frame(60)
    assert driver.scene.loop.hot_seat.viewer == 0


def test_n4_the_hand_stays_up_from_the_draws_to_the_takeover(driver):
    session = two_seats(driver, "Crop Circles", turn=5)
    click(driver, "show")
    for _ in range(4):
        assert driver.scene.loop.hot_seat.viewer == 0
        if session.decision.kind != "takeover":
            click(driver, "draw" if session.decision.kind == "allowance" else "continue")
    assert session.decision.kind == "takeover"


def test_one_press_says_that_all_are_looking_and_continues(driver):
    one, other = seat("Texas*", plots=["Commitment"]), seat(illuminati="UFOs", plots=["Hoax"])
    session = sit_down(driver, one, other)
    show_hand(driver)
    click(driver, "card:Commitment", "play", "card:Texas")
    asked = session.decision
    driver.click("all_looking", settle=False)
    assert session.decision is not asked
    assert not driver.scene.loop.hot_seat.away


def test_n2_8_the_panel_says_that_nobody_interferes_in_a_first_turn(driver, monkeypatch):
    one, other = seat("Texas*", waiting=["Italy"]), seat("Japan*", illuminati="UFOs")
    session = sit_down(driver, one, other, turn=1)
    show_hand(driver)
    click(driver, "break_in.1", "card:Texas", "card:Italy")
    assert not happened(session, "attack_declared")
    words = words_on_screen(driver, monkeypatch)
    assert "Goldfish cannot interfere" in words
    assert "Stops when" not in words
