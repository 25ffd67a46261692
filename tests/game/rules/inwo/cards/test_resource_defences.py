"""Resources that defend, cancel an action, or avenge."""

import pytest

from tests.support.inwo import PLAIN, Table, covers

VEEP, ARK, GRAIL = "The Spare Veep", "Ark of the Covenant", "The Holy Grail"
HAMMER, SATELLITE, SERUM = "Hammer of Thor", "Weather Satellite", "Immortality Serum"
FEATHER, CITY = "Angel's Feather", "Hidden City"


def struck(plot, *groups, **keys):
    return Table(*groups, start="flip", plot_deck=[plot], **keys)


@covers()
@pytest.mark.parametrize(
    ("card", "twin", "other"),
    [
        ("Bigfoot", "Tabloids", "Hawaii"),
        ("Hallucinations", VEEP, "Hawaii"),
        ("Loch Ness Monster", "Hawaii", "Las Vegas"),
    ],
)
def test_n17_10_an_action_cancels_the_attack_of_one_kind_of_copy(card, twin, other):
    table = Table(twin, resources=[f"{card}*"], targets=[twin], dice=[1, 1]).do("face").play(card)
    assert (table.zone(twin), table.zone(f"{twin} #2")) == ("structure", "discards")
    assert (table.tokens(card), table.state.attack) == (0, None)
    table = Table(other, resources=[f"{card}*"], targets=[other]).do("face")
    assert not table.offered("play", card)


@covers("Xanadu")
def test_xanadu_takes_the_ten_from_a_copy():
    table = Table("Texas", resources=["Xanadu"], targets=["Texas"]).do("face")
    assert table.needed == 6 + 3 * 4 - 6 - 10


@covers("Clipper Chip")
@pytest.mark.parametrize(("twin", "zone"), [("Phone Phreaks", "structure"), ("Hawaii", "discards")])
def test_the_clipper_chip_keeps_the_phone_phreaks_out(twin, zone):
    table = Table("Brazil", twin, resources=["Clipper Chip"], targets=[twin], dice=[1, 1])
    assert table.do("face").roll().zone(twin) == zone


@covers(FEATHER)
def test_the_feather_rerolls_a_successful_attack_on_any_peaceful_group_of_yours():
    keys = {"resources": [f"{FEATHER} > Canada"], "dice": [1, 1, 6, 6]}
    table = Table("Canada", "Supreme Court", targets=["Supreme Court"], **keys)
    table.do("face").do("done").play(FEATHER).roll()
    assert table.zone("Supreme Court") == "structure"
    table = Table("Canada", "Hawaii", targets=["Hawaii"], **keys).do("face").do("done")
    assert table.zone("Hawaii") == "discards"


@covers(HAMMER)
def test_the_hammer_helps_a_government_group_resist_destruction():
    table = struck("Epidemic", "Brazil", resources=[f"{HAMMER}*"]).play(HAMMER)
    assert (table.needed, table.tokens(HAMMER)) == (14 - 3 - 10 - 2, 0)


@covers(HAMMER)
def test_the_hammer_is_no_defence_against_control_or_an_instant_attack():
    table = Table("Brazil", resources=[f"{HAMMER}*"], targets=["Brazil"]).do("face")
    assert not table.offered("play", HAMMER)
    assert not struck("Earthquake", "Brazil", resources=[f"{HAMMER}*"]).offered("play", HAMMER)


@covers(SATELLITE)
@pytest.mark.parametrize(
    ("plot", "strength"),
    [
        ("Hurricane", 20 - 1 - 5 - 4),
        ("Tornado", 12 - 1 - 5 - 4),
        ("Rain of Frogs", 10 - 1 - 5 - 4),
        ("Volcano", 18 - 1 - 5 - 2),
    ],
)
def test_the_satellite_weakens_a_disaster_once(plot, strength):
    table = struck(plot, "MI-5", "Hawaii > MI-5", resources=[f"{SATELLITE}**"]).play(SATELLITE)
    (outcome,) = table.named("attack_rolled") + table.named("attack_hopeless")
    assert (outcome["needed"], table.tokens(SATELLITE)) == (strength, 2 - 1)


@covers(SATELLITE)
def test_the_satellite_is_no_help_in_space():
    table = struck("Meteor Strike", "Moonbase", resources=[f"{SATELLITE}*"])
    assert table.last("attack_rolled")["needed"] == 16 - 3 - 10


@covers(SATELLITE)
def test_the_satellite_shelters_the_hidden_city_as_a_place():
    table = struck("Volcano", resources=[CITY, f"{SATELLITE}*"]).play(SATELLITE)
    assert table.last("attack_rolled")["needed"] == 18 - 10 - 2


@covers("Flying Saucer")
def test_the_saucer_guards_its_personality_against_death_but_not_control():
    saucer = {"resources": [f"Flying Saucer > {VEEP}"]}
    assert struck("Sniper", VEEP, **saucer).last("attack_declared")["needed"] == 10 - 1 - 10 - 10
    assert Table(VEEP, **saucer).strength(PLAIN, VEEP, "destroy") == 10 - 1 - 10
    assert Table(VEEP, targets=[VEEP], **saucer).do("face").needed == 1 + 10 + 8 - 1 - 10


@covers(GRAIL)
@pytest.mark.parametrize(("victim", "result"), [("Hawaii", "failed"), ("Las Vegas", "destroyed")])
def test_the_grail_saves_one_place_from_a_disaster(victim, result):
    table = Table("Hawaii", "Las Vegas", resources=[GRAIL], plot_deck=["Volcano"], dice=[1, 1])
    table.play(GRAIL, "Hawaii").next_turn().until("victim").do("victim", victim)
    assert table.last("attack_resolved")["result"] == result
    assert not table.offered("play", GRAIL)


@covers(GRAIL)
def test_the_grail_is_discarded_with_a_place_that_a_copy_takes():
    table = Table("Hawaii", resources=[GRAIL], targets=["Hawaii"], dice=[1, 1])
    table.play(GRAIL, "Hawaii").do("face").roll()
    assert (table.zone("Hawaii"), table.zone(GRAIL)) == ("discards", "discards")


def immortal(seized, **keys):
    """The Veep at depth 2, where a Sniper's strength is 10 - 1 - 5."""
    if not seized:
        table = Table("MI-5", f"{VEEP} > MI-5", resources=[SERUM], **keys)
        return table.play(SERUM, VEEP)
    table = Table("MI-5", resources=[SERUM], targets=[VEEP], **keys).play(SERUM, VEEP)
    return table.do("place", VEEP, "MI-5")


@covers(SERUM)
@pytest.mark.parametrize("seized", [False, True])
def test_the_serums_personality_is_never_killed(seized):
    table = immortal(seized, plot_deck=["Sniper"], dice=[1, 1]).next_turn().until("turn")
    assert (table.last("attack_resolved")["result"], table.zone(VEEP)) == ("failed", "structure")


@covers(SERUM)
@pytest.mark.parametrize("seized", [False, True])
def test_the_serums_personality_has_five_against_destruction(seized):
    assert immortal(seized).strength(PLAIN, VEEP, "destroy") == 10 - 1 - 5


@covers(SERUM)
def test_the_serum_is_used_once():
    table = Table(VEEP, "Bjorne", resources=[SERUM], target_deck=["Gordo Remora", "Hawaii"])
    table.play(SERUM, VEEP)
    assert not table.offered("play", SERUM)
    assert not table.next_turn().until("turn").offered("play", SERUM)


@covers(CITY)
@pytest.mark.parametrize(("dice", "zone"), [([1, 1], "dead"), ([4, 4], "resources")])
def test_the_hidden_city_can_be_destroyed_but_not_devastated(dice, zone):
    table = struck("Volcano", resources=[CITY], dice=dice)
    assert table.last("attack_rolled")["needed"] == 18 - 10
    assert (table.zone(CITY), table.state.devastated) == (zone, ())


@covers(CITY)
def test_the_hidden_city_is_not_coastal():
    assert struck("Tidal Wave", resources=[CITY]).named("attack_declared") == []


@covers(CITY)
def test_n16_4_a_destroyed_hidden_city_can_be_replaced():
    assert Table(destroyed=[CITY], targets=[CITY]).offered("take")
    assert Table(resources=[CITY], targets=[CITY]).zone(f"{CITY} #2") == "discards"


@covers(ARK)
@pytest.mark.parametrize(
    ("named", "zone"),
    [(["Hawaii"], "kills"), (["Dentists"], "structure"), (["Hawaii", "Dentists"], "structure")],
)
def test_the_ark_destroys_the_destroyer_of_the_group_last_named(named, zone):
    table = Table("Texas*", "Hawaii", "Dentists", resources=[ARK], dice=[1, 1])
    for group in named:
        table.play(ARK, group)
    table.attack("Texas", "Hawaii", "destroy").roll()
    assert (table.zone("Hawaii"), table.zone("Texas")) == ("kills", zone)


def test_the_ark_costs_an_illuminati_destroyer_a_group():
    table = Table("Hawaii", "Dentists", resources=[ARK], dice=[1, 1]).play(ARK, "Hawaii")
    table.attack(PLAIN, "Hawaii", "destroy").roll().until("turn")
    assert (table.zone("Hawaii"), table.zone("Dentists")) == ("kills", "kills")
