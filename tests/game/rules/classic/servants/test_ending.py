import pytest

from game.rules.classic.servants import ending
from tests.support.positions import (
    BAVARIA,
    BERMUDA,
    DISCORDIA,
    GNOMES,
    NETWORK,
    UFOS,
    group,
    position,
)

SEVEN = ["Airlines", "Antifa", "Bloggers", "Cosplayers", "Hackers", "Morticians", "Spammers"]
LINE = [
    "Texas", "Pentagon", "Democrats", "Republicans", "Hollywood", "Militias", "Recyclers",
    "Coffee Shops", "Flat Earthers", "Fnord Motor Company", "Loan Sharks", "Online Videos",
]  # fmt: skip
NO_ATTACK = [3]


def northwards(names):
    """One chain from the north arrow, straight on wherever a card has that arrow."""
    masters = [None, *names]
    return [
        group(name, None if master == "Hackers" else "north", master)
        for name, master in zip(names, masters, strict=False)
    ]


def outcome(illuminati, groups=(), dice=NO_ATTACK, **rest):
    return position(illuminati, groups, start="servants-turn", dice=dice, **rest).state.outcome


def test_s4_1_a_pile_of_eight_loses_even_with_a_goal_met():
    assert outcome(UFOS, northwards(LINE), [1, 6, 6], pool=["CIA"], pile=SEVEN) == ((), "pile")


def test_s4_1_a_pile_of_seven_does_not():
    assert outcome(UFOS, pile=SEVEN) is None


def test_s4_2_twelve_groups_win():
    assert outcome(UFOS, northwards(LINE)) == ((0,), "goal")


@pytest.mark.parametrize(("counts", "won"), [(False, False), (True, True)])
def test_s4_2_ce17_c15_2_the_illuminati_counts_only_by_option(counts, won):
    assert bool(outcome(UFOS, northwards(LINE[:11]), options={"illuminati_counts": counts})) == won


def test_s4_2_the_player_must_survive_the_attack():
    table = position(UFOS, northwards(LINE), pool=["New York"], dice=[1, 1, 1])
    assert ending.standing(table.state)[0].met
    assert table.do("end_turn").state.outcome is None


def test_s4_3_not_having_won_after_the_eighth_turn_loses():
    assert outcome(UFOS, turn=7) is None
    assert outcome(UFOS, turn=8) == ((), "time")
    assert outcome(UFOS, northwards(LINE), turn=8) == ((0,), "goal")


def test_s4_3_a_successful_attack_costs_two_cards_on_the_pile_and_no_turn():
    table = position(
        groups=["Airlines"], pool=["CIA"], start="servants-turn", dice=[1, 1, 1], turn=7
    )
    assert (table.state.pile_count, table.state.turn.number, table.state.outcome) == (2, 8, None)


def test_s4_4_a_player_with_no_group_is_not_eliminated():
    table = position(start="turn").carry_on(until=None)
    assert (table.state.turn.number, table.state.outcome.reason) == (8, "time")


@pytest.mark.parametrize(
    ("illuminati", "groups"),
    [
        (BAVARIA, ["Texas", "Pentagon", "CIA", "New York"]),
        (NETWORK, ["CIA", "Big Media", "FEMA", "Federal Reserve", "Cable Companies", "IRS"]),
        (
            DISCORDIA,
            [
                "Flat Earthers",
                "L-4 Society",
                "American Autoduel Association",
                "Texas",
                "Hackers",
                "Hipsters",
            ],
        ),
        (BERMUDA, ["TV Preachers", "Texas", "Loan Sharks", "California"]),
    ],
)
def test_c13_9_special_goals_are_met_exactly(illuminati, groups):
    groups = northwards(groups)
    assert outcome(illuminati, groups) == ((0,), "goal")
    assert outcome(illuminati, groups[:-1]) is None


def test_c13_9_the_gnomes_need_150_in_all_treasuries():
    assert outcome(GNOMES, [group("Texas", money=50)], money=100) == ((0,), "goal")
    assert outcome(GNOMES, [group("Texas", money=49)], money=100) is None


def test_c12_4_the_last_call_stops_for_a_special_that_would_win():
    table = position(GNOMES, money=135, specials=["Slush Fund"], start="servants-turn", dice=[3])
    assert not table.carry_on("last_call").decision.routine
    assert table.do("play", "Slush Fund").state.outcome == ((0,), "goal")
