"""The ability and the goal that each Illuminati has at a rank."""

import pytest

from game.rules.classic.servants import ending, threat
from tests.support.mutants import covers
from tests.support.positions import BAVARIA, DISCORDIA, GNOMES, NETWORK, UFOS, group, position

PEACEFUL = "Fnord Motor Company"

each_edition = pytest.mark.parametrize("edition", ["second", "deluxe"])


def alone(illuminati, edition, *groups, **rest):
    return position(illuminati, groups, options={"preset": edition, "lone_powers": True}, **rest)


def bonus(illuminati, edition, target):
    """What its abilities add to its attack to control."""
    table = alone(illuminati, edition, pool=[target])
    card = table.state.card
    return table.needs(illuminati, target) - card(illuminati).power + card(target).resistance


@covers()
@each_edition
@pytest.mark.parametrize(
    ("card", "held", "have", "need"),
    [
        (BAVARIA, "California", 10 + 5, 40),
        (DISCORDIA, "California", 1, 4),
        (GNOMES, "California", 3, 90),
        (NETWORK, "California", 7, 16),
        (UFOS, PEACEFUL, 1, 4),
    ],
)
def test_how_far_a_group_with_3_mb_takes_each_towards_its_goal(card, held, have, need, edition):
    _, own = ending.standing(alone(card, edition, group(held, money=3)).state)
    assert (own.have, own.need) == (have, need)


@each_edition
@pytest.mark.parametrize(("money", "winners"), [(90, (0,)), (89, ())])
def test_such_a_goal_wins(edition, money, winners):
    five = ["The Mafia", "CIA", "Texas", "Pentagon", group("Hollywood", under="The Mafia")]
    attack_fails = [1, 6, 6]
    rest = {"money": money, "turn": 8, "start": "servants-turn", "dice": attack_fails}
    table = alone(GNOMES, edition, *five, **rest)
    while not table.state.outcome:
        table.do("roll")
    assert table.state.outcome.winners == winners


@covers(GNOMES)
@each_edition
def test_the_gnomes_need_five_groups_besides_their_money(edition):
    table = alone(GNOMES, edition, "Texas", "Pentagon", money=90)
    _, own = ending.standing(table.state)
    assert (own.groups_short, own.met) == (5 - 2, False)


@covers(BAVARIA)
@each_edition
def test_bavarias_groups_have_2_more_defence(edition):
    guarded, bare = (alone(each, edition, "Texas").state for each in (BAVARIA, GNOMES))
    assert threat.best_needed(guarded, "Texas") == threat.best_needed(bare, "Texas") - 2


@covers()
@each_edition
@pytest.mark.parametrize(
    ("card", "target"),
    [(DISCORDIA, "California"), (UFOS, PEACEFUL)],
)
def test_4_more_to_control_a_favourite_alignment(card, target, edition):
    assert bonus(card, edition, target) == 4
    assert bonus(card, edition, "Texas") == 0


@covers(DISCORDIA)
@each_edition
def test_no_lone_ability_needs_a_rival(edition):
    pack = alone(DISCORDIA, edition).state.pack
    abilities = (each for key in pack.illuminati("player") for each in pack.cards[key].abilities)
    assert not any(each.needs_rival for each in abilities)


@covers(GNOMES)
@each_edition
def test_the_gnomes_still_share_their_money(edition):
    assert alone(GNOMES, edition, "Texas", money=3).do("end_turn").decision.kind == "share"


@covers(NETWORK)
@each_edition
def test_the_network_still_draws_a_third_card(edition):
    table = alone(NETWORK, edition, start="turn", deck=["Texas", "Pentagon", "California"])
    assert len(table.do("draw").state.pool + table.state.active.hand) == 3


@covers(UFOS)
@each_edition
def test_the_ufos_still_attack_twice(edition):
    table = alone(UFOS, edition, pool=["Texas"], dice=[6] * 4)
    table.state.turn.actions = 3
    for _ in range(2):
        table.attack(UFOS, "Texas").do("roll")
    assert not table.can("attack", UFOS, option="control")
