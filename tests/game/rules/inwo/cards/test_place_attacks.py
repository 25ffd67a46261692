"""Places that strengthen attacks, change figures, or let a Group join in."""

import pytest

from tests.support.inwo import PLAIN, Table, covers

CDC, GNOMES = "Center for Disease Control", "Gnomes of Zurich"


@covers()
@pytest.mark.parametrize(
    ("card", "leader", "target", "kind", "strength"),
    [
        ("Canada", "Canada", "Druids", "control", 3 + 10 - 4),
        ("Canada", "Canada", "Druids", "destroy", 3 - 2),
        ("Canada", PLAIN, "Druids", "control", 10 - 4),
        ("Canada", "Canada", "Dentists", "control", 3 - 2),
        (CDC, CDC, "Silicon Valley", "destroy", 1 + 15 - 3),
        (CDC, CDC, "Dentists", "destroy", 1 - 1),
        (CDC, PLAIN, "Silicon Valley", "destroy", 10 - 3),
        ("Finland", PLAIN, "Video Games", "control", 10 + 2 - 3),
        ("Finland", "Finland", "Video Games", "control", 2 + 6 - 3),
        ("Finland", "Finland", "Video Games", "destroy", 2 - 2),
        ("Germany", PLAIN, "Dinosaur Park", "control", 10 + 2 - 3),
        ("Germany", PLAIN, "Dinosaur Park", "destroy", 10 - 1),
        ("Israel", PLAIN, "Mossad", "control", 10 + 8 - 7),
        ("Israel", PLAIN, "MI-5", "control", 10 - 5),
        ("Japan", "Japan", "Video Games", "control", 6 + 6 - 3),
        ("Japan", "Japan", "Dinosaur Park", "control", 6 + 6 - 4 - 3),
        ("Japan", "Japan", "Silicon Valley", "control", 6 + 6 - 3),
        ("Japan", PLAIN, "Video Games", "control", 10 - 3),
        ("Moonbase", PLAIN, "NASA", "control", 10 + 4 - 4),
        ("Moonbase", PLAIN, "NASA", "destroy", 10 + 4 - 2),
        ("Moonbase", PLAIN, "Dentists", "control", 10 - 2),
        ("Russia", PLAIN, "The Eternal Comandante", "control", 10 + 2 - 6),
        ("Russia", "Russia", "The Eternal Comandante", "control", 4 + 4 + 4 - 6),
        ("Russia", "Russia", "The Eternal Comandante", "destroy", 4 + 2 - 4 - 1),
        ("Silicon Valley", PLAIN, "Video Games", "control", 10 + 4 - 3),
        ("Silicon Valley", PLAIN, "Video Games", "destroy", 10 - 2),
    ],
)
def test_n10_11_a_bonus_goes_by_leader_target_and_kind(card, leader, target, kind, strength):
    assert Table(f"{card}*", targets=[target]).strength(leader, target, kind) == strength


@covers("Russia")
def test_russia_is_easier_for_a_communist_leader_to_control():
    table = Table("China*", "Brazil*", targets=["Russia"])
    assert table.strength("China", "Russia") == 4 + 4 + 4 - 5
    assert table.strength("China", "Russia", "destroy") == 4 - 4 - 4
    assert table.strength("Brazil", "Russia") == 3 + 4 - 5


@covers("Switzerland")
def test_the_gnomes_take_switzerland_easily_and_never_destroy_it():
    table = Table("Democrats*", illuminati=GNOMES, targets=["Switzerland"])
    assert table.strength(GNOMES, "Switzerland") == 9 + 15 - 6
    assert table.strength("Democrats", "Switzerland") == 6 - 4 - 6
    assert not table.offered("attack", GNOMES, "Switzerland", "destroy")


@covers("Switzerland")
def test_another_illuminati_treats_switzerland_as_any_group():
    table = Table(targets=["Switzerland"])
    assert table.strength(PLAIN, "Switzerland") == 10 - 6
    assert table.strength(PLAIN, "Switzerland", "destroy") == 10 - 1


@covers(CDC)
@pytest.mark.parametrize(
    ("target", "dice", "zone"),
    [("Hawaii", [6, 6], "dead"), ("Hawaii", [1, 1], "structure"), ("Mossad", [6, 6], "structure")],
)
def test_disease_control_is_lost_if_it_fails_to_destroy_a_place(target, dice, zone):
    table = Table(f"{CDC}*", targets=[target], dice=dice)
    assert table.attack(CDC, target, "destroy").roll().zone(CDC) == zone


@covers("California")
def test_california_strengthens_your_media_groups():
    table = Table("California", "Tabloids", "Dentists", targets=["Glossy Magazines"])
    assert (table.power("Tabloids"), table.global_power("Tabloids")) == (2 + 1, 2)
    assert (table.power("Dentists"), table.power("Glossy Magazines")) == (1, 2)


@covers("New York")
def test_new_york_strengthens_your_other_criminal_groups():
    table = Table("New York", "I.R.S.", "Dentists")
    assert [table.power(card) for card in ("New York", "I.R.S.", "Dentists")] == [7, 5 + 1, 1]


@covers("Hollywood")
def test_hollywood_grows_with_each_media_personality():
    others = ("Bjorne", "Gordo Remora", "Tabloids", "The Spare Veep > Hollywood")
    table = Table("Hollywood", *others, targets=["Media Sensation"])
    assert (table.power("Hollywood"), table.global_power("Hollywood")) == (3 + 2 * 2, 3 + 2 * 2)


@covers("Dinosaur Park")
@pytest.mark.parametrize(("target", "resistance"), [("Las Vegas", 1), ("Silicon Valley", 3)])
def test_dinosaur_park_and_its_master_aid_against_corporate_and_science(target, resistance):
    table = Table("Fraternal Orders*", "Dinosaur Park* > Fraternal Orders", targets=[target])
    aid = ["Dinosaur Park", "Fraternal Orders"]
    assert table.strength(PLAIN, target, aid=aid) == 10 + 1 + 3 - resistance


@covers("Dinosaur Park")
def test_dinosaur_park_opens_no_other_attack():
    table = Table("Fraternal Orders*", "Dinosaur Park* > Fraternal Orders", targets=["Dentists"])
    assert not table.attack(PLAIN, "Dentists").offered("aid")


@covers("Israel")
def test_israel_aids_with_full_power_whatever_the_alignments():
    table = Table("Israel*", resources=["Cyborg Soldiers > Israel"], targets=["Dentists"])
    assert table.strength(PLAIN, "Dentists", aid=["Israel"]) == 10 + 3 * 2 - 2


@covers("Israel")
def test_n12_4_israel_cannot_oppose_an_instant_attack():
    table = Table("Israel*", "Las Vegas", start="flip", plot_deck=["Volcano"], dice=[6, 6])
    table.do("victim", "Las Vegas")
    assert not table.offered("oppose")
    assert table.last("attack_rolled")["needed"] == 18 - 2 - 10


@covers("Germany")
def test_germany_spends_several_tokens_on_one_aid():
    table = Table("Germany**", targets=["MI-5"])
    assert table.strength(PLAIN, "MI-5", aid=["Germany", "Germany"]) == 10 + 4 + 4 - 5


@covers("Germany")
def test_germany_leads_with_several_tokens_whatever_the_alignments():
    table = Table("Germany***", targets=["Dentists"])
    assert table.strength("Germany", "Dentists", aid=["Germany"] * 2) == 4 + 4 + 4 - 2
    assert not table.attack(PLAIN, "Dentists").offered("aid", "Germany")
