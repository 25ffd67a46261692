"""Private screens, the call to look again, and clocks that wait for whoever cannot see them."""

import pygame
import pytest

from game.ui import sound
from scenes.log import LogScene
from scenes.question import QuestionScene
from scenes.table.hotseat.hand_over import HandOverScene
from tests.support import classic_table, inwo, inwo_table, rivals
from tests.support.classic_table import click, words_on_screen
from tests.support.inwo_table import on_offer, show_hand
from tests.support.positions import BAVARIA, GNOMES, NETWORK
from tests.support.sessions import session_of

SECRETS = "Secrets Man Was Not Meant To Know"
TIMED = {"turns": "shared", "time_limit": 20}
LEAVING = [
    (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED),
    (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED),
]


def two_hands(driver, first=("Commitment", "Hoax"), second=(SECRETS,), **rest):
    one = inwo.seat("Texas*", plots=list(first))
    other = inwo.seat("Italy*", illuminati="UFOs", plots=list(second))
    return inwo_table.sit_down(driver, one, other, **rest)


def two_holders(driver, **rest):
    one = rivals.seat(BAVARIA, money=77, specials=["Bribery"])
    other = rivals.seat(GNOMES, money=88, specials=["Murphy's Law"])
    return classic_table.sit_down(driver, one, other, **rest)


def border(driver):
    return driver.app.stage.window.get_surface().get_at((0, 0))


def test_a_hand_goes_down_before_its_play_is_shown(driver, monkeypatch):
    two_hands(driver, first=("Earthquake", "Hoax"))
    show_hand(driver)
    click(driver, "card:Earthquake", "play")
    driver.click("card:Italy", settle=False)
    assert driver.scene.animator.busy
    assert "Hoax" not in words_on_screen(driver, monkeypatch)


def test_a_hand_goes_down_when_an_action_ends_the_go(driver, monkeypatch):
    two_hands(driver, second=(), options={"turns": "shared"})
    show_hand(driver)
    driver.click("buy_group", settle=False)
    assert session_of(driver.scene).decision.seats == (1,)
    assert driver.scene.animator.busy
    assert "Hoax" not in words_on_screen(driver, monkeypatch)


def test_a_hand_stays_up_while_its_player_only_buys_a_plot(driver):
    two_hands(driver, second=())
    show_hand(driver)
    click(driver, "buy", "card:Bavarian Illuminati")
    assert {"Hoax", "Alternate Goals"} <= {k.split(" #")[0] for k in driver.scene.board.sprites}


def test_a_private_table_is_marked_under_any_dialog_until_it_is_put_away(driver, monkeypatch):
    colour = pygame.Color(two_hands(driver).occupants[0].colour)
    assert border(driver) != colour
    show_hand(driver)
    assert "For Skull Alone" in words_on_screen(driver, monkeypatch)
    assert border(driver) == colour
    click(driver, "overview")
    assert "For Skull alone" in words_on_screen(driver, monkeypatch)
    assert border(driver) == colour
    click(driver, "close", "put_away")
    assert "Everybody May Look Again" in words_on_screen(driver, monkeypatch)
    assert border(driver) != colour
    click(driver, "show_hand")
    assert isinstance(driver.scene, HandOverScene)


def test_a_dossier_is_marked_while_it_is_open(driver):
    colour = pygame.Color(two_holders(driver).occupants[0].colour)
    click(driver, "secrets", "show")
    assert border(driver) == colour
    click(driver, "close")
    assert border(driver) != colour


def test_hidden_money_is_put_away_before_the_screen_goes_to_another(driver, monkeypatch):
    two_holders(driver, options={"hidden_money": True})
    click(driver, "show", "seat.1", "dossier", "show", "close")
    assert "77" not in words_on_screen(driver, monkeypatch)


def test_with_hidden_money_a_demand_for_money_is_answered_in_private(driver):
    two_holders(driver, options={"hidden_money": True})
    click(driver, "show", "deal", "ask.five", "offer")
    assert isinstance(driver.scene, HandOverScene)
    click(driver, "show")
    assert "accept" in on_offer(driver)


def test_an_undeclared_attack_from_hand_is_hidden_with_the_hand(driver, monkeypatch):
    one, other = inwo.seat("Texas*", waiting=["Israel"]), inwo.seat(illuminati="UFOs")
    inwo_table.sit_down(driver, one, other)
    show_hand(driver)
    click(driver, "card:Israel", "card:Texas", "hide_hand")
    assert "Israel" not in words_on_screen(driver, monkeypatch)


def test_those_who_looked_away_are_waited_for_and_get_a_recap(driver, monkeypatch):
    session = two_hands(driver)
    show_hand(driver)
    click(driver, "card:Commitment", "play", "card:Texas", "break_in.1")
    assert "Meanwhile: Skull" in words_on_screen(driver, monkeypatch)
    click(driver, "show", f"card:{SECRETS}", "price.1")
    asked = session.decision
    recap = words_on_screen(driver, monkeypatch).partition("Meanwhile:")[2][:200]
    assert SECRETS in recap
    click(driver, "missed")
    assert isinstance(driver.scene, LogScene)
    driver.click("close", settle=False)
    driver.frame(60)
    assert session.decision is asked
    driver.click("all_looking", settle=False)
    driver.frame(60)
    assert session.decision is not asked


def test_a_classic_window_waits_for_a_seat_that_has_broken_in(driver):
    session = two_holders(driver)
    click(driver, f"card:{BAVARIA}", "card:Hipsters", "declare", "all_pass")
    click(driver, "break_in.1", "show", "close")
    driver.frame(60)
    assert session.decision.kind == "rolled"
    click(driver, "continue")
    assert session.decision.kind != "rolled"


def test_p4_3_a_go_is_timed_only_while_its_player_may_look(driver):
    session = two_hands(driver, second=(), options=TIMED)
    clock = driver.scene.loop.hot_seat.clocks.go
    show_hand(driver)
    driver.frame(5)
    assert clock.left <= 20 - 5
    click(driver, "end_turn")
    driver.frame(60)
    assert (session.decision.seats, clock.left) == ((1,), 20)
    driver.click("all_looking", settle=False)
    driver.frame(5)
    assert clock.left == 20 - 5


@pytest.mark.parametrize(("leave", "come_back"), LEAVING)
def test_p4_3_a_go_is_not_timed_while_the_window_is_left(driver, leave, come_back):
    two_hands(driver, options=TIMED)
    clock = driver.scene.loop.hot_seat.clocks.go
    left = clock.left
    driver.post(leave)
    driver.frame(60)
    assert not driver.scene.moving
    driver.post(come_back)
    driver.frame(0)
    driver.frame(5)
    assert clock.left == left - 5


@pytest.mark.parametrize(("leave", "come_back"), LEAVING)
def test_no_question_passes_by_itself_while_the_window_is_left(driver, leave, come_back):
    session = two_holders(driver)
    click(driver, f"card:{BAVARIA}", "card:Hipsters", "declare", "all_pass")
    driver.post(leave)
    driver.frame(60)
    assert session.decision.kind == "rolled"
    driver.post(come_back)
    driver.frame(0)
    driver.frame(60)
    assert session.decision.kind != "rolled"


@pytest.mark.parametrize("sit_down", [two_hands, two_holders])
def test_a_bots_seat_and_its_secrets_are_taken_only_after_a_question(driver, sit_down):
    session = sit_down(driver, people=(0,))
    click(driver, "overview", "swap.1")
    assert isinstance(driver.scene, QuestionScene)
    driver.press("return")
    click(driver, *{"cancel"} & set(on_offer(driver)))
    assert (session.people, session.practice) == ([0], False)
    click(driver, "swap.1", "take_seat")
    assert (session.people, session.practice) == ([0, 1], True)


def test_a_spectator_may_take_a_seat_in_a_game_of_bots(driver):
    players = rivals.seat(BAVARIA), rivals.seat(GNOMES), rivals.seat(NETWORK)
    session = classic_table.sit_down(driver, *players, people=(0,))
    click(driver, "overview", "swap.0", "swap.1", "take_seat", "close")
    assert session.people == [1]


@pytest.fixture
def heard(monkeypatch):
    names = []
    monkeypatch.setattr(sound, "play", lambda _group, name, *_: names.append(name))
    return names


@pytest.mark.parametrize(
    ("sit_down", "look", "stop", "people", "chimes"),
    [
        (two_hands, ["show_hand", "show"], "put_away", (0, 1), 1),
        (two_holders, ["secrets", "show"], "close", (0, 1), 1),
        (two_hands, ["overview"], "close", (0,), 0),
    ],
)
def test_a_chime_calls_the_others_back_once_secrets_are_down(
    driver, heard, sit_down, look, stop, people, chimes
):
    sit_down(driver, people=people)
    click(driver, *look)
    assert "chime" not in heard
    click(driver, stop)
    assert heard.count("chime") == chimes


def test_an_onlooker_is_called_back_and_gets_five_seconds_more(driver, heard):
    session = two_hands(driver)
    show_hand(driver)
    click(driver, "card:Commitment", "play", "card:Texas")
    asked, patience = session.decision, driver.scene.loop.hot_seat.clocks.patience
    assert (heard.count("chime"), patience.whole) == (1, 2.5 + 5)
    driver.frame(patience.left - 0.1)
    assert session.decision is asked
    driver.frame(0.2)
    assert session.decision is not asked


@pytest.mark.parametrize("people", [(0,), (0, 1)])
def test_the_auditor_picks_from_the_plots_that_are_laid_out(driver, people):
    auditor = inwo.seat("Hackers*", tokens=0, plots=["The Auditor from Hell"])
    other = inwo.seat("Italy", illuminati="UFOs", tokens=0, plots=["Martyrs", "Vultures"])
    session = inwo_table.sit_down(driver, auditor, other, people=people)
    show_hand(driver)
    click(driver, "card:The Auditor from Hell", "play")
    inwo_table.go_on(driver)
    click(driver, *{"show"} & set(on_offer(driver)), "card:Martyrs")
    assert "Martyrs" in session.state.players[0].plots
