"""Ranks, scores and the daily deal, through the window."""

from concurrent.futures import Future
from datetime import date
from types import SimpleNamespace

import pytest

from game.content import modes, ranks
from game.gate.thinker import Thought
from game.session.daily import daily_deal
from game.session.session import Session
from game.storage import profile
from scenes.records.daily import DailyScene
from tests.support.bulk import slow_but
from tests.support.classic_table import words_on_screen
from tests.support.sessions import finished, session_of, turns_of_the_person, won

DEVICES = slow_but(["controller"], ["mouse", "touch", "keyboard", "controller"])


def front_page(driver, session):
    driver.open(session, resumed=True)
    driver.settle()
    return driver.scene.contents


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize(("mode", "rank"), [("servants", 0), ("solitaire", 7)])
def test_any_rank_is_one_pick_away(driver, device, mode, rank):
    driver.app.show_setup(mode)
    driver.settle()
    driver.choose(f"rank.{rank}", device)
    assert driver.scene.checked_setup() == modes.set_up(mode, {"rank": str(rank)})


def test_a_pack_without_cultists_is_set_up_as_written(driver):
    driver.app.show_setup("servants")
    bare = modes.set_up("servants", {}).pack
    driver.scene.use_pack(SimpleNamespace(pack=bare, option="mine"))
    assert driver.scene.checked_setup().options.rank == 0


def test_the_ladder_lists_every_rule_and_picks_a_rank(driver, monkeypatch):
    driver.app.show_setup("servants")
    driver.settle()
    driver.click("ladder")
    shown = words_on_screen(driver, monkeypatch)
    assert all(rank.name in shown for rank in ranks.ranks("servants"))
    for key in ("rank.10", "close"):
        driver.click(key)
    assert driver.scene.checked_setup() == modes.set_up("servants", {"rank": "10"})


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("mode", slow_but(["servants"], ["servants", "solitaire"]))
def test_a_win_is_scored_against_par_and_leads_to_the_next_rank(driver, mode, device):
    session = won(mode, rank=0)
    sheet = front_page(driver, session).score
    (result,) = profile.read(profile.path()).results
    assert result.score == result.par == sheet.par == sheet.score.total
    driver.choose("next_rank", device)
    state = session_of(driver.scene).state
    assert (state.options.rank, state.active.illuminati) == (1, session.state.active.illuminati)


@pytest.mark.parametrize("mode", slow_but(["servants"], ["servants", "solitaire"]))
def test_one_click_on_the_title_deals_a_solo_game_as_written(driver, mode):
    driver.app.show_title()
    driver.settle(5)
    driver.click(f"as_written.{mode}", settle=False)
    game = driver.app.stage.scenes[0].game
    assert (game.mode, game.rank, game.is_kept) == (mode, 0, True)

    driver.app.show_title()
    driver.settle(5)
    driver.click(f"as_written.{mode}")
    assert driver.spots.find("replace")  # the game in progress is not lost unasked


def test_nobody_works_out_a_par_for_a_game_that_is_not_kept(driver):
    asked = []
    driver.app.thinker.think = lambda *work: asked.append(work)
    driver.open(finished("servants"), resumed=True, kept=False)
    driver.settle()
    assert driver.scene.contents.score.par is None
    assert not asked


def test_par_reaches_the_record_of_a_player_who_did_not_wait_for_it(driver):
    slow = Future()
    driver.app.thinker.think = lambda *_: Thought(slow, int)
    driver.open(finished("servants"), resumed=True)
    for _ in range(4):
        driver.frame(1)
    assert driver.scene.contents.score.par is None
    assert not driver.spots.find("next_rank")
    driver.app.show_title()
    slow.set_result(777)
    driver.app.open("records")
    assert profile.read(profile.path()).results[0].par == 777


@pytest.mark.parametrize("device", DEVICES)
def test_the_calendar_deals_a_past_day_with_its_twist_and_no_day_to_come(driver, device):
    driver.app.show_title()
    driver.app.stage.push(DailyScene(driver.app, date(2027, 2, 3)))
    driver.settle()
    assert not (driver.spots.find("day.4") or driver.spots.find("month.right").action)
    for key in ("month.left", "daily.servants"):
        driver.choose(key, device)
    session, deal = session_of(driver.scene), daily_deal("servants", date(2027, 1, 31))
    assert (session.daily, session.seed) == ("2027-01-31", deal.seed)
    assert session.state.options.twists == (deal.twist,)


@pytest.mark.slow
def test_ten_front_pages_of_the_very_same_game_share_no_line(driver):
    lines = []
    for _ in range(10):
        session = Session.deal(modes.set_up("servants", {}), 3)
        for choice in turns_of_the_person(session, "greedy"):
            session.choose(choice)
        page = front_page(driver, session)
        lines += [
            *page.asides,
            page.title,
            page.subhead,
            *page.story,
            *page.headlines,
            page.caption,
        ]
    assert len(set(lines)) == len(lines)


def test_a_daily_deal_and_its_replay_leave_the_game_in_progress_alone(driver):
    app = driver.app
    ladder_game = app.lobby.deal(modes.set_up("servants", {}), 3)
    identities = []
    for _ in range(2):
        app.show_title()
        app.open("daily")
        driver.settle(5)
        driver.click("daily.servants", settle=False)
        identities.append((daily := app.stage.scenes[0].game).identity)
    assert identities[0] == identities[1] != ladder_game.identity
    app.lobby.same_deal(daily)
    assert app.lobby.resume("servants").identity == ladder_game.identity
