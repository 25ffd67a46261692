"""The expansions' New World Orders that change figures, and their Goals."""

import pytest

from game.bots.inwo.rivals.goal_distance import GoalDistance
from game.rules.inwo.state_parts import Attack
from tests.support.inwo import BLANK_TARGET, PLAIN, Table, covers
from tests.support.inwo_rivals import Rivals, seat

SCIENCE = ["Clone Arrangers", "Phone Company", "Nuclear Power Companies", "Silicon Valley"]
GREEN = ["The Green Party", "Canada", "California", "EPA", "Joggers", "Eco-Guerrillas"]
CORPORATE = ["Wall Street", "Cable TV", "Hawaii", "Las Vegas", "Junk Mail", "Liquor Companies"]
CHURCH = ["Vatican City", "Pulpit Lobby", "TV Preachers", "False Prophets", "Rhinestone Church"]
HUGE = ["Brazil", "China", "Canada", "France", "England"]
TERROR = "Science Cannot Remove the Terror of the Gods!"


def main_phase(*groups, **keys):
    """Groups beyond the Illuminati's four hang from the first of them."""
    below = [f"{each} > {master}" for each, master in zip(groups[4:], groups, strict=False)]
    targets = [*keys.pop("targets", ()), BLANK_TARGET]
    return Table(*groups[:4], *below, targets=targets, **keys)


def is_met(table, card):
    return all(have >= need for have, need in table.standing[card].values())


@covers()
@pytest.mark.parametrize(
    ("card", "powers"),
    [
        ("End of the World", {"Pulpit Lobby": 5, "Hackers": 5, "TV Preachers": 6, "Japan": 4}),
        ("End of the World", {"Wall Street": 2, "Democrats": 6}),
        ("Global Warming", {"Japan": 4, "Finland": 1, "Pentagon": 6, "Joggers": 3}),
        ("Global Warming", {"Hawaii": 1, "Canada": 3}),
        ("Visualize Whirled Peas", {"Libertarians": 3, "Hackers": 3}),
    ],
)
def test_n18_1_an_order_changes_power(card, powers):
    table = main_phase(*powers, orders=[card])
    assert {group: table.power(group) for group in powers} == powers


@covers("Global Warming")
def test_global_warming_brings_the_coast_to_all_but_space():
    table = main_phase("Pentagon", "Orbit One", orders=["Global Warming"])
    assert ["Coastal" in table.traits(each) for each in ("Pentagon", "Orbit One")] == [True, False]


@covers("Visualize Whirled Peas")
def test_under_whirled_peas_fanatics_match():
    table = main_phase(
        "Hackers*", "Trekkies*", targets=["Libertarians"], orders=["Visualize Whirled Peas"]
    )
    assert table.strength("Hackers", "Libertarians", aid=["Trekkies"]) == 3 + 4 + 1 - 4


@covers("Watermelons")
def test_watermelons_join_green_and_communist_everywhere():
    table = main_phase("Joggers", "China", orders=["Watermelons"])
    assert table.traits("Joggers") & table.traits("China") >= {"Green", "Communist"}


@covers("Watermelons")
def test_n18_2_watermelons_on_one_group_are_no_order():
    own = seat("Joggers", "China", "Big Media*", plots=["Watermelons", "Energy Crisis"])
    own["plots"].append("Blood, Toil, Tears and Sweat")
    table = Rivals(own, seat("Texas"), orders=["Fear and Loathing"])
    table.play("Watermelons", "China", way=2).settle()
    assert "Fear and Loathing" in table.state.table
    table.play("Energy Crisis").settle().play("Blood, Toil, Tears and Sweat").settle().next_turn()
    assert [*table.state.table] == ["Watermelons"]
    assert ("Green" in table.traits("China"), "Communist" in table.traits("Joggers")) == (
        True,
        False,
    )


@covers("Earth First")
@pytest.mark.parametrize(("kills", "held"), [(2, 6), (6, 1)])
def test_earth_first_pairs_corporate_kills_with_green_groups(kills, held):
    def wins(held):
        table = main_phase(*GREEN[:held], kills=CORPORATE[:kills], goals=["Earth First"])
        return is_met(table, "Earth First")

    assert (wins(held), wins(held - 1)) == (True, False)


@covers(TERROR)
@pytest.mark.parametrize(("kills", "held"), [(2, 5), (3, 4), (4, 3), (5, 2), (6, 1)])
def test_the_terror_of_the_gods_takes_seven_in_all(kills, held):
    victims = ["Local Clenches", "EPA", *SCIENCE][:kills]

    def wins(held):
        return is_met(main_phase(*CHURCH[:held], kills=victims, goals=[TERROR]), TERROR)

    assert (wins(held), wins(held - 1)) == (True, False)


@covers("Brag of the SubGenius")
def test_n21_8_the_brag_counts_strong_subgenii_twice():
    card = "Brag of the SubGenius"
    table = main_phase("Dobbstown", "Connie Dobbs", "Texas", goals=[card])
    assert table.standing[card]["groups"] == (4 + 1, 10)


@covers("Blinded by Science")
def test_science_needs_six_groups_and_thirty_power_of_ones_own():
    card = "Blinded by Science"
    table = Rivals(seat(*SCIENCE, plots=[card]), seat("EPA"))
    assert table.standing[card] == {"power": (6 + 5 + 4 + 3, 30), "held": (4, 6)}


@covers("Population Reduction")
@pytest.mark.parametrize(
    ("illuminati", "huge", "count"),
    [(PLAIN, 1, 2), (PLAIN, 4, 6), ("Servants of Cthulhu", 2, 4)],
)
def test_n21_8_up_to_three_huge_kills_count_twice_and_no_others(illuminati, huge, count):
    card = "Population Reduction"
    table = main_phase(illuminati=illuminati, kills=[*HUGE[:huge], "Hawaii"], goals=[card])
    assert table.standing[card] == {"groups": (1 + count, 10), "victims": (huge, 5)}


@covers("Population Reduction")
@pytest.mark.parametrize(("orders", "kills"), [([], 5), (["World War 3"], 4)])
def test_five_huge_kills_win_without_the_war(orders, kills):
    card = "Population Reduction"
    table = main_phase(HUGE[4], kills=HUGE[:4], goals=[card], orders=orders, dice=[1, 1])
    assert table.attack(PLAIN, HUGE[4], "destroy").roll().standing[card]["victims"] == (kills, 5)


@covers("The Perennial Candidate")
def test_the_candidates_alignments_count_for_no_goal():
    card, candidate = "Let Them Eat Cake!", "The Perennial Candidate"
    table = main_phase(candidate, "Republicans", illuminati="Bermuda Triangle", goals=[card])
    assert table.standing[card]["held"][0] == 1
    assert table.standing["Bermuda Triangle"]["alignments"][0] == 1
    table = main_phase(candidate, dice=[1, 1]).attack(PLAIN, candidate, "destroy").roll()
    assert table.zone(candidate) == "kills"


def test_nor_does_an_alignment_that_the_candidate_gains():
    candidate = "The Perennial Candidate"
    table = main_phase(candidate, illuminati="Bermuda Triangle", plots=["False OverMan"])
    assert "Violent" in table.play("False OverMan").alignments(candidate)
    assert table.standing["Bermuda Triangle"]["alignments"][0] == 0


@pytest.mark.parametrize(
    ("card", "own", "kind", "useful"),
    [
        ("Population Reduction", {"kills": HUGE[1:]}, "destroy", "Brazil"),
        (TERROR, {"kills": [*SCIENCE, "EPA", "Local Clenches"]}, "control", "Pulpit Lobby"),
    ],
)
def test_a_bot_sees_which_attack_would_meet_its_goal(card, own, kind, useful):
    distance = GoalDistance(Rivals(seat(plots=[card], **own), seat(useful, "Hawaii")).state, 0)
    after = [distance.short_after([Attack(kind, 0, each)]) for each in (useful, "Hawaii")]
    assert after[0] <= 0 < after[1]
