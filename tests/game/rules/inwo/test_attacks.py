"""Attacks to control and to destroy, and the Plots that boost them (N8, N10, N11)."""

import pytest

from tests.support.inwo import PLAIN, Table


def against_a_copy(*groups, **keys):
    """Mossad at depth 2 faces its copy, whose strength is 2 + 10 + 8 - 7 - 5 = 8."""
    return Table("Democrats", "Mossad* > Democrats", *groups, targets=["Mossad"], **keys).do("face")


def test_n5_7_a_group_with_two_tokens_spends_one_in_an_attack():
    table = Table("England**", illuminati="UFOs", tokens=2, targets=["Mossad"])
    table.attack("UFOs", "Mossad", aid=["England"])
    assert not table.offered("aid")


def test_n5_7_n10_9_a_target_defends_itself_with_every_token():
    table = Table("England**", targets=["England"]).do("face")
    table.do("oppose", "England").do("oppose", "England")
    assert table.needed == (2 + 10 + 4) - (6 + 10) - 2 * 2 - 2 * 2


def test_n8_6_a_ten_on_an_action_ends_with_it():
    table = Table("England**", plots=["Martial Law"], targets=["Dentists", "Joggers"], dice=[6, 6])
    table.attack("England", "Dentists").play("Martial Law", "England", way=1).roll()
    assert table.last("attack_rolled")["needed"] == 2 + 10 - 2
    assert table.zone("Martial Law") == "discards"
    assert table.strength("England", "Joggers") == 2 - 2


def test_n8_6_a_ten_in_defence_lasts_the_turn_and_helps_no_attack():
    table = against_a_copy(plots=["Martial Law"], waiting=["Dentists"])
    assert table.play("Martial Law", "Mossad", way=2).needed == 8 - 10
    assert table.roll().strength("Mossad", "Dentists") == 2 - 2
    assert table.zone("Martial Law") == "table"
    assert table.next_turn().zone("Martial Law") == "discards"


def test_n8_7_a_ten_counts_once_however_many_tokens_defend():
    table = Table("England**", plots=["Martial Law"], targets=["England"]).do("face")
    table.play("Martial Law", "England", way=2).do("oppose", "England").do("oppose", "England")
    assert table.needed == (2 + 10 + 4) - (6 + 10) - 10 - 2 * 2 - 2 * 2


def test_n8_7_tens_of_different_names_add_up():
    table = Table("Pentagon*", plots=["Martial Law", "Just Say No"], targets=["Joggers"])
    table.attack("Pentagon", "Joggers")
    table.play("Martial Law", "Pentagon", way=1).play("Just Say No", "Pentagon", way=1)
    assert table.needed == 6 + 10 + 10 - 2


def test_n8_10_two_copies_of_a_plot_are_not_used_in_one_attack():
    table = Table("Pentagon*", "Texas*", plots=["Martial Law"] * 2, targets=["Mossad"])
    table.attack("Pentagon", "Mossad", aid=["Texas"]).play("Martial Law", "Pentagon", way=1)
    assert (table.asked, table.offered("play", "Martial Law #2")) == ("attack", False)


def test_n8_10_two_copies_of_a_plot_do_not_meet_in_a_later_defence():
    table = Table(
        "Democrats", "Mossad > Democrats", plots=["Martial Law"] * 2, targets=["Mossad"] * 2
    )
    table.do("face", "Mossad #2").play("Martial Law", "Mossad", way=2).roll().do("face")
    assert table.needed == 8 - 10
    assert not table.offered("play", "Martial Law #2")


def test_n10_1_any_group_leads_but_none_attacks_itself():
    table = Table("Pentagon*", "Mossad*", targets=["Trekkies"])
    assert table.strength("Pentagon", "Trekkies") == 6 - 8 - 4
    assert not table.offered("attack", "Mossad", "Mossad")
    assert not table.attack("Pentagon", "Mossad", "destroy").offered("aid", "Mossad")


def test_n10_2_an_attack_is_called_off_at_no_cost():
    table = Table("Pentagon*", "Texas*", targets=["Mossad"])
    table.attack("Pentagon", "Mossad", aid=["Texas"]).do("cancel")
    assert table.state.tokens == {PLAIN: 1, "Pentagon": 1, "Texas": 1}
    assert table.offered("attack", target="Mossad")


def test_n10_2_a_plot_commits_the_attacker():
    table = Table("Pentagon*", plots=["Martial Law"], targets=["Mossad"])
    table.attack("Pentagon", "Mossad").play("Martial Law", "Pentagon", way=1)
    assert (table.asked, table.offered("cancel"), table.tokens("Pentagon")) == ("attack", False, 0)


@pytest.mark.parametrize(("dice", "zone"), [([4, 4], "structure"), ([4, 5], "discards")])
def test_n10_4_the_roll_must_not_exceed_the_strength(dice, zone):
    table = Table(targets=["Dentists"], dice=dice).attack(PLAIN, "Dentists")  # 10 - 2
    assert table.roll().zone("Dentists") == zone


def test_n10_4_strength_below_two_fails_with_no_roll_to_change():
    table = Table("Democrats*", plots=["Bribery"], targets=["Wargamers"])
    table.attack("Democrats", "Wargamers").do("done")
    assert table.last("attack_hopeless")["needed"] == 6 - 5
    assert (table.named("attack_rolled"), table.zone("Wargamers")) == ([], "discards")


def test_n10_4_strength_two_is_rolled_for():
    table = Table("Democrats*", targets=["Druids"], dice=[1, 1]).attack("Democrats", "Druids")
    assert (table.needed, table.roll().zone("Druids")) == (6 - 4, "structure")


def test_n10_5_ones_own_group_has_no_closeness():
    assert Table("Mossad").strength(PLAIN, "Mossad", "destroy") == 10 - 2


@pytest.mark.parametrize(
    ("kind", "helper", "strength"),
    [("control", "Texas", 10 + 6 - 7), ("destroy", "Canada", 10 + 3 - 2)],
)
def test_n10_6_n10_10_likeness_aids_control_and_opposition_aids_destruction(kind, helper, strength):
    table = Table("Texas*", "Canada*", "Dentists*", targets=["Mossad"]).attack(
        PLAIN, "Mossad", kind
    )
    assert not table.offered("aid", "Dentists")
    assert table.offered("aid", "Texas") == (kind == "control")
    assert table.do("aid", helper).needed == strength


def test_n10_6_a_helper_needs_no_open_arrow():
    table = Table("Secret Service*", targets=["Mossad"])
    assert table.strength(PLAIN, "Mossad", aid=["Secret Service"]) == 10 + 2 - 7


def test_n10_7_the_like_minded_and_a_puppet_oppose_but_no_stranger():
    table = against_a_copy("Dentists* > Mossad", "Texas*", "Feminists*")
    assert not table.offered("oppose", "Feminists")
    assert table.do("oppose", "Dentists").do("oppose", "Texas").needed == 8 - 1 - 6


def test_n10_8_a_group_that_does_not_qualify_lends_its_global_power():
    table = Table("Pentagon*", "Democrats*", targets=["Mossad"])
    assert table.strength("Pentagon", "Mossad", aid=["Democrats", PLAIN]) == 6 + 8 + 5 + 10 - 7
    assert against_a_copy("Republicans*").do("oppose", "Republicans").needed == 8 - 4


def test_n10_9_self_defence_multiplies_before_it_adds():
    table = against_a_copy(resources=["Clipper Chip", "Cyborg Soldiers > Mossad"])
    assert table.do("oppose", "Mossad").needed == 8 - (2 * 3 + 2)


def test_n10_11_a_direct_bonus_replaces_the_same_cards_bonus_for_any_attempt():
    table = Table("Finland*", targets=["Video Games"])
    assert table.strength(PLAIN, "Video Games") == 10 + 2 - 3
    assert table.strength("Finland", "Video Games") == 2 + 6 - 3


def test_n10_11_the_bonuses_of_different_cards_add_up():
    table = Table("Finland", "Wargamers", targets=["Video Games"])
    assert table.strength(PLAIN, "Video Games") == 10 + 2 + 2 - 3


def test_n10_12_a_defence_bonus_does_not_cover_the_target():
    assert Table("Paranoids", targets=["Dentists"]).strength(PLAIN, "Dentists") == 10 - 2


def test_n10_13_a_change_in_mid_attack_alters_what_was_already_spent():
    lasers = "Orbital Mind Control Lasers"
    table = Table("Pentagon*", resources=[f"{lasers}*"], targets=["Cycle Gangs"])
    assert table.attack("Pentagon", "Cycle Gangs").needed == 6 + 4 - 4 - 4
    assert table.play(lasers, "Pentagon", option="flip Straight").needed == 6 + 4 + 4 - 4


def test_n11_1_n11_8_only_an_attack_to_control_needs_an_open_arrow():
    table = Table("Dentists*", "Mossad*", "Joggers > Mossad", targets=["Texas"])
    for leader in ("Dentists", "Mossad"):
        assert not table.offered("attack", leader, "Texas", "control")
        assert table.offered("attack", leader, "Texas", "destroy")


def test_n11_3_a_fanatic_master_earns_no_loyalty():
    table = Table("Rifkinites", "Trekkies > Rifkinites", targets=["Trekkies"]).do("face")
    assert table.needed == 1 + 10 + 8 - 4 - 4 - 5


def test_n11_3_a_master_of_the_opposite_alignment_costs_no_loyalty():
    table = Table("Japan", "Texas > Japan", targets=["Texas"]).do("face")
    assert table.needed == 6 + 10 + 12 - 6 - 4 - 5


def test_n11_5_a_captive_goes_on_an_arrow_of_its_leader():
    table = Table("Pentagon*", "Texas", targets=["Mossad"], dice=[1, 1])
    table.attack("Pentagon", "Mossad").do("done")
    assert [offer.target for offer in table.decision.offers("place")] == ["Pentagon"] * 3


def test_n11_9_n11_10_power_defends_against_destruction_and_loyalty_does_not():
    table = Table("Japan*", "Pentagon", "Texas > Pentagon")
    assert table.strength("Japan", "Texas", "destroy") == 6 + 4 - 4 - 6


def test_n11_11_n11_12_puppets_go_to_hand_and_linked_resources_are_destroyed():
    table = Table(
        *("Mossad", "Texas* > Mossad", "Dentists* > Texas", "Joggers*"),
        resources=["Cyborg Soldiers > Mossad", "Xanadu"],
        dice=[1, 1],
    )
    table.attack(PLAIN, "Mossad", "destroy").roll()
    assert (table.zone("Mossad"), table.zone("Cyborg Soldiers")) == ("kills", "dead")
    assert (table.player.waiting, table.player.resources) == (("Texas", "Dentists"), ("Xanadu",))
    assert table.state.tokens == {"Joggers": 1}


@pytest.mark.parametrize(("dice", "shift", "roll"), [([1, 2], "-2", 2), ([5, 6], "+2", 12)])
def test_n11_14_a_changed_roll_stays_within_the_dice(dice, shift, roll):
    table = Table("Wargamers*", plots=["Computer Virus"], targets=["Dentists"], dice=dice)
    table.attack(PLAIN, "Dentists").do("done").play("Computer Virus", option=shift)
    assert table.last("roll_changed")["roll"] == roll


def test_n24_4_a_fanatic_aids_a_fanatics_destruction_but_not_its_control():
    def helps(kind):
        table = Table("Rifkinites*", targets=["Trekkies"]).attack(PLAIN, "Trekkies", kind)
        return table.offered("aid", "Rifkinites")

    assert (helps("destroy"), helps("control")) == (True, False)


def test_n24_4_a_fanatic_does_not_defend_a_fanatic():
    table = Table("Rifkinites*", "Trekkies", targets=["Trekkies"]).do("face")
    assert (table.asked, table.offered("oppose", "Rifkinites")) == ("attack", False)


def test_n24_8_no_card_is_drawn_during_an_attack():
    table = Table("Bank of England*", targets=["Dentists"])
    assert table.offered("play", "Bank of England")
    assert not table.attack(PLAIN, "Dentists").offered("play", "Bank of England")
