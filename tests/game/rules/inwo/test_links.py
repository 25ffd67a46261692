"""Resources and Plots that are linked to Groups (N7)."""

from tests.support.inwo import PLAIN, Table

LASERS, SOLDIERS = "Orbital Mind Control Lasers", "Cyborg Soldiers"


def linked(name, *plots, **keys):
    return {"name": name, "plots": list(plots), **keys}


def test_n7_2_a_link_is_free_and_goes_only_where_the_card_allows():
    table = Table("Texas*", "Dentists", targets=[SOLDIERS]).do("take")
    assert {offer.target for offer in table.decision.offers("link")} == {"Texas"}
    table.do("link", SOLDIERS, "Texas")
    assert (table.power("Texas"), table.state.tokens) == (6 * 2, {PLAIN: 1, "Texas": 1})


def test_n7_3_n24_12_a_resource_is_discarded_with_its_group():
    table = Table("Texas", resources=[f"{SOLDIERS} > Texas"], targets=["Texas"], dice=[1, 1])
    assert table.do("face").roll().zone(SOLDIERS) == "discards"


def test_n7_4_a_link_moves_once_a_turn():
    table = Table("Texas", "Pentagon", resources=[f"{SOLDIERS} > Texas"])
    table.do("link", SOLDIERS, "Pentagon")
    assert (table.power("Texas"), table.power("Pentagon")) == (6, 6 * 2)
    assert not table.offered("link")
    assert table.next_turn().until("turn").offered("link", SOLDIERS, "Texas")


def test_n7_4_a_link_that_has_helped_an_attack_stays_for_the_turn():
    table = Table(
        "Texas*", "Pentagon*", resources=[f"{SOLDIERS} > Texas"], targets=["Mossad"], dice=[6, 6]
    )
    assert not table.attack("Texas", "Mossad").roll().offered("link")


def test_n7_4_a_link_that_has_helped_a_defence_stays_for_the_turn():
    table = Table(
        "Texas",
        "Mossad*",
        resources=[f"{SOLDIERS} > Texas"],
        start="flip",
        plot_deck=["Tidal Wave"],
    ).roll()
    assert table.last("attack_declared")["needed"] == 20 - 6 * 2 - 10
    assert not table.offered("link", SOLDIERS, "Mossad")


def test_n7_4_a_link_that_has_given_a_token_stays_for_the_turn():
    machine = "Perpetual Motion Machine"
    table = Table("Texas", "Mossad", resources=[f"{machine} > Texas"], start="turn").until("turn")
    assert not table.offered("link")


def test_n7_4_a_plots_link_does_not_move():
    assert not Table(linked("Mossad", "New Blood"), "Texas").offered("link")


def test_n7_5_a_link_sleeps_while_its_condition_fails_for_a_time():
    table = Table(linked("Mossad", "New Blood"), resources=[f"{SOLDIERS} > Mossad", f"{LASERS}*"])
    assert table.play(LASERS, "Mossad", option="remove Violent").power("Mossad") == 2
    assert table.next_turn().power("Mossad") == 6 * 2


def test_n7_6_a_lasting_failure_discards_a_plot_and_frees_a_resource():
    table = Table(
        linked("Mossad", "New Blood"),
        "Texas*",
        resources=[f"{SOLDIERS} > Mossad"],
        plots=["Kinder and Gentler"],
    ).play("Kinder and Gentler", "Mossad")
    assert (table.power("Mossad"), table.zone("New Blood")) == (2, "discards")
    assert table.do("link", SOLDIERS, "Texas").power("Texas") == 6 * 2


def test_n7_7_an_overridden_plot_applies_again_when_the_later_one_goes():
    table = Table(
        linked("Feminists", "Kinder and Gentler", "Assertiveness Training"),
        "Democrats*",
        plots=["Backlash"],
    )
    assert table.alignments("Feminists") == {"Liberal", "Violent"}
    table.play("Backlash", "Assertiveness Training")
    assert table.alignments("Feminists") == {"Liberal", "Peaceful"}


def test_n7_8_a_group_sent_to_hand_remembers_its_links_and_its_devastation():
    russia = linked("Russia", "New Blood", master="Feminists", devastated=True)
    table = Table("Feminists", russia, resources=[f"{SOLDIERS} > Russia"], dice=[1, 1, 1, 1])
    table.attack(PLAIN, "Feminists", "destroy").roll()
    assert (table.zone("Russia"), table.power("Russia")) == ("waiting", 4)
    table.next_turn().until("turn").attack(PLAIN, "Russia").roll()
    assert (table.power("Russia"), table.state.devastated) == (6 * 2, ("Russia",))


def test_n8_1_a_linked_plot_is_discarded_when_its_group_is_destroyed():
    table = Table(linked("Mossad", "New Blood"), dice=[1, 1]).attack(PLAIN, "Mossad", "destroy")
    assert (table.needed, table.roll().zone("New Blood")) == (10 - 6, "discards")
