"""Targets are planned over several frames, and nobody has to wait for that."""

from tests.support.classic_table import sit_down
from tests.support.positions import BAVARIA, GNOMES
from tests.support.rivals import seat

POOL = ["Hollywood", "Texas", "New York", "California", "Republicans", "Pentagon", "Boy Sprouts"]


def select_the_illuminati(driver):
    sit_down(driver, seat(BAVARIA), seat(GNOMES), people=[0], pool=POOL)
    loop = driver.scene.loop
    loop.marks.cards[loop.mode.view.active.illuminati].action()
    assert loop.prompter.has_work
    return loop


def test_every_target_is_marked_as_the_frames_go_by(driver):
    loop = select_the_illuminati(driver)
    driver.settle()
    assert all(loop.marks.cards[card].action for card in loop.mode.view.pool)


def test_a_target_can_be_picked_before_it_is_marked(driver):
    loop = select_the_illuminati(driver)
    last = loop.mode.view.pool[-1]
    assert last not in loop.marks.cards
    driver.click(f"card:{last}", settle=False)
    assert loop.hot_seat.view().attack.target == last
