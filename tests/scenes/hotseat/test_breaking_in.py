"""The table stops only where something is at stake, and wherever a person asks it to."""

import pytest

from game.bots.roster import seated_bot
from game.gate.gate import Gate
from game.gate.hot_seat import HotSeat
from game.rules.core.decisions import Choice
from game.ui.effects import Banner
from scenes.table.hotseat.hand_over import HandOverScene
from tests.support import classic_table, inwo, inwo_table, rivals
from tests.support.classic_table import click, wait
from tests.support.inwo_table import happened, on_offer, show_hand
from tests.support.positions import BAVARIA, GNOMES
from tests.support.sessions import dealt, session_of

SENATE = "Senate Investigating Committee"


def stops(mode, *, breaking_in):
    """For each window of a short game: its first seat, and the one that is asked by name."""
    session = dealt(mode, seed=2, players="3", round_limit="2")
    session.occupants[:] = [each._replace(bot="") for each in session.occupants]
    gate = Gate(session)
    table, bots = HotSeat(gate), [seated_bot(mode, "greedy", 0, seat) for seat in range(3)]
    while decision := session.decision:
        seat, window = decision.seats[0], gate.window
        if breaking_in and window and table.stepped_in != seat:
            table.break_in(seat, being_asked=False)
        if table.pass_routine(stop_always=False):
            if window:
                yield seat, None
            continue
        manner, question = table.put_question()
        if window:
            yield seat, None if manner == "room" else question.seat
        gate.play(seat, [bots[seat].choose(session.view(seat), decision.for_seat(seat))])


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["classic", "inwo"])
def test_every_window_is_reached_by_breaking_in(mode):
    assert any(asked is None for _, asked in stops(mode, breaking_in=False))
    assert all(asked == seat for seat, asked in stops(mode, breaking_in=True))


def sit_with_a_special(driver, special=SENATE):
    players = rivals.seat(BAVARIA, money=9), rivals.seat(GNOMES, specials=[special])
    return classic_table.sit_down(driver, *players)


def end_turn(driver, settle=wait):
    driver.scene.loop.prompt.context.choose(*session_of(driver.scene).decision.offers("end_turn"))
    settle(driver)


@pytest.mark.parametrize("special", [SENATE, "Swiss Bank Account"])
def test_any_held_special_brings_a_beat_before_its_income_and_no_click(driver, special):
    session = sit_with_a_special(driver, special)
    end_turn(driver)
    assert session.decision.kind == "income"
    driver.settle()
    assert (session.decision.kind, session.decision.seats) == ("turn", (1,))


def test_a_held_special_brings_a_beat_before_a_rivals_turn(driver):
    players = rivals.seat(BAVARIA, money=9, specials=[SENATE]), rivals.seat(GNOMES)
    session = classic_table.sit_down(driver, *players)
    end_turn(driver)
    assert session.decision.kind == "rival_turn"
    driver.settle()
    assert (session.decision.kind, session.decision.seats) == ("turn", (1,))


@pytest.mark.parametrize("device", ["mouse", "keyboard", "controller"])
def test_a_seat_breaks_in_while_events_play_and_gets_the_screen_by_itself(driver, device):
    session = sit_with_a_special(driver)
    end_turn(driver, settle=lambda driver: driver.frame(0))
    assert not driver.scene.loop.caught_up
    if device == "mouse":
        driver.click("break_in.1", settle=False)
    elif device == "keyboard":
        driver.press("f2", settle=False)
    else:
        driver.push("b", settle=False)
        driver.frame(1)
        driver.choose("break_in.1", device, settle=False)
    wait(driver)
    assert isinstance(driver.scene, HandOverScene)
    driver.settle()
    assert driver.spots.find(f"card:{SENATE}")
    assert session.decision.kind in ("income", "rival_turn", "last_call")


def test_a_second_press_takes_the_wish_back(driver):
    session = sit_with_a_special(driver)
    click(driver, "break_in.1", "break_in.1")
    end_turn(driver)
    driver.settle()
    assert (session.decision.kind, session.decision.seats) == ("turn", (1,))


def test_a_wish_to_break_in_says_what_it_waits_for(driver, monkeypatch):
    sit_with_a_special(driver)
    click(driver, "break_in.1")
    assert "Stops when Goldfish may act" in classic_table.words_on_screen(driver, monkeypatch)


def test_the_answer_to_a_deal_is_proclaimed(driver):
    sit_with_a_special(driver)
    click(driver, "deal", "give.five", "offer")
    driver.click("accept", settle=False)
    banners = [each for each in driver.scene.animator.effects if isinstance(each, Banner)]
    assert [each._text for each in banners] == ["Goldfish Accepts"]


def test_a_lone_person_has_nothing_to_break_into_on_their_own_turn(driver):
    classic_table.sit_down(driver, rivals.seat(BAVARIA), rivals.seat(GNOMES), people=(0,))
    assert not driver.spots.find("break_in.0")


def test_a_hand_comes_back_without_a_click_until_its_player_declines(driver):
    one = inwo.seat("Texas*", plots=["Commitment", "Hoax"])
    session = inwo_table.sit_down(driver, one, inwo.seat(illuminati="UFOs", plots=["Hoax"]))
    hot_seat = driver.scene.loop.hot_seat
    driver.click("show_hand")
    click(driver, "card:Commitment", "play", "card:Texas")
    assert (session.decision.moment, hot_seat.viewer) == ("announced", None)
    driver.click("all_looking")
    assert happened(session, "play_resolved")
    assert (session.decision.kind, hot_seat.viewer) == ("turn", 0)
    driver.click("put_away")
    assert hot_seat.viewer is None
    assert "show_hand" in on_offer(driver)


def test_no_clock_declares_an_attack_that_is_being_drafted_from_the_hand(driver):
    one, other = inwo.seat("Texas*", waiting=["Israel"]), inwo.seat(illuminati="UFOs")
    session = inwo_table.sit_down(driver, one, other)
    show_hand(driver)
    driver.answer(Choice("lead", "Texas"), Choice("attack", "Texas", "Israel", "control"))
    driver.settle()
    assert session.decision.kind == "attack"
    assert not happened(session, "attack_declared")


@pytest.mark.parametrize(
    ("plot", "asked"), [("An Offer You Can't Refuse", "allowance"), ("Hoax", "takeover")]
)
def test_the_turns_one_hand_over_comes_before_the_draw_n4(driver, plot, asked):
    one, other = inwo.seat("Texas", tokens=0, plots=[plot]), inwo.seat(illuminati="UFOs")
    session = inwo_table.sit_down(driver, one, other, start="turn")
    assert isinstance(driver.scene, HandOverScene)
    assert session.decision.kind == "allowance"
    driver.click("show")
    assert (session.decision.kind, driver.scene.loop.hot_seat.viewer) == (asked, 0)
