"""Who may join an attack, what they add to it, and how it is cancelled or its dice changed."""

import pytest

from tests.support.inwo import PLAIN, Table, covers


def facing(twin, *groups, **keys):
    return Table(*groups, targets=[twin], **keys).do("face")


@covers()
@pytest.mark.parametrize(
    ("card", "leader", "target", "kind", "added"),
    [
        ("A.M.A.", "Lawyers", "Silicon Valley", "control", 3 + 5),
        ("A.M.A.", "Phone Company", "Dentists", "destroy", 3 + 5),
        ("A.M.A.", "Lawyers", "Republicans", "control", 3),
        ("American Autoduel Association", "Lawyers", "Urban Gangs", "destroy", 1 + 4),
        ("American Autoduel Association", "Lawyers", "Urban Gangs", "control", 1),
        ("Druids", "Lawyers", "Ninjas", "control", 2),
        ("Druids", "W.I.T.C.H.", "Dentists", "control", 2),
        ("Druids", "Cattle Mutilators", "Templars", "control", 2),
        ("Druids", "Lawyers", "Dentists", "control", 1),
        ("NATO", "Lawyers", "Brazil", "control", 3),
        ("NATO", "Brazil", "Dentists", "destroy", 3),
        ("NATO", "Lawyers", "Dentists", "control", 2),
        ("Junk Mail", "Vampires", "Templars", "destroy", 1),
        ("The Men in Black", "Lawyers", "NASA", "destroy", 2 + 4),
        ("The Men in Black", "Lawyers", "NASA", "control", 2),
        ("Wall Street", "Lawyers", "NASA", "control", 4),
        ("Wall Street", "Lawyers", "Liquor Companies", "destroy", 4),
        ("Comic Books", "Lawyers", "Psychiatrists", "control", 1 + 6),
        ("Comic Books", "Lawyers", "Urban Gangs", "control", 1),
        ("Pollsters", "Democrats", "Republicans", "control", 2 + 4),
        ("Pollsters", "Democrats", "Feminists", "destroy", 2 + 4),
        ("Pollsters", "Democrats", "Feminists", "control", 2),
        ("Torch & Pitchfork Club", "Pentagon", "Goldfish Fanciers", "destroy", 2 * 2 + 6),
        ("Torch & Pitchfork Club", "Lawyers", "Goldfish Fanciers", "destroy", 2 * 2),
        ("Torch & Pitchfork Club", "Pentagon", "Feminists", "destroy", 2),
    ],
)
def test_n10_6_what_a_group_adds_by_aiding(card, leader, target, kind, added):
    table = Table(f"{card}*", f"{leader}*", targets=[target])
    alone = table.strength(leader, target, kind)
    assert table.strength(leader, target, kind, aid=[card]) == alone + added


@covers("Big Media")
def test_big_media_joins_attacks_by_or_on_other_media_with_its_full_power():
    def added(leader, target):
        table = Table(
            "Big Media*", f"{leader}*", targets=[target], orders=["Political Correctness"]
        )
        return table.strength(leader, target, aid=["Big Media"]) - table.strength(leader, target)

    assert added("Lawyers", "Pollsters") == added("Pollsters", "NASA") == 4 + 3
    assert added("Lawyers", "NASA") == 4


@covers()
@pytest.mark.parametrize(
    ("card", "target", "kind"),
    [
        ("A.M.A.", "Dentists", "control"),
        ("American Autoduel Association", "NASA", "destroy"),
        ("Wall Street", "Dentists", "control"),
        ("Druids", "Subliminals", "control"),
    ],
)
def test_a_group_has_no_way_into_attacks_that_its_ability_does_not_name(card, target, kind):
    table = Table(f"{card}*", targets=[target]).attack(PLAIN, target, kind)
    assert table.asked == "attack"
    assert not table.offered("aid", card)


@covers()
@pytest.mark.parametrize(
    ("card", "twin", "taken_off"),
    [
        ("A.M.A.", "Phone Company", 3 + 5),
        ("NATO", "Brazil", 3),
        ("Druids", "Templars", 2),
        ("Junk Mail", "Templars", 1),
        ("Pollsters", "B.A.T.F.", 2 + 2 * 4),
        ("EFF", "Finland", 2 * 2),
        ("EFF", "Democrats", 2),
    ],
)
def test_n10_7_what_a_group_takes_off_by_opposing(card, twin, taken_off):
    table = facing(twin, f"{card}*", twin)
    unopposed = table.needed
    assert table.do("oppose", card).needed == unopposed - taken_off


@covers("EFF")
def test_eff_doubles_the_other_defenders_of_a_computer_group_once_it_joins():
    table = facing("Finland", "EFF*", "Democrats*", "Finland").do("oppose", "Democrats")
    assert table.needed == 2 + 10 + 8 - 5 - 10 - 6
    assert table.do("oppose", "EFF").needed == 2 + 10 + 8 - 5 - 10 - 2 * (6 + 2)


@covers("EFF")
def test_eff_doubles_global_power_spent_on_the_defence_too():
    table = facing("Finland", "EFF*", "Madison Avenue*", "Finland").do("oppose", "EFF")
    assert table.do("oppose", "Madison Avenue").needed == 2 + 10 + 8 - 5 - 10 - 2 * (2 + 3)


@covers("EFF")
def test_eff_doubles_an_illuminati_that_defends_its_own_puppet():
    table = facing("Finland", "EFF*", "Finland").do("oppose", "EFF").do("oppose", PLAIN)
    assert table.needed == 2 + 10 + 8 - 5 - 10 - 2 * (2 + 10)


@covers()
@pytest.mark.parametrize(
    ("card", "target", "kind", "strength"),
    [
        ("Comic Books", "Psychiatrists", "control", 1 + 4 - 0),
        ("Comic Books", "Psychiatrists", "destroy", 1 - 4 - 2),
        ("Torch & Pitchfork Club", "Goldfish Fanciers", "destroy", 2 * 2 + 4 - 1),
        ("Torch & Pitchfork Club", "Goldfish Fanciers", "control", 2 - 4 - 4),
        ("Wall Street", "NASA", "control", 4 + 4 - 4),
        ("Wall Street", "NASA", "destroy", 4 + 4 - 2),
        ("Wall Street", "Liquor Companies", "control", 4 + 4 - 1),
        ("Wall Street", "Liquor Companies", "destroy", 4 + 4 - 3),
        ("Junk Mail", "Templars", "control", 1 + 6 - 6),
        ("Tabloids", "Templars", "control", 2 - 6),
    ],
)
def test_an_ability_changes_the_attack_that_its_card_leads(card, target, kind, strength):
    assert Table(f"{card}*", targets=[target]).strength(card, target, kind) == strength


@covers("Tabloids")
def test_tabloids_open_a_secret_target_to_everyone_but_only_when_they_lead():
    table = Table("Tabloids*", "CFL-AIO*", "Feminists", targets=["Templars"])
    assert table.strength("Tabloids", "Templars", aid=["CFL-AIO"]) == 2 + 6 - 6
    assert table.strength("Tabloids", "Templars", "destroy") == 2 + 3 - 3
    assert not table.attack(PLAIN, "Templars", "destroy").offered("aid", "CFL-AIO")


@covers("Punk Rockers")
def test_punk_rockers_drive_weird_and_liberal_groups_from_a_defence_that_they_join():
    others = ("Punk Rockers* > Democrats", "Hackers*", "Feminists*", "Lawyers*")
    table = facing("Democrats", "Democrats", *others)
    assert table.offered("oppose", "Hackers") and table.offered("oppose", "Feminists")
    table.do("oppose", "Punk Rockers")
    assert not table.offered("oppose", "Hackers") and not table.offered("oppose", "Feminists")
    assert table.offered("oppose", "Lawyers")


@covers()
@pytest.mark.parametrize(
    ("card", "twin"),
    [
        ("Dentists", "Gordo Remora"),
        ("Nuclear Power Companies", "Democrats"),
        ("Savings and Loans", "Liquor Companies"),
        ("Savings and Loans", "NASA"),
        ("Savings and Loans", "Offshore Banks"),
        ("Supreme Court", "NASA"),
    ],
)
def test_n17_10_cancelling_a_copys_action_ends_its_attack(card, twin):
    table = facing(twin, f"{card}*", twin, dice=[1, 1]).play(card, f"{twin} #2")
    assert not table.named("attack_rolled")
    assert (table.zone(twin), table.zone(f"{twin} #2")) == ("structure", "discards")
    assert table.tokens(card) == 0


@covers()
@pytest.mark.parametrize(
    ("card", "twin"),
    [
        ("Dentists", "Democrats"),
        ("Savings and Loans", "Democrats"),
        ("Supreme Court", "Democrats"),
        ("Nuclear Power Companies", "Templars"),
    ],
)
def test_a_cancel_does_not_reach_other_sorts_of_group(card, twin):
    table = facing(twin, f"{card}*", twin)
    assert table.asked == "attack"
    assert not table.offered("play", card)


def rolled(card, leader, target, dice, **keys):
    table = Table(f"{card}*", "Democrats*", targets=[target], dice=dice, **keys)
    return table.attack(leader, target).do("done")


@covers("Fnord Motor Company")
def test_fnord_rerolls_a_failure_for_its_action_and_a_plot():
    card = "Fnord Motor Company"
    table = rolled(card, "Democrats", "Dentists", [6, 6, 1, 1], plots=["I Lied"])
    table.play(card).roll()
    assert (table.zone("Dentists"), table.zone("I Lied")) == ("structure", "discards")
    assert table.tokens(card) == 0


@covers()
@pytest.mark.parametrize(
    ("card", "leader", "dice", "plots", "offered"),
    [
        ("Fnord Motor Company", PLAIN, [6, 6], ["I Lied"], True),
        ("Fnord Motor Company", PLAIN, [1, 1], ["I Lied"], False),
        ("Fnord Motor Company", PLAIN, [6, 6], [], False),
    ],
)
def test_a_reroll_needs_a_failure_and_a_plot_to_discard(card, leader, dice, plots, offered):
    assert rolled(card, leader, "Dentists", dice, plots=plots).offered("play", card) == offered


@covers("Fnord Motor Company")
def test_fnord_cannot_reroll_its_own_attack():
    card = "Fnord Motor Company"
    table = Table(f"{card}**", targets=["Hawaii"], plots=["I Lied"], dice=[6, 6])
    table.attack(card, "Hawaii").do("done")
    assert table.tokens(card) == 2 - 1
    assert table.last("attack_resolved")["result"] == "failed"


@covers("W.I.T.C.H.")
def test_witch_shifts_a_roll_by_one_either_way():
    table = rolled("W.I.T.C.H.", "Democrats", "Dentists", [2, 3]).do("play", "W.I.T.C.H.")
    assert {each.option for each in table.decision.offers("option")} == {"-1", "+1"}
    table.do("option", option="-1").roll()
    assert table.last("roll_changed")["roll"] == 2 + 3 - 1 == 6 - 2
    assert (table.zone("Dentists"), table.tokens("W.I.T.C.H.")) == ("structure", 0)


@covers("W.I.T.C.H.")
def test_witch_shifts_by_two_where_a_magic_group_is_involved():
    table = rolled("W.I.T.C.H.", PLAIN, "Druids", [4, 4]).play("W.I.T.C.H.", option="-2").roll()
    assert table.last("roll_changed")["roll"] == 4 + 4 - 2 == 10 - 4
    assert table.zone("Druids") == "structure"


@covers("C.I.A.")
def test_n12_7_the_cia_may_kill_a_personality_and_alignments_still_count():
    victim = "The Fairy-Tale Princess"
    table = Table("C.I.A.*", "Clone Arrangers*", targets=[victim], dice=[1, 1])
    table.attack("C.I.A.", victim, "destroy").play("C.I.A.")
    assert table.last("attack_rolled")["needed"] == 6 + 4 - 2
    assert table.zone(victim) == "kills"
    assert table.offered("play", "Clone Arrangers")


@covers()
@pytest.mark.parametrize(
    ("card", "leader", "target", "kind"),
    [
        ("C.I.A.", "C.I.A.", "Dentists", "destroy"),
        ("C.I.A.", "C.I.A.", "Gordo Remora", "control"),
        ("C.I.A.", PLAIN, "Gordo Remora", "destroy"),
    ],
)
def test_only_its_own_attack_to_destroy_a_personality_can_assassinate(card, leader, target, kind):
    table = Table(f"{card}*", targets=[target]).attack(leader, target, kind)
    assert table.asked == "attack"
    assert not table.offered("play", card)
