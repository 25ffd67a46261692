"""Bonuses to attacks. A sum runs: Power, alignments, bonus, then the target's defence."""

import pytest

from tests.support.inwo import PLAIN, Table, covers


@covers()
@pytest.mark.parametrize(
    ("card", "target", "to_control", "to_destroy"),
    [
        ("Anti-Nuclear Activists", "A.M.A.", 10 - 4, 10 + 6 - 3),
        ("Anti-Nuclear Activists", "Nuclear Power Companies", 10 - 4, 10 + 10 - 4),
        ("Anti-Nuclear Activists", "Druids", 10 + 4 - 4, 10 - 2),
        ("B.A.T.F.", "Gun Lobby", 10 + 6 - 3, 10 + 6 - 1),
        ("B.A.T.F.", "Tobacco Companies", 10 + 6 - 3, 10 + 6 - 4),
        ("B.A.T.F.", "Liquor Companies", 10 + 6 - 1, 10 + 6 - 3),
        ("Big Media", "Pollsters", 10 + 4 - 4, 10 + 4 - 2),
        ("Protest Marchers", "Feminists", 10 + 2 - 2, 10 - 2),
        ("CFL-AIO", "Liquor Companies", 10 - 1, 10 + 4 - 3),
        ("Clone Arrangers", "The Power Spouse", 10 + 4 - 4, 10 - 2),
        ("Cycle Gangs", "Dentists", 10 - 2, 10 + 2 - 1),
        ("Deprogrammers", "Psychiatrists", 10 - 6, 10 + 4 - 2),
        ("Deprogrammers", "Libertarians", 10 - 4, 10 + 4 - 1),
        ("Deprogrammers", "Hackers", 10 - 4, 10 + 4 + 4 - 3),
        ("Fast Food Chains", "Druids", 10 - 4, 10 + 6 - 2),
        ("F.B.I.", "Lawyers", 10 + 2 - 1, 10 + 4 - 4),
        ("Federal Reserve", "Offshore Banks", 10 + 6 - 2, 10 + 6 - 2),
        ("Federal Reserve", "Brazil", 10 + 2 - 3, 10 + 2 - 3),
        ("Federal Reserve", "Liquor Companies", 10 + 2 - 1, 10 + 2 - 3),
        ("Feminists", "Democrats", 10 + 3 - 4, 10 - 6),
        ("Feminists", "Republicans", 10 - 4, 10 + 3 - 5),
        ("Fiendish Fluoridators", "Dentists", 10 - 2, 10 + 5 - 1),
        ("Fiendish Fluoridators", "Republicans", 10 - 4, 10 + 5 - 5),
        ("Fiendish Fluoridators", "Congressional Wives", 10 - 4, 10 + 5 - 1),
        ("Hackers", "Video Games", 10 + 2 - 3, 10 + 2 - 2),
        ("Import/Export Cartel", "Punk Rockers", 10 + 4 - 4, 10 - 1),
        ("Import/Export Cartel", "Cycle Gangs", 10 + 4 - 4, 10 - 1),
        ("Import/Export Cartel", "Urban Gangs", 10 + 4 - 2, 10 - 1),
        ("Import/Export Cartel", "Hollywood", 10 + 4 - 0, 10 - 3),
        ("Import/Export Cartel", "The Canal Strongman", 10 + 4 - 2, 10 - 1),
        ("International Communist Conspiracy", "The Eternal Comandante", 10 + 3 - 6, 10 - 1),
        ("Junk Mail", "Templars", 10 + 6 - 6, 10 - 3),
        ("L-4 Society", "A.M.A.", 10 + 4 - 4, 10 + 4 - 3),
        ("L-4 Society", "NASA", 10 + 4 - 4, 10 + 4 - 2),
        ("L-4 Society", "Moonbase", 10 + 4 - 6, 10 + 4 - 3),
        ("Local Police Departments", "Lawyers", (10 + 1) - 1, (10 + 1) + 4 - 4),
        ("Madison Avenue", "Pollsters", 10 + 2 - 4, 10 + 2 - 2),
        ("The Mafia", "Lawyers", 10 + 2 - 1, 10 + 2 - 4),
        ("NASA", "L-4 Society", 10 + 4 - 2, 10 - 1),
        ("NATO", "Brazil", 10 + 4 - 3, 10 - 3),
        ("Ninjas", "Dentists", 10 - 2, 10 + 2 - 1),
        ("Phone Phreaks", "Video Games", 10 + 6 - 3, 10 + 6 - 2),
        ("Professional Sports", "Dentists", 10 + 4 - 2, 10 - 1),
        ("Psychiatrists", "The Power Spouse", 10 - 4, 10 + 6 - 2),
        ("Neo-Luddites", "Liquor Companies", 10 - 1, 10 + 2 - 3),
        ("Neo-Luddites", "Phone Company", 10 - 6, 10 + 3 * 2 - 5),
        ("Neo-Luddites", "Moonbase", 10 - 6, 10 + 3 * 2 - 3),
        ("Robot Sea Monsters", "Liquor Companies", 10 - 1, 10 + 4 - 3),
        ("Robot Sea Monsters", "NASA", 10 - 4, 10 + 4 - 2),
        ("Robot Sea Monsters", "Silicon Valley", 10 - 3, 10 + 4 - 3),
        ("Robot Sea Monsters", "Japan", 10 - 8, 10 + 4 - 6),
        ("Saturday Morning Cartoons", "Urban Gangs", 10 + 2 - 2, 10 - 1),
        ("Savings and Loans", "Liquor Companies", 10 + 3 - 1, 10 - 3),
        ("Savings and Loans", "NASA", 10 + 3 - 4, 10 - 2),
        ("Savings and Loans", "Offshore Banks", 10 + 3 - 2, 10 - 2),
        ("Savings and Loans", "Wall Street", 10 + 3 - 3, 10 - 4),
        ("Science Fiction Fans", "Psychiatrists", 10 + 2 - 6, 10 - 2),
        ("Secret Service", "President for Life", 10 - 4, 10 + 10 - 2),
        ("Semiconscious Liberation Army", "Dentists", 10 - 2, 10 + 3 - 1),
        ("S.M.O.F.", "Wargamers", 10 + 2 - 5, 10 - 1),
        ("Society for Creative Anarchism", "Dentists", 10 - 2, 10 + 4 - 1),
        ("United Nations", "Brazil", 10 + 6 - 3, 10 - 3),
        ("Urban Gangs", "Dentists", 10 - 2, 10 + 2 - 1),
        ("Video Games", "EFF", 10 + 3 - 3, 10 - 2),
        ("Wargamers", "Video Games", 10 + 2 - 3, 10 + 2 - 2),
    ],
)
def test_n10_11_an_any_attempt_bonus_helps_another_leader(card, target, to_control, to_destroy):
    table = Table(card, targets=[target])
    assert table.strength(PLAIN, target, "control") == to_control
    assert table.strength(PLAIN, target, "destroy") == to_destroy


# The card, its target, the kind, and the strength when the card leads and when the Illuminati do.
DIRECT = [
    ("A.M.A.", "Silicon Valley", "control", 3 + 5 - 3, 10 - 3),
    ("A.M.A.", "Silicon Valley", "destroy", 3 + 5 - 3, 10 - 3),
    ("American Autoduel Association", "Urban Gangs", "destroy", 1 + 4 - 1, 10 - 1),
    ("B.A.T.F.", "Libertarians", "destroy", 3 + 8 - 1, 10 - 1),
    ("CFL-AIO", "Liquor Companies", "destroy", 6 + 10 - 3, 10 + 4 - 3),
    ("C.I.A.", "NASA", "destroy", 6 + 4 - 2, 10 - 2),
    ("C.I.A.", "Mossad", "destroy", 6 - 4 + 4 - 2, 10 - 2),
    ("Congressional Wives", "NASA", "control", 1 + 10 - 4, 10 - 4),
    ("Democrats", "NASA", "control", 6 + 4 - 4, 10 - 4),
    ("Eco-Guerrillas", "Liquor Companies", "destroy", 1 + 6 - 3, 10 - 3),
    ("EFF", "Video Games", "control", 2 + 4 - 3, 10 - 3),
    ("F.B.I.", "Lawyers", "destroy", 4 + 10 - 4, 10 + 4 - 4),
    ("Glossy Magazines", "Dentists", "control", 2 + 5 - 2, 10 - 2),
    ("Hackers", "Video Games", "control", 3 + 4 - 3, 10 + 2 - 3),
    ("L-4 Society", "NASA", "control", 1 + 8 - 4, 10 + 4 - 4),
    ("Liquor Companies", "Pollsters", "control", 3 + 4 - 4, 10 - 4),
    ("Madison Avenue", "Pollsters", "control", 3 + 10 - 4, 10 + 2 - 4),
    ("The Mafia", "Lawyers", "destroy", 6 + 4 - 4, 10 + 2 - 4),
    ("The Men in Black", "Feminists", "destroy", 2 + 4 - 2, 10 - 2),
    ("Republicans", "NASA", "control", 5 + 5 - 4, 10 - 4),
    ("Neo-Luddites", "Druids", "control", 2 + 6 - 4, 10 - 4),
    ("Robot Sea Monsters", "Japan", "destroy", 1 + 4 + 10 - 6, 10 + 4 - 6),
    ("Robot Sea Monsters", "California", "destroy", 1 + 10 - 5, 10 + 4 - 5),
    ("S.M.O.F.", "Science Fiction Fans", "control", 1 + 4 + 2 + 4 - 5, 10 + 2 - 5),
    ("S.M.O.F.", "Trekkies", "control", 1 + 4 + 2 + 4 - 4, 10 + 2 - 4),
    ("S.M.O.F.", "Wargamers", "control", 1 + 4 + 2 + 4 - 5, 10 + 2 - 5),
    ("S.M.O.F.", "Comic Books", "control", 1 + 4 + 2 + 4 - 1, 10 + 2 - 1),
    ("S.M.O.F.", "Trading Card Games", "control", 1 + 4 + 2 + 4 - 2, 10 + 2 - 2),
    ("Exiled Generalissimos", "L-4 Society", "control", 4 + 6 - 2, 10 - 2),
    ("Telephone Psychics", "The Matinee President", "control", 2 + 6 - 1, 10 - 1),
    ("Telephone Psychics", "The Stargazing First Lady", "control", 2 + 6 - 6, 10 - 6),
    ("Telephone Psychics", "Tabloids", "control", 2 + 6 - 3, 10 - 3),
    ("Telephone Psychics", "Punk Rockers", "control", 2 + 6 - 4, 10 - 4),
    ("Telephone Psychics", "Pollsters", "control", 2 + 6 - 4, 10 - 4),
    ("Tobacco Companies", "NASA", "control", 4 + 8 - 4, 10 - 4),
    ("Trekkies", "Pollsters", "control", 1 + 4 - 4, 10 - 4),
    ("TV Preachers", "Moral Minority", "control", 3 + 4 + 6 - 1, 10 - 1),
    ("Vampires", "The Power Spouse", "control", 2 + 4 - 4, 10 - 4),
    ("Voudonistas", "The Power Spouse", "destroy", 1 + 8 - 2, 10 - 2),
]


@covers()
@pytest.mark.parametrize(("card", "target", "kind", "leading", "standing_by"), DIRECT)
def test_n10_11_a_direct_bonus_needs_its_card_to_lead(card, target, kind, leading, standing_by):
    table = Table(f"{card}*", targets=[target])
    assert table.strength(card, target, kind) == leading
    assert table.strength(PLAIN, target, kind) == standing_by


@covers()
@pytest.mark.parametrize(
    ("card", "target", "kind", "strength"),
    [
        ("A.M.A.", "NASA", "control", 3 - 4),
        ("American Autoduel Association", "Feminists", "destroy", 1 - 2),
        ("American Autoduel Association", "Urban Gangs", "control", 1 + 4 - 2),
        ("Anti-Nuclear Activists", "Dentists", "destroy", 2 - 1),
        ("B.A.T.F.", "Libertarians", "control", 3 - 4),
        ("B.A.T.F.", "Dentists", "destroy", 3 - 1),
        ("Big Media", "NASA", "control", 4 - 4),
        ("Protest Marchers", "Dentists", "control", 3 - 2),
        ("CFL-AIO", "Dentists", "destroy", 6 - 1),
        ("C.I.A.", "Urban Gangs", "destroy", 6 - 4 - 1),
        ("Clone Arrangers", "Dentists", "control", 6 - 2),
        ("Congressional Wives", "NASA", "destroy", 1 - 2),
        ("Congressional Wives", "Pollsters", "control", 1 - 4),
        ("Democrats", "Brazil", "control", 6 - 3),
        ("Deprogrammers", "NASA", "destroy", 1 - 2),
        ("Eco-Guerrillas", "Dentists", "destroy", 1 - 1),
        ("EFF", "Video Games", "destroy", 2 - 2),
        ("Fast Food Chains", "Pollsters", "destroy", 2 - 2),
        ("F.B.I.", "Pollsters", "destroy", 4 - 2),
        ("Federal Reserve", "Dentists", "control", 5 - 2),
        ("Fiendish Fluoridators", "NASA", "destroy", 3 - 2),
        ("Glossy Magazines", "NASA", "control", 2 - 4),
        ("Hackers", "Video Games", "destroy", 3 + 2 - 2),
        ("Import/Export Cartel", "Dentists", "control", 3 - 2),
        ("International Communist Conspiracy", "Libertarians", "control", 3 - 4 - 4),
        ("Junk Mail", "Dentists", "control", 1 - 2),
        ("L-4 Society", "Silicon Valley", "control", 1 + 4 - 3),
        ("Liquor Companies", "Dentists", "control", 3 - 2),
        ("Local Police Departments", "NASA", "destroy", 1 - 2),
        ("Madison Avenue", "Pollsters", "destroy", 3 + 2 - 2),
        ("The Mafia", "Dentists", "destroy", 6 - 1),
        ("NASA", "Dentists", "control", 2 - 2),
        ("NATO", "NASA", "control", 3 - 4),
        ("Phone Phreaks", "Dentists", "destroy", 1 - 1),
        ("Professional Sports", "NASA", "control", 2 - 4),
        ("Psychiatrists", "NASA", "destroy", 2 - 2),
        ("Republicans", "Brazil", "control", 5 - 3),
        ("Neo-Luddites", "Druids", "destroy", 2 - 2),
        ("Robot Sea Monsters", "Hollywood", "destroy", 1 - 3),
        ("Saturday Morning Cartoons", "Dentists", "control", 1 - 2),
        ("Savings and Loans", "Pollsters", "control", 2 - 4),
        ("Secret Service", "The Power Spouse", "destroy", 2 - 2),
        ("Secret Service", "Brazil", "destroy", 2 - 4 - 3),
        ("S.M.O.F.", "Psychiatrists", "control", 1 + 4 + 2 - 6),
        ("Society for Creative Anarchism", "NASA", "destroy", 1 - 2),
        ("Exiled Generalissimos", "Silicon Valley", "control", 4 - 3),
        ("Exiled Generalissimos", "Psychiatrists", "control", 4 - 6),
        ("Telephone Psychics", "Empty Vee", "control", 2 - 3),
        ("Tobacco Companies", "NASA", "destroy", 4 + 4 - 2),
        ("Trekkies", "NASA", "control", 1 - 4),
        ("TV Preachers", "Libertarians", "control", 3 - 4 - 4),
        ("United Nations", "NASA", "control", 1 - 4),
        ("Vampires", "NASA", "control", 2 - 4),
        ("Video Games", "Dentists", "control", 2 - 2),
        ("Voudonistas", "Dentists", "destroy", 1 - 1),
        ("Wargamers", "NASA", "destroy", 1 - 2),
    ],
)
def test_a_bonus_goes_no_further_than_its_targets_and_kind(card, target, kind, strength):
    assert Table(f"{card}*", targets=[target]).strength(card, target, kind) == strength


@covers("International Communist Conspiracy")
def test_the_conspiracy_takes_a_fanatic_communist_with_no_fanatic_penalty():
    card, target = "International Communist Conspiracy", "Fiendish Fluoridators"
    # The only such Group is Secret: expose it, then orphan it so that it waits to be retaken.
    table = Table(
        f"{card}*", "Big Media*", "NASA", f"{target} > NASA", plots=["Exposed!"], dice=[1, 1]
    )
    table.play("Exposed!", target).attack(PLAIN, "NASA", "destroy").roll().next_turn().until("turn")
    assert table.strength(card, target) == 3 + 4 - 5
    assert table.strength(PLAIN, target) == 10 + 3 - 5


@covers("Science Fiction Fans")
def test_the_fans_give_more_when_their_master_leads():
    table = Table("Democrats*", "Science Fiction Fans > Democrats", targets=["Video Games"])
    assert table.strength("Democrats", "Video Games") == 6 + 6 - 3
    assert table.strength("Democrats", "Video Games", "destroy") == 6 + 6 - 2
    assert table.strength(PLAIN, "Video Games") == 10 + 2 - 3


@covers("Science Fiction Fans")
def test_the_illuminati_count_as_the_master_of_the_fans():
    table = Table("Science Fiction Fans", targets=["Video Games"])
    assert table.strength(PLAIN, "Video Games") == 10 + 6 - 3


@covers("Psychiatrists")
def test_psychiatrists_add_nothing_to_a_privileged_attack():
    table = Table("Psychiatrists", "Republicans*", plots=["Censorship"], targets=["Gordo Remora"])
    table.attack("Republicans", "Gordo Remora", "destroy")
    assert table.needed == 5 + 4 + 6 - 1
    assert table.play("Censorship").needed == 5 + 4 + 15 - 1


@covers("Wargamers", "Robot Sea Monsters")
def test_n15_2_only_a_secret_group_gives_its_bonus_against_a_secret_target():
    table = Table("Wargamers", "Robot Sea Monsters", targets=["N.S.A."])
    assert table.strength(PLAIN, "N.S.A.", "destroy") == 10 + 4 - 5


@covers("Cycle Gangs")
def test_l2_8e_a_bonus_does_not_help_the_deck():
    table = Table("Cycle Gangs", "Brazil", start="flip", plot_deck=["Epidemic"])
    assert table.needed == 14 - 3 - 10


@covers()
@pytest.mark.parametrize(
    ("card", "ordinary", "assassination"),
    [
        ("Joggers", 0, 2),
        ("Ninjas", 2, 4),
        ("Urban Gangs", 2, 2),
        ("Secret Service", 10, 10),
        ("Cycle Gangs", 2, 0),
        ("Psychiatrists", 6, 0),
    ],
)
def test_n12_3_an_assassination_has_only_the_bonuses_that_name_it(card, ordinary, assassination):
    victim = "The Wooden Veep"
    table = Table("C.I.A.*", card, targets=[victim]).attack("C.I.A.", victim, "destroy")
    assert table.needed == 6 + 4 + ordinary - 1
    table.play("C.I.A.")
    (outcome,) = table.named("attack_rolled") + table.named("attack_hopeless")
    assert outcome["needed"] == 6 - 4 + assassination - 1
