import pytest

from game.content import ranks
from game.content.classic.options import ACTIONS
from game.storage import folder, settings
from scenes.help import GUIDES
from scenes.notice import NoticeScene
from scenes.title import TitleScene
from tests.support.driver import Driver
from tests.support.positions import BAVARIA, GNOMES
from tests.support.sessions import session_of


@pytest.fixture
def title(driver):
    driver.app.show_title()
    driver.settle()
    return driver


def restart():
    """A second start with no goodbye from the first, as after a kill."""
    driver = Driver()
    driver.app.show_title()
    driver.settle()
    return driver


def test_continue_resumes_in_the_middle_of_an_attack(title):
    title.click("offer.decline")
    assert title.spots.find("continue") is None
    for key in ("new", f"card:{BAVARIA}", "begin"):
        title.click(key)
    target = session_of(title.scene).view().pool[0]
    title.drag(f"card:{BAVARIA}", f"card:{target}")

    again = restart()
    again.click("continue")
    assert session_of(again.scene).view() == session_of(title.scene).view()
    assert again.scene.animator.log == title.scene.animator.log
    assert again.spots.find("roll").action


def test_the_set_up_screen_passes_on_its_choices(title):
    for key in ("new", "preset.deluxe", f"card:{GNOMES}", "targeting.best", "starting_groups.plus"):
        title.click(key)
    for key in ("1", "9", "backspace", "2", "return"):
        title.press(key)
    session = session_of(title.scene)
    options = session.view().options
    assert (session.seed, options.pack, options.illuminati_counts) == (12, "deluxe", True)
    assert (options.illuminati, options.targeting, options.starting_groups) == (GNOMES, "best", 5)


def test_house_rules_reach_the_table_and_a_head_start_leaves_room_on_the_pile(title):
    for key in ("new", "rules", "actions_per_turn.right", *["pile_limit.left"] * 7, "close"):
        title.click(key)
    title.click("rank.10")
    title.click("begin")
    view = session_of(title.scene).view()
    head_start = int(ranks.levers("servants", 10)["head_start"])
    assert (view.turn.actions, view.options.pile_limit) == (3, head_start + 1)
    assert f"reaches {head_start + 1}" in title.spots.find("pile").tip


@pytest.mark.parametrize("path", [lambda: folder.autosave_path("servants"), settings.path])
def test_an_unreadable_file_is_kept_and_reported_and_the_game_still_starts(path):
    folder.write_atomically(path(), b'{"format": ')
    driver = restart()
    if path is not settings.path:
        driver.click("continue")
    assert isinstance(driver.scene, NoticeScene)
    assert "not valid JSON" in driver.scene.message.replace("\n", " ")
    driver.click("close")
    assert isinstance(driver.scene, TitleScene)
    driver.click("new")
    driver.click("begin")
    (kept,) = path().parent.glob("*-unreadable-1.json")
    assert kept.read_bytes() == b'{"format": '


def test_settings_are_remembered(title):
    for key in ("settings", "speed.left", "stop_always"):
        title.click(key)
    assert restart().app.settings == settings.Settings(speed="slow", stop_always=True)


@pytest.mark.parametrize("mode", GUIDES)
def test_each_page_of_the_help_opens(title, mode):
    title.click("more")
    title.click("help")
    title.click(f"{mode}.guide")
    pictures, (_, pages) = set(), GUIDES[mode]
    for page in pages:
        title.click(page)
        pictures.add(bytes(title.app.stage.canvas.surface.get_buffer()))
    assert len(pictures) == len(pages)


def test_each_game_has_its_own_autosave_and_the_latest_is_the_default(title):
    for key in ("new", "begin", "menu", "new", "mode.solitaire", "begin"):
        title.click(key)
    again = restart()
    assert again.spots.find("continue.servants").action
    again.click("continue")
    assert session_of(again.scene).view() == session_of(title.scene).view()
    assert session_of(again.scene).mode.name == "solitaire"


def test_a_number_among_the_house_rules_stops_at_its_ends(title):
    for key in ("new", "rules"):
        title.click(key)
    for arrow in ("actions_per_turn.left", "actions_per_turn.right"):
        for _ in ACTIONS:
            if title.spots.find(arrow).action:
                title.click(arrow)
        assert title.spots.find(arrow).action is None
    title.click("close")
    assert title.scene.options.actions_per_turn == max(ACTIONS)
