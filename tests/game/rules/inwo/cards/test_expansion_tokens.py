"""The expansions' cards that give, pass on or withhold Groups' tokens."""

import pytest

from tests.support.inwo import BLANK_PLOT, BLANK_TARGET, PLAIN, Table, covers
from tests.support.inwo_rivals import Rivals, seat

KING = "The Rhinestone King"
FLU = "The Monday Flu"


def main_phase(*groups, **keys):
    """A Target that is never dealt with keeps the turn from running on."""
    return Table(*groups, **keys | {"targets": [BLANK_TARGET]})


def on_to(table, number):
    """End this turn, and stop in a seat's next main phase."""
    return table.settle().do("end_turn").reach("turn", number)


@covers()
@pytest.mark.parametrize(
    ("card", "three", "two", "one"),
    [
        ("Dolphins", "Canada", "Anti-Nuclear Activists", "Joggers"),
        ("May Day", "Fiendish Fluoridators", "The Loudest Deputy", "The Eternal Comandante"),
        ("Witch Hunt", "Pulpit Lobby", "False Prophets", "Rhinestone Church"),
        ("Bathtub Meditation", "Dobbstown", "Connie Dobbs", "S.P.U.T.U.M."),
        ("The 13th Apostle", "The First OverMan", "Connie Dobbs", KING),
    ],
)
def test_n8_9_a_reload_serves_five_power_for_an_illuminati_action(card, three, two, one):
    table = main_phase(three, two, one, plots=[card], tokens=2).play(card, [three, two, one])
    assert table.state.tokens == {PLAIN: 1, three: 1, two: 1}
    assert not main_phase(three, "Texas*", plots=[card], tokens=0).offered("play", card)


@covers("Local Clenches")
def test_the_clenches_give_a_subgenius_master_an_extra_token():
    for master, tokens in (("Dobbstown", 2), (KING, 1)):
        table = Rivals(seat(master, f"Local Clenches > {master}"), seat("Texas"), start="turn")
        assert table.reach("turn").tokens(master) == tokens


@covers("Martyr Meter")
def test_the_meter_gives_one_personality_an_extra_token_in_the_token_step():
    table = Rivals(seat(KING, resources=["Martyr Meter"]), seat("Texas"), start="turn")
    assert table.reach("turn").play("Martyr Meter").settle().tokens(KING) == 2
    assert not table.offered("play", "Martyr Meter")


@covers("Pinks")
def test_tokenless_pinks_take_a_straight_groups_token():
    table = main_phase("Pinks", "Pentagon**", "Dentists", "Texas*").play("Pinks")
    assert [*map(table.tokens, ("Pinks", "Pentagon", "Texas"))] == [1, 1, 1]
    assert not table.offered("play", "Pinks")
    assert not main_phase("Pinks", "Dentists", "Texas*").offered("play", "Pinks")


@covers("The Ranting Reverend")
def test_the_reverend_passes_his_token_to_a_subgenius_with_none():
    reverend = "The Ranting Reverend"
    table = main_phase(f"{reverend}*", "Dobbstown", "Connie Dobbs*", KING).play(reverend)
    assert (table.tokens(reverend), table.tokens("Dobbstown")) == (0, 1)
    assert not main_phase(reverend, "Dobbstown").offered("play", reverend)


@covers("Rogue SubGenii")
def test_the_rogues_buy_one_token_a_turn_with_a_plot():
    rogues = "Rogue SubGenii"
    table = main_phase(rogues, KING, plots=[BLANK_PLOT] * 3, dice=[6, 6]).play(rogues)
    assert (table.tokens(rogues), len(table.player.plots)) == (1, 2)
    table.attack(rogues, KING, "destroy").roll()
    assert (table.tokens(rogues), table.offered("play", rogues)) == (0, False)
    assert not main_phase(f"{rogues}*", plots=[BLANK_PLOT]).offered("play", rogues)


@covers("S.L.A.K.")
@pytest.mark.parametrize("held", ["", "*"])
def test_slak_has_a_token_again_in_a_rivals_token_step(held):
    assert on_to(Rivals(seat(f"S.L.A.K.{held}"), seat("Texas")), 1).tokens("S.L.A.K.") == 1


@covers("Pipe Dream Farm")
def test_the_farm_strips_a_personality():
    table = Rivals(seat("Pipe Dream Farm**", "Texas*"), seat(f"{KING}**")).play("Pipe Dream Farm")
    assert [*map(table.settle().tokens, (KING, "Pipe Dream Farm", "Texas"))] == [0, 1, 1]
    assert not Rivals(seat("Pipe Dream Farm"), seat(f"{KING}*")).offered("play", "Pipe Dream Farm")


@covers("The Perennial Candidate")
@pytest.mark.parametrize(("die", "tokens"), [(3, 0), (4, 1)])
def test_the_candidate_rolls_for_his_token_each_turn(die, tokens):
    candidate = "The Perennial Candidate"
    table = Rivals(seat(candidate), seat("Texas"), start="turn", dice=[die, 6]).reach("turn")
    assert table.tokens(candidate) == tokens
    assert on_to(on_to(table, 1), 0).tokens(candidate) == 1
    alone = Table(candidate, start="turn", dice=[die]).until("plot")
    assert alone.tokens(candidate) == tokens


@covers("Corrective Phrenologists")
@pytest.mark.parametrize(("target", "tokens"), [("Urban Gangs", 1), ("Boy Sprouts", 0)])
def test_the_phrenologists_have_a_new_token_for_attacking_the_violent(target, tokens):
    doctors = "Corrective Phrenologists"
    rival = seat("Texas", "Japan > Texas", f"{target} > Japan")
    table = Rivals(seat(f"{doctors}*", plots=["Cold Fusion"]), rival, dice=[6, 6])
    table.attack(doctors, target, "destroy").play("Cold Fusion").settle()
    assert table.named("attack_rolled")
    assert table.tokens(doctors) == tokens


@covers("Corrective Phrenologists")
@pytest.mark.parametrize(("leader", "tokens"), [("New York", 1), ("CFL-AIO", 0)])
def test_the_phrenologists_have_a_new_token_for_opposing_the_violent(leader, tokens):
    doctors = "Corrective Phrenologists"
    rival = seat("Texas", f"{doctors}* > Texas", f"Boy Sprouts > {doctors}")
    table = Rivals(seat(f"{leader}*"), rival, dice=[6, 6]).attack(leader, "Boy Sprouts", "destroy")
    table.do("done").to(1).do("oppose", doctors).settle()
    assert table.named("attack_rolled")
    assert table.tokens(doctors) == tokens


@covers("Phlegm Elementals")
def test_the_elementals_target_misses_one_token_step():
    rival = seat("Texas", "Pentagon > Texas", "Boy Sprouts > Pentagon")
    table = Rivals(seat("Phlegm Elementals*"), rival, dice=[6, 6])
    on_to(table.attack("Phlegm Elementals", "Boy Sprouts", "destroy"), 1)
    assert (table.tokens("Boy Sprouts"), table.tokens("Texas")) == (0, 1)
    assert on_to(on_to(table, 0), 1).tokens("Boy Sprouts") == 1


@covers("Phlegm Elementals")
def test_the_elementals_cost_even_a_target_that_they_defend_its_token():
    rival = seat("Texas", "Phlegm Elementals* > Texas", "Boy Sprouts > Texas")
    table = Rivals(seat("Italy"), rival, dice=[6, 6])
    table.attack(PLAIN, "Boy Sprouts", "destroy").do("done")
    on_to(table.to(1).do("oppose", "Phlegm Elementals"), 1)
    assert table.named("attack_rolled")
    assert (table.tokens("Boy Sprouts"), table.tokens("Texas")) == (0, 1)
    assert on_to(on_to(table, 0), 1).tokens("Boy Sprouts") == 1


@covers(FLU)
def test_the_flu_goes_round_the_personalities_once():
    own = seat("Gordo Remora*", "The Power Spouse*", plots=[FLU])
    table = Rivals(own, seat(f"{KING}*")).play(FLU, KING).settle()
    assert table.tokens(KING) == 0
    table.do("end_turn").reach("spread", 1).do("pick", "Gordo Remora").reach("turn", 1)
    assert [*map(table.tokens, (KING, "Gordo Remora", "The Power Spouse"))] == [1, 0, 1]
    on_to(table, 0)
    assert [*map(table.tokens, (KING, "Gordo Remora", "The Power Spouse"))] == [1, 1, 0]
    assert on_to(table, 1).zone(FLU) == "discards"


@covers(FLU)
def test_the_flu_spares_a_structure_with_the_center_for_disease_control():
    rival = seat(f"{KING}*", "Center for Disease Control")
    assert not Rivals(seat(plots=[FLU]), rival).offered("play", FLU)
    table = on_to(Rivals(seat("Gordo Remora", plots=[FLU]), rival).play(FLU), 1)
    assert (table.zone(FLU), table.tokens(KING)) == ("discards", 1)
