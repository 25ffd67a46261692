"""The table is honest about Slack (A4)."""

import pytest

from tests.scenes.inwo.rivals.test_few_clicks import GNOMES
from tests.support.classic_table import click
from tests.support.inwo import seat
from tests.support.inwo_table import sit_down

pytestmark = pytest.mark.slow

CHURCH, BRAG = "Church of the SubGenius", "Brag of the SubGenius"


def as_the_church(driver, *groups, start="actions", rival="Italy", sets="subgenius", **others):
    seats = seat(*groups, illuminati=CHURCH, **others), seat(rival, illuminati=GNOMES)
    return sit_down(driver, *seats, people=(0,), turn=5, start=start, options={"sets": sets})


@pytest.mark.parametrize(
    ("groups", "advice"),
    [
        (("Texas",), ""),
        (("Texas*", "Russia*"), f"New tokens come next, and only those of {CHURCH} pile up"),
    ],
)
def test_nobody_is_told_to_use_up_slack(driver, groups, advice):
    as_the_church(driver, *groups, start="turn", waiting=["Dentists"])
    click(driver, "draw")
    assert driver.spots.find("no_takeover")
    assert driver.scene.loop.prompt.note.partition(".")[0] == advice


def test_an_attack_tells_of_its_slack_and_offers_to_keep_it(driver):
    session = as_the_church(driver, "Dobbstown*", waiting=["The First OverMan"])
    warning = "It spends 1 Slack, which sets your Slack goal back by 1 Group."
    mark = driver.scene.loop.prompt.marks.cards["The First OverMan"]
    assert "1 Slack" in mark.tag
    assert warning in mark.tip
    click(driver, "card:The First OverMan")
    assert driver.scene.loop.prompt.note == warning
    click(driver, "keep_slack")
    assert list(session.view(0).current_attack.on_side("lead", "aid")) == ["Dobbstown"]
    assert not driver.scene.loop.prompt.note


def test_a_seats_caption_is_of_the_goal_that_its_number_counts(driver):
    own = seat("Dobbstown", "The First OverMan", illuminati=CHURCH, plots=[BRAG], tokens=2)
    rivals = seat("Italy", illuminati=GNOMES), seat("Texas", illuminati="UFOs")
    options = {"sets": "subgenius", "basic_goal": 5}
    sit_down(driver, own, *rivals, people=(0,), turn=5, options=options)
    # The hidden Goal card would count more, but the seat shows what everybody knows.
    assert "3 Groups + 2 Slack" in driver.spots.find("seat.0").tip


@pytest.mark.parametrize("slack", [0, 3])
def test_goals_keep_their_order_and_name_their_source(driver, slack):
    as_the_church(driver, "Dobbstown", plots=[BRAG], tokens=slack)
    names = [driver.spots.find(f"goal.{place}").tip.splitlines()[0] for place in range(3)]
    assert names == ["Basic Goal", CHURCH, BRAG]


def test_a_tag_beside_a_card_picks_the_card(driver):
    session = as_the_church(driver, "Texas", waiting=["The First OverMan"])
    click(driver, "tag:The First OverMan")
    assert session.view(0).current_attack.target == "The First OverMan"


def test_a_goals_tip_is_in_whole_sentences(driver):
    as_the_church(driver, "Dobbstown")
    assert "no other goal. That must still hold" in driver.spots.find("goal.1").tip


def pick_an_assassins_plot(driver, plot, against):
    as_the_church(driver, "Texas*", plots=[plot], rival=against, sets="subgenius,assassins")
    click(driver, f"card:{plot}")


def test_a_plot_that_takes_slack_says_so(driver):
    pick_an_assassins_plot(driver, "Brushfire War", against="Italy")
    assert "It spends 1 Slack" in driver.spots.find("play").tip


def test_a_choice_of_prices_is_short_and_tells_of_slack(driver):
    pick_an_assassins_plot(driver, "Cat Juggling", against="Red Cross")
    click(driver, "play")
    labels = [button.label for row in driver.scene.loop.prompt.buttons() for button in row]
    assert labels[:2] == ["A token from your Illuminati (Slack)", "Tokens from Violent Groups"]


def test_the_best_aid_tells_of_its_slack(driver):
    as_the_church(driver, "Dobbstown*", waiting=["The First OverMan"])
    click(driver, "card:The First OverMan", "keep_slack")
    assert "It spends 1 Slack" in driver.spots.find("best_aid").tip
