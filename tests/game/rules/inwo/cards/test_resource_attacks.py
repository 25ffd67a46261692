"""Resources that add to an attack, forbid one, or change its roll."""

import pytest

from tests.support.inwo import PLAIN, Table, covers

LIBRARY, NESSIE = "The Library at Alexandria", "Loch Ness Monster"
HAMMER, SPEAR, SATELLITE = "Hammer of Thor", "Spear of Longinus", "Weather Satellite"
FEATHER, BRAIN, BOOK = "Angel's Feather", "The Tyrant's Brain", "Necronomicon"
CTHULHU = "Servants of Cthulhu"


@covers()
@pytest.mark.parametrize(
    ("card", "target", "kind", "strength"),
    [
        ("Bigfoot", "Druids", "control", 10 + 3 - 4),
        ("Bigfoot", "Druids", "destroy", 10 - 2),
        (LIBRARY, "Druids", "control", 10 + 5 - 4),
        (LIBRARY, "Video Games", "control", 10 + 5 - 3),
        (LIBRARY, "Dinosaur Park", "control", 10 + 5 - 3),
        (LIBRARY, "Silicon Valley", "control", 10 + 5 - 3),
        (LIBRARY, "Druids", "destroy", 10 - 2),
        (LIBRARY, "Dentists", "control", 10 - 2),
        ("Rogue Boomer", "Brazil", "control", 10 + 5 - 3),
        ("Rogue Boomer", "Hawaii", "control", 10 - 2),
    ],
)
def test_a_free_bonus_goes_by_the_target_and_the_kind_of_attack(card, target, kind, strength):
    assert Table(resources=[card], targets=[target]).strength(PLAIN, target, kind) == strength


def attacking(resource, target, kind):
    """England has a token left, so that the attack waits for a decision."""
    table = Table("England*", resources=[resource], targets=[target], dice=[6, 6])
    return table.attack(PLAIN, target, kind)


@covers()
@pytest.mark.parametrize(
    ("card", "target", "kind", "strength"),
    [
        ("Earthquake Projector", "Las Vegas", "destroy", 10 + 2 - 2),
        ("Hallucinations", "The Spare Veep", "destroy", 10 + 3 - 1),
        (NESSIE, "Hawaii", "destroy", 10 + 4 - 1),
        ("Mercenaries", "Dentists", "destroy", 10 + 4 - 1),
        ("Mercenaries", "Dentists", "control", 10 + 1 - 2),
        (SATELLITE, "Las Vegas", "destroy", 10 + 4 - 2),
    ],
)
def test_an_action_adds_to_one_attack(card, target, kind, strength):
    table = attacking(f"{card}*", target, kind).play(card)
    assert (table.needed, table.tokens(card)) == (strength, 0)
    assert table.roll().state.lasting == ()
    assert not attacking(card, target, kind).offered("play", card)


@covers()
@pytest.mark.parametrize(
    ("card", "target", "kind"),
    [
        ("Earthquake Projector", "Las Vegas", "control"),
        ("Earthquake Projector", "Dentists", "destroy"),
        ("Hallucinations", "The Spare Veep", "control"),
        ("Hallucinations", "Dentists", "destroy"),
        (NESSIE, "Las Vegas", "destroy"),
        (NESSIE, "Hawaii", "control"),
        (SATELLITE, "Moonbase", "destroy"),
        (SATELLITE, "Las Vegas", "control"),
        (HAMMER, "Mossad", "destroy"),
        (SPEAR, "Dentists", "control"),
        ("Rogue Boomer", "Dentists", "destroy"),
    ],
)
def test_a_resource_is_not_offered_in_the_wrong_attack(card, target, kind):
    table = attacking(card if card in (SPEAR, "Rogue Boomer") else f"{card}*", target, kind)
    assert table.asked == "attack"
    assert not table.offered("play", card)


@covers("Rogue Boomer")
def test_the_boomer_is_spent_for_ten_against_a_place():
    table = attacking("Rogue Boomer", "Texas", "destroy").play("Rogue Boomer")
    assert (table.needed, table.zone("Rogue Boomer")) == (10 + 10 - 6, "discards")


@covers(HAMMER)
@pytest.mark.parametrize(("leader", "power"), [("Brazil", 3), ("The Mafia", 6)])
def test_the_hammer_adds_two_to_a_government_or_violent_leader(leader, power):
    table = Table(f"{leader}*", resources=[f"{HAMMER}*"], targets=["Video Games"], dice=[6, 6])
    table.attack(leader, "Video Games").play(HAMMER, leader)
    assert (table.needed, table.tokens(HAMMER)) == (power + 2 - 3, 0)
    assert table.roll().power(leader) == power


@covers(SPEAR)
def test_the_spear_adds_one_for_nothing_once_in_each_attack():
    table = Table("England*", resources=[SPEAR], targets=["Dentists", "Druids"], dice=[6, 6])
    table.attack(PLAIN, "Dentists", "destroy").play(SPEAR)
    assert table.needed == 10 + 1 - 1
    assert not table.offered("play", SPEAR)
    assert table.roll().attack("England", "Druids", "destroy").offered("play", SPEAR)


@covers(SPEAR)
def test_n1_9_the_spear_makes_an_attack_magic():
    table = Table(resources=[SPEAR], targets=["Count Dracula"], dice=[1, 1])
    table.attack(PLAIN, "Count Dracula", "destroy").play(SPEAR).roll()
    assert table.zone("Count Dracula") == "kills"


@covers(BRAIN)
def test_the_brain_forbids_taking_control_of_a_peaceful_group():
    table = Table(resources=[BRAIN], targets=["Canada", "Brazil"])
    assert not table.offered("attack", PLAIN, "Canada", "control")
    assert table.offered("attack", PLAIN, "Canada", "destroy")
    assert table.offered("attack", PLAIN, "Brazil", "control")


@covers(BRAIN)
def test_the_brain_also_forbids_seizing_a_peaceful_personality():
    table = Table(resources=[BRAIN, "Immortality Serum"], targets=["Bjorne"])
    assert not table.offered("play", "Immortality Serum")


def canada_rolls(leader, kind, dice):
    table = Table("Canada*", resources=[f"{FEATHER} > Canada"], targets=["Hollywood"], dice=dice)
    if kind == "destroy":
        return table.attack(leader, "Hollywood", kind, [PLAIN]).do("done")
    return table.attack(leader, "Hollywood", kind).do("done")


@covers(FEATHER)
@pytest.mark.parametrize(("again", "zone"), [([1, 1], "structure"), ([6, 6], "discards")])
def test_the_feather_rerolls_its_groups_failed_control_once(again, zone):
    table = canada_rolls("Canada", "control", [6, 6, *again]).play(FEATHER)
    assert not table.offered("play", FEATHER)
    assert table.roll().zone("Hollywood") == zone


@covers(FEATHER)
@pytest.mark.parametrize(
    ("leader", "kind", "dice"),
    [(PLAIN, "control", [6, 6]), ("Canada", "destroy", [6, 6]), ("Canada", "control", [1, 1])],
)
def test_the_feather_rerolls_no_other_attack_of_yours(leader, kind, dice):
    table = canada_rolls(leader, kind, dice)
    assert table.named("attack_rolled")
    assert not table.offered("play", FEATHER)


def druids_roll(dice):
    table = Table("Druids*", resources=["Death Mask > Druids"], targets=["Texas"], dice=dice)
    return table.attack(PLAIN, "Texas").do("done")


@covers("Death Mask")
def test_the_death_mask_lets_its_group_aid_after_the_roll():
    table = druids_roll([2, 3]).do("aid", "Druids")
    assert table.needed == 10 + 1 - 6
    assert (table.roll().zone("Texas"), table.tokens("Druids")) == ("structure", 0)


@covers("Death Mask")
def test_n10_14_no_other_group_joins_after_the_roll():
    masked = ["Death Mask > Druids"]
    table = Table("Druids*", "England*", resources=masked, targets=["Texas"], dice=[2, 3])
    table.attack(PLAIN, "Texas").do("done")
    assert table.offered("aid", "Druids")
    assert not table.offered("aid", "England")


def mafia_reads(dice, leader="The Mafia", **keys):
    table = Table(
        "The Mafia*", resources=[f"{BOOK} > The Mafia"], targets=["Dentists"], dice=dice, **keys
    )
    return table.attack(leader, "Dentists").roll()


@covers(BOOK)
@pytest.mark.parametrize("dice", [[5, 6], [6, 6]])
def test_the_necronomicon_devours_a_reader_that_rolls_eleven_or_twelve(dice):
    table = mafia_reads(dice)
    assert (table.zone("The Mafia"), table.zone(BOOK)) == ("dead", "resources")
    assert table.state.links == {}


@covers(BOOK)
@pytest.mark.parametrize(("leader", "dice"), [("The Mafia", [5, 5]), (PLAIN, [6, 6])])
def test_the_necronomicon_spares_its_reader_on_any_other_roll(leader, dice):
    assert mafia_reads(dice, leader).state.links == {BOOK: "The Mafia"}


@covers(BOOK)
def test_cthulhu_has_the_credit_for_the_necronomicons_victim():
    assert mafia_reads([6, 6], illuminati=CTHULHU).standing[CTHULHU]["destroyed"] == (1, 8)


@covers("The Bronze Head")
@pytest.mark.parametrize(("kind", "zone"), [("control", "waiting"), ("destroy", "discards")])
def test_l2_8d_the_bronze_head_keeps_a_group_that_you_fail_to_control(kind, zone):
    assert attacking("The Bronze Head", "Dentists", kind).roll().zone("Dentists") == zone
