"""The abilities of the nine Illuminati."""

import pytest

from tests.support.inwo import Table, covers

ADEPTS, CTHULHU = "Adepts of Hermes", "Servants of Cthulhu"
DISCORDIA, GNOMES = "Discordian Society", "Gnomes of Zurich"


@covers()
@pytest.mark.parametrize(
    ("card", "target", "kind", "strength"),
    [
        (ADEPTS, "Druids", "control", 7 + 6 - 4),
        (ADEPTS, "Druids", "destroy", 7 + 6 - 2),
        (ADEPTS, "Dentists", "control", 7 - 2),
        (DISCORDIA, "Parade Organizers", "control", 7 + 4 - 3),
        (DISCORDIA, "Parade Organizers", "destroy", 7 - 2),
        (DISCORDIA, "Dentists", "control", 7 - 2),
        (GNOMES, "Bank of England", "control", 9 + 4 - 6),
        (GNOMES, "Bank of England", "destroy", 9 - 3),
        (GNOMES, "Las Vegas", "control", 9 - 1),
        (CTHULHU, "Dentists", "destroy", 9 + 4 - 1),
        (CTHULHU, "Dentists", "control", 9 - 2),
    ],
)
def test_a_bonus_goes_by_the_target_and_the_kind_of_attack(card, target, kind, strength):
    assert Table(illuminati=card, targets=[target]).strength(card, target, kind) == strength


@covers(ADEPTS)
def test_n10_11_the_bonus_also_serves_an_attack_that_a_puppet_leads():
    table = Table("Republicans*", illuminati=ADEPTS, targets=["Druids"])
    assert table.strength("Republicans", "Druids") == 5 + 6 - 4


@covers(ADEPTS)
def test_l2_8d_a_failure_of_the_adepts_waits_for_a_later_turn():
    table = Table("Republicans*", illuminati=ADEPTS, targets=["Dentists"], dice=[6, 6, 1, 1])
    table.attack(ADEPTS, "Dentists").roll()
    assert table.zone("Dentists") == "waiting"
    assert not table.offered("attack", target="Dentists")
    table.next_turn().until("turn")
    assert not table.offered("attack", target="Dentists", option="destroy")
    assert table.attack(ADEPTS, "Dentists").roll().zone("Dentists") == "structure"


@covers(ADEPTS)
def test_the_adepts_do_not_keep_a_group_that_they_fail_to_destroy():
    table = Table(illuminati=ADEPTS, targets=["Dentists"], dice=[6, 6])
    assert table.attack(ADEPTS, "Dentists", "destroy").roll().zone("Dentists") == "discards"


@covers("Bermuda Triangle")
def test_n4_8_bermuda_rearranges_for_nothing_and_so_ends_its_turn():
    table = Table("Republicans", "Dentists", illuminati="Bermuda Triangle", targets=["Hawaii"])
    table.play("Bermuda Triangle").do("move", "Dentists")
    table.do("place", "Dentists", "Republicans", arrow_on(table, "Republicans"))
    assert table.state.master_of("Dentists") == "Republicans"
    assert table.tokens("Bermuda Triangle") == 1
    table.do("done")
    assert not table.offered("attack", target="Hawaii")


def arrow_on(table, master):
    return next(choice.option for choice in table.decision.choices if choice.target == master)


@covers(DISCORDIA)
@pytest.mark.parametrize(
    ("group", "zone"),
    [("Post Office", "structure"), ("Dentists", "structure"), ("Hawaii", "discards")],
)
def test_n15_5_discordia_is_immune_to_government_and_straight_copies(group, zone):
    table = Table(group, illuminati=DISCORDIA, targets=[group], dice=[1, 1])
    assert table.do("face").roll().zone(group) == zone


@covers(DISCORDIA)
def test_n15_9_discordia_is_not_immune_to_its_own_groups():
    table = Table("Pentagon*", "Hawaii", illuminati=DISCORDIA)
    assert table.strength("Pentagon", "Hawaii", "destroy") == 6 + 4 - 1


@covers(GNOMES)
@pytest.mark.parametrize(
    ("hand", "asked"),
    [
        (["Hoax", "Slush Fund", "Martyrs"], "turn"),
        (["Hoax", "Slush Fund", "Martyrs", "Infobahn"], "hand_limit"),
    ],
)
def test_l2_8b_the_gnomes_hold_four_plots(hand, asked):
    table = Table(illuminati=GNOMES, plots=hand, start="flip").do("keep")
    assert (table.asked, len(table.player.plots)) == (asked, len(hand) + 1)


@covers("The Network")
def test_l2_8c_the_network_may_draw_a_second_plot_each_turn():
    table = Table(
        illuminati="The Network", start="flip", plot_deck=["Slush Fund", "Martyrs", "Hoax"]
    )
    table.do("draw").do("keep").do("keep")
    assert (table.asked, table.player.plots) == ("turn", ("Slush Fund", "Martyrs"))


@covers("The Network")
def test_l2_8c_the_network_may_decline_its_second_plot():
    table = Table(illuminati="The Network", start="flip", plot_deck=["Slush Fund", "Martyrs"])
    table.do("done").do("keep")
    assert (table.asked, table.player.plots) == ("turn", ("Slush Fund",))


def cthulhu_attacks(target, kind):
    table = Table(
        illuminati=CTHULHU, targets=[target], dice=[1, 1], plot_deck=["Slush Fund", "Hoax"]
    )
    return table.attack(CTHULHU, target, kind).roll()


@covers(CTHULHU)
def test_cthulhu_draws_one_plot_for_a_kill():
    table = cthulhu_attacks("Dentists", "destroy")
    assert table.state.turn.number == 1
    table.do("draw").do("keep")
    assert table.player.plots == ("Slush Fund",)
    assert table.asked == "turn"


@covers(CTHULHU)
def test_cthulhu_draws_nothing_for_a_capture():
    assert not cthulhu_attacks("Dentists", "control").offered("draw")


def test_cthulhu_draws_for_a_kill_that_counts_toward_no_goal():
    assert cthulhu_attacks("Media Sensation", "destroy").offered("draw")


@covers(CTHULHU)
def test_l2_8e_the_decks_disaster_is_neither_helped_by_cthulhu_nor_its_kill():
    table = Table("Hawaii", illuminati=CTHULHU, start="flip", plot_deck=["Volcano"], dice=[1, 1])
    assert table.last("attack_rolled")["needed"] == 18 - 1 - 10
    assert table.zone("Hawaii") == "dead"
    assert table.standing[CTHULHU]["destroyed"] == (0, 8)


@covers("Shangri-La")
@pytest.mark.parametrize(
    ("group", "plot", "strength"),
    [("Hawaii", "Volcano", 18 - 1 - 10 - 5), ("The Spare Veep", "Sniper", 10 - 1 - 10 - 5)],
)
def test_n12_3_shangri_la_defends_against_instant_attacks(group, plot, strength):
    table = Table(group, illuminati="Shangri-La", start="flip", plot_deck=[plot])
    assert table.last("attack_declared")["needed"] == strength


@covers("Shangri-La")
def test_shangri_la_defends_against_a_copy():
    table = Table("Hawaii", illuminati="Shangri-La", targets=["Hawaii"]).do("face")
    assert table.needed == 1 + 10 + 4 - 2 - 10 - 5


@covers("Shangri-La")
def test_shangri_la_destroys_only_violent_groups():
    table = Table("Republicans*", illuminati="Shangri-La", targets=["Dentists", "Mossad"])
    assert not table.offered("attack", target="Dentists", option="destroy")
    assert table.strength("Shangri-La", "Dentists") == 7 - 2
    assert table.strength("Shangri-La", "Mossad", "destroy") == 7 - 2


@covers("UFOs")
@pytest.mark.parametrize("left_over", [0, 1, 2])
def test_l2_8b_the_ufos_start_each_turn_with_two_tokens(left_over):
    assert Table(illuminati="UFOs", tokens=left_over, start="turn").tokens("UFOs") == 1 + 1


@covers("UFOs")
def test_n5_7_the_ufos_spend_one_token_in_an_attack():
    table = Table(illuminati="UFOs", tokens=2, targets=["Dentists"]).attack("UFOs", "Dentists")
    assert table.needed == 6 - 2
    assert not table.offered("aid", "UFOs")
