"""What each promise means in the classic game, and when it ends (C11.6)."""

import pytest

from game.gate.dealing.temptations import Conscience
from game.rules.classic.rivals import deals
from game.rules.classic.state import Share
from game.rules.core.decisions import Choice
from tests.support.positions import BAVARIA, GNOMES, NETWORK, SERVANTS
from tests.support.promises import WithLedger
from tests.support.rivals import RivalsTable, seat, written


class Talks(WithLedger, RivalsTable):
    """Four seats, of which the first is to move. Every roll fails."""

    def __init__(self, **options):
        position = written(
            seat(BAVARIA, "Democrats", money=30, specials=["Bribery"]),
            seat(GNOMES, "Hollywood", money=10),
            seat(NETWORK, "Texas", money=10),
            seat(SERVANTS, "Pentagon", money=10),
            options=options,
            dice=[6, 6] * 4,
        )
        super().__init__(position.game, position.events)
        self._opening = position.opening

    def agree(self, by, to, gives=None, takes=None):
        self.propose(by, to)
        deal = self.state.deal._replace(gives=gives or Share(), takes=takes or Share())
        for choice in deals.choices_for(deal):
            self.do(*choice)
        return self.do("offer").do("accept")

    def even_attack(self):
        """Seat 0 on seat 1, bought up to a roll of 7."""
        self.declare(BAVARIA, "Hollywood")
        return self.pay(0, 7 - self.needed)


def promise(kind, amount=0):
    return Share(promise=kind, promised=amount)


def test_pay_me_3_or_i_hinder_is_a_deal_inside_an_attack_and_reopens_it():
    table = Talks().even_attack().do("pass", seat=1).do("pass", seat=3)
    table.agree(2, 0, promise("stay_out"), Share(money=3))
    assert table.cash(2) == 10 + 3
    assert set(table.decision.seats) == {0, 1, 2, 3}
    assert table.resolve().verdicts == [(2, "stay_out", "kept")]


@pytest.mark.parametrize(("side", "outcome"), [("against", "broken"), ("for", "kept")])
def test_who_stays_out_may_still_help_the_seat_that_paid(side, outcome):
    table = Talks().even_attack().agree(2, 0, promise("stay_out"))
    act = "aid" if side == "for" else "oppose"
    assert bool(table.ledger.would_break(2, act)) == (outcome == "broken")
    assert table.pay(2, 1, side=side).resolve().verdicts == [(2, "stay_out", outcome)]


@pytest.mark.parametrize(
    ("paid", "outcomes"),
    [
        ((2, 2), {2: "kept", 3: "kept"}),
        ((2, 1), {2: "kept", 3: "broken"}),
        ((1, 0), {2: "lapsed", 3: "broken"}),
        ((0, 0), {2: "lapsed", 3: "lapsed"}),
    ],
)
def test_i_put_in_2_if_you_do(paid, outcomes):
    table = Talks().even_attack().agree(2, 3, promise("oppose", 2), promise("oppose", 2))
    assert table.ledger.due(3, "oppose") == 2
    for number, amount in zip((2, 3), paid, strict=True):
        if amount:
            table.pay(number, amount, side="against")
    assert {maker: outcome for maker, _, outcome in table.resolve().verdicts} == outcomes


def test_nobody_need_pay_against_an_attack_that_cannot_succeed():
    table = Talks().even_attack().agree(2, 1, promise("oppose", 4)).pay(1, 6)
    assert table.resolve().verdicts == [(2, "oppose", "lapsed")]


def test_a_promise_about_an_attack_lapses_if_that_is_called_off():
    table = Talks().declare(BAVARIA, "Hollywood").agree(2, 0, promise("aid", 4))
    ledger = table.do("cancel", seat=0).ledger
    assert (table.verdicts, ledger.rival_attacks) == ([(2, "aid", "lapsed")], 0)


def test_only_what_makes_sense_now_can_be_promised():
    def kinds(table, party):
        return {each.using for each in table.decision.offers("pledge") if each.option == party}

    assert kinds(Talks().propose(0, 1), "give") == {"support", "payment"}
    table = Talks().even_attack().propose(1, 2)
    assert kinds(table, "give") == {"oppose", "payment"}
    assert kinds(table, "ask") == {"stay_out", "aid", "oppose", "payment"}


def test_peace_lasts_to_the_end_of_its_makers_next_turn():
    table = Talks().agree(2, 0, promise("peace")).end_turn().end_turn()
    assert (table.state.turn.seat, table.verdicts) == (2, [])
    assert table.end_turn().verdicts == [(2, "peace", "kept")]


def test_an_attack_breaks_peace_and_frees_its_victim():
    table = Talks().agree(0, 1, promise("peace"), promise("payment", 5))
    assert table.ledger.would_break(0, "attack", 1)
    assert not table.ledger.would_break(0, "attack", 2)
    table.declare(BAVARIA, "Hollywood")
    assert table.verdicts == [(0, "peace", "broken"), (1, "payment", "lapsed")]


@pytest.mark.parametrize(("to", "side"), [(0, "against"), (1, "for")])
def test_hindering_breaks_peace(to, side):
    table = Talks().agree(2, to, promise("peace")).even_attack().pay(2, 1, side=side)
    assert table.verdicts == [(2, "peace", "broken")]
    assert [each.kind for each in table.ledger.between(2, to)] == ["hinder"]


def test_peace_is_not_owed_to_an_attacker():
    table = Talks().agree(1, 0, promise("peace")).even_attack().pay(1, 1)
    assert table.verdicts == [(1, "peace", "lapsed")]


@pytest.mark.parametrize(("paid", "outcome"), [(5, "kept"), (4, "broken")])
@pytest.mark.parametrize("hidden_money", [False, True])
def test_a_payment_is_due_by_the_end_of_its_makers_next_turn(paid, outcome, hidden_money):
    table = Talks(hidden_money=hidden_money).agree(1, 0, promise("payment", 5)).end_turn()
    assert table.ledger.would_break(1, "end_turn")
    assert table.agree(1, 0, Share(paid)).end_turn().verdicts == [(1, "payment", outcome)]


def test_money_that_buys_something_pays_no_debt():
    table = Talks().agree(1, 0, promise("payment", 5)).agree(1, 0, Share(5), Share(specials=1))
    assert table.ledger.promises[0].owed == 5


@pytest.mark.parametrize(("amount", "outcome"), [(0, "kept"), (1, "kept"), (2, "broken")])
def test_support_is_for_the_next_attack_and_without_an_amount_any_will_do(amount, outcome):
    table = Talks().agree(2, 1, promise("support", amount)).even_attack()
    assert table.pay(2, 1, side="against").resolve().verdicts == [(2, "support", outcome)]


def test_a_favour_is_kept_by_a_gift_and_otherwise_lapses_after_the_next_round():
    table = Talks().agree(1, 0, promise("favour")).agree(2, 0, promise("favour"))
    table.agree(1, 0, Share(1))
    for _ in range(2 * 4 - 1):
        table.end_turn()
    assert table.verdicts == [(1, "favour", "kept")]
    assert table.end_turn().verdicts[1:] == [(2, "favour", "lapsed")]


def test_a_released_promise_is_told_as_it_always_was():
    told = Talks().agree(1, 0, promise("peace")).first("deal")["gives"]
    assert told == {"money": 0, "specials": 0, "groups": [], "promise": "peace"}


def test_an_attacker_who_sells_aid_and_calls_the_attack_off_has_broken_it():
    table = Talks().declare(BAVARIA, "Hollywood").agree(0, 2, promise("aid", 4), Share(money=3))
    conscience = Conscience(0, table.state.view(0), table.ledger)
    assert [each.act for each in conscience.of_choice(Choice("cancel", seat=0))] == ["call_off"]
    assert table.do("cancel", seat=0).verdicts == [(0, "aid", "broken")]


@pytest.mark.parametrize(
    ("tendered", "answers", "outcome"),
    [(5, ["refuse"], "lapsed"), (5, ["counter", "cancel"], "lapsed"), (4, ["refuse"], "broken")],
)
def test_a_creditor_who_will_not_be_paid_in_full_is_owed_nothing(tendered, answers, outcome):
    table = Talks().agree(1, 0, promise("payment", 5)).end_turn()
    table.propose(1, 0).do("give", option="money", amount=tendered).do("offer")
    for answer in answers:
        table.do(answer)
    assert table.end_turn().verdicts == [(1, "payment", outcome)]


@pytest.mark.parametrize(("parties", "turns"), [((1, 3), 4), ((0, 2), 5)])
def test_a_mutual_peace_ends_for_both_once_both_have_had_another_turn(parties, turns):
    table = Talks().agree(*parties, promise("peace"), promise("peace"))
    for _ in range(turns - 1):
        table.end_turn()
    assert table.verdicts == []
    assert sorted(table.end_turn().verdicts) == [(each, "peace", "kept") for each in parties]
