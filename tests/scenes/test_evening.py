"""An evening at the window: its lengths, its introductions and its score."""

import pytest

from game.content import measured, modes
from game.content.measured import Wins
from game.session.seating import usual_occupant
from game.storage import evening as stored
from scenes.results import ResultsScene
from scenes.table.hotseat.introductions import IntroductionScene
from tests.support.driver import Driver
from tests.support.evenings import crowd


def people(seats):
    return [usual_occupant(seat, "") for seat in range(seats)]


def deal(driver, mode, **options):
    driver.app.deal(modes.set_up(mode, options, 2), 1, people(2))
    driver.frame()
    return driver.app.stage.scenes[0].game


def test_the_usual_length_comes_first_and_the_written_rules_are_one_pick_away(driver):
    driver.app.show_setup("inwo")
    setup = driver.scene
    driver.settle()
    assert (
        setup.checked_setup().options.stock
        == modes.set_up("inwo", {"preset": "evening"}).options.stock
    )
    assert setup.options.hold_to_win
    driver.click("preset.original")
    assert (setup.options.hold_to_win, setup.options.basic_goal) == (False, 11)


def test_a_classic_length_and_an_edition_leave_each_other_alone(driver):
    driver.app.show_setup("classic")
    driver.settle()
    driver.click("game.deluxe")
    driver.click("length.short")
    options = driver.scene.options
    assert (options.pack, options.goal_change, options.round_limit) == ("deluxe", -4, 6)


def test_the_set_up_names_the_strong_and_the_weak_while_the_cards_are_those_measured(
    driver, monkeypatch
):
    shares = {
        "The UFOs": Wins(name="The UFOs", share=0.45, low=0.4, high=0.5),
        "The Network": Wins(name="The Network", share=0.3, low=0.2, high=0.4),
    }
    monkeypatch.setattr(measured, "shares", lambda _mode: shares)
    driver.app.show_setup("classic")
    setup = driver.scene
    assert setup.about_side(0) == "Strong among four Schemers: The UFOs (45%)."
    assert setup.strength_note("The UFOs").startswith("Strong: it wins 45%")
    assert not setup.strength_note("The Network")
    setup.change(marathon=True)
    assert not setup.strength_note("The UFOs")


def test_a_game_opens_with_each_illuminati_before_any_choice_and_keeps_a_secret_goal(driver):
    game = deal(driver, "classic", illuminati="Gnomes of Zurich, UFOs")
    gnomes, ufos = driver.scene.seats
    assert "150" in gnomes.goal
    assert ufos.goal.startswith("Goal: a secret")
    driver.frame(60)
    assert (driver.scene.shown, game.has_begun) == (1, False)
    driver.frame(60)
    assert not isinstance(driver.scene, IntroductionScene)
    driver.app.resume("classic")
    assert not isinstance(driver.scene, IntroductionScene)


@pytest.mark.slow
@pytest.mark.parametrize("device", ["mouse", "keyboard", "controller", "touch"])
def test_any_device_holds_an_introduction_or_skips_them_all_before_the_leads(driver, device):
    game = deal(driver, "inwo")
    driver.choose("seat.1", device, settle=False)
    driver.settle()
    assert driver.scene.shown == 1
    driver.choose("skip", device)
    assert not isinstance(driver.scene, IntroductionScene)
    assert not game.has_begun


@pytest.mark.slow
def test_with_one_big_deck_the_illuminati_are_introduced_between_their_choice_and_the_leads(driver):
    bots = [usual_occupant(seat, "casual") for seat in range(2)]
    driver.app.deal(modes.set_up("inwo", {"decks": "shared"}, 2), 1, bots)
    game = driver.scene.game
    for _ in range(100):
        if isinstance(driver.scene, IntroductionScene):
            break
        driver.frame(0.5)
    assert len(driver.scene.seats) == 2
    assert not any(player.structure.groups for player in game.hot_seat.view().players)


@pytest.mark.slow
def test_the_score_and_the_players_outlast_a_game_and_a_launch_until_a_new_evening(driver):
    bots = [usual_occupant(seat, "casual") for seat in range(2)]
    driver.app.deal(modes.set_up("classic", {"round_limit": "1"}, 2), 1, bots)
    seated = driver.app.stage.scenes[0].game.hot_seat.occupants[:]
    driver.settle(5)
    assert isinstance(driver.scene, ResultsScene)
    assert driver.spots.find("evening")
    driver.click("again", settle=False)
    assert isinstance(driver.scene, IntroductionScene)
    driver.settle(5)

    later = Driver()
    later.app.show_setup("inwo")
    later.settle()
    assert later.scene.occupants == seated
    assert [tally.games for tally in later.app.evening.tallies()] == [2, 2]
    assert sum(tally.points for tally in later.app.evening.tallies()) >= 2 * 3
    later.click("evening")
    later.click("new_evening")
    assert stored.read(stored.path()) == stored.Evening(tuple(seated))


def test_the_file_of_a_newer_version_is_left_as_it_is(driver):
    newer = '{"format": "hidden-hand evening", "version": 99}'
    stored.path().parent.mkdir(parents=True, exist_ok=True)
    stored.path().write_text(newer)
    driver.app.evening.seat(crowd(2))
    assert driver.app.evening.seats == crowd(2)
    assert stored.path().read_text() == newer
