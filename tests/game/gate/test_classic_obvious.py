"""What the classic table answers for a person, and the price of each chance."""

import pytest

from game.gate.classic import bribes, obvious
from game.gate.policy import Question
from game.rules.core.decisions import DONE
from tests.support import rivals
from tests.support.positions import BAVARIA, GNOMES, NETWORK, group, position

CROWD = ["Airlines", "Antifa", "Bloggers"]


def question(table, seat=0):
    return Question(seat, table.state.view(seat), table.decision.for_seat(seat))


def prices(table, seat=0):
    rungs = bribes.ladder(question(table, seat))
    return [None if rung.payments is None else bribes.total(rung.payments) for rung in rungs]


@pytest.mark.parametrize("pool", [[], CROWD])
def test_buying_cards_is_left_to_the_deck_however_many_groups_there_are_s2_3(pool):
    table = position(BAVARIA, money=9, pool=pool, deck=["FBI", "IRS", "Texas"], start="turn")
    assert (table.decision.kind, obvious.answer(question(table))) == ("buy", (DONE,))


def test_a_lone_players_turn_is_never_ended_for_them_s2_5():
    table = position(BAVARIA, [group("Texas", money=2)], pool=[])
    table.do("transfer", "Texas", BAVARIA, using="free", amount=1)
    assert obvious.answer(question(table)) == ()


def test_an_onlooker_has_a_price_on_either_side_of_the_chance_c8_3():
    table = rivals.rivals(rivals.seat(BAVARIA), rivals.seat(GNOMES, money=3), pool=["Republicans"])
    table.do("attack", BAVARIA, option="control").do("target", target="Republicans").do("declare")
    # 10 - 4 needs 6, and each MB moves that by 1. The rungs need 1 to 10.
    assert prices(table, 1) == [None, None, 3, 2, 1, 0, 1, 2, 3, None]


def test_a_filled_in_defence_leaves_the_gnomes_their_150_mb_s4_2():
    wing = [group("Gun Lobby", money=5)]
    table = position(
        GNOMES, wing, money=147, pool=["Pentagon", "Texas"], start="servants-turn", dice=[5]
    )
    assert table.decision.kind == "defence"
    assert bribes.total(bribes.sensible(question(table))) <= 2


def test_a_filled_in_bribe_leaves_the_gnomes_their_150_mb_s4_2():
    table = position(GNOMES, money=150, pool=["Pentagon"]).attack(GNOMES, "Pentagon")
    assert bribes.sensible(question(table)) == []


def test_a_winning_bribe_stops_where_it_would_cost_the_win_c10_8_c15_2():
    rival = rivals.seat(BAVARIA, group("Boy Sprouts", money=20))
    table = rivals.rivals(rivals.seat(GNOMES, money=149), rival)
    table.do("attack", GNOMES, option="control").do("target", target="Boy Sprouts")
    # 149 MB and half of the captive's 20 leave 9 to spare.
    assert bribes.total(bribes.sensible(question(table))) == 9


def test_the_networks_extra_card_is_its_own_choice_s1_3():
    table = position(NETWORK, deck=["FBI", "IRS", "Texas"], start="turn")
    assert (table.decision.kind, obvious.answer(question(table))) == ("extra_draw", ())
