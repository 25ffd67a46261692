"""Attacks on a rival's Groups: who may make them, what they need, and what they do."""

import pytest

from tests.support.positions import (
    ASSASSINS,
    BAVARIA,
    DELUXE,
    DISCORDIA,
    GNOMES,
    SERVANTS,
    UFOS,
    group,
)
from tests.support.rivals import POOL, chain, rivals, seat

LASERS = "Orbital Mind Control Lasers"


@pytest.mark.parametrize("options", [{}, DELUXE])
def test_ce8_c13_7_the_assassins_neutralize(options):
    table = rivals(seat(ASSASSINS, "Hackers"), seat(GNOMES, "Texas"), pool=[], options=options)
    assert table.declare(ASSASSINS, "Texas", "neutralize").needed == 8 + 6 + 4 + 3 - 6 - 10 == 5


def test_ce22_vloggers_and_preppers_defend():
    held = chain("Pentagon", "Fnord Motor Company", "Texas", "Vloggers")
    table = rivals(seat(ASSASSINS), seat(GNOMES, *held, "Preppers"))
    assert table.declare(ASSASSINS, "Texas", "neutralize").needed == 8 + 6 + 4 - 6 - 2 - 5 - 2 == 3


@pytest.mark.parametrize(
    ("kind", "sum_"),
    [("control", 10 - 6), ("neutralize", 10 + 6 - 6), ("destroy", 10 - 6)],
)
@pytest.mark.parametrize(("depth", "position"), [(1, 10), (2, 5), (3, 2), (4, 0)])
def test_c6_1_c6_2_position_protects_against_every_type(kind, sum_, depth, position):
    above = ["Pentagon", "Fnord Motor Company", "Flat Earthers"][: depth - 1]
    table = rivals(seat(BAVARIA), seat(GNOMES, *chain(*above, "Texas")))
    assert table.declare(BAVARIA, "Texas", kind).needed == sum_ - position


@pytest.mark.parametrize(
    ("lead", "target", "needed"),
    [
        ("Texas", "Militias", 6 + 6 - 4 + 2 * 4),
        ("Texas", "California", 6 + 6 - 4 - 2 * 4),
        ("Loan Sharks", "Russian Campaign Donors", 5 + 6 - 2 + 4),
        ("Libertarians", "Cosplayers", 1 + 6 - 4 - 4),
        ("Cable Companies", "Video Games", 5 + 6 - 3 + 4),
    ],
)
def test_c2_1_c2_2_c2_3_c2_6_alignments_count_to_neutralize_as_to_control(lead, target, needed):
    table = rivals(seat(BAVARIA, lead), seat(GNOMES, target))
    assert table.needs(lead, target, "neutralize") == needed - 10


@pytest.mark.parametrize(
    ("preset", "owned", "target", "bare", "bonus"),
    [
        ("second", "Fiendish Fluoridators", "Texas", 6, 3),
        ("second", "Psychiatrists", "Texas", 6, 2),
        ("second", "Coffee Shops", "Video Games", 3, 2),
        ("second", "Coffee Shops", "Texas", 6, 0),
        ("second", "L-4 Society", LASERS, 5, 4),
        ("second", "Evil Geniuses for a Better Tomorrow", LASERS, 5, 4),
        ("deluxe", "Evil Geniuses for a Better Tomorrow", LASERS, 5, 4),
        ("deluxe", "L-4 Society", LASERS, 5, 0),
        ("deluxe", "Phone Phreaks", "The Phone Company", 6, 3),
        ("deluxe", "Psychiatrists", "Texas", 6, 0),
    ],
)
def test_c14_1_bonuses_to_neutralize(preset, owned, target, bare, bonus):
    table = rivals(seat(BAVARIA, owned), seat(GNOMES, target), pool=[], options={"preset": preset})
    assert table.needs(BAVARIA, target, "neutralize") == 10 + 6 - bare - 10 + bonus


def test_c14_12_c14_14_c14_9_each_guard_has_its_own_attacks():
    guards = [group(name, under="Texas") for name in ("Bloggers", "Vloggers")]
    table = rivals(seat(BAVARIA), seat(GNOMES, "Texas", *guards, group("FEMA", "south")))
    assert table.needs(BAVARIA, "Texas") == 10 - 6 - 10 - 10 - 5
    assert table.needs(BAVARIA, "Texas", "destroy") == 10 - 6 - 10 - 10 - 5 - 5
    table = rivals(seat(BAVARIA), seat(GNOMES, "Texas", "Preppers"))
    assert table.needs(BAVARIA, "Texas", "destroy") == 10 - 6 - 10
    assert table.needs(BAVARIA, "Preppers") == 10 - 6 - 10


def test_c5_1_c5_3_only_the_attackers_cards_aid_and_c5_4_only_while_declaring():
    table = rivals(seat(BAVARIA, "FBI"), seat(GNOMES, "CIA", "Texas")).attack(BAVARIA, "Texas")
    assert table.offered("aid") == {"FBI"}
    table.do("aid", "FBI").do("declare")
    assert (table.needed, table.decision.offers("withdraw")) == (10 + 2 - 6 - 10, [])


def test_c1_7_c10_4_arrows_are_read_looking_away_from_the_master():
    table = rivals(seat(BAVARIA), seat(GNOMES, group("Airlines", "east"), group("Libertarians")))
    nodes = table.player(1).structure.nodes
    assert nodes["Airlines"].arrows == ("south",)  # right, facing east
    assert nodes["Libertarians"].arrows == ("west",)  # left, facing north


def test_c7_2_c1_4_only_a_rivals_group_is_neutralized_and_no_arrow_is_needed():
    table = rivals(seat(BAVARIA, *chain("Loan Sharks", "Cosplayers")), seat(GNOMES, "Texas"))
    assert table.why_not("Loan Sharks", "Texas") == "no_open_arrow"
    table.do("attack", "Loan Sharks", option="neutralize")
    assert [offer.target for offer in table.decision.offers("target")] == ["Texas"]


def branch_table(kind):
    branch = (
        group("Hollywood", under="Pentagon", money=7),
        group("Cosplayers", None, "Hollywood", 3),
    )
    table = rivals(seat(BAVARIA), seat(GNOMES, "Pentagon", *branch), dice=[1, 1])
    return table.declare(BAVARIA, "Hollywood", kind).resolve()


def test_c7_3_a_neutralized_branch_is_loose_and_penniless():
    table = branch_table("neutralize")
    assert table.state.pool == [*POOL, "Hollywood", "Cosplayers"]
    assert (sum(table.state.money.values()), table.player(0).destroyed) == (0, 0)


def test_c7_4_c7_6_c7_8_destroying_a_rivals_group():
    table = branch_table("destroy")
    assert (table.state.dead, table.state.pool) == (["Hollywood"], [*POOL, "Cosplayers"])
    assert (sum(table.state.money.values()), table.player(0).destroyed) == (0, 1)


def test_ce15_c10_6_c10_8_a_captured_branch_keeps_half_of_each_treasury():
    table = branch_table("control")
    assert table.structure.branch(BAVARIA) == [BAVARIA, "Hollywood", "Cosplayers"]
    assert [table.state.treasury(card) for card in ("Hollywood", "Cosplayers")] == [7 // 2, 3 // 2]
    assert sum(event["amount"] for event in table.all("money_moved", reason="plundered")) == 6
    assert table.groups(1) == {"Pentagon"}


def test_c10_3_c10_7_a_captured_puppet_with_no_room_goes_to_the_pool():
    own = group("Democrats", "east"), group("Punk Rockers", "north", "Democrats")
    theirs = group("High Fashion"), group("Cosplayers", under="High Fashion", money=4)
    table = rivals(seat(BAVARIA, *own, money=5), seat(GNOMES, *theirs), dice=[1, 1])
    table.declare(BAVARIA, "High Fashion").pay(0, 5).all_pass()
    table.do("place", "High Fashion", BAVARIA, "north")
    assert table.groups(0) == {"Democrats", "Punk Rockers", "High Fashion"}
    assert (table.state.pool[-1], table.state.treasury("Cosplayers")) == ("Cosplayers", 0)


def test_c14_15_new_york_cannot_be_neutralized_but_falls_with_its_master():
    table = rivals(seat(ASSASSINS), seat(GNOMES, *chain("Texas", "New York")), dice=[1, 1])
    assert table.why_not(ASSASSINS, "New York", "neutralize") == "never_neutralized"
    assert table.why_not(ASSASSINS, "New York") is None
    assert "New York" in table.declare(ASSASSINS, "Texas", "neutralize").resolve().state.pool
    table = rivals(seat(ASSASSINS), seat(GNOMES, "New York"), options=DELUXE, pool=[])
    assert table.why_not(ASSASSINS, "New York", "neutralize") is None


def test_c13_3_the_immunity_bars_aid_but_not_bonuses_nor_discordia_itself():
    table = rivals(seat(SERVANTS, "FBI", "CIA"), seat(DISCORDIA, "Loan Sharks"))
    table.attack(SERVANTS, "Loan Sharks", "destroy")
    assert (table.offered("aid"), table.needed) == ({"CIA"}, 9 + 2 + 10 - 5 - 10)
    table = rivals(seat(DISCORDIA, "FBI", "Loan Sharks"), seat(GNOMES))
    assert table.why_not("FBI", "Loan Sharks", "destroy") is None


def test_c13_3_c14_7_the_lasers_get_round_the_immunity():
    table = rivals(seat(BAVARIA, LASERS, "Republicans"), seat(DISCORDIA, "Hollywood"))
    table.do("use", LASERS).do("remove", target="Republicans", option="Conservative")
    assert table.why_not("Republicans", "Hollywood") is None


def test_c13_3_c14_4_donors_who_count_as_government_are_barred():
    donors = "Chinese Campaign Donors"
    seats = seat(BAVARIA, donors), seat(DISCORDIA, "California", "Hollywood")
    table = rivals(*seats, pool=[], options=DELUXE)
    assert table.why_not(donors, "California") == "immune"
    assert table.why_not(donors, "California", "neutralize") is None
    assert table.why_not(donors, "Hollywood") is None


def test_c13_8_c5_5_the_ufos_attack_a_rival_twice():
    table = rivals(seat(UFOS, "CIA", goal=GNOMES), seat(GNOMES, "Texas"), dice=[6, 6, 6, 6])
    table.declare("CIA", "Texas", aid=[UFOS]).resolve()
    assert table.why_not("CIA", "Texas") == "has_attacked"
    assert table.declare(UFOS, "Texas", "neutralize").needed == 6 + 6 - 6 - 10
