"""The table proposes neither a doomed branch nor a ruinous defence."""

from dataclasses import replace

import pytest

from game.gate.classic import bribes
from game.gate.classic.attack_plans import AttackPlanner
from game.gate.classic.branch_risk import branch_risk
from game.gate.policy import Question
from game.rules.classic.servants import threat
from game.rules.classic.state import Attack, Intent
from game.rules.core.decisions import Decision
from tests.support.positions import BAVARIA, GNOMES, group, position

MARKED = "High Fashion"


def marked(groups, **more):
    table = position(GNOMES, groups, **more)
    view = table.state.view(0)
    cell = view.active.structure.nodes[MARKED].cell
    view.intents = (Intent("The Astrologer", "smite", MARKED, 11, cell),)
    return Question(0, view, table.decision)


def test_a_marked_group_is_not_proposed_as_the_lead():
    question = marked([group(MARKED, "north")], money=33, pool=["Republicans"])
    assert AttackPlanner(question).move("control", "Republicans").lead == GNOMES


def test_the_risk_reaches_the_whole_branch_and_no_further():
    view = marked([group(MARKED, "north"), group("Texas", "east", MARKED)]).view
    risks = [
        branch_risk(view, Attack("control", lead, "CIA")) for lead in (MARKED, "Texas", GNOMES)
    ]
    # 11, less Power 1, less 3 for each puppet: 4 with a second puppet, and 7 without.
    assert risks == pytest.approx([6 / 36, 21 / 36, 0])


@pytest.mark.parametrize(("turn", "paid"), [(4, 0), (8, 33)])
def test_33_mb_for_nine_points_is_proposed_only_if_the_game_hangs_on_it(turn, paid):
    options = {"goal_change": -11}
    view = position(BAVARIA, [group(MARKED, "north")], money=33, turn=turn).state.view(0)
    view.attack = threat.attack_on(view, MARKED, "")
    options["servants_bonus"] = 9 + 33 - threat.best_needed(view, MARKED)
    view.options = replace(view.options, **options)
    decision = Decision("defence", (0,), tuple(threat.defence_offers(view, MARKED)))
    assert bribes.total(bribes.sensible(Question(0, view, decision))) == paid
