import pytest

from game.content import lessons
from game.storage import folder
from scenes.lessons.catalogue import CatalogueScene
from scenes.lessons.coach_strip import NOTE
from scenes.lessons.coached import AGAIN, CoachedScene
from scenes.lessons.course import begin_lesson
from scenes.lessons.message import LessonMessage
from tests.support.bulk import slow_but
from tests.support.sessions import session_of

_MOST_MOVES = 25


def begin(driver, name):
    driver.app.show_title()
    driver.settle(5)
    driver.click("more")
    driver.click("lessons")
    driver.click(f"lesson.{name}")
    return driver.scene


def follow_hints(driver, table, device):
    """Gives the aims that were set on the way."""
    aims = {}
    for _ in range(_MOST_MOVES):
        aims[table.speech.aim] = None
        if driver.spots.find("accept"):  # a rival has named a price
            driver.choose("accept", device)
            continue
        if driver.scene is not table:
            break
        note = driver.spots.find(NOTE).rect
        under = [spot.key for spot in driver.spots.all if note.colliderect(spot.rect)]
        assert set(under) == {NOTE, "leave", AGAIN}
        driver.choose("hint", device, settle=False)
        driver.frame()
        driver.choose("follow_hint", device, settle=False)
        driver.settle(5)
    return list(aims)


@pytest.mark.parametrize("name", slow_but(["orders"], lessons.NAMES))
def test_hints_lead_through_every_aim_and_on_to_a_real_game(driver, name):
    table = begin(driver, name)
    assert len(follow_hints(driver, table, "mouse")) == len(table.coach.lesson.steps)
    assert driver.app.records.has_done(f"lesson:{name}")
    assert not folder.autosaved_modes()
    driver.click("play")
    driver.click("begin", settle=False)
    assert driver.app.mode == table.game.mode


@pytest.mark.slow
@pytest.mark.parametrize("device", ["keyboard", "controller"])
def test_a_lesson_can_be_played_without_a_pointer(driver, device):
    follow_hints(driver, begin(driver, "moving"), device)
    assert driver.app.records.has_done("lesson:moving")


@pytest.mark.slow
def test_a_lost_game_can_be_tried_again(driver):
    table = begin(driver, "destroying")
    driver.answer(table.loop.prompt.context.decision.offers("end_turn")[0])
    driver.settle(5)
    assert session_of(table).view().outcome.winners == (1,)
    assert isinstance(driver.scene, LessonMessage)
    assert not driver.app.records.has_done("lesson:destroying")
    driver.click(AGAIN)
    follow_hints(driver, table, "mouse")
    assert driver.app.records.has_done("lesson:destroying")


def test_a_lesson_that_is_left_is_not_done(driver):
    begin(driver, "classic")
    driver.click("leave")
    assert isinstance(driver.scene, CatalogueScene)
    assert not driver.app.records.has_done("lesson:classic")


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
