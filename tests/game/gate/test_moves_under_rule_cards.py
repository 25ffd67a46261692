"""Bots and whole moves go by the rule cards in force."""

import pytest

from game.bots.classic.servants import appraisal
from game.gate.classic import attack_plans, bribes
from game.gate.policy import Question
from game.rules.core import sums
from tests.support.positions import BAVARIA, Table, dealt, group, played_by
from tests.support.rule_cards import mix, under


def question(table):
    return Question(0, table.state.view(0), table.decision)


def capped():
    """Texas needs 5 against the CIA: Power 6, and 4 as both are Violent, less Resistance 5."""
    return under("Gift Register", money=9, groups=[group("Texas", money=2)], pool=["CIA"])


def test_a_cap_holds_for_both_purses_together():
    table = capped().attack("Texas", "CIA").do("pay", "Texas", amount=2)
    assert [(each.card, each.amount) for each in table.decision.offers("pay")] == [(BAVARIA, 1)]


def test_no_odds_beyond_the_cap_are_for_sale():
    table = capped().attack("Texas", "CIA")
    for_sale = [rung.odds for rung in bribes.ladder(question(table)) if rung.payments is not None]
    assert max(for_sale) == sums.chance(6 + 4 - 5 + 3)


def test_a_whole_move_is_legal_and_has_the_odds_that_it_promised():
    cards = ("Gift Register", "Radio Silence", "Tinfoil Craze")
    table = under(*cards, money=9, groups=["Vloggers"], pool=["CIA"])
    move = attack_plans.AttackPlanner(question(table)).move("control", "CIA")
    for choice in move.choices[:-1]:  # with nothing left to pay, the roll needs no asking
        table.do(*choice)
    assert table.first("attack_rolled")["needed"] == 10 - 5 - 3 + 3
    assert move.odds == move.best_odds == sums.chance(5)


def test_greedy_keeps_a_long_shot_long_when_that_pays():
    def bribe(*cards):
        view = under(*cards, money=20, pool=["Gun Lobby"], turn=8).state.view(0)
        return appraisal.control_plans(view, [BAVARIA])[0].money

    assert bribe() == 3
    assert bribe("Side Bet", "Hot Streak") == 0


def test_greedy_takes_the_group_that_gives_its_action_back():
    table = under("Phone Tree", money=20, pool=["Airlines", "Hipsters"], turn=8)
    next(each for each in played_by("greedy", table) if each.all("attack_declared"))
    assert table.first("attack_declared")["target"] == "Hipsters"


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_every_whole_move_keeps_its_odds_under_any_mix(seed):
    for table in played_by("greedy", dealt(seed, **mix(seed))):
        if table.decision and table.decision.kind == "turn":
            planner = attack_plans.AttackPlanner(question(table))
            for move in filter(None, map(planner.likeliest_move, table.state.pool)):
                trial = Table(table.game.copy(), [])
                for choice in move.choices:
                    if not trial.all("attack_rolled"):
                        trial.do(*choice)
                assert sums.chance(trial.first("attack_rolled")["needed"]) == move.odds
