"""The Illuminati's card states the goal that will be played for (R1.3)."""

from game.content.classic.card_text import goal_text
from tests.support.campaign_screens import show
from tests.support.positions import GNOMES
from tests.support.runs import WIN, begun, visit


def states_the_goal_of(portrait, run, stop):
    return goal_text(run.setup_of_stop(stop).pack.cards[GNOMES].goal) in portrait.lines[-1]


def test_before_a_run_it_is_the_first_stops(driver):
    driver.app.show_campaign()
    run = begun(illuminati=GNOMES)
    assert states_the_goal_of(driver.scene._cards[GNOMES], run, run.stops[0])


def test_on_the_map_it_is_that_of_the_stop_that_is_looked_at(driver):
    show(driver, run := begun(illuminati=GNOMES))
    driver.scene._select(run.stops[-1])
    driver.move((1, 1))
    shown = driver.scene._cards.portrait(GNOMES)
    assert states_the_goal_of(shown, run, run.stops[-1])
    assert not states_the_goal_of(shown, run, run.stops[0])


def test_beside_the_rewards_it_is_the_next_stops(driver):
    run = begun(illuminati=GNOMES)
    visit(run, WIN)
    show(driver, run)
    assert states_the_goal_of(driver.scene._cards.portrait(GNOMES), run, run.legs[1][0])
