"""Changes to Power, Resistance and alignments, and what a Group is worth to a Goal or a Relief."""

import pytest

from tests.support.inwo import PLAIN, Table, covers


def figures(table, card):
    return table.power(card), table.global_power(card), table.resistance(card)


@covers()
@pytest.mark.parametrize(
    ("card", "others", "expected"),
    [
        ("Cable TV", ["Gordo Remora", "Bjorne", "NASA"], (3 + 2, 2 + 2, 2)),
        ("Rhinestone Church", ["The Rhinestone King"], (8, 0, 3)),
        ("Rhinestone Church", ["Gordo Remora"], (1, 0, 3)),
        ("Loan Sharks", ["Lawyers", "The Mafia", "NASA"], (3 + 2, 0, 5)),
        ("Moral Minority", ["Dentists", "F.B.I.", "NASA"], (2 + 2, 0, 1)),
        ("Pyramid Marketing Schemes", ["Hackers", "Trekkies", "NASA"], (1 + 2, 0, 2 + 2 * 2)),
        ("Subliminals", ["Pollsters", "Tabloids", "NASA"], (2 + 2, 2 + 2, 4)),
        ("Video Games", ["EFF"], (2, 0, 3)),
        ("Libertarians", ["Japan > Libertarians"], (6, 1, 4)),
        ("Libertarians", ["Texas > Libertarians"], (6, 1, 4)),
        ("Libertarians", ["California > Libertarians"], (5, 1, 4)),
        ("Libertarians", ["New York > Libertarians"], (7, 1, 4)),
        ("Libertarians", ["Pentagon > Libertarians", "Japan"], (1, 1, 4)),
    ],
)
def test_a_groups_figures_go_by_the_company_it_keeps(card, others, expected):
    assert figures(Table(card, *others), card) == expected


@covers()
@pytest.mark.parametrize(
    ("card", "groups", "other", "expected"),
    [
        ("Empty Vee", ["Empty Vee", "Bjorne"], "Bjorne", (1 + 1, 0, 4)),
        ("Empty Vee", ["Empty Vee", "NASA"], "NASA", (2, 0, 4)),
        ("Intellectuals", ["Tabloids", "Intellectuals > Tabloids"], "Tabloids", (2 + 1, 2, 3)),
        ("Intellectuals", ["Tabloids", "Intellectuals"], "Tabloids", (2, 2, 3)),
        (
            "Local Police Departments",
            ["EFF", "Local Police Departments > EFF"],
            "EFF",
            (2 + 1, 1, 3 + 3),
        ),
        ("Local Police Departments", ["EFF", "Local Police Departments"], "EFF", (2, 1, 3)),
        ("Recording Industry", ["Recording Industry", "Bjorne"], "Bjorne", (1 + 2, 0, 4)),
        (
            "Recording Industry",
            ["Recording Industry", "Colonel Shredder"],
            "Colonel Shredder",
            (1 + 1, 0, 2),
        ),
        ("Recording Industry", ["Recording Industry", "Tabloids"], "Tabloids", (2, 2, 3)),
        ("TV Preachers", ["TV Preachers", "NASA > TV Preachers"], "NASA", (2, 0, 4 + 5)),
        ("TV Preachers", ["TV Preachers", "NASA"], "NASA", (2, 0, 4)),
        ("Video Games", ["Video Games", "EFF"], "EFF", (2 + 1, 1, 3)),
        ("Video Games", ["Video Games", "NASA"], "NASA", (2, 0, 4)),
        ("Wall Street", ["Wall Street", "NASA > Wall Street"], "NASA", (2, 0, 4 + 10)),
        ("Wall Street", ["Wall Street", "NASA > Wall Street", "EFF > NASA"], "EFF", (2, 1, 3)),
    ],
)
def test_a_group_changes_the_figures_of_those_that_it_names(card, groups, other, expected):
    table = Table(*groups)
    assert table.zone(card) == "structure"
    assert figures(table, other) == expected


@covers("Exiled Generalissimos")
def test_the_generalissimos_strengthen_only_their_weird_science_puppets():
    card, geniuses = "Exiled Generalissimos", "Evil Geniuses for a Better Tomorrow"
    table = Table(card, f"L-4 Society > {card}", f"A.M.A. > {card}", geniuses)
    assert [table.power(each) for each in ("L-4 Society", "A.M.A.", geniuses)] == [1 + 3, 3, 2]


@covers("Libertarians")
def test_libertarians_take_no_multiplier_from_their_puppet():
    table = Table("Libertarians", "Texas > Libertarians", resources=["Cyborg Soldiers > Texas"])
    assert (table.power("Texas"), table.power("Libertarians")) == (6 * 2, 6)


@covers("Professional Sports")
def test_professional_sports_strengthen_the_one_personality_linked_to_them():
    table = Table("Professional Sports", "Bjorne", "Gordo Remora", "NASA")
    assert not table.offered("link", "Professional Sports", "NASA")
    table.do("link", "Professional Sports", "Bjorne")
    assert (table.power("Bjorne"), table.power("Gordo Remora")) == (1 + 3, 1)


@covers("OPEC")
def test_opec_rolls_its_power_on_capture_and_again_as_each_turn_starts():
    table = Table("NASA*", targets=["OPEC"], dice=[1, 1, 4, 5, 2, 3])
    assert table.attack(PLAIN, "OPEC").roll().power("OPEC") == 4 + 5 - 2
    assert table.next_turn().until("turn").power("OPEC") == 2 + 3 - 2


@covers()
@pytest.mark.parametrize(
    ("card", "others", "power"),
    [
        ("OPEC", ["Texas"], 3 + 4 - 2 + 1),
        ("OPEC", ["Multinational Oil Companies"], 3 + 4 - 2 + 1),
        ("OPEC", ["Texas", "Multinational Oil Companies"], 3 + 4 - 2 + 1 + 1),
    ],
)
def test_oil_interests_add_to_the_rolled_power(card, others, power):
    assert Table(card, *others, start="flip", dice=[3, 4]).power(card) == power


@covers("Saturday Morning Cartoons")
def test_n1_7_the_cartoons_make_a_puppet_violent_until_it_moves_away():
    card = "Saturday Morning Cartoons"
    table = Table(card, f"Red Cross > {card}", "NASA*")
    assert table.alignments("Red Cross") == {"Violent"}
    table.do("move", "Red Cross").first().until("turn")
    assert table.alignments("Red Cross") == {"Peaceful"}


@covers("Parade Organizers")
def test_parade_organizers_reverse_one_alignment_for_the_turn():
    table = Table("Parade Organizers*", "F.B.I.")
    table.play("Parade Organizers", "F.B.I.", option="flip Government")
    assert table.alignments("F.B.I.") == {"Straight", "Corporate"}
    assert table.tokens("Parade Organizers") == 0
    assert table.next_turn().alignments("F.B.I.") == {"Straight", "Government"}


@covers()
@pytest.mark.parametrize(
    ("card", "goal", "place", "count", "worth"),
    [
        ("Fred Birch Society", "Let Them Eat Cake!", "groups", "held", 2),
        ("Fred Birch Society", "Power to the People", "kills", "victims", 2),
        ("Triliberal Commission", "Power to the People", "groups", "held", 2),
        ("Triliberal Commission", "Let Them Eat Cake!", "kills", "victims", 2),
    ],
)
def test_a_group_counts_twice_for_its_alignment_alone(card, goal, place, count, worth):
    groups, kills = ([card], []) if place == "groups" else ([], [card])
    standing = Table("NASA", *groups, kills=kills, goals=[goal]).standing
    assert standing[goal][count][0] == worth
    assert standing[""]["groups"][0] == 1 + 1 + len(groups)


def devastated(place):
    return {"name": place, "devastated": True}


@covers()
@pytest.mark.parametrize(
    ("card", "helpers", "within_reach", "too_great"),
    [
        ("Boy Sprouts", [], "Russia", "California"),  # 12 = 3 * 4
        ("NATO", [], "Brazil", "Russia"),  # 3 * 3
        ("United Nations", ["Dentists*"], "Finland", "Brazil"),  # 1 * 5 + 1 = 3 * 2
    ],
)
def test_n13_7_some_groups_are_worth_more_in_relief(card, helpers, within_reach, too_great):
    table = Table(f"{card}*", *helpers, devastated(within_reach), devastated(too_great), tokens=0)
    assert table.offered("relief", within_reach)
    assert not table.offered("relief", too_great)
    assert table.power(card) == Table(targets=[card]).power(card)


@covers("Boy Sprouts")
def test_boy_sprouts_earn_a_plot_by_giving_relief():
    table = Table("Boy Sprouts*", devastated("Russia"), plot_deck=["Hoax", "I Lied"])
    table.do("relief", "Russia").do("pay", "Boy Sprouts").do("draw").do("keep")
    assert (table.state.devastated, table.player.plots, table.asked) == ((), ("Hoax",), "turn")


@covers("Boy Sprouts")
def test_boy_sprouts_earn_nothing_from_a_relief_given_by_others():
    table = Table("Boy Sprouts*", devastated("Hawaii")).do("relief", "Hawaii").do("pay", PLAIN)
    assert (table.state.devastated, table.asked) == ((), "turn")


@covers("Red Cross")
def test_the_red_cross_relieves_any_place_for_its_action():
    table = Table("Red Cross*", devastated("New York")).play("Red Cross", "New York")
    assert (table.state.devastated, table.tokens("Red Cross")) == ((), 0)


def after_a_tidal_wave(*groups):
    table = Table(*groups, start="flip", plot_deck=["Tidal Wave", "I Lied"], dice=[1, 1])
    assert table.until("turn").last("attack_resolved")["result"] == "devastated"
    return table


@covers("Red Cross")
def test_the_red_cross_relieves_its_master_at_once_and_no_other_place():
    assert after_a_tidal_wave("Finland", "Red Cross > Finland").state.devastated == ()
    assert after_a_tidal_wave("Finland", "Red Cross").state.devastated == ("Finland",)


@covers("Survivalists")
def test_survivalists_relieve_their_master_a_turn_later_and_no_other_place():
    table = after_a_tidal_wave("Finland", "Survivalists > Finland")
    assert table.state.devastated == ("Finland",)
    assert table.next_turn().state.devastated == ()
    assert after_a_tidal_wave("Finland", "Survivalists").next_turn().state.devastated == (
        "Finland",
    )
