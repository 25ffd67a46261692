"""Each special goal of each edition wins, and one short of it does not (C13.9)."""

import pytest

from tests.support.mutants import covers
from tests.support.positions import (
    ASSASSINS,
    BAVARIA,
    BERMUDA,
    DISCORDIA,
    GNOMES,
    NETWORK,
    SERVANTS,
    UFOS,
    group,
)
from tests.support.rivals import EDITIONS, chain, dealt, edition_of, seat

SLA, LASERS = "Semiconscious Liberation Army", "Orbital Mind Control Lasers"
WEIRD = [*chain("Flat Earthers", "Cycle Gangs"), "Punk Rockers", "Psychiatrists"]
VIOLENT = [*chain("Texas", "Loan Sharks", "Cycle Gangs"), "Robot Sea Monsters", "The Mafia"]
POWER_20 = ["The Mafia", "New York", "Texas"]
TRANSFERABLE_13 = ["Big Media", "Federal Reserve", "Post Office", *chain(LASERS, "Clone Arrangers")]


def wins(edition, own):
    rival = seat(BAVARIA if own["illuminati"] == GNOMES else GNOMES)
    outcome = edition_of(edition, rival, own).end_turn().state.outcome
    return outcome is not None and outcome.winners == (1,)


@covers()
@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(
    ("card", "groups", "enough", "one_short"),
    [
        (BAVARIA, POWER_20, "Democrats", "Nuclear Power Companies"),  # 10 + 20 + 5, or + 4
        (DISCORDIA, WEIRD, SLA, "Democrats"),
        (ASSASSINS, VIOLENT, SLA, "Democrats"),
    ],
)
def test_c13_9_the_last_group_meets_the_goal(card, groups, enough, one_short, edition):
    assert wins(edition, seat(card, *groups, enough))
    assert not wins(edition, seat(card, *groups, one_short))


@covers(NETWORK)
@pytest.mark.parametrize(("edition", "four"), [("second", "CIA"), ("deluxe", "C.I.A.")])
def test_c13_9_the_network_needs_25_transferable_power(edition, four):
    groups = [*TRANSFERABLE_13, group(four, under="Big Media")]  # 7 + 13 + 4
    one = group("Underground Media" if edition == "second" else "Yuppies", under="Post Office")
    assert wins(edition, seat(NETWORK, *groups, one))
    assert not wins(edition, seat(NETWORK, *groups))


@covers(BERMUDA)
@pytest.mark.parametrize(
    ("edition", "last"), [("second", "Video Games"), ("deluxe", "Post Office")]
)
def test_c13_9_bermuda_needs_every_alignment(edition, last):
    groups = ["Moral Minority", "Fnord Motor Company", SLA]  # all but Media, or Government
    assert wins(edition, seat(BERMUDA, *groups, last))
    assert not wins(edition, seat(BERMUDA, *groups))


@covers()
@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(
    ("card", "count", "goal"), [(GNOMES, "money", 150), (SERVANTS, "kills", 8)]
)
def test_c13_9_a_goal_that_is_a_count(card, count, goal, edition):
    assert wins(edition, seat(card, **{count: goal}))
    assert not wins(edition, seat(card, **{count: goal - 1}))


@covers(UFOS)
@pytest.mark.parametrize("edition", EDITIONS)
def test_c13_8_the_ufos_choose_among_the_other_seven_goals(edition):
    table = dealt(preset=edition, players=8).carry_on("goal")
    assert table.player(table.decision.seats[0]).illuminati == UFOS
    assert len(table.decision.choices) == 7
