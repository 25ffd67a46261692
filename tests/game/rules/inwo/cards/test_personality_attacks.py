"""Personalities that strengthen attacks, or change figures and alignments."""

import pytest

from tests.support.inwo import PLAIN, Table, covers

WOODEN, SMOOTH, SPOUSE = "The Wooden Veep", "The Smooth President", "The Power Spouse"
KING, BOSS, STRONGMAN = "The Rhinestone King", "The Missing Union Boss", "The Canal Strongman"
LADY, MATINEE = "The Stargazing First Lady", "The Matinee President"
SHOES, PRUDENT, TYCOON = "The Shoe Collector", "The Prudent President", "The Flip-Chart Tycoon"
PRINCESS, SHREDDER = "The Fairy-Tale Princess", "Colonel Shredder"


@covers()
@pytest.mark.parametrize(
    ("card", "leader", "target", "kind", "strength"),
    [
        (WOODEN, WOODEN, "Druids", "control", 1 + 8 - 4),
        (WOODEN, PLAIN, "Druids", "control", 10 - 4),
        (SMOOTH, PLAIN, "Pentagon", "control", 10 + 3 - 6),
        (SMOOTH, PLAIN, "B.A.T.F.", "control", 10 + 3 - 2),
        (SMOOTH, PLAIN, "Brazil", "control", 10 - 3),
        (SMOOTH, PLAIN, "Hawaii", "control", 10 - 2),
        (SMOOTH, SMOOTH, "Brazil", "control", 4 + 8 + 4 - 3),
        (SMOOTH, SMOOTH, "Post Office", "control", 4 + 8 + 4 - 3),
        ("Bjorne", "Bjorne", "Tabloids", "control", 1 + 4 - 3),
        ("Bjorne", PLAIN, "Tabloids", "control", 10 - 3),
        ("Count Dracula", "Count Dracula", "Vampires", "control", 2 + 10 - 5),
        ("Count Dracula", PLAIN, "Vampires", "control", 10 - 5),
        (KING, KING, "Rhinestone Church", "control", 1 + 6 - 3),
        (KING, PLAIN, "Rhinestone Church", "control", 10 - 3),
        ("Gordo Remora", "Gordo Remora", "Parade Organizers", "destroy", 1 + 10 - 2),
        ("Gordo Remora", "Gordo Remora", "Parade Organizers", "control", 1 - 3),
        ("Gordo Remora", PLAIN, "Parade Organizers", "destroy", 10 - 2),
        (SPOUSE, PLAIN, SMOOTH, "control", 10 + 2 - 2),
        (SPOUSE, PLAIN, "Democrats", "control", 10 + 2 - 4),
        (SPOUSE, PLAIN, "Republicans", "control", 10 - 4),
        (SPOUSE, SPOUSE, "Democrats", "control", 2 + 6 + 4 - 4),
        (SPOUSE, SPOUSE, "Congressional Wives", "control", 2 + 6 - 4 - 4),
        (BOSS, BOSS, "CFL-AIO", "control", 2 + 6 - 5),
        (BOSS, PLAIN, "CFL-AIO", "control", 10 - 5),
        (STRONGMAN, PLAIN, "Import/Export Cartel", "control", 10 + 6 - 5),
        (STRONGMAN, PLAIN, "Import/Export Cartel", "destroy", 10 - 3),
        ("The Iron Handbag", PLAIN, "England", "control", 10 + 10 - 6),
        ("The Iron Handbag", PLAIN, "France", "control", 10 - 5),
        (LADY, PLAIN, MATINEE, "control", 10 - 1),
        (SHREDDER, SHREDDER, LADY, "control", 1 + 8 + 4 - 6),
        (SHREDDER, SHREDDER, "Tabloids", "control", 1 - 3),
        (SHREDDER, SHREDDER, "Republicans", "control", 1 + 4 - 4),
        (SHREDDER, PLAIN, LADY, "control", 10 - 6),
    ],
)
def test_n10_11_a_bonus_goes_by_leader_target_and_kind(card, leader, target, kind, strength):
    assert Table(f"{card}*", targets=[target]).strength(leader, target, kind) == strength


@covers(LADY, MATINEE)
def test_n1_12_the_first_lady_names_the_matinee_president_so_his_immunity_gives_way():
    assert Table(f"{LADY}*", targets=[MATINEE]).strength(LADY, MATINEE) == 2 + 10 + 4 + 4 - 1


def test_n1_12_the_first_lady_lets_no_other_media_group_past_his_immunity():
    table = Table(f"{LADY}*", "Tabloids*", targets=[MATINEE]).attack(LADY, MATINEE)
    assert table.offered("aid", PLAIN)
    assert not table.offered("aid", "Tabloids")


@covers("Count Dracula")
def test_n15_1_dracula_reaches_no_other_secret_group():
    table = Table("Count Dracula*", targets=["Templars"])
    assert not table.offered("attack", "Count Dracula", "Templars")


@covers(SMOOTH)
@pytest.mark.parametrize(("die", "strength"), [(3, 4 + 4 - 4), (4, 4 - 4)])
def test_the_smooth_president_is_liberal_for_an_attack_on_one_to_three(die, strength):
    table = Table(f"{SMOOTH}*", targets=["Democrats"], dice=[die, 6, 6])
    table.attack(SMOOTH, "Democrats").roll()
    (outcome,) = table.named("attack_rolled") + table.named("attack_hopeless")
    assert outcome["needed"] == strength
    assert table.alignments(SMOOTH) == {"Straight", "Government"}


@covers(SMOOTH)
@pytest.mark.parametrize(("die", "won"), [(3, True), (4, False)])
def test_n21_9_the_smooth_presidents_die_counts_for_a_goal(die, won):
    tories = ["Republicans", "Texas", "Germany", "Switzerland", "Gun Lobby", "Fraternal Orders"]
    table = Table(SMOOTH, goals=["Power to the People"], kills=tories, dice=[die])
    assert table.next_turn().won == won


@covers(PRUDENT)
def test_the_prudent_president_is_conservative_when_you_like():
    table = Table(f"{PRUDENT}*", targets=["Republicans"])
    assert table.strength(PRUDENT, "Republicans") == 2 - 4
    assert table.play(PRUDENT).strength(PRUDENT, "Republicans") == 2 + 4 - 4
    assert table.tokens(PRUDENT) == 1
    assert table.next_turn().until("turn").alignments(PRUDENT) == {"Straight", "Conservative"}
    assert table.play(PRUDENT).alignments(PRUDENT) == {"Straight"}


@covers(SHOES)
@pytest.mark.parametrize(("target", "resistance"), [("Brazil", 3), ("Wall Street", 3)])
def test_the_shoe_collector_gambles_for_five_power_in_one_attack(target, resistance):
    table = Table(f"{SHOES}*", targets=[target], dice=[5, 6, 6]).attack(SHOES, target).play(SHOES)
    assert table.needed == 5 - resistance
    assert not table.offered("play", SHOES)
    assert table.roll().power(SHOES) == 1


@covers(SHOES)
def test_a_six_destroys_the_shoe_collector_and_ends_her_attack():
    table = Table(f"{SHOES}*", targets=["Brazil"], dice=[6]).attack(SHOES, "Brazil").play(SHOES)
    assert (table.zone(SHOES), table.named("attack_rolled")) == ("dead", [])


@covers(SHOES)
def test_the_shoe_collector_gambles_against_no_other_group():
    table = Table(f"{SHOES}*", targets=["Dentists"]).attack(SHOES, "Dentists")
    assert not table.offered("play", SHOES)


def shoe_collector_defends(die):
    table = Table("Brazil", f"{SHOES}* > Brazil", targets=["Brazil"], dice=[die])
    return table.do("face").do("oppose", SHOES).play(SHOES)


@covers(SHOES)
def test_the_shoe_collector_gambles_in_defence():
    assert shoe_collector_defends(5).needed == 3 + 10 + 4 - 3 - 10 - 5


@covers(SHOES)
def test_a_six_takes_the_shoe_collector_out_of_the_defence():
    table = shoe_collector_defends(6)
    assert (table.zone(SHOES), table.needed) == ("dead", 3 + 10 + 4 - 3 - 10)


@covers(STRONGMAN)
def test_the_strongmans_master_borrows_only_the_alignments_that_help():
    table = Table("Republicans*", f"{STRONGMAN} > Republicans", targets=["The Mafia", "Canada"])
    assert table.strength("Republicans", "The Mafia") == 5 + 4 + 4 - 7
    assert table.strength("Republicans", "Canada") == 5 + 4 - 4 - 4
    assert table.strength(PLAIN, "The Mafia", aid=["Republicans"]) == 10 + 5 - 7
    assert table.alignments("Republicans") == {"Conservative"}


@covers(STRONGMAN)
def test_n1_4_an_illuminati_borrows_no_alignment():
    assert Table(STRONGMAN, targets=["The Mafia"]).strength(PLAIN, "The Mafia") == 10 - 7


def test_the_strongmans_master_borrows_nothing_to_oppose():
    groups = ("Republicans*", f"{STRONGMAN} > Republicans", "The Mafia")
    table = Table(*groups, targets=["The Mafia"]).do("face").do("oppose", "Republicans")
    assert table.needed == 6 + 10 + 8 - 7 - 10 - 4


@covers(PRINCESS)
def test_the_princess_strengthens_your_other_liberal_groups():
    table = Table(PRINCESS, "Democrats", "Republicans")
    assert [table.power(card) for card in (PRINCESS, "Democrats", "Republicans")] == [2, 6 + 1, 5]


@covers(TYCOON)
def test_n1_7_the_tycoons_puppets_turn_straight_and_conservative():
    table = Table(TYCOON, f"California > {TYCOON}", "Tabloids > California")
    assert table.alignments("California") == {"Straight", "Conservative", "Government"}
    assert table.alignments("Tabloids") == {"Weird"}


@covers(TYCOON)
def test_a_group_that_leaves_the_tycoon_is_itself_again():
    table = Table(TYCOON, f"Tabloids > {TYCOON}").do("move", "Tabloids")
    side = next(choice.option for choice in table.decision.choices if choice.target == PLAIN)
    table.do("place", "Tabloids", PLAIN, side).do("pay", PLAIN)
    assert table.alignments("Tabloids") == {"Weird"}
