"""Defences, immunities and weaknesses, against copies, the deck's strikes and the player."""

import pytest

from tests.support.inwo import PLAIN, Table, covers


def first_strength(table):
    return table.named("attack_declared")[0]["needed"]


def against_copy(twin, *others):
    return Table(twin, *others, targets=[twin]).do("face")


def struck(plot, *groups, **keys):
    return Table(*groups, start="flip", plot_deck=[plot, "I Lied"], **keys)


# At depth 1 the copy's +10 and closeness cancel out, and are left out of these sums.
@covers()
@pytest.mark.parametrize(
    ("card", "twin", "strength"),
    [
        ("Antiwar Activists", "B.A.T.F.", 3 + 8 - 2 - 4),
        ("Antiwar Activists", "Republicans", 5 + 4 - 4),
        ("Protest Marchers", "Democrats", 6 + 4 - 4 - 4),
        ("Protest Marchers", "Republicans", 5 + 4 - 4),
        ("Eco-Guerrillas", "Liquor Companies", 3 + 4 - 1 - 2),
        ("Eco-Guerrillas", "Republicans", 5 + 4 - 4),
        ("Lawyers", "B.A.T.F.", 3 + 8 - 2 - 4),
        ("Lawyers", "Liquor Companies", 3 + 4 - 1 - 4),
        ("Lawyers", "Republicans", 5 + 4 - 4),
        ("Paranoids", "Republicans", 5 + 4 - 4 - 2),
        ("Secular Humanists", "Republicans", 5 + 4 - 4 - 3),
        ("Secular Humanists", "Dentists", 1 + 4 - 2 - 3),
        ("Secular Humanists", "Democrats", 6 + 4 - 4),
        ("Goldfish Fanciers", "Republicans", 5 + 4 - 4),
        ("Empty Vee", "Dentists", 1 + 4 - 2),
        ("Empty Vee", "Glossy Magazines", 2 + 4 - 2),
        ("Reformed Church of Darkness", "Republicans", 5 + 4 - 4),
    ],
)
def test_l2_4c_a_defence_counts_against_the_copies_that_it_names(card, twin, strength):
    assert first_strength(against_copy(twin, card)) == strength


@covers()
@pytest.mark.parametrize(
    ("card", "twin"),
    [
        ("Goldfish Fanciers", "Hackers"),
        ("Empty Vee", "Big Media"),
        ("Reformed Church of Darkness", "Dentists"),
    ],
)
def test_n15_5_a_copy_cannot_attack_a_twin_that_is_immune_to_it(card, twin):
    table = against_copy(twin, card)
    assert not table.named("attack_declared")
    assert (table.zone(twin), table.zone(f"{twin} #2")) == ("structure", "discards")


@covers("Goldfish Fanciers")
def test_n15_9_a_player_is_not_immune_to_their_own_groups():
    table = Table("Goldfish Fanciers", "Hackers*", "NASA")
    assert table.offered("attack", "Hackers", "NASA", "destroy")


@covers()
@pytest.mark.parametrize(
    ("card", "plot", "victim", "strength"),
    [
        ("International Weather Organization", "Earthquake", "Hawaii", 16 - 1 - 10 - 6),
        ("Red Cross", "Earthquake", "Hawaii", 16 - 1 - 10 - 6),
        ("Red Cross", "Epidemic", "Hawaii", 14 - 1 - 10 - 6),
        ("Red Cross", "Sniper", "Gordo Remora", 10 - 1 - 10),
        ("Survivalists", "Earthquake", "Hawaii", 16 - 1 - 10 - 3),
        ("Survivalists", "Sniper", "Gordo Remora", 10 - 1 - 10),
        ("Paranoids", "Sniper", "Gordo Remora", 10 - 1 - 10 - 2),
        ("Paranoids", "Earthquake", "Hawaii", 16 - 1 - 10),
        ("Paranoids", "Epidemic", "Hawaii", 14 - 1 - 10),
        ("Druids", "Earthquake", "Hawaii", 16 - 1 - 10),
        ("Joggers", "Sniper", "Gordo Remora", 10 - 1 - 10),
    ],
)
def test_n12_3_a_defence_counts_against_the_strikes_that_it_names(card, plot, victim, strength):
    assert first_strength(struck(plot, card, victim)) == strength


@covers("International Weather Organization")
def test_the_weather_organization_shelters_the_hidden_city_as_a_place():
    table = struck("Earthquake", "International Weather Organization", resources=["Hidden City"])
    assert first_strength(table) == 16 - 10 - 6


def druids_at_hawaii(plot, dice):
    table = Table("Druids", "Hawaii", plot_deck=[plot, "I Lied"], dice=dice)
    return table.do("link", "Druids", "Hawaii").next_turn().until("turn")


@covers("Druids")
def test_druids_shield_their_linked_place_and_outlive_its_devastation():
    table = druids_at_hawaii("Tidal Wave", [1, 1])
    assert first_strength(table) == 24 - 1 - 10 - 8
    assert table.last("attack_resolved")["result"] == "devastated"
    assert table.zone("Druids") == "structure"


@covers("Druids")
def test_druids_are_destroyed_with_their_linked_place_to_the_attackers_credit():
    table = Table("Druids", "Hawaii", dice=[1, 1]).do("link", "Druids", "Hawaii")
    table.attack(PLAIN, "Hawaii", "destroy").roll()
    assert (table.zone("Hawaii"), table.zone("Druids")) == ("kills", "kills")


@covers()
@pytest.mark.parametrize(
    ("card", "leader", "kind", "strength"),
    [
        ("Gun Lobby", "Democrats", "control", 6 - 4 - 10),
        ("Gun Lobby", "Hackers", "control", 3 - 10),
        ("Gun Lobby", "International Communist Conspiracy", "control", 3 - 10),
        ("Gun Lobby", "Lawyers", "control", 4 - 3),
        ("Ninjas", "Lawyers", "destroy", 4 - 1 - 10),
        ("Ninjas", "Lawyers", "control", 4 - 7),
        ("Red Cross", "Lawyers", "destroy", 4 - 2 - 15),
        ("Red Cross", "Lawyers", "control", 4 - 4),
        ("Reformed Church of Darkness", "Big Media", "destroy", 4 + 4 - 2 - 8),
        ("Reformed Church of Darkness", "Lawyers", "destroy", 4 - 2),
        ("Reformed Church of Darkness", "Lawyers", "control", 4 - 4),
        ("Tobacco Companies", "Druids", "destroy", 2 + 4 - 4),
        ("Tobacco Companies", "Druids", "control", 2 - 3),
        ("Tobacco Companies", "Lawyers", "destroy", 4 - 4),
        ("Trekkies", "Pollsters", "control", 2 + 4 - 4),
        ("Trekkies", "Pollsters", "destroy", 2 - 1),
        ("Trekkies", "Lawyers", "control", 4 - 4),
        ("Offshore Banks", "Democrats", "destroy", 6 - 2),
        ("Lawyers", "NASA", "control", 2 - 1),
        ("Paranoids", "Lawyers", "control", 4 - 6),
    ],
)
def test_a_target_has_what_it_says_of_itself_and_no_more(card, leader, kind, strength):
    assert Table(f"{leader}*", targets=[card]).strength(leader, card, kind) == strength


@covers()
@pytest.mark.parametrize(
    ("card", "leader", "barred", "allowed"),
    [
        ("Joggers", "Lawyers", "destroy", "control"),
        ("Local Police Departments", "Lawyers", "destroy", "control"),
        ("Paranoids", "Lawyers", "destroy", "control"),
        ("Offshore Banks", "Lawyers", "destroy", "control"),
        ("Offshore Banks", "NASA", "destroy", "control"),
        ("Offshore Banks", "Liquor Companies", "destroy", "control"),
        ("Reformed Church of Darkness", "Big Media", "control", "destroy"),
    ],
)
def test_a_target_rules_out_one_kind_of_attack(card, leader, barred, allowed):
    table = Table(f"{leader}*", targets=[card])
    assert not table.offered("attack", leader, card, barred)
    assert table.offered("attack", leader, card, allowed)


@covers("Reformed Church of Darkness")
def test_n15_5_a_straight_group_cannot_aid_in_taking_the_church_of_darkness():
    church = "Reformed Church of Darkness"
    table = Table("Big Media*", "Lawyers*", targets=[church]).attack(PLAIN, church)
    assert table.offered("aid", "Lawyers")
    assert not table.offered("aid", "Big Media")


@covers("Paranoids")
def test_paranoids_at_power_0_take_no_token():
    table = Table("Paranoids", "NASA")
    assert table.offered("shift", PLAIN, "NASA")
    assert not table.offered("shift", PLAIN, "Paranoids")


@covers("Paranoids")
def test_paranoids_with_some_power_take_tokens_and_can_be_destroyed():
    master = "Saturday Morning Cartoons"
    table = Table(master, {"name": "Paranoids", "master": master, "plots": ["New Blood"]})
    assert table.offered("shift", PLAIN, "Paranoids")
    assert table.offered("attack", PLAIN, "Paranoids", "destroy")


@covers("Intellectuals")
def test_intellectuals_keep_a_media_master_from_capture_and_ordinary_destruction():
    table = Table("Hollywood", "Intellectuals > Hollywood", targets=["Hollywood"])
    assert not table.offered("attack", PLAIN, "Hollywood", "destroy")
    assert not table.do("face").named("attack_declared")


@covers("Intellectuals")
def test_intellectuals_do_not_stop_a_disaster():
    table = struck("Earthquake", "Hollywood", "Intellectuals > Hollywood")
    assert first_strength(table) == 16 - (3 + 1) - 10


@covers("Intellectuals")
def test_intellectuals_do_nothing_for_a_master_outside_the_media():
    table = against_copy("Republicans", "Intellectuals > Republicans")
    assert table.power("Republicans") == 5
    assert first_strength(table) == 5 + 4 - 4


@covers("Ninjas")
def test_ninjas_gain_a_token_when_an_attack_on_them_fails():
    table = against_copy("Ninjas").roll()
    assert table.last("attack_resolved")["result"] == "failed"
    assert table.tokens("Ninjas") == 1


@covers("Ninjas")
def test_ninjas_gain_nothing_from_a_failed_attack_on_another_group():
    table = Table("Ninjas", "NASA", targets=["NASA"], dice=[6, 6]).do("face").roll()
    assert table.tokens("Ninjas") == 0


@covers("Ninjas")
def test_ninjas_that_escape_as_a_target_take_no_token_with_them():
    table = Table("NASA*", targets=["Ninjas"], dice=[6, 6]).attack(PLAIN, "Ninjas").roll()
    assert (table.zone("Ninjas"), table.tokens("Ninjas")) == ("discards", 0)


def strike_at_a_vampire(leader, plot):
    """Gordo Remora is captured at depth 2, and the next turn opens with the strike."""
    table = Table(
        "Vampires*",
        "Democrats*",
        "Clone Arrangers*",
        targets=["Gordo Remora"],
        plot_deck=[plot, "I Lied"],
        dice=[1, 1, 1, 1],
    )
    return table.attack(leader, "Gordo Remora").roll().next_turn().roll()


@covers("Vampires")
def test_a_personality_taken_by_the_vampires_survives_a_sniper():
    table = strike_at_a_vampire("Vampires", "Sniper").until("turn")
    assert table.last("attack_resolved")["attacker"] == "Sniper"
    assert table.zone("Gordo Remora") == "structure"


@covers("Vampires")
def test_a_personality_taken_by_another_group_is_no_vampire():
    table = strike_at_a_vampire("Democrats", "Sniper").until("turn")
    assert table.last("attack_resolved")["result"] == "destroyed"


@covers("Vampires")
def test_magic_kills_a_vampire_for_good():
    table = strike_at_a_vampire("Vampires", "Withering Curse")
    while table.asked != "turn":
        assert not table.offered("play", "Clone Arrangers")
        table.first()
    assert table.last("attack_resolved")["result"] == "destroyed"
