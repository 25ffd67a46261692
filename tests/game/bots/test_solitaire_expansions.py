"""How the solitaire bots play the cards of Assassins and SubGenius."""

import pytest

from tests.support.inwo import Table
from tests.support.solitaire_bots import turn_by

CHURCH = "Church of the SubGenius"

pytestmark = pytest.mark.parametrize(
    "bot", ["greedy", pytest.param("search", marks=pytest.mark.slow)]
)


def test_a_target_out_of_reach_is_softened(bot):
    keys = {"tokens": 0, "plots": ["Fake Healing"], "targets": ["Federal Reserve"], "dice": [2, 3]}
    assert turn_by(bot, Table("Democrats*", **keys)).zone("Federal Reserve") == "structure"


def test_a_target_out_of_reach_is_taken_without_a_roll(bot):
    keys = {
        "tokens": 0,
        "plots": ["The World Ends Tomorrow and You May Die!"],
        "targets": ["Japan"],
    }
    assert turn_by(bot, Table("Gordo Remora*", **keys)).zone("Japan") == "structure"


def test_a4_near_its_goal_the_church_does_not_pass_its_slack_to_groups(bot):
    table = Table("Texas", "Japan", "New York", illuminati=CHURCH, tokens=2, basic_goal=8)
    assert turn_by(bot, table).tokens(CHURCH) >= 2


def test_a4_a_free_attack_saves_the_slack_that_wins(bot):
    keys = {"illuminati": CHURCH, "tokens": 3, "targets": ["Joggers"], "dice": [1, 2]}
    table = turn_by(bot, Table("Texas", plots=["Time Control"], basic_goal=6, **keys))
    assert table.state.outcome.winners == (0,)


def test_a_resource_is_fetched_when_there_is_nothing_to_attack(bot):
    deck = ["Joggers", "Midas Mill", "Italy", "Japan", "Russia"]
    table = turn_by(bot, Table("Texas", plots=["Grave Robbers"], target_deck=deck))
    assert table.zone("Midas Mill") == "resources"


def test_a_turn_with_a_target_is_not_given_up_for_a_token(bot):
    table = Table(
        "Democrats*", plots=["Repent!"], target_deck=["Joggers"] * 5, start="turn", dice=[1, 2]
    )
    assert turn_by(bot, table).zone("Joggers") == "structure"
