"""The big screen during a game with phones."""

import pygame
import pytest

from game.gate.sight import Answer
from scenes.results import ResultsScene
from scenes.table.hotseat.hand_over import HandOverScene
from tests.support.classic_table import words_on_screen
from tests.support.phone_tables import PhoneTable
from tests.support.rooms import Phone, lobby

MODES = ("classic", "inwo")


def keys_of(driver):
    return {spot.key for spot in driver.spots.all}


@pytest.mark.parametrize("mode", MODES)
def test_the_screen_says_who_is_up_and_offers_no_say_of_its_own(driver, mode):
    at = PhoneTable(driver, mode, "pp")
    (seat,) = at.wait.named
    assert at.phones.ask(seat)
    assert at.table.loop.prompt is None
    assert not {"undo", "hint", "continue", "results", "break_in.0"} & keys_of(driver)
    driver.settle()  # a table that waits without a clock is not redrawn


def test_phones_are_told_while_their_move_plays_out_and_while_the_game_is_paused(driver):
    at = PhoneTable(driver, "classic", "pp")
    at.play_until(lambda: at.phones.pace(0).playing)
    at.rest()
    assert not at.phones.pace(0).playing
    driver.press("escape", settle=False)
    assert at.phones.pace(0).paused
    driver.press("escape", settle=False)
    assert not at.phones.pace(0).paused


@pytest.mark.slow
def test_a_windows_clock_runs_without_the_keyboard_and_does_not_show_who_has_passed(driver):
    at = PhoneTable(driver, "inwo", "ppp")
    at.play_until(lambda: at.wait and at.wait.clock and len(at.asked) > 1 and not at.wait.named)
    driver.post(pygame.WINDOWFOCUSLOST)
    for seat in at.phones.seats:
        at.phones.wish(seat, pass_unless_i_can_answer=True)
    before, moves = at.picture(), at.phones.moves
    seat = at.asked[0]
    at.phones.answer(seat, Answer(at.phones.ask(seat).id, 0))
    assert at.picture() == before
    driver.frame(at.wait.clock.whole - 0.1)
    assert at.phones.moves == moves
    driver.frame(0.2)
    assert at.phones.moves > moves


def test_a_dropped_phone_is_waited_for_until_the_host_hands_its_seat_to_a_bot(driver):
    at = PhoneTable(driver, "classic", "pp")
    (seat,) = at.wait.named
    assert "dropped.bot" not in keys_of(driver)
    at.phones.connect(seat, present=False)
    at.picture()
    driver.click("dropped.bot", settle=False)
    assert at.session.occupants[seat].bot
    assert at.phones.seats == [1 - seat]


def test_a_dropped_phones_seat_comes_to_the_screen_once_the_room_agrees(driver):
    at = PhoneTable(driver, "classic", "pp")
    (seat,) = at.wait.named
    at.phones.connect(seat, present=False)
    at.picture()
    driver.click("dropped.screen", settle=False)
    assert at.phones.seats == [0, 1]
    driver.frame(1)
    driver.click("take_seat", settle=False)
    at.rest()
    assert at.table.loop.prompt.context.seat == seat


@pytest.mark.slow
def test_the_table_takes_back_what_a_phone_undoes(driver):
    at = PhoneTable(driver, "classic", "pp")

    def transfers():
        offers = [offer for seat in at.asked for offer in at.phones.ask(seat).offers]
        return [offer for offer in offers if offer.choices[0].verb == "transfer"]

    at.play_until(transfers)
    (seat,), before = at.wait.named, dict(at.table.board.tableau.chips)
    at.phones.answer(seat, Answer(at.phones.ask(seat).id, transfers()[0].id, 1))
    at.rest()
    assert at.table.board.tableau.chips != before
    assert not at.table.game.can_undo(practising=True), "the screen cannot take it back"
    at.phones.undo(seat)
    at.rest()
    assert at.table.board.tableau.chips == before


@pytest.mark.slow
def test_players_frees_a_seat_for_a_newcomer_and_gives_one_back_to_its_phone(driver):
    room = lobby(phones=2, bots=0)
    ann, ben = Phone(room, name="Ann"), Phone(room, name="Ben")
    at = PhoneTable(driver, "classic", "pp", room=room)

    def press(*keys):
        for key in keys:
            driver.frame(1)
            driver.click(key, settle=False)

    press("overview", "screen.0", "take_seat")
    assert room.seats == [1]
    press("phone.0", "free.1", "free_seat")
    assert (room.seats, room.free_seats, at.phones.absent) == ([0, 1], [1], [1])
    assert (ann.closed, ben.closed) == (False, True)
    assert Phone(room, name="Cy").last("seated")["seat"] == 1
    driver.app.close_room()


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("players", ["ppp", "pbb", "psb"])
def test_a_whole_game_ends_on_the_results_page(driver, monkeypatch, mode, players):
    at = PhoneTable(driver, mode, players, seed=2**63 + 5)
    at.play_until(lambda: isinstance(driver.scene, ResultsScene))
    driver.settle()
    assert str(at.session.seed) in words_on_screen(driver, monkeypatch)
    assert "s" in players or HandOverScene not in at.dialogs
