"""What a seat's cards do in an attack that is neither by it nor on it, and after a capture."""

import pytest

from tests.support.cards_among_rivals import answer, final_strength, versus
from tests.support.inwo import BLANK_PLOT, PLAIN
from tests.support.inwo_rivals import among, seat

CLOSE = 10


def onlooking(third, target, kind="destroy", **keys):
    return among("Texas", rivals=[seat(target), third], **keys).attack(PLAIN, target, kind).to(2)


@pytest.mark.parametrize(
    ("card", "target", "added"),
    [
        ("A.M.A.", "Center for Disease Control", 3 + 5),
        ("American Autoduel Association", "Urban Gangs", 1 + 4),
        ("The Men in Black", "Urban Gangs", 2 + 4),
    ],
)
def test_a_bonus_for_aiding_goes_with_the_aid(card, target, added):
    table = onlooking(seat(f"{card}*"), target).do("aid", card)
    assert final_strength(table) == 10 + added - 1 - CLOSE


def test_n10_11_a_bonus_for_any_attempt_does_not():
    table = onlooking(seat("Urban Gangs*"), "Boy Sprouts").do("aid", "Urban Gangs")
    assert final_strength(table) == 10 + 1 - 1 - CLOSE


def test_underground_newspapers_draw_for_a_kill_that_they_aided():
    card = "Underground Newspapers"
    table = onlooking(seat(f"{card}*", "Democrats*"), "Hawaii", dice=[1, 1]).do("aid", card)
    assert table.do("aid", "Democrats").reach("draw", 2).do("draw").hand(2) == [BLANK_PLOT]


def test_eliza_crashes_in_an_attack_that_she_aided():
    table = onlooking(seat("Japan*", resources=["Eliza > Japan"]), "Hawaii", dice=[6, 6])
    assert table.do("aid", "Japan").settle().zone("Eliza") == "discards"


def test_n1_9_anybodys_spear_makes_an_attack_magic():
    third = seat("Japan*", resources=["Spear of Longinus"])
    table = (
        onlooking(third, "Count Dracula", dice=[1, 1]).do("aid", "Japan").play("Spear of Longinus")
    )
    assert table.settle().zone("Count Dracula") == "kills"


def test_the_shoe_collector_falls_to_the_credit_of_the_targets_owner():
    card = "The Shoe Collector"
    table = (
        onlooking(seat(f"{card}*", "Japan"), "I.R.S.", "control", dice=[6])
        .do("aid", card)
        .play(card)
    )
    assert [(each.card, each.credit) for each in table.settle().state.fallen] == [(card, 1)]


@pytest.mark.parametrize(
    ("card", "target", "way", "defence"),
    [("Hammer of Thor", "Mossad", 2, 2), ("Weather Satellite", "Italy", 2, 3)],
)
def test_a_resource_adds_two_to_anybodys_defence(card, target, way, defence):
    table = onlooking(seat("Japan", resources=[f"{card}*"]), target).play(card, way=way)
    assert final_strength(table) == 10 - defence - 2 - CLOSE


def test_a_disaster_strikes_a_rivals_hidden_city_as_a_place_of_power_ten():
    rival = seat("Mossad", resources=["Hidden City"])
    table = versus(
        rival, "Hackers", plots=["Volcano"], illuminati="Servants of Cthulhu", dice=[1, 1]
    )
    assert final_strength(table.play("Volcano")) == 18 + 4 - 10
    assert (table.owner("Hidden City"), table.named("draw_finished")) == (-1, [])


def test_the_satellite_adds_to_a_disaster_on_the_hidden_city():
    rival, satellite = seat("Mossad", resources=["Hidden City"]), "Weather Satellite"
    table = versus(rival, "Hackers", plots=["Volcano"], resources=[f"{satellite}*"]).play("Volcano")
    assert final_strength(table.play(satellite, way=3)) == 18 + 4 - 10


def test_n17_9_a_bonus_does_not_outlast_an_attack_that_an_answer_cancels():
    plot = "Revolution!"
    table = versus(seat("Italy", "Supreme Court*"), "Texas*", "Hackers*", plots=[plot])
    table.attack("Texas", "Italy", "destroy").play(plot, pay="Hackers")
    answer(table, 1, "Supreme Court").settle()
    assert table.strength(PLAIN, "Italy", "destroy") == 10 - 3 - CLOSE


@pytest.mark.parametrize("by_plot", [True, False])
def test_a_link_between_two_groups_ends_as_one_is_captured(by_plot):
    own = ("Professional Sports", "Gordo Remora > Professional Sports")
    table = versus(seat("Italy"), *own, plots=["Celebrity Spokesman"], dice=[1, 1])
    if by_plot:
        table.play("Celebrity Spokesman", partner="Professional Sports")
    else:
        table.do("link", "Professional Sports", "Gordo Remora")
    assert table.power("Gordo Remora") == 4
    table.do("end_turn").reach("turn", 1).attack("Bermuda Triangle", "Gordo Remora").settle()
    assert (table.owner("Gordo Remora"), table.power("Gordo Remora")) == (1, 1)
