"""Plots that change a Group's figures, traits or arrows."""

import pytest

from tests.support.inwo import BLANK_TARGET, PLAIN, Table, covers

# Power 1, Resistance 4, one arrow, and no alignment or attribute.
PLAIN_GROUP = "The Rhinestone King"
# The Plot, the alignment that it gives, a Group with the opposite one, and its Resistance.
CONVERSIONS = [
    ("Assertiveness Training", "Violent", "Red Cross", 4),
    ("Fundie Money", "Conservative", "Feminists", 2),
    ("Jake Day", "Weird", "Dentists", 2),
    ("Kinder and Gentler", "Peaceful", "Urban Gangs", 2),
    ("Liberal Agenda", "Liberal", "Republicans", 4),
    ("Nationalization", "Government", "Hawaii", 2),
    ("Power Corrupts", "Criminal", PLAIN_GROUP, 4),
    ("Privatization", "Corporate", "Brazil", 3),
    ("Straighten Up", "Straight", "Parade Organizers", 3),
]
INCREASES = [
    ("Charismatic Leader", "Neo-Luddites", 6),
    ("Citizenship Award", "Fraternal Orders", 6),
    ("Emergency Powers", "NASA", 6),
    ("Grassroots Support", "Dentists", 6),
    ("Mob Influence", "Lawyers", 6),
    ("Monopoly", "Hawaii", 6),
    ("New Blood", "Urban Gangs", 6),
    ("Nobel Peace Prize", "Red Cross", 6),
    ("Self-Esteem", "Feminists", 6),
    ("The Weird Turn Pro", "Wargamers", 4),
    ("13013", "Dobbstown", 6),
]


def main_phase(*groups, **keys):
    """A Target that is never dealt with keeps the turn from running on."""
    return Table(*groups, **keys | {"targets": [*keys.get("targets", ()), BLANK_TARGET]})


def final_strength(table):
    """Finishes the attack, and gives the strength that it came to."""
    ends = ("attack_rolled", "attack_hopeless")
    return [each for each in table.roll().events if each["event"] in ends][-1]["needed"]


@covers()
@pytest.mark.parametrize(("card", "alignment", "group"), [row[:3] for row in CONVERSIONS])
def test_n1_7_an_illuminati_action_gives_an_alignment_for_good(card, alignment, group):
    table = main_phase(group, plots=[card]).play(card)
    assert table.tokens(PLAIN) == 0
    assert table.next_turn().alignments(group) == {alignment}


@covers()
@pytest.mark.parametrize(
    ("card", "payer", "within_reach", "too_dear"),
    [
        ("Assertiveness Training", "Pentagon", "Lawyers", "Red Cross"),  # 6 is under 4 x 2
        ("Fundie Money", "Republicans", "Feminists", "Democrats"),  # 5: 2 x 2, not 4 x 2
        ("Jake Day", "California", "Dentists", "Boy Sprouts"),  # 5: 2 x 2, not 3 x 2
        ("Kinder and Gentler", "Vatican City", "Urban Gangs", "NATO"),  # 4: 2 x 2, not 3 x 2
        ("Liberal Agenda", "Democrats", "Gun Lobby", "Republicans"),  # 6: 3 x 2, not 4 x 2
        ("Nationalization", "Post Office", "Hawaii", "Wall Street"),  # 4: 2 x 2, not 3 x 2
        ("Power Corrupts", "Lawyers", "NASA", "Fraternal Orders"),  # 4: 4, not 5
        ("Privatization", "CFL-AIO", "Brazil", "NASA"),  # 6: 3 x 2, not 4 x 2
        ("Straighten Up", "Pentagon", "Parade Organizers", "Cycle Gangs"),  # 6: 3 x 2, not 4 x 2
    ],
)
def test_groups_of_the_alignment_pay_by_resistance(card, payer, within_reach, too_dear):
    table = main_phase(f"{payer}*", within_reach, too_dear, PLAIN_GROUP, tokens=0, plots=[card])
    table.do("play", card)
    assert not table.offered("pick", too_dear)
    table.do("pick", within_reach)
    assert (table.tokens(payer), table.zone(card)) == (0, "table")


@covers()
@pytest.mark.parametrize(("card", "group", "power"), INCREASES)
def test_n8_8_a_power_increase_costs_the_action_of_its_group_and_stays(card, group, power):
    table = main_phase(f"{group}**", f"{PLAIN_GROUP}*", plots=[card]).play(card)
    assert table.tokens(group) == 2 - 1
    assert (table.next_turn().power(group), table.power(PLAIN_GROUP)) == (power, 1)


@covers()
@pytest.mark.parametrize(("card", "group"), [row[:2] for row in INCREASES])
def test_a_power_increase_needs_a_group_of_its_kind_with_a_token(card, group):
    assert not main_phase(group, f"{PLAIN_GROUP}*", plots=[card]).offered("play", card)


@covers("New Blood")
def test_n8_8_a_power_increase_never_lowers_power_and_is_one_to_a_player():
    table = main_phase("New York*", "NATO*", plots=["New Blood"] * 2).play("New Blood", "New York")
    assert table.power("New York") == 7
    assert not table.offered("play", "New Blood #2")


@covers("New Blood", "Kinder and Gentler")
def test_n7_6_a_power_increase_is_lost_with_the_alignment():
    table = main_phase({"name": "NATO", "plots": ["New Blood"]}, plots=["Kinder and Gentler"])
    table.play("Kinder and Gentler")
    assert (table.power("NATO"), table.zone("New Blood")) == (3, "discards")


@covers("Dictatorship")
def test_a_dictatorship_is_stronger_and_violent():
    table = main_phase("Democrats*", "Canada > Democrats", plots=["Dictatorship"])
    table.play("Dictatorship")
    assert (table.power("Canada"), table.tokens("Democrats")) == (3 + 2, 0)
    assert table.alignments("Canada") == {"Violent", "Liberal", "Government"}


@covers("Privatization")
def test_privatization_ends_a_dictatorship():
    table = main_phase({"name": "Brazil", "plots": ["Dictatorship"]}, plots=["Privatization"])
    table.play("Privatization")
    assert (table.power("Brazil"), table.alignments("Brazil")) == (3, {"Corporate"})


@covers()
@pytest.mark.parametrize(
    ("card", "groups", "resources"),
    [
        ("Angst", ["Psychiatrists*"], []),
        ("Angst", ["Intellectuals*"], []),
        ("Angst", [], ["Orbital Mind Control Lasers*"]),
    ],
)
def test_angst_sets_power_to_one_for_two_actions(card, groups, resources):
    table = main_phase("Texas", *groups, resources=resources, plots=[card]).play(card, "Texas")
    assert (table.power("Texas"), table.state.tokens) == (1, {})


@covers("Celebrity Spokesman")
def test_a_spokesman_has_power_four_while_the_organization_lasts():
    card = "Celebrity Spokesman"
    table = main_phase("The Spare Veep", "Lawyers", plots=[card], dice=[1, 1]).play(card)
    assert table.power("The Spare Veep") == 4
    assert table.attack(PLAIN, "Lawyers", "destroy").roll().power("The Spare Veep") == 1


@covers()
@pytest.mark.parametrize(
    ("card", "group", "resistance"),
    [
        ("Commitment", "NASA", 8),
        ("Never Surrender", "Neo-Luddites", 12),
    ],
)
def test_resistance_is_raised_in_play_or_on_a_target(card, group, resistance):
    assert main_phase(group, plots=[card]).play(card).next_turn().resistance(group) == resistance
    table = main_phase(plots=[card], targets=[group]).play(card)
    assert table.strength(PLAIN, group) == 10 - resistance


@covers("Hidden Influence")
def test_hidden_influence_makes_all_power_global():
    table = main_phase("Texas", plots=["Hidden Influence"]).play("Hidden Influence")
    assert (table.global_power("Texas"), table.tokens(PLAIN)) == (6, 0)


@covers("Media Connections")
def test_media_connections_give_media_and_global_power():
    table = main_phase("Texas", "Big Media*", "Pollsters*", plots=["Media Connections"])
    table.play("Media Connections", "Texas")
    assert "Media" in table.traits("Texas")
    assert (table.global_power("Texas"), table.state.tokens) == (6, {PLAIN: 1})


@covers("Messiah")
def test_a_messiah_grows_with_each_church():
    table = main_phase(PLAIN_GROUP, "Vatican City", "Pulpit Lobby", plots=["Messiah"] * 2)
    table.play("Messiah")
    assert table.power(PLAIN_GROUP) == 1 + 4 + 2 * 2
    assert table.resistance(PLAIN_GROUP) == 4 + 4 + 2 * 2
    assert not table.offered("play", "Messiah #2")


@covers("Resistance is Useless!")
def test_resistance_is_useless_for_a_turn():
    card = "Resistance is Useless!"
    table = main_phase("Pollsters*", plots=[card], waiting=["Texas"]).play(card, "Texas")
    assert (table.strength(PLAIN, "Texas"), table.tokens("Pollsters")) == (10 - 0, 0)
    assert table.next_turn().resistance("Texas") == 6


@covers("Resistance is Useless!")
def test_closeness_outlasts_resistance_and_loyalty():
    card = "Resistance is Useless!"
    table = main_phase("Pollsters*", "Brazil", "NASA > Brazil", plots=[card], targets=["NASA"])
    assert final_strength(table.play(card, "NASA").do("face")) == 2 + 10 + 4 - 5


@covers("Exposed!")
def test_an_exposed_group_is_no_longer_secret():
    table = main_phase("Big Media*", "NATO*", plots=["Exposed!"], targets=["Templars"], dice=[1, 1])
    assert not table.offered("attack", "NATO", "Templars")
    assert table.play("Exposed!").offered("attack", "NATO", "Templars")
    assert "Secret" not in table.attack(PLAIN, "Templars").roll().next_turn().traits("Templars")


@covers("Backlash")
def test_backlash_discards_a_change_for_the_action_of_a_kindred_group():
    nato = {"name": "NATO", "plots": ["New Blood"]}
    table = main_phase(nato, "Texas*", "NASA*", plots=["Backlash"]).play("Backlash")
    assert (table.power("NATO"), table.tokens("Texas"), table.tokens("NASA")) == (3, 0, 1)


@covers("Rewriting History")
def test_rewriting_history_changes_what_a_kill_counts_as():
    card, goal = "Rewriting History", "Kill for Peace!"
    table = main_phase(plots=[card], kills=["Red Cross"], goals=[goal])
    assert table.standing[goal]["victims"][0] == 0
    assert table.play(card, option="flip Peaceful").standing[goal]["victims"][0] == 1


@covers("Purge")
def test_a_purged_group_is_weaker_and_safe_from_its_copy():
    table = main_phase("Democrats*", plots=["Purge"], targets=["Democrats"], dice=[1, 1])
    table.play("Purge")
    assert (table.power("Democrats"), table.global_power("Democrats")) == (6 - 1, 5 - 1)
    assert table.do("face").roll().zone("Democrats") == "structure"
    assert table.named("copy_thwarted")


@covers()
@pytest.mark.parametrize(
    ("card", "group", "option", "arrows"),
    [
        ("Let's Get Organized", "Dentists", "left", 0 + 1),
        ("Let's Get Organized", "Democrats", "", 2 + 1),
        ("Let's Get REALLY Organized", "NASA", "", 3),
    ],
)
def test_a_group_gains_arrows_for_an_action_of_its_master(card, group, option, arrows):
    table = main_phase(group, plots=[card]).play(card, option=option)
    assert len(table.player.structure.open_arrows_of(group)) == arrows
    assert table.tokens(PLAIN) == 0


@covers("Let's Get Organized")
def test_a_group_gets_organized_only_once():
    table = main_phase("Dentists", tokens=2, plots=["Let's Get Organized"] * 2)
    assert not table.play("Let's Get Organized", option="left").offered("play")


@covers()
@pytest.mark.parametrize(
    ("card", "groups"),
    [
        ("Dictatorship", ["Texas*"]),
        ("Angst", ["Texas*"]),
        ("Celebrity Spokesman", ["The Spare Veep", "NASA", "Templars", "Feminists"]),
        ("Celebrity Spokesman", ["The Spare Veep", "Hawaii"]),
        ("Never Surrender", ["NASA"]),
        ("Media Connections", ["Big Media*", "Texas*"]),
        ("Messiah", ["Vatican City"]),
        ("Resistance is Useless!", ["Texas*"]),
        ("Exposed!", ["Templars", "Cable TV*"]),
        ("Backlash", [{"name": "Neo-Luddites", "plots": ["Commitment"]}, "Goldfish Fanciers*"]),
        ("Backlash", [{"name": "Brazil", "plots": ["Dictatorship"]}, "NASA*"]),
        ("Purge", ["Democrats"]),
        ("Let's Get Organized", ["Texas*"]),
        ("Let's Get REALLY Organized", ["Texas*", "Dentists*"]),
    ],
)
def test_a_change_needs_a_fit_group_and_its_price(card, groups):
    assert not main_phase(*groups, plots=[card]).offered("play", card)


@covers()
@pytest.mark.parametrize("card", ["Angst", "Celebrity Spokesman", "Messiah", "Miracle Diet Plan"])
def test_some_changes_cannot_be_made_in_an_attack(card):
    groups = ("Psychiatrists*", "A.M.A.", "Pollsters*", f"{PLAIN_GROUP}*")
    table = main_phase(*groups, plots=[card], targets=["NASA"])
    assert table.offered("play", card)
    assert not table.attack(PLAIN_GROUP, "NASA").offered("play", card)
