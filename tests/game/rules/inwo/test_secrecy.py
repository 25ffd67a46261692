"""Secret Groups and immunity (N15)."""

import pytest

from tests.support.inwo import PLAIN, Table


def test_n15_1_n15_3_only_an_illuminati_or_a_secret_group_attacks_a_secret_group():
    table = Table("Pentagon*", "Templars*", targets=["N.S.A."])
    leaders = {offer.card for offer in table.decision.offers("attack") if offer.target == "N.S.A."}
    assert leaders == {PLAIN, "Templars"}


def test_n15_1_an_open_group_does_not_aid_an_attack_on_a_secret_one():
    table = Table("Republicans*", "N.S.A.*", targets=["Templars"]).attack(PLAIN, "Templars")
    assert not table.offered("aid", "Republicans")
    assert table.do("aid", "N.S.A.").needed == 10 + 2 - 6


def test_n15_1_an_open_group_does_not_aid_a_secret_leader():
    table = Table("N.S.A.*", "Pentagon*", targets=["Mossad"]).attack("N.S.A.", "Mossad")
    assert {offer.card for offer in table.decision.offers("aid")} == {PLAIN}


def test_n15_1_a_secret_helper_shuts_nobody_out():
    table = Table("N.S.A.*", "Pentagon*", targets=["Mossad"])
    assert table.strength(PLAIN, "Mossad", aid=["N.S.A.", "Pentagon"]) == 10 + 5 + 6 - 7


@pytest.mark.parametrize(("master", "reached"), [("", False), (" > Gay Activists", True)])
def test_n15_1_n15_4_an_ability_reaches_a_secret_group_only_from_next_to_it(master, reached):
    table = Table("Gay Activists*", f"Templars{master}", "Mossad", "Texas")
    assert table.do("play", "Gay Activists").offered("pick", "Templars") == reached


def test_n15_2_an_open_groups_bonus_fails_where_leader_or_target_is_secret():
    table = Table("Cycle Gangs", "Templars*", targets=["Rosicrucians", "Dentists"])
    assert table.strength(PLAIN, "Dentists", "destroy") == 10 + 2 - 1
    assert table.strength(PLAIN, "Rosicrucians", "destroy") == 10 - 1
    assert table.strength("Templars", "Dentists", "destroy") == 3 - 1


def test_n15_2_an_open_groups_defence_fails_for_a_secret_group():
    table = Table("Paranoids", "N.S.A.", targets=["N.S.A."]).do("face")
    assert table.needed == 5 + 10 + 4 - 4 - 10


def test_n15_2_an_open_groups_immunity_fails_against_a_secret_leader():
    table = Table("Stonehenge", "Templars", targets=["Templars"]).do("face")
    assert table.needed == 3 + 10 + 4 - 6 - 10


@pytest.mark.parametrize(
    ("cards", "bonus"),
    [
        ({"illuminati": "Adepts of Hermes"}, 7 + 6),
        ({"resources": ["The Library at Alexandria"]}, 10 + 5),
    ],
)
def test_n15_3_an_illuminati_or_a_loose_resource_keeps_its_bonus(cards, bonus):
    table = Table(targets=["Templars"], **cards)
    assert table.strength(table.player.illuminati, "Templars") == bonus - 6


def test_n15_3_a_secret_group_keeps_its_bonus():
    table = Table("Fiendish Fluoridators", targets=["Templars"])
    assert table.strength(PLAIN, "Templars", "destroy") == 10 + 5 - 3


def test_n15_3_an_ability_that_names_secret_groups_works():
    table = Table("Junk Mail*", targets=["Templars"])
    assert table.strength("Junk Mail", "Templars") == 1 + 6 - 6


def test_n15_3_a_plot_reaches_a_secret_group_whoever_pays():
    table = Table("Democrats*", "N.S.A.", plots=["Liberal Agenda"], tokens=0)
    assert "Liberal" in table.play("Liberal Agenda", "N.S.A.").alignments("N.S.A.")


def test_n15_4_only_its_master_and_puppets_among_open_groups_defend_a_secret_group():
    table = Table(
        "Democrats*", "N.S.A. > Democrats", "Dentists* > N.S.A.", "Pentagon*", targets=["N.S.A."]
    ).do("face")
    assert not table.offered("oppose", "Pentagon")
    table.do("oppose", "Democrats").do("oppose", "Dentists")
    assert table.needed == (5 + 10 + 4) - (4 + 5) - 6 - 1


def test_n15_4_its_master_and_puppets_aid_a_secret_leader_if_they_qualify():
    table = Table("Texas*", "N.S.A.* > Texas", "Dentists* > N.S.A.", targets=["Mossad"])
    table.attack("N.S.A.", "Mossad")
    assert not table.offered("aid", "Dentists")
    assert table.do("aid", "Texas").needed == 5 + 4 + 6 - 7


def test_n15_5_a_copy_cannot_attack_a_twin_that_is_immune_to_it():
    table = Table("Texas", illuminati="Discordian Society", targets=["Texas"]).do("face")
    assert (table.named("attack_declared"), table.zone("Texas #2")) == ([], "discards")


def test_n15_5_a_target_that_is_immune_to_a_group_gets_no_attack_or_aid_from_it():
    table = Table("Big Media*", targets=["Ronald Reagan"])
    assert not table.offered("attack", "Big Media", "Ronald Reagan")
    assert not table.attack(PLAIN, "Ronald Reagan").offered("aid", "Big Media")


def test_n15_9_a_player_is_not_immune_to_their_own_groups():
    table = Table("Pentagon*", "Trekkies", illuminati="Discordian Society")
    assert table.strength("Pentagon", "Trekkies", "destroy") == 6 + 8 - 1
