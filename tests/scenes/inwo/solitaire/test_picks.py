"""The two picks of ranked solitaire are the player's own, and the table gives the facts."""

import pytest

from game.content import scenarios
from game.content.document import Document
from game.content.modes import set_up
from game.session.session import Session
from game.ui.effects import Banner
from tests.support.inwo import seat
from tests.support.sessions import session_of


@pytest.fixture
def flip(driver):
    def flip(plots, *groups, player=None, orders=(), **options):
        data = {
            "mode": "solitaire",
            "start": "flip",
            "players": [seat("Pentagon*", *groups) | (player or {})],
            "options": {"choices": True, **options},
            "orders": list(orders),
            "plot_deck": plots,
            "target_deck": ["Dentists", "Mossad", "Japan", "Canada"],
        }
        driver.open(Session.of_scenario(scenarios.play(Document("test", data))), resumed=True)
        driver.settle()
        return driver.scene

    return flip


def test_l4_1_neither_pick_is_suggested_and_a_picked_plot_is_simply_kept(driver, flip):
    table = flip(["Martial Law", "Benefit Concert"])
    facts = table.loop.prompt.facts
    assert "Fits Pentagon" in facts["Martial Law"]
    assert "waits for one Liberal" in facts["Benefit Concert"]
    assert not driver.spots.default
    driver.click("take.Martial Law")
    assert session_of(table).view().active.plots == ("Martial Law",)
    assert not (driver.spots.default or driver.spots.find("change"))
    driver.click("pick.Mossad")
    assert session_of(table).view().attack.target == "Mossad"


def test_l2_3a_a_goal_is_set_beside_the_one_that_it_would_replace(driver, flip):
    held = {"goals": ["Criminal Overlords"]}
    table = flip(["The Corporate Masters", "Martyrs"], "Nuclear Power Companies", player=held)
    told = table.loop.prompt.facts["The Corporate Masters"]
    assert told == "This Goal would stand at 4/10. It would replace Criminal Overlords, at 3/10."
    driver.click("take.The Corporate Masters")
    assert not driver.spots.default


def test_l4_6_faces_show_the_added_defence_and_no_ability_that_lacks_an_enemy(flip):
    idle = ("Las Vegas", "Nuclear Power Companies")
    tableau = flip(["Martial Law", "Martyrs"], *idle, target_bonus=3, copies=1).board.tableau
    assert tableau.portrait("Mossad").face.stats[1].value == f"{7 + 3}*"
    assert {tableau.portrait(card).face.gists[0].words for card in idle} == {"No ability here"}


@pytest.mark.parametrize("mode", ["servants", "solitaire"])
def test_a_ranked_game_opens_with_its_rank(driver, mode):
    driver.open(Session.deal(set_up(mode, {"rank": "2"}), 1))
    effects = driver.scene.animator
    while not any(isinstance(each, Banner) for each in effects.effects):
        assert driver.frame(0.5)
    assert any(
        each._text.startswith("Rank 2: ") for each in effects.effects if isinstance(each, Banner)
    )


def test_l2_3b_an_order_tells_which_it_replaces_and_how_power_changes(flip):
    table = flip(["World War 3", "Martyrs"], "Flat Earthers", orders=["Bigger Business"])
    told = table.loop.prompt.facts["World War 3"]
    assert told.startswith("Replaces Bigger Business. Power: ")
    assert "Flat Earthers 3 to 1" in told


def test_l4_10_the_next_targets_are_as_large_as_this_turns(flip):
    layout = flip(["Martial Law", "Martyrs"], preview=True).board.layout
    assert layout.coming_places[0].width >= layout.target.width
    assert layout.coming_places[0].left > layout.target_places[-1].right


def test_a_plot_that_only_some_groups_can_pay_for_says_which(flip):
    fact = flip(["Computer Virus", "Martial Law"]).loop.prompt.facts["Computer Virus"]
    assert all(word in fact for word in ("Science", "Space", "Computer", "pay"))


@pytest.mark.slow
def test_a4_the_church_has_room_for_each_goal_and_is_told_of_slack(driver, flip):
    church = {"illuminati": "Church of the SubGenius", "goals": ["Brag of the SubGenius"]}
    table = flip(["Computer Virus", "Martial Law"], player=church, sets="subgenius")
    assert driver.spots.find("goal.2")
    assert "1 Slack" in table.loop.prompt.marks.cards["Mossad"].tag
