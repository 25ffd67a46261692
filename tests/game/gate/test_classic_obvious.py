"""What the classic table answers for a person, and the price of each chance."""

import pytest

from game.gate.classic import bribes, obvious
from game.gate.policy import Question
from game.rules.core.decisions import DONE, Choice
from tests.support import rivals
from tests.support.positions import BAVARIA, GNOMES, NETWORK, group, position

CROWD = ["Airlines", "Antifa", "Bloggers"]


def question(table, seat=0):
    return Question(seat, table.state.view(seat), table.decision.for_seat(seat))


def prices(table, seat=0):
    rungs = bribes.ladder(question(table, seat))
    return [None if rung.payments is None else bribes.total(rung.payments) for rung in rungs]


def test_buying_cards_is_asked_only_while_groups_are_few_s2_3():
    def answer(pool):
        table = position(BAVARIA, money=9, pool=pool, deck=["FBI", "IRS", "Texas"], start="turn")
        assert table.decision.kind == "buy"
        return obvious.answer(question(table))

    assert (answer(CROWD[:2]), answer(CROWD)) == ((), (DONE,))


def test_a_spent_turn_gathers_and_ends_unless_the_servants_could_take_a_group_s2_5():
    def answer(pool):
        table = position(BAVARIA, [group("Texas", money=2)], pool=pool)
        table.do("transfer", "Texas", BAVARIA, using="free", amount=1)
        return [(each.verb, each.amount) for each in obvious.answer(question(table))]

    assert answer([]) == [("transfer", 1), ("end_turn", 0)]
    assert answer(["Pentagon", "The Mafia", "CIA", "California", "New York"]) == []


def test_a_spent_turn_leaves_the_money_that_holds_off_a_cultist_and_waits_while_it_lacks():
    def answer(sent):
        table = position(BAVARIA, ["Texas"], money=9, options={"cultists": ["The Pamphleteer"]})
        table.do("transfer", BAVARIA, "Texas", using="free", amount=sent)
        return [each.verb for each in obvious.answer(question(table))]

    assert (answer(4), answer(3)) == (["end_turn"], [])


def test_a_defence_is_asked_only_if_money_could_help_s3_6():
    def answer(money):
        pool = ["Pentagon", "Texas", "The Mafia", "CIA"]
        table = position(
            BAVARIA, ["Gun Lobby"], money=money, pool=pool, start="servants-turn", dice=[5]
        )
        assert table.decision.kind == "defence"
        return obvious.answer(question(table))

    assert (answer(1), answer(30)) == ((Choice("roll"),), ())


def test_an_onlooker_has_a_price_on_either_side_of_the_chance_c8_3():
    table = rivals.rivals(rivals.seat(BAVARIA), rivals.seat(GNOMES, money=3), pool=["Republicans"])
    table.do("attack", BAVARIA, option="control").do("target", target="Republicans").do("declare")
    # 10 - 4 needs 6, and each MB moves that by 1. The rungs need 1 to 10.
    assert prices(table, 1) == [None, None, 3, 2, 1, 0, 1, 2, 3, None]


@pytest.mark.parametrize(("money", "turn", "answer"), [(9, 2, (DONE,)), (150, 2, ()), (9, 8, ())])
def test_the_senate_is_not_kept_for_a_round_that_may_never_come_s5_2(money, turn, answer):
    table = position(
        GNOMES,
        ["Texas"],
        money=money,
        specials=["Senate Investigating Committee"],
        turn=turn,
        start="servants-turn",
    )
    assert (table.decision.kind, obvious.answer(question(table))) == ("rival_turn", answer)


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


@pytest.mark.parametrize("illuminati", [GNOMES, "The Bermuda Triangle"])
def test_a_spent_turn_with_nothing_to_lose_takes_in_the_last_word_c13_4(illuminati):
    table = position(illuminati, [group("Texas", money=4)], pool=[])
    table.do("transfer", "Texas", illuminati, using="free", amount=1)
    answer = obvious.answer(question(table))
    assert [each.verb for each in answer] == ["transfer", "end_turn", "done"]
