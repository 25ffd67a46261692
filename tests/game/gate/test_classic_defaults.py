"""The money that one press gathers, and what is said of a lead."""

from game.gate.classic import gathering
from game.gate.classic.attack_plans import AttackPlanner
from game.gate.classic.lead_choice import judge_lead
from game.gate.policy import Question
from game.rules.classic.servants import threat
from tests.support.positions import BAVARIA, GNOMES, group, position

STRONG_POOL = ["Pentagon", "The Mafia", "CIA"]


def sent(transfers):
    return [(each.card, each.target, each.amount) for each in transfers]


def test_money_is_gathered_from_the_outside_in_c10_1():
    chain = [group("Texas", "north", money=3), group("Hipsters", "north", "Texas", money=3)]
    view = position(BAVARIA, chain).state
    assert sent(gathering.free_transfers(view)) == [("Hipsters", "Texas", 3), ("Texas", BAVARIA, 6)]


def test_money_stays_where_it_counts_double_against_the_servants_c8_2():
    wings = [group("Gun Lobby", "north", money=6), group("Hipsters", "south", money=2)]
    view = position(GNOMES, wings, pool=STRONG_POOL).state
    assert view.card("Gun Lobby").power
    assert "Gun Lobby" not in [each.card for each in gathering.free_transfers(view)]
    assert "Gun Lobby" not in [each.card for each in gathering.shares(view, [])]


def test_a_dearer_lead_is_told_of_the_cheaper_one_c6_1():
    table = position(BAVARIA, [group("Gun Lobby", "north")], money=20, pool=["Pentagon"])
    view = table.state.view(0)
    planner = AttackPlanner(Question(0, view, table.decision), advises=False)
    by_lead = {lead: planner.move("control", "Pentagon", lead) for lead in (BAVARIA, "Gun Lobby")}
    assert judge_lead(view, BAVARIA, by_lead).code == "best"
    assert judge_lead(view, "Gun Lobby", by_lead).other == by_lead[BAVARIA]


def test_an_opposed_leader_adds_four_to_the_servants_strength_s3_5():
    view = position(BAVARIA, ["Underground Media"], pool=["Flat Earthers"]).state
    assert threat.attack_strength(view, "Underground Media", "Flat Earthers") == (
        threat.strength(view) + 4
    )
