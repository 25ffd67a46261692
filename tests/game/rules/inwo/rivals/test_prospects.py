"""Whether an attack would be enough for a goal, whatever that goal counts (N21)."""

import pytest

from game.rules.inwo import prospects
from tests.support.inwo_rivals import Rivals, seat

RIVAL = seat("Japan", "Texas", "Phone Company", "Dentists > Texas", illuminati="UFOs")


def would_win(attacker, target, kind="control", **options):
    table = Rivals(attacker, RIVAL, seat(illuminati="The Network"), options=options)
    table.do("lead", attacker["illuminati"]).do("attack", attacker["illuminati"], target, kind)
    return prospects.attack_would_win(table.state.view(None))


@pytest.mark.parametrize(("target", "wins"), [("Japan", True), ("Texas", False)])
def test_the_last_alignment_completes_the_goal_of_bermuda(target, wins):
    all_but_peaceful = (
        "Pentagon",
        "I.R.S. > Pentagon",
        "Nuclear Power Companies > Pentagon",
        "W.I.T.C.H. > Pentagon",
        "Democrats",
        "Multinational Oil Companies",
    )
    assert would_win(seat(*all_but_peaceful, illuminati="Bermuda Triangle"), target) == wins


@pytest.mark.parametrize(
    ("target", "wins"), [("Phone Company", True), ("Texas", True), ("Japan", False)]
)
def test_a_group_that_counts_twice_or_brings_a_puppet_is_worth_two(target, wins):
    gnomes = seat("Pentagon", "N.S.A.", illuminati="Gnomes of Zurich")
    assert would_win(gnomes, target, basic_goal=5) == wins


@pytest.mark.parametrize(("kills", "wins"), [(7, True), (6, False)])
def test_an_eighth_destruction_completes_the_goal_of_cthulhu(kills, wins):
    victims = ["Pentagon", "I.R.S.", "N.S.A.", "Democrats", "Post Office", "Italy", "Russia"]
    cthulhu = seat(illuminati="Servants of Cthulhu", kills=victims[:kills])
    assert would_win(cthulhu, "Japan", "destroy") == wins
