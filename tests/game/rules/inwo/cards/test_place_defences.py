"""Places that defend themselves or others, or relieve a Disaster."""

import pytest

from tests.support.inwo import PLAIN, Table, covers

CDC, VEEP = "Center for Disease Control", "The Spare Veep"


def struck(plot, *groups, **keys):
    return Table(*groups, start="flip", plot_deck=[plot], **keys)


@covers("China")
def test_china_resists_destruction_but_not_control():
    table = Table(targets=["China"])
    assert table.strength(PLAIN, "China", "destroy") == 10 - 4 - 20
    assert table.strength(PLAIN, "China") == 10 - 4


@covers("China")
def test_china_resists_a_disaster():
    table = struck("Tidal Wave", "China")
    assert table.last("attack_declared")["needed"] == 20 - 4 - 10 - 20


@covers()
@pytest.mark.parametrize(
    ("card", "twin", "strength"),
    [
        ("France", "Democrats", 6 + 10 + 4 - 4 - 10 - 3),
        ("France", "Republicans", 5 + 10 + 4 - 4 - 10),
        ("Italy", "Parade Organizers", 2 + 10 + 4 - 3 - 10 - 3),
        ("Italy", "Democrats", 6 + 10 + 4 - 4 - 10),
    ],
)
def test_a_patron_defends_its_kind_without_a_token(card, twin, strength):
    assert Table(card, twin, targets=[twin]).do("face").needed == strength


@covers("France")
def test_france_defends_with_its_present_power():
    table = Table("France", "Democrats", resources=["Clipper Chip"], targets=["Democrats"])
    assert table.do("face").needed == 6 + 10 + 4 - 4 - 10 - (3 + 2)


@covers("France")
def test_n12_3_france_is_no_help_against_an_assassination():
    table = struck("Sniper", "France", "Gordo Remora")
    assert table.last("attack_declared")["needed"] == 10 - 1 - 10


@covers()
@pytest.mark.parametrize(
    ("card", "plot", "hit"),
    [
        ("The Great Pyramid", "Tornado", False),
        ("The Great Pyramid", "Volcano", True),
        ("Moonbase", "Volcano", False),
        ("Moonbase", "Nuclear Accident", False),
        ("Moonbase", "Epidemic", False),
        ("Moonbase", "Earthquake", True),
        ("Moonbase", "Meteor Strike", True),
        ("Orbit One", "Earthquake", False),
        ("Orbit One", "Nuclear Accident", True),
        ("Orbit One", "Meteor Strike", True),
        ("Stonehenge", "Plague of Demons", False),
        ("Stonehenge", "Volcano", True),
    ],
)
def test_l2_3c_a_disaster_passes_over_a_place_that_is_immune(card, plot, hit):
    assert bool(struck(plot, card).named("attack_declared")) == hit


@covers("Stonehenge")
@pytest.mark.parametrize(("plot", "hit"), [("Withering Curse", False), ("Sniper", True)])
def test_stonehenge_shields_the_whole_structure_from_magic_plots(plot, hit):
    assert bool(struck(plot, "Stonehenge", VEEP).named("attack_declared")) == hit


@covers("Stonehenge")
def test_n15_6_stonehenge_shields_a_resource_too():
    table = struck("Plague of Demons", "Stonehenge", resources=["Hidden City"])
    assert (table.zone("Plague of Demons"), table.named("attack_declared")) == ("discards", [])


@covers()
@pytest.mark.parametrize(
    ("card", "twin", "zone"),
    [
        ("Stonehenge", "W.I.T.C.H.", "structure"),
        ("Stonehenge", "Hawaii", "discards"),
        ("Vatican City", "Supreme Court", "structure"),
        ("Vatican City", "Hawaii", "discards"),
    ],
)
def test_n15_5_a_copy_cannot_attack_a_structure_that_is_immune_to_it(card, twin, zone):
    table = Table(card, twin, targets=[twin], dice=[1, 1])
    assert table.do("face").roll().zone(twin) == zone


@covers("Vatican City")
def test_the_vaticans_immunity_is_off_while_it_is_a_target():
    table = Table("Supreme Court*", targets=["Vatican City"])
    assert table.strength("Supreme Court", "Vatican City") == 3 + 4 - 6


def moon_dweller(plot, **keys):
    table = Table("Moonbase", VEEP, plot_deck=[plot], **keys)
    return table.play("Moonbase", VEEP).next_turn().until("turn")


@covers("Moonbase")
def test_moonbase_guards_a_linked_personality_against_assassination():
    assert moon_dweller("Sniper").last("attack_declared")["needed"] == 10 - 1 - 10 - 6


@covers("Moonbase")
def test_a_linked_personality_is_killed_with_moonbase():
    table = Table("Moonbase", VEEP, "Bjorne", dice=[1, 1]).play("Moonbase", VEEP)
    table.attack(PLAIN, "Moonbase", "destroy").roll()
    assert {each.card: each.killed for each in table.state.fallen} == {
        "Moonbase": False,
        VEEP: True,
    }


@covers(CDC)
def test_disease_control_relieves_a_place_for_its_action():
    table = Table(f"{CDC}*", {"name": "Japan", "devastated": True}).play(CDC, "Japan")
    assert (table.state.devastated, table.tokens(CDC), table.tokens("Japan")) == ((), 0, 0)


@covers(CDC)
def test_disease_control_needs_a_token_and_a_devastated_place():
    assert not Table(CDC, {"name": "Japan", "devastated": True}).offered("play", CDC)
    assert not Table(f"{CDC}*", "Japan").offered("play", CDC)
