"""The Special Goals (N21, L3)."""

import pytest

from tests.support.inwo import Table, covers

CTHULHU = "Servants of Cthulhu"
VICTIMS = ["Dentists", "Hawaii", "Mossad", "Druids", "MI-5", "Tabloids", "NASA", "Finland"]
# Power 6 + 6 + 5 + 4 + 4 + 2, with every alignment but Weird.
ALL_BUT_WEIRD = [
    "Pentagon",
    "CFL-AIO",
    "I.R.S.",
    "Vatican City",
    "Post Office > I.R.S.",
    "Airport Flower Cult > CFL-AIO",
]


def wins(table):
    return table.next_turn().won


@covers()
@pytest.mark.parametrize(
    ("card", "groups", "count"),
    [
        ("Discordian Society", ["Hackers", "Parade Organizers", "Republicans"], 1 + 2 + 1 + 1),
        ("Gnomes of Zurich", ["Tobacco Companies", "I.R.S.", "Republicans"], 1 + 2 + 2 + 1),
        ("Gnomes of Zurich", ["Liquor Companies", "Bank of England"], 1 + 1 + 1),
        ("Gnomes of Zurich", ["Wall Street"], 1 + 2),
        ("The Network", ["Hackers", "Finland", "Republicans"], 1 + 2 + 1 + 1),
        ("The Network", ["Hackers", "Japan", "Post Office", "Moonbase"], 1 + 4 + 3),
    ],
)
def test_n21_8_up_to_three_strong_groups_of_a_kind_count_double(card, groups, count):
    assert Table(*groups, illuminati=card).standing[card] == {"groups": (count, 10)}


@covers("The Network")
@pytest.mark.parametrize(("others", "won"), [([], False), (["Hawaii > Japan"], True)])
def test_l3_doubled_groups_win_at_ten(others, won):
    groups = ["Japan", "Post Office", "Moonbase", "Republicans", "Dentists > Republicans"]
    assert wins(Table(*groups, *others, illuminati="The Network")) == won


@covers("The Network")
def test_n21_10_a_devastated_place_and_its_puppets_do_not_count():
    japan = {"name": "Japan", "devastated": True}
    table = Table(japan, "Hackers > Japan", "Post Office", illuminati="The Network")
    assert table.standing["The Network"] == {"groups": (1 + 2, 10)}


@covers("The Network")
def test_an_illuminatis_count_combines_with_a_goal_cards():
    table = Table("Japan", "CFL-AIO", illuminati="The Network", goals=["The Corporate Masters"])
    assert table.standing["The Corporate Masters"] == {"groups": (1 + 2 + 2, 10)}


@covers("Adepts of Hermes")
def test_the_adepts_count_magic_resources_beyond_the_limit_on_doubles():
    magic = ["The Bronze Head", "Death Mask", "The Holy Grail", "Soulburner"]
    table = Table("Druids", illuminati="Adepts of Hermes", resources=[*magic, "Xanadu"])
    assert table.standing["Adepts of Hermes"] == {"groups": (1 + 1 + 4, 10)}


@covers("Bavarian Illuminati")
@pytest.mark.parametrize(
    ("last", "power", "won"), [("Post Office", 4, True), ("Fraternal Orders", 3, False)]
)
def test_bavaria_wins_with_fifty_power(last, power, won):
    sixes = ["Texas", "Japan", "CFL-AIO", "Democrats", "C.I.A. > Texas", "The Mafia > Japan"]
    table = Table(*sixes, f"{last} > CFL-AIO")
    assert table.standing["Bavarian Illuminati"] == {"power": (10 + 6 * 6 + power, 50)}
    assert wins(table) == won


@covers("Bavarian Illuminati")
def test_n21_9_a_boost_adds_nothing_to_bavarias_power():
    table = Table("Texas*", plots=["Martial Law"]).play("Martial Law", "Texas", way=1)
    assert table.standing["Bavarian Illuminati"] == {"power": (10 + 6, 50)}


@covers("Bermuda Triangle")
@pytest.mark.parametrize(
    ("groups", "power", "alignments", "won"),
    [
        (ALL_BUT_WEIRD, 8 + 27, 9, False),
        ([*ALL_BUT_WEIRD[:-1], "Trekkies > CFL-AIO"], 8 + 27 - 2 + 1, 10, False),
        ([*ALL_BUT_WEIRD[:-1], "Reformed Church of Darkness > CFL-AIO"], 8 + 27, 10, True),
    ],
)
def test_bermuda_needs_both_the_power_and_every_alignment(groups, power, alignments, won):
    table = Table(*groups, illuminati="Bermuda Triangle")
    counts = {"power": (power, 35), "alignments": (alignments, 10)}
    assert table.standing["Bermuda Triangle"] == counts
    assert wins(table) == won


@covers(CTHULHU)
@pytest.mark.parametrize(("kills", "won"), [(6, False), (7, True)])
def test_each_kill_brings_cthulhu_a_group_nearer_the_basic_goal(kills, won):
    table = Table("Texas", "Japan", illuminati=CTHULHU, kills=VICTIMS[:kills])
    assert table.standing[CTHULHU]["groups"] == (1 + 2 + kills, 10)
    assert wins(table) == won


@covers(CTHULHU)
@pytest.mark.parametrize(("kills", "won"), [(7, False), (8, True)])
def test_eight_kills_win_for_cthulhu_with_no_puppet_at_all(kills, won):
    assert wins(Table(illuminati=CTHULHU, kills=VICTIMS[:kills], targets=["Texas"])) == won


@covers("Shangri-La")
@pytest.mark.parametrize(
    ("last", "power", "won"), [("Airport Flower Cult", 2, True), ("Goldfish Fanciers", 1, False)]
)
def test_shangri_la_wins_with_thirty_peaceful_power(last, power, won):
    doves = ["Japan", "Vatican City", "Canada", "Supreme Court", "A.M.A. > Japan"]
    table = Table(
        *doves,
        "Red Cross > Vatican City",
        "Republicans > Canada",
        f"{last} > Supreme Court",
        illuminati="Shangri-La",
        orders=["Peace in Our Time"],
    )
    # The order adds 1 to each of the seven Peaceful Groups.
    assert table.standing["Shangri-La"] == {"power": (6 + 4 + 3 + 3 + 3 + 2 + power + 7, 30)}
    assert wins(table) == won


@covers("UFOs")
def test_l2_3a_the_ufos_hold_three_goals_and_must_swap_a_fourth():
    held, drawn = ["Hail Eris!", "Criminal Overlords"], ["Kill for Peace!", "Power to the People"]
    table = Table(illuminati="UFOs", goals=held, start="flip", plot_deck=drawn).do("adopt")
    assert table.player.goals == (*held, "Kill for Peace!")
    table.next_turn().do("adopt", target="Hail Eris!")
    assert table.player.goals == ("Criminal Overlords", *drawn)


@covers("UFOs")
def test_the_ufos_hold_no_goal_twice():
    table = Table(illuminati="UFOs", goals=["Hail Eris!"], start="flip", plot_deck=["Hail Eris!"])
    assert table.zone("Hail Eris! #2") == "discards"


@covers("UFOs")
def test_any_one_goal_card_wins_for_the_ufos():
    goals = ["Hail Eris!", "Criminal Overlords", "The Corporate Masters"]
    table = Table("CFL-AIO", illuminati="UFOs", goals=goals, basic_goal=3)
    assert wins(table)
    assert table.last("game_ended")["card"] == "The Corporate Masters"
