"""The Illuminati's abilities and goals for playing alone (L4.5)."""

import pytest

from tests.support.inwo import Table, covers


def alone(card, *groups, **keys):
    return Table(*groups, illuminati=card, options={"lone_powers": True}, **keys)


@covers()
@pytest.mark.parametrize(
    ("card", "target", "kind", "total"),
    [
        ("Bavarian Illuminati", "Pentagon", "control", 10 + 2 - 6),
        ("Bavarian Illuminati", "Pentagon", "destroy", 10 - 6),
        ("Bavarian Illuminati", "Republicans", "control", 10 - 4),
        ("Discordian Society", "Hackers", "control", 7 + 4 - 4),
        ("Discordian Society", "Hackers", "destroy", 7 - 3),
        ("Discordian Society", "Dentists", "control", 7 - 2),
        ("Servants of Cthulhu", "Wall Street", "destroy", 9 + 1 - 4),
        ("Servants of Cthulhu", "Wall Street", "control", 9 - 3),
        ("UFOs", "Hackers", "control", 6 + 4 - 4),
        ("UFOs", "Dentists", "control", 6 - 2),
        ("Shangri-La", "Dentists", "control", 7 + 2 - 2),
        ("Shangri-La", "Mossad", "control", 7 - 7),
    ],
)
def test_l4_5_a_bonus_counts_against_the_targets_that_it_names(card, target, kind, total):
    assert alone(card, "Texas*", targets=[target]).strength(card, target, kind) == total


@covers("Shangri-La")
def test_l4_5_shangri_las_own_peaceful_groups_are_stronger():
    table = alone("Shangri-La", "Red Cross*", "Dentists", targets=["Canada"])
    assert [table.power(card) for card in ("Red Cross", "Dentists", "Canada")] == [2 + 2, 1, 3]


@covers("Discordian Society")
def test_l4_5_discordias_own_weird_groups_are_stronger():
    table = alone("Discordian Society", "Hackers*", "Dentists", targets=["Trekkies"])
    assert [table.power(card) for card in ("Hackers", "Dentists", "Trekkies")] == [3 + 2, 1, 1]


@covers("Bermuda Triangle")
def test_l4_5_opposed_alignments_cost_bermuda_nothing():
    table = alone("Bermuda Triangle", "Pentagon*", targets=["Red Cross"])
    assert table.strength("Pentagon", "Red Cross") == 6 - 4


@covers()
@pytest.mark.parametrize(
    ("card", "group"),
    [
        ("Discordian Society", "Conspiracy Theorists"),
        ("Gnomes of Zurich", "Liquor Companies"),
        ("The Network", "Video Games"),
        ("Shangri-La", "Red Cross"),
        ("UFOs", "Libertarians"),
    ],
)
def test_l4_5_a_favourite_group_counts_twice_however_weak(card, group):
    assert alone(card, group, "Dentists*").standing[card] == {"groups": (1 + 2 + 1, 10)}


@covers("Bavarian Illuminati")
def test_l4_5_bavaria_needs_55_power():
    standing = alone("Bavarian Illuminati", "Texas*").standing
    assert standing["Bavarian Illuminati"] == {"power": (10 + 6, 55)}


@covers("Bermuda Triangle")
def test_l4_5_bermuda_wins_with_eight_alignments():
    seven = ("Texas*", "Trekkies", "Dentists")
    table = alone("Bermuda Triangle", *seven)
    assert table.standing["Bermuda Triangle"] == {"alignments": (7, 8)}
    assert not table.next_turn().won
    assert alone("Bermuda Triangle", *seven, "Wall Street").next_turn().won


@covers("Servants of Cthulhu")
def test_l4_5_cthulhu_needs_eight_kills_which_do_not_count_as_groups():
    standing = alone("Servants of Cthulhu", "Texas*", kills=["Dentists"]).standing
    assert standing == {"": {"groups": (2, 10)}, "Servants of Cthulhu": {"destroyed": (1, 8)}}


@covers("UFOs")
@pytest.mark.parametrize(("held", "has_room"), [(2, True), (3, False)])
def test_l4_5_the_ufos_still_hold_three_goal_cards(held, has_room):
    goals = ["Hail Eris!", "Criminal Overlords", "Kill for Peace!"][:held]
    table = alone("UFOs", "Texas*", goals=goals, start="flip", plot_deck=["The Corporate Masters"])
    assert any(not offer.target for offer in table.decision.offers("adopt")) == has_room


@covers("UFOs")
def test_l4_5_the_ufos_still_start_each_turn_with_two_tokens():
    assert alone("UFOs", tokens=0, start="turn").tokens("UFOs") == 1 + 1
