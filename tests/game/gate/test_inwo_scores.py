"""A seat's score stays on the Basic Goal until another goal is met."""

from types import SimpleNamespace

from game.gate.inwo import standings
from game.presentation.alarms import is_one_step_away
from game.presentation.goal_words import nearer_goal, second_goal
from tests.support.inwo_rivals import Rivals, seat


def bavaria(*groups, **options):
    own = seat(*groups, illuminati="Bavarian Illuminati")
    rivals = seat("Joggers", illuminati="The Network"), seat("Druids", illuminati="UFOs")
    return standings.of_seat(Rivals(own, *rivals, options=options).state.view(None), 0)


STRONG = "Texas", "Pentagon", "Japan", "New York", "C.I.A. > Texas"


def test_a_goal_that_is_nearer_but_unmet_is_told_beside_the_score():
    standing = bavaria(*STRONG, "Mafia > Texas")
    assert (standing.counts, standing.have, standing.need) == ("groups", 7, 12)
    assert (standing.nearest.counts, standing.nearest.need) == ("power", 50)
    assert is_one_step_away(standing.nearest)
    assert nearer_goal(standing, SimpleNamespace(name=str)) == f"Power {standing.nearest.have}/50"


def test_a_goal_that_is_met_becomes_the_score():
    standing = bavaria(*STRONG, "Mafia > Texas", "Democrats > Pentagon")
    assert (standing.counts, standing.met, standing.nearer) == ("power", True, None)
    assert second_goal(standing) == ""


def test_a_second_goal_that_is_met_is_told_too():
    standing = bavaria(*STRONG, "Mafia > Texas", "Democrats > Pentagon", basic_goal=4)
    assert (standing.counts, standing.have, standing.need) == ("groups", 8, 4)
    assert second_goal(standing) == f"and {standing.also_met.have}/50 Power"


def test_sultan_of_slack_is_named_where_it_blocks_a_special_goal():
    """It blocks that of an Illuminati with fewer tokens, and the UFOs have none to block."""
    table = Rivals(
        seat("Texas", plots=["Sultan of Slack"], tokens=1),
        seat("Italy", illuminati="The Network", tokens=0),
        seat("France", illuminati="Shangri-La", tokens=1),
        seat("Druids", illuminati="UFOs", tokens=0),
    )
    view = table.play("Sultan of Slack").state.view(None)
    blockers = [standings.SeatReport.of(view, each).blocked_by for each in range(4)]
    assert blockers == ["", "Sultan of Slack", "", ""]
