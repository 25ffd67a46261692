"""Resources that change figures or alignments, or give tokens."""

import pytest

from tests.support.inwo import PLAIN, Table, covers

KELLS, MACHINE, CHIP = "Book of Kells", "Perpetual Motion Machine", "Clipper Chip"
LASERS, STUDIES = "Orbital Mind Control Lasers", "Center for Weird Studies"


def powers(table, card):
    return table.power(card), table.global_power(card)


@covers()
@pytest.mark.parametrize(("card", "bonus"), [(KELLS, 1), ("Hidden City", 2), ("Midas Mill", 2)])
def test_a_resource_strengthens_the_illuminati(card, bonus):
    table = Table("England", resources=[card])
    assert powers(table, PLAIN) == (10 + bonus, 10 + bonus)
    assert powers(table, "England") == (2, 2)


@covers()
@pytest.mark.parametrize(("card", "host"), [(KELLS, "Druids"), ("Midas Mill", "Texas")])
def test_a_link_takes_the_bonus_from_the_illuminati(card, host):
    assert powers(Table(host, resources=[card]).do("link", card, host), PLAIN) == (10, 10)


@covers("Midas Mill")
def test_the_mill_makes_all_of_a_groups_power_global():
    table = Table("Texas", resources=["Midas Mill > Texas", "Cyborg Soldiers > Texas"])
    assert powers(table, "Texas") == (6 * 2, 6 * 2)


@covers()
@pytest.mark.parametrize(
    ("card", "hosts"),
    [
        ("Angel's Feather", {"Japan"}),
        (KELLS, {"Druids"}),
        ("Cyborg Soldiers", {"Mossad"}),
        ("Death Mask", {"Druids"}),
        ("Eliza", {"Japan"}),
        ("Flying Saucer", {"The Spare Veep"}),
        ("Midas Mill", {"Japan"}),
        ("Necronomicon", {"Mossad", "Druids"}),
        (MACHINE, {PLAIN, "Japan", "Druids", "Mossad", "The Spare Veep"}),
    ],
)
def test_n7_2_a_resource_links_to_its_own_kind_of_group(card, hosts):
    table = Table("Japan", "Druids", "Mossad", "The Spare Veep", resources=[card])
    assert {c.target for c in table.decision.offers("link") if c.card == card} == hosts


@covers()
@pytest.mark.parametrize("card", ["Cyborg Soldiers", "Necronomicon"])
def test_n9_4_a_link_doubles_power_but_not_global_power(card):
    table = Table("C.I.A.", "Mossad", resources=[f"{card} > C.I.A."])
    assert (powers(table, "C.I.A."), table.power("Mossad")) == ((6 * 2, 4), 2)


@covers("Cyborg Soldiers", "Necronomicon", CHIP)
def test_n9_2_one_multiplier_applies_and_then_the_additions():
    table = Table("Texas", resources=["Cyborg Soldiers > Texas", "Necronomicon > Texas", CHIP])
    assert table.power("Texas") == 6 * 2 + 2


@covers(CHIP)
def test_the_chip_strengthens_your_government_groups():
    table = Table("Brazil", "Hawaii", resources=[CHIP], targets=["France"])
    assert [table.power(card) for card in ("Brazil", "Hawaii", "France")] == [3 + 2, 1, 3]


@covers(CHIP)
def test_the_chip_goes_with_your_last_government_group():
    table = Table("Brazil", resources=[CHIP], dice=[1, 1])
    assert table.zone(CHIP) == "resources"
    assert table.attack(PLAIN, "Brazil", "destroy").roll().zone(CHIP) == "discards"


@covers(CHIP)
def test_a_player_has_one_chip():
    assert Table("Brazil", resources=[CHIP], targets=[CHIP]).zone(f"{CHIP} #2") == "discards"


@covers("Principia Discordia")
def test_the_principia_adds_resistance_for_each_weird_group():
    table = Table(
        "Tabloids", "Hackers", "Dentists", resources=["Principia Discordia"], targets=["Trekkies"]
    )
    cards = ("Tabloids", "Hackers", "Dentists", "Trekkies")
    assert [table.resistance(card) for card in cards] == [3 + 2, 4 + 2, 2, 4]


@covers(LASERS)
@pytest.mark.parametrize(
    ("option", "alignments"),
    [
        ("add Weird", {"Violent", "Government", "Weird"}),
        ("remove Violent", {"Government"}),
        ("flip Violent", {"Peaceful", "Government"}),
    ],
)
def test_the_lasers_change_one_alignment_for_the_turn(option, alignments):
    table = Table("Mossad", resources=[f"{LASERS}*"]).play(LASERS, "Mossad", option=option)
    assert (table.alignments("Mossad"), table.tokens(LASERS)) == (alignments, 0)
    assert table.next_turn().alignments("Mossad") == {"Violent", "Government"}


@covers(LASERS)
def test_the_lasers_add_no_opposite_and_reach_only_groups_in_play():
    table = Table("Mossad", resources=[f"{LASERS}*"], targets=["Hawaii"]).do("play", LASERS)
    assert table.offered("option", option="add Weird")
    assert not table.offered("option", option="add Peaceful")


@covers("Cyborg Soldiers")
def test_n7_5_a_link_sleeps_while_its_group_is_not_violent():
    table = Table("Texas", resources=[f"{LASERS}*", "Cyborg Soldiers > Texas"])
    assert table.play(LASERS, "Texas", option="remove Violent").power("Texas") == 6
    assert table.next_turn().power("Texas") == 6 * 2


@covers()
@pytest.mark.parametrize(
    ("card", "host"), [(KELLS, "Druids"), ("Eliza", "Japan"), (MACHINE, "Hawaii")]
)
def test_l2_8b_the_linked_group_gets_an_extra_token(card, host):
    table = Table(host, "Dentists", resources=[f"{card} > {host}"], start="turn")
    assert (table.tokens(host), table.tokens("Dentists")) == (1, 0)
    assert table.do("token", host).tokens(host) == 1 + 1
    assert not table.until("turn").offered("link", card)  # N7.4


@covers()
@pytest.mark.parametrize("card", ["Eliza", MACHINE])
def test_the_network_can_have_the_extra_token(card):
    table = Table(
        illuminati="The Network", tokens=0, resources=[f"{card} > The Network"], start="turn"
    )
    assert table.tokens("The Network") == 1 + 1


@covers("Weather Satellite")
def test_l2_1_the_satellite_gets_an_extra_token_and_holds_two():
    table = Table("Dentists", resources=["Weather Satellite"], start="turn")
    assert table.do("token", "Weather Satellite").tokens("Weather Satellite") == 1 + 1


@covers(KELLS)
def test_the_reader_of_the_book_of_kells_cannot_attack_to_destroy():
    table = Table("Druids", resources=[f"{KELLS} > Druids"], start="turn", target_deck=["Hawaii"])
    table.until("turn")
    assert not table.offered("attack", "Druids", "Hawaii", "destroy")
    assert table.offered("attack", "Druids", "Hawaii", "control")
    assert table.offered("attack", PLAIN, "Hawaii", "destroy")


@covers("Eliza")
@pytest.mark.parametrize(
    ("japan", "leader", "aid", "dice", "zone"),
    [
        ("Japan*", "Japan", [], [5, 6], "discards"),
        ("Japan*", PLAIN, ["Japan"], [6, 6], "discards"),
        ("Japan*", "Japan", [], [5, 5], "resources"),
        ("Japan**", "Japan", [], [6, 6], "resources"),
        ("Japan", PLAIN, [], [6, 6], "resources"),
    ],
)
def test_eliza_crashes_when_the_last_token_rolls_eleven_or_twelve(japan, leader, aid, dice, zone):
    table = Table(japan, resources=["Eliza > Japan"], targets=["Dentists"], dice=dice)
    assert table.attack(leader, "Dentists", aid=aid).roll().zone("Eliza") == zone


@covers("Eliza")
def test_a_group_has_one_eliza():
    table = Table("Japan", "Finland", resources=["Eliza > Japan", "Eliza"])
    assert table.offered("link", "Eliza #2", "Finland")
    assert not table.offered("link", "Eliza #2", "Japan")


def after_an_attack(**keys):
    resources = [STUDIES, "Mercenaries*"]
    table = Table("Texas*", "Hawaii", resources=resources, targets=["MI-5"], dice=[6, 6], **keys)
    return table.attack("Texas", "MI-5", aid=[PLAIN]).play("Mercenaries").roll()


@covers(STUDIES)
@pytest.mark.parametrize("spent", ["Texas", PLAIN, "Mercenaries"])
def test_weird_studies_trades_a_plot_for_a_spent_token_once_a_turn(spent):
    table = after_an_attack(plots=["Slush Fund", "Hoax"]).play(STUDIES, spent, pay="Slush Fund")
    assert (table.tokens(spent), table.player.plots) == (1, ("Hoax",))
    assert not table.offered("play", STUDIES)


@covers(STUDIES)
def test_weird_studies_gives_nothing_to_a_card_that_has_not_acted():
    assert not Table("Texas", resources=[STUDIES], plots=["Slush Fund"]).offered("play", STUDIES)
