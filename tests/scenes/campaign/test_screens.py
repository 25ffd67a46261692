"""A run through its screens. The rules are in docs/campaign.md."""

from dataclasses import replace

import pytest

from game.campaign import stock
from game.campaign.plan import plan
from game.storage import folder
from scenes.campaign.beginning import BeginningScene
from scenes.campaign.closing import ClosingScene
from scenes.campaign.map import MapScene
from scenes.campaign.rewards import RewardScene
from scenes.notice import NoticeScene
from scenes.results import ResultsScene
from scenes.table.scene import TableScene
from scenes.zoom import ZoomScene
from tests.support.bulk import slow_but
from tests.support.campaign_screens import show
from tests.support.driver import Driver
from tests.support.monkey import take_a_step
from tests.support.positions import GNOMES
from tests.support.runs import LOSS, WIN, begun, played, visit
from tests.support.sessions import session_of

DEVICES = ("mouse", "touch", "keyboard", "controller")


@pytest.fixture(autouse=True)
def same_map_every_time(monkeypatch):
    monkeypatch.setattr("game.gate.open_campaign.random_seed", lambda: 3)


def pick(driver, *keys, device="mouse"):
    for key in keys:
        driver.choose(key, device)


def keys_of(driver):
    return {spot.key for spot in driver.spots.all}


def at_the_title(driver):
    driver.app.use_settings(replace(driver.app.settings, speed="instant"))
    driver.app.show_title()
    driver.settle()
    return driver


def test_the_title_leads_with_a_lesson_and_then_with_the_campaign(driver):
    driver.app.show_title()
    driver.settle(5)
    assert driver.spots.default.key == "offer.accept"
    pick(driver, "offer.decline")
    assert driver.spots.default.key == "campaign"
    pick(driver, "new.inwo")
    assert driver.scene.mode == "solitaire"
    pick(driver, "back", "new")
    assert driver.scene.mode == "servants"


@pytest.mark.slow
@pytest.mark.parametrize("device", ["mouse", "controller"])
def test_a_run_is_played_from_the_title_to_its_front_page(driver, device):
    pick(at_the_title(driver), "campaign", f"card:{GNOMES}", "begin", device=device)
    while not isinstance(driver.scene, ClosingScene):
        if isinstance(driver.scene, RewardScene):
            pick(driver, "take.1", device=device)
            continue
        run = driver.app.campaign.run
        stop = run.open_stops[0]
        pick(driver, f"stop.{stop.number}", "go", device=device)
        options = session_of(driver.scene).view().options
        assert (options.illuminati, options.twists) == (GNOMES, stop.twists)
        assert options.perks == run.perks
        while not isinstance(driver.scene, ResultsScene):
            take_a_step(driver, lambda key: pick(driver, key, device=device))
        assert not {"again", "same"} & keys_of(driver)
        pick(driver, "map", device=device)

    run = driver.app.campaign.run
    assert len(run.visits) >= plan().losses
    assert run.code in driver.scene.contents.facts
    pick(driver, "again", device=device)
    assert isinstance(driver.scene, BeginningScene)


def test_r1_1_only_a_stop_that_a_road_leads_to_can_be_played_but_any_can_be_read(driver):
    pick(at_the_title(driver), "campaign", f"card:{GNOMES}", "begin")
    run = driver.app.campaign.run
    far = run.legs[2][0]
    assert run.illuminati == GNOMES
    pick(driver, f"stop.{far.number}")
    assert driver.spots.find("go").action is None
    assert {f"card:{card}" for card in (*far.twists, *far.cultists)} <= keys_of(driver)
    pick(driver, f"card:{far.twists[0]}")
    assert isinstance(driver.scene, ZoomScene)


@pytest.mark.slow
@pytest.mark.parametrize("device", DEVICES)
def test_r2_4_the_pause_menu_leads_to_the_map_and_a_new_start_finds_the_same_game(driver, device):
    pick(at_the_title(driver), "campaign", "begin", "stop.1", "go", device=device)
    view = session_of(driver.scene).view()
    pick(driver, "menu")
    assert "new" not in keys_of(driver)
    pick(driver, "map", device=device)
    assert isinstance(driver.scene, MapScene)

    again = at_the_title(Driver())
    assert again.spots.default.key == "campaign"
    pick(again, "campaign", "go")
    assert isinstance(again.scene, TableScene)
    assert session_of(again.scene).view() == view


@pytest.mark.parametrize("device", slow_but(["controller"], DEVICES))
def test_r3_1_a_reward_can_wait_for_a_look_at_the_map_and_is_then_held(driver, device):
    run = begun()
    visit(run, WIN, danger=2)
    show(at_the_title(driver), run)
    driver.settle()
    pick(driver, "close", "go", "take.0", device=device)
    assert driver.app.campaign.run.retinue == ("Texas",)
    assert isinstance(driver.scene, MapScene)
    assert "card:Texas" in keys_of(driver)


def test_r2_5_abandoning_asks_first_and_ends_on_the_front_page(driver):
    show(at_the_title(driver), played([WIN]))
    driver.settle()
    pick(driver, "menu", "abandon", "cancel")
    assert not driver.app.campaign.run.is_over
    pick(driver, "abandon", "abandon")
    assert isinstance(driver.scene, ClosingScene)
    assert not driver.scene.contents.won


def test_r4_1_a_lost_run_tells_each_of_its_games_and_shows_what_it_unlocked(driver):
    run = played([WIN, LOSS, LOSS])
    show(at_the_title(driver), run)
    driver.settle()
    headlines = " ".join(driver.scene.contents.headlines)
    assert all(run.stops[each.stop].name in headlines for each in run.visits)
    pick(driver, "unlocked")
    lot = stock.unlock(1)
    assert {f"card:{card}" for card in (*lot.twists, *lot.perks, *lot.cultists)} <= keys_of(driver)


def test_r4_2_a_code_begins_the_same_run_and_a_slip_is_refused(driver):
    original = begun(seed=77)
    pick(at_the_title(driver), "campaign", "code")
    driver.write(original.code + "7")
    pick(driver, "agree")
    assert driver.scene.problem
    driver.press("backspace")
    pick(driver, "agree")
    assert driver.app.campaign.run.stops == original.stops


def test_a_decision_that_cannot_be_saved_is_reported_and_not_made(driver, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    show(at_the_title(driver), begun())
    driver.settle()
    monkeypatch.setattr(folder, "write_atomically", full)
    pick(driver, "stop.0", "go")
    assert isinstance(driver.scene, NoticeScene)
    assert driver.app.campaign.run.phase == "route"
