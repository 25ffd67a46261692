"""The cult's three rules of money, and the gate and the bots under them."""

import pytest

from game.bots.roster import GUIDES
from game.gate.classic import bribes
from game.gate.classic.attack_plans import AttackPlanner
from game.gate.policy import Question
from game.presentation.portraits import cult_terms
from game.rules.classic import income
from game.rules.classic.options import AS_WRITTEN
from game.rules.classic.servants import threat
from game.rules.core.decisions import Choice
from tests.support.positions import BAVARIA, dealt, group, position

FLOOR, CEILING = {"defence_floor": 4}, {"bribe_ceiling": 9}
# With their Power the Servants are far above the floor against Hollywood.
POOL = ["Pentagon", "Big Media"]


def question(table):
    return Question(0, table.state.view(0), table.decision)


def besieged(options, dice=(), pool=POOL):
    placed = {"groups": ["Hollywood"], "pool": pool, "money": 40, "dice": [5, *dice]}
    return position(options=options, start="servants-turn", **placed)


def total_of(table):
    return sum(term.amount for term in threat.terms(table.state, table.state.current_attack))


def test_the_cult_keeps_half_of_each_income_rounded_down():
    table = position(BAVARIA, ["Hollywood", "CIA", "Airlines"], options={"skim_percent": 50})
    state = table.state
    printed = {card: state.card(card).income for card in state.active.structure.nodes}
    assert printed[BAVARIA] == 9
    halves = {card: (amount + 1) // 2 for card, amount in printed.items()}
    assert income.incomes(state, state.active) == halves


@pytest.mark.parametrize(
    ("options", "dice", "is_lost"),
    [({}, [1, 1], False), (FLOOR, [2, 2], True), (FLOOR, [2, 3], False)],
)
def test_no_sum_saves_a_group_from_a_roll_at_the_floor(options, dice, is_lost):
    table = besieged(options, [*dice, 1, 1]).do("pay", BAVARIA, amount=39).do("roll")
    assert ("Hollywood" in table.state.pile) == is_lost


def test_the_floor_never_raises_an_attack_that_is_weak_without_money():
    table = besieged(FLOOR, pool=[])
    assert [each.needed_at_best for each in threat.forecast(table.state) if each.targets] == [
        -1,
        -1,
    ]


def test_nobody_advises_paying_below_the_floor():
    table = besieged(FLOOR)
    enough = [Choice("pay", BAVARIA, amount=total_of(table) - 4)]
    assert bribes.sensible(question(table)) == bribes.utmost(question(table)) == enough
    assert list(GUIDES["servants"].greedy(0).plan(table.state, table.decision)[:-1]) == enough


def test_the_forecast_shows_a_rich_player_the_floor():
    table = position(groups=["Hollywood"], pool=POOL, money=40, options=FLOOR)
    assert {each.needed_at_best for each in threat.forecast(table.state) if each.targets} == {4}


def test_both_purses_together_raise_an_attack_only_to_the_ceiling():
    table = position(groups=[group("CIA", money=9)], pool=["Texas"], money=9, options=CEILING)
    room = 9 - table.attack("CIA", "Texas").needed
    assert room > 1
    table.do("pay", "CIA", amount=1)
    assert [offer.amount for offer in table.decision.offers("pay")] == [room - 1] * 2
    table.do("pay", BAVARIA, amount=room - 1)
    assert table.first("attack_rolled")["needed"] == 9


@pytest.mark.parametrize(("groups", "ways"), [([], 30), (["CIA"], 33)])
def test_only_aid_takes_the_odds_that_the_gate_shows_above_the_ceiling(groups, ways):
    table = position(BAVARIA, groups, pool=["Texas"], money=40, options=CEILING)
    move = AttackPlanner(question(table)).move("control", "Texas")
    assert move.best_odds == ways / 36


def test_the_table_tells_each_rule_in_force_with_its_figure():
    assert cult_terms.rules(AS_WRITTEN) == ()
    told = cult_terms.rules(dealt(rank=1).state.options)
    assert all(figure in line for figure, line in zip(("50%", "83%", "17%"), told, strict=True))
