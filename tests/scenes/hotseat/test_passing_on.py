"""The press that ends a turn can be the next person's hand-over too."""

from game.gate.gate import Gate
from game.gate.hot_seat import HotSeat
from game.gate.settled import Settled
from game.rules.core.decisions import Choice
from game.storage import settings
from scenes.table.hotseat.hand_over import HandOverScene
from tests.support.classic_table import click
from tests.support.inwo import seat
from tests.support.inwo_table import on_offer, show_hand, sit_down


def at_the_end_of_a_turn(driver, people=(0, 1, 2)):
    one = seat("Texas*", plots=["Martyrs"])
    two = seat("Italy", illuminati="UFOs", plots=["Hoax"], waiting=["Japan"])
    three = seat("Brazil", illuminati="The Network")
    session = sit_down(driver, one, two, three, people=people, turn=5)
    show_hand(driver)
    return session


def until_the_hand_over(driver):
    for _ in range(200):
        if isinstance(driver.scene, HandOverScene):
            return driver.scene
        driver.frame(0.5)
    raise AssertionError("no hand-over came")


def test_the_next_hand_comes_up_by_itself_but_only_after_the_warning(driver):
    at_the_end_of_a_turn(driver)
    hot_seat = driver.scene.loop.hot_seat
    driver.click("end_and_pass_on", settle=False)
    assert until_the_hand_over(driver).counting_down
    assert hot_seat.private_seat is None
    driver.frame(3)
    assert hot_seat.private_seat == 1


def test_after_a_plain_end_of_turn_the_hand_over_waits_for_its_player(driver):
    at_the_end_of_a_turn(driver)
    click(driver, "end_turn")
    assert not until_the_hand_over(driver).counting_down


def test_a_jump_in_time_takes_back_the_passing_of_the_screen(driver):
    at_the_end_of_a_turn(driver)
    table = driver.scene
    table.loop.hot_seat.pass_on_to(1)
    table.loop.begin(resumed=True)
    driver.frame(1)
    click(driver, "end_turn")
    assert not until_the_hand_over(driver).counting_down


def test_the_screen_is_not_passed_to_a_bot_or_over_its_head(driver):
    at_the_end_of_a_turn(driver, people=(0, 2))
    assert {"end_turn", "end_and_pass_on"} & set(on_offer(driver)) == {"end_turn"}


def test_a_plot_is_aimed_at_a_rival_through_their_illuminati(driver):
    one = seat("Wall Street*", plots=["The Auditor from Hell"])
    two = seat("Italy", illuminati="UFOs", plots=["Hoax"])
    three = seat("Brazil", illuminati="The Network", plots=["Martyrs"])
    session = sit_down(driver, one, two, three, people=(0, 1, 2), turn=5)
    show_hand(driver)
    click(driver, "card:The Auditor from Hell", "card:The Network")
    assert [each.option for each in session.choices if each.verb == "rival"] == ["2"]


def test_always_wait_for_me_stops_the_countdown_and_is_kept(driver):
    at_the_end_of_a_turn(driver)
    hot_seat = driver.scene.loop.hot_seat
    driver.click("end_and_pass_on", settle=False)
    until_the_hand_over(driver)
    driver.frame(0.5)
    driver.click("always_wait", settle=False)
    driver.frame(10)
    assert hot_seat.private_seat is None
    assert settings.read(settings.path()).always_wait
    driver.click("show", settle=False)
    assert hot_seat.private_seat == 1


def test_what_was_done_for_one_person_cannot_be_changed_on_the_screen_of_another(driver):
    gate = Gate(sit_down(driver, seat("Texas*"), seat("Japan", illuminati="UFOs"), turn=5))
    gate.settle(Settled(0, "turn", (Choice("lead", "Texas"),), in_private=False))
    hot_seat = HotSeat(gate)
    hot_seat.hand_to(0, 0)
    assert hot_seat.settled
    hot_seat.hand_to(1, 0)
    assert not hot_seat.settled
