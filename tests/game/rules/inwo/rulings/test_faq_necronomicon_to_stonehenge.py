"""The card FAQ, from the Necronomicon to Stonehenge. Each test is named after its entry."""

import pytest

from tests.support.cards_among_rivals import answer, chance_to_play, final_strength, joiners, versus
from tests.support.inwo import PLAIN
from tests.support.inwo_rivals import among, seat

CLOSE = 10
POLICE, NUCLEAR = "Local Police Departments", "Nuclear Power Companies"
LASERS, SPEAR = "Orbital Mind Control Lasers", "Spear of Longinus"
SEIZE = "Seize the Time!"
# Their Power is 6 + 4 + 3 + 3 + 3 + 2 + 2 + 2 = 25.
DOVES = (
    *("Japan", "Vatican City", "Canada > Japan", "A.M.A. > Japan", "Supreme Court > Japan"),
    *("Red Cross > Vatican City", "Telephone Psychics > Vatican City", "Fnord Motor Company"),
)


@pytest.mark.parametrize(("reader", "fate"), [(POLICE, "structure"), ("Urban Gangs", "dead")])
def test_necronomicon_doubles_an_indestructible_group_at_no_risk(reader, fate):
    table = among(f"{reader}*", "Boy Sprouts", resources=[f"Necronomicon > {reader}"], dice=[6, 6])
    assert table.power(reader) == 1 * 2
    table.attack(reader, "Boy Sprouts", "destroy", aid=[PLAIN]).settle()
    assert (table.last("attack_rolled")["roll"], table.zone(reader)) == (12, fate)


def test_nephews_of_god_roll_before_any_card_is_drawn():
    table = among("Nephews of God", start="turn", dice=[3, 3]).until("draw", "allowance")
    assert (table.last("dice_rolled")["roll"], table.hand(0)) == (6, [])
    assert table.offered("draw", option="plots") and table.offered("draw", option="groups")


@pytest.mark.parametrize(("dice", "extra"), [([3, 3], 1), ([3, 4], 0)])
def test_nephews_of_god_give_one_card_however_many_are_due(dice, extra):
    table = among("Nephews of God", illuminati="The Network", start="turn", dice=dice)
    assert len(table.reach("turn").hand(0)) == 2 + 1 + extra


def test_new_york_is_a_state():
    assert among("Libertarians", "New York > Libertarians").power("Libertarians") == 7


def test_ninjas_earn_a_token_from_their_own_players_failed_attack():
    table = among("Ninjas", "Dentists*").attack("Dentists", "Ninjas", "destroy").settle()
    assert table.tokens("Ninjas") == 1


def test_ninjas_may_fall_to_that_attack_if_a_rival_helps():
    table = versus(seat("Japan*"), "Ninjas", dice=[1, 1]).attack(PLAIN, "Ninjas", "destroy")
    table.to(1).do("aid", "Japan")
    assert (final_strength(table), table.zone("Ninjas")) == (10 + 6 + 2 - 1 - 10, "kills")


def test_nuclear_power_companies_cannot_take_a_token_that_is_not_yet_spent():
    table = versus(seat(f"{NUCLEAR}*"), "Texas*", "Japan*", waiting=["Mossad"])
    assert chance_to_play(table.attack("Texas", "Mossad"), NUCLEAR, 1)
    table.play(NUCLEAR).settle()  # the only card to pick is the one that has acted
    assert (table.last("action_cancelled")["card"], table.tokens("Japan")) == ("Texas", 1)


def test_nuclear_power_companies_cannot_cancel_a_privileged_attack_on_another():
    table = versus(seat(f"{NUCLEAR}*"), "Texas*", waiting=["Mossad"]).attack("Texas", "Mossad")
    assert not chance_to_play(table.play(PLAIN), NUCLEAR, 1)


def test_nuclear_power_companies_can_cancel_a_privileged_attack_on_their_own_side():
    """Ruled against: a Privilege keeps out third parties alone (N14.2)."""
    table = versus(seat(f"{NUCLEAR}*", "Mossad"), "Texas*").attack("Texas", "Mossad").play(PLAIN)
    assert answer(table, 1, NUCLEAR, "Texas").settle().named("attack_cancelled")


@pytest.mark.parametrize(("payer", "can"), [("March on Washington", False), ("Texas", True)])
def test_nuclear_power_companies_cannot_cancel_a_march_on_washington(payer, can):
    plots = ["Savings & Loan Scam", "March on Washington"]
    table = versus(seat(f"{NUCLEAR}*"), "Texas*", plots=plots)
    assert chance_to_play(table.play("Savings & Loan Scam", pay=payer), NUCLEAR, 1) == can


def test_orbital_lasers_make_a_victim_liberal_for_that_turn_alone():
    table = among("Dentists", resources=[f"{LASERS}*"], goals=["Let Them Eat Cake!"], dice=[1, 1])
    table.play(LASERS, "Dentists", option="add Liberal").settle()
    table.attack(PLAIN, "Dentists", "destroy").settle()
    assert table.standing["Let Them Eat Cake!"]["victims"][0] == 1
    assert table.reach("allowance", 1).standing["Let Them Eat Cake!"]["victims"][0] == 0


def test_orbital_lasers_can_spoil_a_claim():
    rival = seat("Dentists", resources=[f"{LASERS}*"])
    table = versus(
        rival, *DOVES, {"name": "Bjorne", "plots": ["Nobel Peace Prize"]}, illuminati="Shangri-La"
    )
    table.reach("claim").do("claim").to(1).play(LASERS, "Japan", option="remove Peaceful")
    assert table.reach("allowance", 1).last("claim_failed")["seat"] == 0


def test_orbital_lasers_reverse_an_alignment_but_never_add_its_opposite():
    table = among("Dentists", resources=[f"{LASERS}*"]).do("play", LASERS).do("pick", "Dentists")
    assert not table.offered("option", option="add Weird")
    assert table.do("option", option="flip Straight").settle().alignments("Dentists") == {"Weird"}


def test_orbital_lasers_can_win_the_game_for_shangri_la_on_that_turn():
    table = versus(seat("Texas"), *DOVES, illuminati="Shangri-La", resources=[f"{LASERS}*"])
    table.play(LASERS, "Texas", option="flip Violent").reach("claim").do("claim")
    assert table.until().state.outcome == ((0,), "goal")


def test_opec_has_its_power_from_the_moment_it_is_taken():
    table = among("Texas*", waiting=["OPEC"], dice=[1, 1, 4, 5]).attack("Texas", "OPEC").settle()
    assert table.power("OPEC") == 4 + 5 - 2 + 1  # Texas adds 1


def test_opec_counts_its_rolled_power_for_goals():
    table = among("OPEC", start="turn", dice=[4, 5]).reach("turn")
    assert table.standing[PLAIN]["power"] == (10 + 4 + 5 - 2, 50)


@pytest.mark.parametrize(("plot", "roll"), [("Bribery", 2), ("Murphy's Law", 12)])
def test_opec_rolls_dice_that_a_plot_can_change(plot, roll):
    table = among("OPEC", plots=[plot], start="turn", dice=[3, 4]).until("rolled").play(plot)
    assert table.reach("turn").power("OPEC") == roll - 2


@pytest.mark.parametrize(
    ("disaster", "strikes"),
    [
        ("Earthquake", False),
        ("Tornado", False),
        ("Nuclear Accident", True),
        ("Meteor Strike", True),
    ],
)
def test_orbit_one_fears_a_nuclear_accident_and_no_earthquake(disaster, strikes):
    """The errata say the same."""
    assert (
        versus(seat("Orbit One"), "Dentists", plots=[disaster]).offered("play", disaster) == strikes
    )


def test_peace_in_our_time_gives_three_to_the_target_and_one_to_a_helper():
    table = versus(seat("Japan", "Canada*"), "Dentists", orders=["Peace in Our Time"])
    assert table.attack(PLAIN, "Japan", "destroy").needed == 10 - (6 + 3) - CLOSE
    assert table.to(1).do("oppose", "Canada").needed == 10 - (6 + 3) - CLOSE - (3 + 1)


def test_perpetual_motion_machine_can_serve_the_illuminati():
    machine = "Perpetual Motion Machine"
    table = among("Dentists", resources=[machine], tokens=0).do("link", machine, PLAIN)
    assert table.do("end_turn").reach("turn").tokens(PLAIN) == 2


@pytest.mark.parametrize(("round_", "can"), [(1, False), (2, True)])
def test_seize_the_time_waits_until_all_have_had_a_turn(round_, can):
    table = among("Dentists", plots=[SEIZE], turn=round_).do("end_turn")
    assert chance_to_play(table, SEIZE, 0) == can


def test_seize_the_time_lets_the_irs_tax():
    table = answer(among("I.R.S.", plots=[SEIZE]).do("end_turn"), 0, SEIZE)
    table.until("allowance", "takeover").play("I.R.S.", rival=1).reach("turn")
    assert table.hand(0) == ["I Lied"]


def test_senate_investigating_committee_lets_its_victim_buy_plots():
    committee = "Senate Investigating Committee"
    table = answer(among("Texas*", plots=[committee]).do("end_turn"), 0, committee, rival=1)
    held = len(table.reach("turn", 1).hand(1))
    assert not table.offered("lead")
    assert len(table.do("buy", "Bermuda Triangle").settle().hand(1)) == held + 1


@pytest.mark.parametrize(
    ("plot", "target", "strength"), [("Sniper", "Bjorne", 10 - 1), ("Tornado", "Hawaii", 12 - 1)]
)
def test_shangri_la_has_its_five_against_instant_attacks(plot, target, strength):
    """The errata say the same."""
    table = versus(seat(target, illuminati="Shangri-La"), "Dentists", plots=[plot]).play(plot)
    assert final_strength(table) == strength - CLOSE - 5


def test_shangri_la_may_help_to_destroy_a_group_that_is_not_violent():
    rivals = [seat("Dentists", tokens=0), seat("Japan", illuminati="Shangri-La")]
    table = among("Texas*", rivals=rivals).attack("Texas", "Dentists", "destroy")
    assert "Shangri-La" in joiners(table.to(2), "aid")


@pytest.mark.parametrize(
    ("plot", "target", "can"),
    [
        ("Sniper", "Bjorne", False),
        ("Sniper", "Saddam Hussein", True),
        ("Earthquake", "Japan", False),
        ("Earthquake", "Texas", True),
    ],
)
def test_shangri_la_strikes_only_at_the_violent(plot, target, can):
    table = versus(seat(target), "Dentists", illuminati="Shangri-La", plots=[plot])
    assert table.offered("play", plot) == can


def test_spear_of_longinus_serves_once_in_each_attack():
    """The errata say the same."""
    table = among("Dentists", "Wargamers", "Texas*", resources=[SPEAR], dice=[6, 6])
    table.attack(PLAIN, "Dentists", "destroy").play(SPEAR).until("attack")
    assert (table.needed, chance_to_play(table, SPEAR, 0)) == (10 + 1 - 1, False)
    assert table.attack("Texas", "Wargamers", "destroy").offered("play", SPEAR)


def test_spear_of_longinus_does_not_wake_its_own_players_stonehenge():
    """Stonehenge's entry says the same."""
    rival = seat("Stonehenge", "Hawaii", resources=[SPEAR])
    table = versus(rival, "Dentists", plots=["Volcano"], dice=[1, 1]).play("Volcano", "Hawaii")
    assert final_strength(answer(table, 1, SPEAR)) == 18 + 1 - 1 - CLOSE
    assert table.zone("Hawaii") == "kills"


@pytest.mark.parametrize(("guard", "can"), [("Stonehenge", False), ("Dentists", True)])
def test_stonehenge_keeps_off_magic_groups_plots_and_resources(guard, can):
    """The errata say the same."""
    table = versus(seat(guard, "Bjorne"), "Ninjas*", plots=["Withering Curse"], resources=[SPEAR])
    assert table.can_attack("Ninjas", "Bjorne", "destroy") == can
    assert table.offered("play", "Withering Curse") == can
    assert table.attack(PLAIN, "Bjorne", "destroy").offered("play", SPEAR) == can
