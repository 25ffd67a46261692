import pygame
import pytest

from game.content import lessons
from game.storage import folder, settings
from scenes.lessons.catalogue import CatalogueScene
from scenes.lessons.coached import NEXT, NOTE, CoachedScene
from scenes.lessons.course import begin_lesson
from scenes.lessons.message import LessonMessage
from tests.support.bulk import slow_but
from tests.support.sessions import session_of


def begin(driver, name):
    driver.app.show_title()
    driver.settle(5)
    driver.click("lessons")
    driver.click(f"lesson.{name}")
    return driver.scene


def follow(driver, table, pick, steps=None):
    for step in table.coach.lesson.steps[table.coach.steps_done : steps]:
        assert table.coach.step is step
        note = driver.spots.find(NOTE).rect
        for key in filter(None, (step.click, *step.look)):
            place = table.place_of(driver.spots, key)
            assert place, f"{step.say}: {key} is not on screen"
            assert not note.colliderect(place), f"{step.say}: the note hides {key}"
        pick(step.click or NEXT)
        driver.settle(5)


def by_mouse(driver):
    return lambda key: driver.click(key, settle=False)


@pytest.mark.parametrize("name", lessons.NAMES)
def test_clicking_what_is_pointed_at_wins_and_leads_to_a_real_game(driver, name):
    table = begin(driver, name)
    follow(driver, table, by_mouse(driver))
    assert session_of(table).view().outcome.winners == (0,)
    assert driver.app.records.has_done(f"lesson:{name}")
    assert not folder.autosaved_modes()
    driver.click("play")
    driver.click("begin", settle=False)
    assert driver.app.mode == name


@pytest.mark.parametrize("name", slow_but(["classic"], lessons.NAMES))
def test_the_focus_is_always_on_what_is_pointed_at_whatever_the_settings(driver, name):
    def confirm(key):
        assert driver.spots.is_hot(key)
        driver.press("return", settle=False)

    driver.app.settings = settings.Settings(stop_always=True, practice=True)
    table = begin(driver, name)
    driver.spots.pointer = None
    driver.press("down")
    follow(driver, table, confirm)
    assert isinstance(driver.scene, LessonMessage)
    assert session_of(table).view().outcome.winners == (0,)


def test_nothing_else_on_the_table_or_the_keyboard_changes_the_game(driver):
    table = begin(driver, "servants")
    follow(driver, table, by_mouse(driver), steps=5)
    before = (table.coach.steps_done, session_of(table).view(), table.loop.prompt)
    for key in ("roll", "call_off", "to_destroy", "card:Public Art"):
        driver.click(key)
    for key in ("r", "d", "h", "+", "e"):
        driver.press(key)
    driver.press("z", pygame.KMOD_CTRL)
    driver.drag("card:The Discordian Society", "card:Loan Sharks")
    driver.press("escape")
    driver.click("resume")
    assert (table.coach.steps_done, session_of(table).view(), table.loop.prompt) == before


def test_a_lesson_that_is_left_is_not_done(driver):
    begin(driver, "classic")
    driver.click("leave")
    assert isinstance(driver.scene, CatalogueScene)
    assert not driver.app.records.has_done("lesson:classic")


def test_whoever_opens_a_coached_game_supplies_its_ending(driver):
    lesson, endings = lessons.load("servants"), []
    short = lesson._replace(steps=lesson.steps[:2])
    table = CoachedScene(driver.app, short, endings.append, driver.app.show_title)
    table.open()
    driver.settle(5)
    follow(driver, table, by_mouse(driver))
    assert endings == [table.coach]


@pytest.mark.parametrize("answer", ["offer.accept", "offer.decline", None])
def test_the_first_launch_offers_a_lesson_until_it_is_declined_or_one_is_begun(driver, answer):
    driver.app.show_title()
    driver.settle(5)
    assert driver.spots.default.key == "offer.accept"
    driver.click(answer) if answer else begin_lesson(driver.app, "solitaire")
    assert isinstance(driver.scene, CoachedScene) == (answer != "offer.decline")
    driver.app.show_title()
    driver.settle(5)
    assert not driver.spots.find("offer.accept")
