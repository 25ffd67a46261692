"""At a rank and in a run, nobody wins without attacking."""

from dataclasses import replace

import pytest

from game.campaign.plan import plan
from game.content import modes
from game.rules.classic import goals
from game.rules.classic.servants import ending, setup
from game.rules.core.engine import Step
from tests.support.positions import GNOMES, dealt, group, position
from tests.support.runs import begun

KEPT = ["The Mafia", "CIA", "Texas", "Pentagon"]
# Bribery takes one Group without an attack.
BRIBED = 1


def test_the_gnomes_money_does_not_win_without_four_groups_at_rank_1():
    state = dealt(rank=1, illuminati=GNOMES).state
    state.money[GNOMES] = 500
    own = ending.standing(state)[-1]
    assert (own.met, own.groups_short, own.share) == (False, 4, 0)
    assert not goals.any_met(state, state.active, [own.goal])


def test_the_game_as_written_asks_for_no_groups():
    assert dealt(illuminati=GNOMES).state.active.goal.groups == 0


def assert_every_goal_needs_an_attack(game):
    for illuminati in game.pack.illuminati("player"):
        state = setup.deal(game.pack, replace(game.options, illuminati=illuminati), 1)
        basic, own = ending.standing(state)
        assert basic.need - basic.have > BRIBED
        assert own.groups_short > BRIBED


@pytest.mark.parametrize("rank", range(1, 11))
def test_no_rank_is_won_without_an_attack(rank):
    assert_every_goal_needs_an_attack(modes.set_up("servants", {"rank": str(rank)}))


@pytest.mark.parametrize("kept", [0, len(KEPT)])
def test_no_stop_is_won_without_an_attack_whatever_is_kept(kept, monkeypatch):
    run = begun(illuminati=GNOMES)
    rewards = {"group": tuple(KEPT[:kept]), "perk": ("Trust Fund",), "special": plan().specials}
    monkeypatch.setattr(run, "_taken", lambda kind: tuple(rewards[kind]))
    for leg in run.legs:
        assert_every_goal_needs_an_attack(run.setup_of_stop(leg[0]))


@pytest.mark.parametrize(
    ("lone", "turn", "wins"), [(True, 1, False), (True, 2, True), (False, 1, True)]
)
def test_a_lone_goal_counts_from_turn_2_r1_3(lone, turn, wins):
    sides = ("north", "east", "south", "west")
    groups = [group(card, side) for card, side in zip(KEPT, sides, strict=True)]
    options = {"lone_powers": lone, "special_goal_percent": 60}
    state = position(GNOMES, groups, money=500, turn=turn, options=options).state
    ending.RULES["check"](state, Step("check"))
    assert bool(state.outcome and state.outcome.winners) == wins
