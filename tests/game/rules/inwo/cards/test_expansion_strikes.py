"""The Disasters and Assassinations of Assassins, and the Plots that answer them."""

from dataclasses import replace

import pytest

from tests.support.cards_among_rivals import (
    answer,
    chance_to_play,
    exposed,
    final_strength,
    fleeting_strength,
    joiners,
    versus,
)
from tests.support.inwo import PLAIN, covers
from tests.support.inwo_rivals import seat

CLOSE = 10
COURT, BACTERIA, SALT = (
    "Supreme Court Nomination",
    "Flesh-Eating Bacteria",
    "Back to the Salt Mines",
)


def strike(card, target, *own, plots=(), defenders=(), their_plots=(), dice=(1, 1)):
    """On the first seat's own card, which has no closeness."""
    rival = seat(*defenders, plots=list(their_plots))
    table = versus(rival, target, *own, plots=[card, *plots], dice=list(dice))
    return table.play(card, target, way=1)


def result(table):
    return table.settle().last("attack_resolved")["result"]


@covers()
@pytest.mark.parametrize(
    ("card", "target", "strength"),
    [
        ("Drought", "Brazil", 24 - 3),
        (BACTERIA, "Hawaii", 20 - 1),
        ("No Beer!", "Hawaii", 16 - 1),
        ("No Beer!", "Texas", 24 - 6),
        ("No Beer!", "France", 8 - 3),
        ("Oil Spill", "Hawaii", 18 - 1),
        ("Oil Spill", "Brazil", 14 - 3),
        ("Spontaneous Combustion", "Elvis", 10 - 1),
        ("Spontaneous Combustion", "The Mountaintop Guru", 10 - 1),
        ("Spontaneous Combustion", "Saint Motormouth", 15 - 2),
        (COURT, "Elvis", 15 - 1),
    ],
)
def test_n12_a_strike_has_the_power_printed_for_its_target(card, target, strength):
    table = strike(card, target, dice=(6, 6))
    assert final_strength(table) == strength
    assert all(each.play for each in table.state.lasting)  # the strike itself is over


@covers("Drought")
def test_a_drought_is_stronger_inland():
    table = versus(seat(), "Brazil", plots=["Drought"])
    brazil = table.state.card("Brazil")
    inland = replace(brazil, attributes=("Huge",))
    table.state.pack.cards["Brazil"] = inland
    table.state.memo.clear()
    assert fleeting_strength(table.play("Drought", "Brazil")) == 28 - 3


@covers()
@pytest.mark.parametrize(
    ("card", "target", "dice", "outcome"),
    [
        ("Drought", "Texas", (3, 4), "destroyed"),
        ("Drought", "Texas", (4, 4), "devastated"),
        (BACTERIA, "Texas", (2, 3), "destroyed"),
        (BACTERIA, "Texas", (3, 3), "devastated"),
        ("Oil Spill", "Brazil", (2, 2), "destroyed"),
        ("Oil Spill", "Brazil", (2, 3), "devastated"),
        ("No Beer!", "Hawaii", (1, 1), "devastated"),
    ],
)
def test_n13_3_a_disaster_destroys_at_its_margin(card, target, dice, outcome):
    assert result(strike(card, target, dice=dice)) == outcome


@covers()
@pytest.mark.parametrize(
    ("card", "helpers"), [("Drought", {"Hawaii", "NATO"}), (BACTERIA, {"Moonbase"})]
)
def test_a_slow_disaster_admits_its_own_sort_of_defender(card, helpers):
    table = strike(card, "Brazil", defenders=["Hawaii*", "NATO*", "Moonbase*", "Dentists*"])
    table.to(1)
    for helper in helpers:
        before = table.needed
        assert table.do("oppose", helper).needed == before - table.power(helper)
    assert not table.offered("oppose", "Dentists")


@covers(BACTERIA)
def test_the_center_for_disease_control_opposes_bacteria_at_triple_power():
    table = strike(BACTERIA, "Hawaii", defenders=["Center for Disease Control*"])
    assert table.to(1).do("oppose", "Center for Disease Control").needed == 20 - 1 - 3


@covers(BACTERIA)
def test_a_science_action_takes_back_bacteria_that_have_destroyed():
    table = answer(strike(BACTERIA, "Hawaii", "Moonbase*"), 0, BACTERIA).settle()
    assert (table.hand(0), table.tokens("Moonbase"), table.tokens(PLAIN)) == ([BACTERIA], 0, 1)
    assert not chance_to_play(strike(BACTERIA, "Hawaii", "Dentists*"), BACTERIA, 0)
    assert not chance_to_play(strike(BACTERIA, "Texas", "Moonbase*", dice=(4, 4)), BACTERIA, 0)


@covers("No Beer!")
@pytest.mark.parametrize(("way", "power"), [(2, 8), (3, 32)])
def test_liquor_companies_halve_or_double_no_beer(way, power):
    table = strike("No Beer!", "Hawaii", defenders=["Liquor Companies*"])
    answer(table, 1, "No Beer!", way=way)
    assert (fleeting_strength(table), table.tokens("Liquor Companies")) == (power - 1, 0)
    assert not chance_to_play(strike("No Beer!", "Hawaii", defenders=["Dentists*"]), "No Beer!", 1)


@covers("Oil Spill")
def test_an_oil_spill_may_rouse_every_green_group_once_a_game():
    table = strike(
        "Oil Spill", "Hawaii", "Brazil", plots=["Oil Spill"], defenders=["Druids*"], dice=[1] * 4
    )
    assert answer(table, 0, "Oil Spill").settle().tokens("Druids") == 2
    assert not chance_to_play(table.play("Oil Spill", "Brazil"), "Oil Spill", 0)
    failed = strike("Oil Spill", "Hawaii", "Druids", dice=(6, 6))
    assert not chance_to_play(failed, "Oil Spill", 0)


@covers("Oil Spill")
def test_an_oil_spill_aids_an_attack_on_the_oil_companies():
    table = versus(seat("Multinational Oil Companies"), plots=["Oil Spill"])
    table.attack(PLAIN, "Multinational Oil Companies").play("Oil Spill")
    assert fleeting_strength(table) == 10 + 10 - 4 - CLOSE


@covers("Spontaneous Combustion")
def test_n12_4_one_magic_group_may_fan_the_flames():
    table = strike("Spontaneous Combustion", "Elvis", "Stonehenge*", "Druids*", "Democrats*")
    assert {each.card for each in table.decision.offers("aid")} == {"Stonehenge", "Druids"}
    assert not table.do("aid", "Stonehenge").offered("aid")
    assert fleeting_strength(table) == 10 + 3 - 1


@covers(COURT)
def test_anybody_may_join_a_nomination_and_the_parties_count_double():
    table = strike(
        COURT, "Elvis", "Dentists*", plots=["Privileged Attack"], defenders=["Democrats*"]
    )
    table.play("Privileged Attack", way=1).until("attack").do("aid", "Dentists")
    assert fleeting_strength(table.to(1).do("oppose", "Democrats")) == 15 + 1 - 1 - 2 * 6
    assert [each.killed for each in table.state.fallen] == [False]


@covers(COURT)
def test_a_nominee_who_survives_is_a_justice_and_bars_other_nominations():
    guru = "The Mountaintop Guru"
    table = strike(COURT, guru, "Elvis", plots=[COURT], dice=(6, 6)).settle()
    assert (table.power(guru), table.alignments(guru)) == (4, {"Peaceful", "Weird", "Government"})
    assert not table.offered("play")
    assert table.last("effect_began")["lasts"] == "linked"
    assert strike(COURT, guru, "Elvis", plots=[COURT]).settle().offered("play")


@covers("Near Miss")
@pytest.mark.parametrize(("dice", "outcome"), [((1, 1), "devastated"), ((5, 5), "failed")])
def test_a_near_miss_softens_a_blow_by_one_step_only(dice, outcome):
    table = strike("Oil Spill", "Brazil", plots=["Near Miss"], their_plots=["Near Miss"], dice=dice)
    assert not chance_to_play(answer(table, 0, "Near Miss"), "Near Miss", 1)
    assert (result(table), table.owner("Brazil")) == (outcome, 0)
    assert ("Brazil" in table.state.devastated) == (outcome == "devastated")


@covers("Near Miss")
def test_a_near_miss_saves_a_place_from_a_card_as_from_an_attack():
    table = versus(seat("Church of Fisticuffs"), "Hawaii*", plots=["Near Miss"])
    answer(table.attack("Hawaii", "Church of Fisticuffs", "destroy"), 0, "Near Miss").settle()
    assert (table.owner("Hawaii"), table.state.devastated) == (0, ("Hawaii",))


@covers("Beach Party")
def test_a_beach_party_relieves_gives_a_token_and_guards():
    hawaii = {"name": "Hawaii", "devastated": True}
    table = versus(seat(), hawaii, plots=["Beach Party", "No Beer!"]).play("Beach Party").settle()
    assert (table.state.devastated, table.tokens("Hawaii")) == ((), 1)
    assert final_strength(table.play("No Beer!")) == 16 - 1 - 5
    assert table.named("effect_began")[0]["lasts"] == "linked"


def salt_mines(dice, own=(SALT,), theirs=()):
    rival = seat("Hawaii", plots=list(theirs))
    return versus(rival, plots=list(own), dice=list(dice)).attack(PLAIN, "Hawaii")


@covers(SALT)
@pytest.mark.parametrize(("dice", "kept"), [((1, 1), [SALT]), ((6, 6), [])])
def test_the_salt_mines_come_back_exposed_to_a_winner(dice, kept):
    table = salt_mines(dice).play(SALT, way=1)
    assert (fleeting_strength(table), exposed(table, 0)) == (10 + 10 - 2 - CLOSE, kept)


@covers(SALT)
def test_a_defenders_salt_mines_send_the_attackers_back():
    table = salt_mines((1, 1), theirs=[SALT]).play(SALT, way=1)
    assert not chance_to_play(salt_mines((1, 1), theirs=[SALT]).play(SALT, way=1), SALT, 1, way=1)
    answer(table, 1, SALT)
    assert fleeting_strength(table) == 10 - 2 - CLOSE - 10
    assert (exposed(table, 0), exposed(table, 1)) == ([SALT], [SALT])


@covers("Special Delivery")
def test_a_special_delivery_is_instant_and_only_the_illuminati_may_aid():
    table = versus(seat("Red Cross*"), "Loan Sharks*", "Mossad*", plots=["Special Delivery"])
    table.attack("Mossad", "Red Cross", "destroy").play("Special Delivery").until("attack")
    assert [each.card for each in table.decision.offers("aid")] == [PLAIN]
    assert not joiners(table.do("aid", PLAIN), "oppose")
    assert fleeting_strength(table) == 2 + 10 + 4 - 2 - CLOSE
