"""The Target that a solitaire turn brings (L2.4, L2.8d, L2.8h)."""

import pytest

from tests.support.inwo import PLAIN, Table


def test_l2_4a_a_resource_is_taken_for_nothing_and_comes_without_a_token():
    table = Table("Dentists", targets=["Mercenaries"]).do("take")
    assert table.player.resources == ("Mercenaries",)
    assert table.state.tokens == {PLAIN: 1}


def test_l2_4a_a_resource_is_not_attacked_but_can_be_discarded():
    table = Table("Dentists", targets=["Mercenaries"])
    assert not table.offered("attack", target="Mercenaries")
    assert table.do("let_go").zone("Mercenaries") == "discards"


def test_l2_4b_a_captured_group_joins_under_its_leader_and_every_helper_pays():
    table = Table("Pentagon*", "Texas*", "Dentists*", targets=["Mossad"], dice=[5, 5])
    table.attack("Pentagon", "Mossad", aid=["Texas"]).roll()
    assert table.last("attack_rolled")["needed"] == 6 + 8 + 6 - 7
    assert table.state.master_of("Mossad") == "Pentagon"
    assert table.state.tokens == {PLAIN: 1, "Dentists": 1}


def test_l2_4b_a_destroyed_target_goes_to_the_kill_pile():
    table = Table(targets=["Mossad"], dice=[4, 4]).attack(PLAIN, "Mossad", "destroy").roll()
    assert table.last("attack_rolled")["needed"] == 10 - 2
    assert table.zone("Mossad") == "kills"


@pytest.mark.parametrize("kind", ["control", "destroy"])
def test_l2_4b_a_target_that_withstands_its_one_attack_is_discarded(kind):
    table = Table("Pentagon*", targets=["Mossad"], dice=[5, 4])
    table.attack(PLAIN, "Mossad", kind).roll()
    assert (table.asked, table.zone("Mossad")) == ("turn", "discards")
    assert not table.offered("attack", target="Mossad")


def test_l2_4b_a_group_with_no_token_neither_leads_nor_aids():
    table = Table("Pentagon", targets=["Mossad"])
    assert not table.offered("attack", "Pentagon")
    assert not table.attack(PLAIN, "Mossad").offered("aid", "Pentagon")


@pytest.mark.parametrize("verb", ["let_go", "end_turn"])
def test_l2_4b_a_target_that_is_let_go_is_discarded(verb):
    table = Table(targets=["Mossad"]).do(verb)
    assert (table.zone("Mossad"), table.tokens(PLAIN)) == ("discards", 1)


def test_l2_4c_a_copy_cannot_be_attacked_let_go_or_ignored():
    table = Table("Mossad", "Pentagon*", plots=["Hoax"], targets=["Mossad"])
    assert table.offered("face", "Mossad #2")
    assert not table.offered("attack", target="Mossad #2")
    assert not any(map(table.offered, ("let_go", "end_turn", "shift", "trade")))


@pytest.mark.parametrize(
    ("groups", "kind", "needed"),
    [
        # Two matching alignments.
        (["Mossad"], "control", 2 + 10 + 8 - 7 - 10),
        (["Democrats", "Mossad > Democrats"], "control", 2 + 10 + 8 - 7 - 5),
        # Loyal twice over to a Violent, Government master.
        (["Pentagon", "Mossad > Pentagon"], "control", 2 + 10 + 8 - 7 - 8 - 5),
        # Fanatic opposes itself: control would be 2 + 10 - 4 - 4 - 5.
        (["Democrats", "Rifkinites > Democrats"], "destroy", 2 + 10 + 4 - 2 - 5),
        # No alignment: control would be 3 + 10 - 6 - 10.
        (["Moonbase"], "destroy", 3 + 10 - 3 - 10),
    ],
)
def test_l2_4c_a_copy_attacks_at_ten_in_the_way_that_suits_it(groups, kind, needed):
    twin = groups[-1].partition(" > ")[0]
    declared = Table(*groups, targets=[twin]).do("face").last("attack_declared")
    assert (declared["kind"], declared["needed"]) == (kind, needed)


def test_l2_4c_the_player_defends_as_usual_and_cannot_help_the_copy():
    table = Table("Democrats*", "Mossad* > Democrats", "Texas*", targets=["Mossad"]).do("face")
    assert not table.offered("aid")
    for card in ("Mossad", "Democrats", "Texas", PLAIN):
        table.do("oppose", card)
    assert table.needed == (2 + 10 + 8) - (7 + 5) - (2 * 2 + 6 + 6 + 10)


def test_l2_4c_the_players_own_bonuses_do_not_help_the_copy():
    table = Table("Moonbase", "Cycle Gangs", illuminati="Servants of Cthulhu", targets=["Moonbase"])
    assert table.do("face").needed == 3 + 10 - 3 - 10


@pytest.mark.parametrize("twin", ["Texas", "Rifkinites"])
def test_l2_4c_success_discards_the_twin_its_whole_branch_and_the_copy(twin):
    branch = [f"Republicans > {twin}", "Dentists > Republicans"]
    table = Table("Democrats", f"{twin} > Democrats", *branch, targets=[twin], dice=[1, 1])
    table.do("face").roll()
    name = table.key(twin)
    assert set(table.state.discards) == {name, f"{name} #2", "Republicans", "Dentists"}
    assert table.player.structure.groups == ("Democrats",)
    assert (table.player.waiting, table.state.fallen) == ((), ())


def test_l2_4c_failure_discards_the_copy_alone():
    table = Table("Texas", targets=["Texas"], dice=[6, 6]).do("face").roll()
    assert (table.zone("Texas"), table.zone("Texas #2")) == ("structure", "discards")


def test_l2_4c_a_later_copy_of_an_ousted_group_can_be_captured():
    table = Table("Texas", targets=["Texas"], target_deck=["Texas", "Japan"], dice=[1, 1])
    table.do("face").roll()
    while not table.offered("attack"):
        table.first()
    assert table.strength(PLAIN, "Texas #3") == 10 - 6


def test_l2_8d_an_ability_takes_the_target_as_a_group_in_hand():
    table = Table("Trading Card Games", targets=["Texas"]).play("Trading Card Games", "Texas")
    assert table.roll().player.structure.groups == ("Texas",)


def test_l2_8d_the_puppets_of_a_lost_place_wait_for_a_later_turn():
    table = Table(
        "Hawaii", "Dentists > Hawaii", start="flip", plot_deck=["Volcano"], dice=[1, 1, 1, 1]
    ).roll()
    assert table.player.waiting == ("Dentists",)
    assert not table.offered("attack", target="Dentists")
    table.next_turn().until("turn")
    assert not table.offered("attack", target="Dentists", option="destroy")
    table.attack(PLAIN, "Dentists").roll()
    assert table.last("attack_rolled")["needed"] == 10 - 2
    assert table.zone("Dentists") == "structure"


def test_l2_8d_a_failure_of_the_adepts_waits_for_a_later_turn():
    table = Table("Pentagon*", illuminati="Adepts of Hermes", targets=["Mossad"], dice=[6, 6])
    table.attack("Pentagon", "Mossad").roll()
    assert table.player.waiting == ("Mossad",)
    assert not table.offered("attack", target="Mossad")
    assert table.next_turn().until("turn").offered("attack", "Pentagon", "Mossad", "control")


def test_l2_8d_a_waiting_group_stays_from_turn_to_turn():
    assert Table("Dentists", waiting=["Mossad"]).next_turn().next_turn().zone("Mossad") == "waiting"


def test_l2_8d_n11_7_a_waiting_group_that_withstands_an_attack_is_discarded():
    table = Table(waiting=["Mossad"], dice=[6, 6]).attack(PLAIN, "Mossad").roll()
    assert table.zone("Mossad") == "discards"


@pytest.mark.parametrize(
    ("card", "place"),
    [
        ("Mossad", "kills"),
        ("Mossad", "destroyed"),
        ("Bjorne", "killed"),
        ("Xanadu", "resources"),
        ("Xanadu", "destroyed"),
    ],
)
def test_l2_8h_a_copy_that_cannot_enter_play_is_discarded(card, place):
    table = Table("Dentists", targets=[card], **{place: [card]})
    assert (table.state.turn.number, table.zone(f"{card} #2")) == (1, "discards")


@pytest.mark.parametrize("place", ["resources", "destroyed"])
def test_l2_8h_n16_4_a_resource_that_is_not_unique_can_be_taken_again(place):
    table = Table("Dentists", targets=["Mercenaries"], **{place: ["Mercenaries"]}).do("take")
    assert "Mercenaries #2" in table.player.resources


def test_l2_8h_n16_1_a_waiting_group_cannot_join_its_copy():
    assert not Table("Mossad", waiting=["Mossad"]).offered("attack", target="Mossad #2")
