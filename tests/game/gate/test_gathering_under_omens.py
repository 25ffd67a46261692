"""Gathering money never helps a cultist, and foils one where a transfer can."""

from functools import reduce

import pytest

from game.gate.classic import gathering, last_word
from game.rules.classic.servants import omens
from game.rules.classic.state import Intent
from tests.support.positions import BAVARIA, GNOMES, group, position

CULTIST = "The Pamphleteer"


def threatened(*moves, illuminati=BAVARIA, own=0, texas=0):
    groups = [group("Texas", "north", money=texas), group("CIA", "south", money=3)]
    view = position(illuminati, groups, money=own).state.view(0)
    nodes = view.active.structure.nodes
    view.intents = tuple(Intent(CULTIST, *move, nodes[move[1]].cell) for move in moves)
    return view


def gathered(view):
    plan = last_word.plan(view)
    end = reduce(gathering.after, plan.transfers, view.copy())
    for share in plan.shares:
        end.money[share.card] -= share.amount
        end.money[share.target] += share.amount
    return end


@pytest.mark.parametrize("illuminati", [BAVARIA, GNOMES])
@pytest.mark.parametrize("move", ["lure", "smite", "devour", "stake_out"])
def test_a_named_group_keeps_its_money(illuminati, move):
    end = gathered(threatened((move, "Texas", 4), illuminati=illuminati, texas=6))
    assert (end.treasury("Texas"), end.treasury("CIA")) == (6, 0)


def test_no_money_is_brought_to_a_card_that_will_be_robbed():
    assert gathered(threatened(("embezzle", BAVARIA, 8), texas=6)).treasury(BAVARIA) == 0


@pytest.mark.parametrize(
    ("move", "own", "texas"),
    [(("lure", "Texas", 4), 9, 1), (("tithe", BAVARIA, 5), 0, 6), (("embezzle", "Texas", 8), 0, 6)],
)
@pytest.mark.parametrize("illuminati", [BAVARIA, GNOMES])
def test_a_move_that_one_transfer_averts_is_averted(illuminati, move, own, texas):
    move = tuple(illuminati if each == BAVARIA else each for each in move)
    view = threatened(move, illuminati=illuminati, own=own, texas=texas)
    assert gathering.foiled_by(view, gathering.averting(view)) == [CULTIST]
    assert [omen.chance for omen in omens.forecast(gathered(view))] == [0]


def test_one_move_is_not_averted_by_bringing_back_another():
    view = threatened(("lure", "Texas", 6), ("tithe", BAVARIA, 5), texas=6)
    assert gathered(view).treasury("Texas") == 6
