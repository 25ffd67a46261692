"""What counts towards a goal (N21)."""

import pytest

from tests.support.inwo import PLAIN, Table

LASERS, NETWORK = "Orbital Mind Control Lasers", "The Network"
MADNESS = "The Hand of Madness"  # Peaceful Groups destroyed, Violent ones controlled
PEACEFUL = ["Japan", "Canada", "Red Cross", "Trekkies", "Boy Sprouts", "Supreme Court"]
VIOLENT = [
    *("Texas", "Mossad > Texas", "Urban Gangs > Texas", "Cycle Gangs > Texas"),
    *({"name": "Pentagon", "side": "south"}, "Secret Service > Pentagon"),
]


def count(table, card, what="groups"):
    return table.standing[card][what][0]


def test_n21_8_a_group_that_is_doubled_twice_counts_as_two():
    table = Table("Hackers", illuminati=NETWORK, goals=["Hail Eris!"])
    assert count(table, "Hail Eris!") == 1 + 2


def test_n21_8_three_groups_count_double_from_all_sources_together():
    groups = ("Japan", "Post Office", "The Mafia", "Loan Sharks")
    table = Table(*groups, illuminati=NETWORK, goals=["Criminal Overlords"])
    assert count(table, NETWORK) == 1 + 4 + 2
    assert count(table, "Criminal Overlords") == 1 + 4 + 3


def test_n21_9_lasting_changes_of_power_count():
    mossad = {"name": "Mossad", "plots": ["New Blood"]}
    table = Table(mossad, resources=["Cyborg Soldiers > Mossad"], orders=["Gun Control"])
    assert count(table, PLAIN, "power") == 10 + (6 * 2 + 3)


def test_n21_9_n8_7_a_boost_does_not_count():
    table = Table("Texas*", plots=["Martial Law", "Good Polls"])
    table.play("Martial Law", "Texas", way=1).play("Good Polls", option="Violent")
    assert count(table, PLAIN, "power") == 10 + 6


def test_n21_9_an_alignment_for_the_turn_counts_with_the_power_that_follows_from_it():
    table = Table("Brazil", resources=[f"{LASERS}*"], orders=["Gun Control"])
    assert count(table.play(LASERS, "Brazil", option="add Violent"), PLAIN, "power") == 10 + 3 + 3


def test_n21_9_l3_an_alignment_for_the_turn_wins_as_it_ends():
    table = Table("Brazil", resources=[f"{LASERS}*"], goals=[MADNESS], kills=PEACEFUL)
    assert table.play(LASERS, "Brazil", option="add Violent").do("end_turn").won


def test_n21_10_a_devastated_branch_counts_for_no_goal():
    table = Table({"name": "Japan", "devastated": True}, "Texas > Japan", "Mossad", goals=[MADNESS])
    assert (count(table, ""), count(table, PLAIN, "power")) == (1 + 1, 10 + 2)
    assert count(table, MADNESS, "held") == 1


@pytest.mark.parametrize(("destroyed", "held"), [(2, 6), (3, 5), (4, 4), (5, 3), (6, 1)])
def test_n21_11_a_goal_of_pairs_stands_alone(destroyed, held):
    def wins(kills, groups):
        table = Table(*VIOLENT[:groups], "Dentists", goals=[MADNESS], kills=PEACEFUL[:kills])
        return table.do("end_turn").won

    assert wins(destroyed, held)
    assert not wins(destroyed - 1, held)
    assert not wins(destroyed, held - 1)


def test_n21_11_two_goal_cards_are_not_mixed():
    table = Table(
        "The Mafia", "Hackers", illuminati="UFOs", goals=["Criminal Overlords", "Hail Eris!"]
    )
    assert (count(table, "Criminal Overlords"), count(table, "Hail Eris!")) == (3 + 1, 3 + 1)


def test_n11_13_a_destroyed_group_keeps_a_lasting_alignment():
    mossad = {"name": "Mossad", "plots": ["Kinder and Gentler"]}
    table = Table(mossad, goals=[MADNESS], dice=[1, 1]).attack(PLAIN, "Mossad", "destroy").roll()
    assert count(table.next_turn(), MADNESS, "victims") == 1


def test_n11_13_a_destroyed_group_keeps_an_alignment_for_the_turn_until_it_ends():
    table = Table("Mossad", "Texas*", resources=[f"{LASERS}*"], goals=[MADNESS], dice=[1, 1])
    table.play(LASERS, "Mossad", option="flip Violent").attack(PLAIN, "Mossad", "destroy").roll()
    assert (table.state.turn.number, count(table, MADNESS, "victims")) == (1, 1)
    assert count(table.next_turn(), MADNESS, "victims") == 0


@pytest.mark.parametrize(("orders", "doubled"), [([], 0), (["Chicken in Every Pot"], 1)])
def test_n24_11_a_threshold_goes_by_lasting_power(orders, doubled):
    table = Table("Finland", "Hackers", illuminati=NETWORK, orders=orders)  # Power 2 (+2), and 3
    assert count(table, NETWORK) == 1 + 2 + 1 + doubled
