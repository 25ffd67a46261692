"""Alignments, Power and Resistance as they stand, and the tokens that go by them (N1, N5, N9)."""

import pytest

from tests.support.inwo import PLAIN, POOL, Table

LASERS = "Orbital Mind Control Lasers"


def linked(name, *plots, tokens=0):
    return {"name": name, "plots": list(plots), "tokens": tokens}


def test_n1_4_an_illuminati_has_four_arrows_and_is_never_a_target():
    table = Table("Pentagon*")
    assert len(table.player.structure.open_arrows_of(PLAIN)) == 4 - 1
    assert not table.offered("attack", target=PLAIN)


def test_n1_4_an_illuminati_is_given_no_alignment():
    table = Table("Pentagon", "Mossad", resources=[f"{LASERS}*"]).do("play", LASERS)
    assert {offer.card for offer in table.decision.offers("pick")} == {"Pentagon", "Mossad"}


def test_n1_6_the_opposed_pairs():
    pairs = [
        ("Government", "Corporate"),
        ("Liberal", "Conservative"),
        ("Peaceful", "Violent"),
        ("Straight", "Weird"),
    ]
    expected = dict(pairs) | {b: a for a, b in pairs} | {"Criminal": "", "Fanatic": ""}
    assert {name: each.opposite for name, each in POOL.alignments.items()} == expected


def test_n1_7_gaining_an_alignment_removes_its_opposite():
    table = Table(linked("Mossad", "Kinder and Gentler"))
    assert table.alignments("Mossad") == {"Peaceful", "Government"}


def test_n1_7_an_alignment_gained_again_counts_once():
    table = Table(linked("Pentagon", "Assertiveness Training", tokens=1), targets=["Urban Gangs"])
    assert table.strength("Pentagon", "Urban Gangs") == 6 + 4 - 2


@pytest.mark.parametrize("place", ["targets", "waiting", "kills"])
def test_n1_14_a_group_out_of_play_lends_no_ability(place):
    assert Table("Lawyers", **{place: ["New York"]}).power("Lawyers") == 4
    assert Table("Lawyers", "New York").power("Lawyers") == 4 + 1


def test_n5_3_power_lowered_to_nothing_takes_the_token_and_blocks_the_next():
    order = "Don't Forget to Smash the State"
    table = Table("Mossad*", "Pentagon", "Texas", start="flip", plot_deck=[order])
    assert (table.power("Mossad"), table.tokens("Mossad")) == (0, 0)
    assert not table.offered("shift", target="Mossad")
    assert {choice.card for choice in table.next_turn().decision.choices} == {"Pentagon", "Texas"}


def test_n5_3_a_printed_power_of_nothing_takes_tokens():
    assert Table("Conspiracy Theorists", start="turn").tokens("Conspiracy Theorists") == 1


def test_n5_4_a_reload_passes_over_a_new_capture_until_the_next_turn():
    table = Table("Pentagon*", "Texas", plots=["Reload!"], targets=["Mossad"], dice=[1, 1])
    table.attack("Pentagon", "Mossad").roll().do("play", "Reload!")
    assert not table.offered("pick", "Mossad")
    table.do("cancel").next_turn().do("token", "Texas").until("turn").do("play", "Reload!")
    assert table.offered("pick", "Mossad")


def test_n8_8_a_power_increase_never_lowers_power():
    assert Table(linked("New York", "New Blood")).power("New York") == 7


def test_n9_1_the_order_of_play_does_not_matter():
    table = Table(
        "Mossad*", resources=["Clipper Chip", "Cyborg Soldiers > Mossad"], plots=["New Blood"]
    )
    assert table.power("Mossad") == 2 * 2 + 2
    assert table.play("New Blood", "Mossad").power("Mossad") == 6 * 2 + 2


def test_n9_1_resistance_is_set_then_multiplied_then_added_to():
    group = linked("Dentists", "Commitment") | {"master": "Wall Street"}
    assert Table("Wall Street", group, orders=["Solidarity"]).resistance("Dentists") == 8 * 2 + 10


def test_n9_2_two_doublings_double_once():
    table = Table("Texas", resources=["Cyborg Soldiers > Texas", "Necronomicon > Texas"])
    assert table.power("Texas") == 6 * 2


def test_n9_3_the_floor_applies_to_the_total():
    table = Table("Mossad", orders=["Don't Forget to Smash the State"], resources=["Clipper Chip"])
    assert table.power("Mossad") == 2 - 3 + 2


def test_n9_3_a_target_below_nothing_defends_with_nothing():
    table = Table(targets=["Mossad"], orders=["Don't Forget to Smash the State"])
    assert table.strength(PLAIN, "Mossad", "destroy") == 10 - 0


def test_n9_4_more_power_brings_no_global_power():
    table = Table("C.I.A.", orders=["Gun Control"])
    assert (table.power("C.I.A."), table.global_power("C.I.A.")) == (6 + 3, 4)


def test_n9_4_global_power_is_capped_at_power():
    table = Table("C.I.A.", orders=["Don't Forget to Smash the State"])
    assert table.global_power("C.I.A.") == 6 - 3


def test_n9_5_a_change_for_the_turn_runs_out():
    table = Table("Mossad", resources=[f"{LASERS}*"]).play(LASERS, "Mossad", option="add Weird")
    assert "Weird" in table.alignments("Mossad")
    assert table.next_turn().alignments("Mossad") == {"Violent", "Government"}


@pytest.mark.parametrize(
    ("plots", "power"), [(("New Blood", "Angst"), 1), (("Angst", "New Blood"), 6)]
)
def test_n24_6_the_later_of_two_settings_wins(plots, power):
    assert Table(linked("Mossad", *plots)).power("Mossad") == power
