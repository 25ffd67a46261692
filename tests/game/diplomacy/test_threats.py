"""A refused threat stands until it is carried out or proves empty, and bots go by that (C11.6)."""

import pytest

from game.bots import dread
from game.bots.manners import Manners
from game.bots.roster import seated_bot
from game.bots.temperament import EVEN
from game.diplomacy.ledger import BLANK
from game.diplomacy.promises import Promise, Verdict
from game.diplomacy.threats import Threat
from game.rules.classic.rivals import deals
from game.rules.classic.state import Share
from tests.game.diplomacy.test_classic_promises import Talks, promise
from tests.support.positions import BAVARIA


class Threats(Talks):
    def demand(self, by, to, kind="peace", money=3):
        self.propose(by, to)
        deal = self.state.deal._replace(gives=promise(kind), takes=Share(money))
        for choice in deals.choices_for(deal):
            self.do(*choice)
        return self.do("offer")

    def idle_while(self, goes_on):
        while goes_on():
            ways = {each.verb: each for each in self.decision.choices}
            self.do(*ways.get("end_turn", self.decision.choices[0]))
        return self

    def roll(self):
        return self.idle_while(lambda: self.state.attack)

    @property
    def fates(self):
        return [each.fate for each in self.ledger.threats]

    def answer_of_a_schemer(self, **remembered):
        seat, bot = self.decision.seats[0], seated_bot("classic", "schemer", 0, 1, EVEN)
        bot.hear(self.ledger._replace(**remembered))
        choice = bot.choose(self.state.view(seat), self.decision)
        return choice.verb, bot.remark and bot.remark.reason


def earlier(*fates, to=2):
    return tuple(Threat(0, to, "peace", 0, 0, settled=n, fate=f) for n, f in enumerate(fates))


def test_only_a_refused_threat_stands_and_to_repeat_it_adds_none():
    assert Threats().demand(0, 1).do("accept").fates == []
    assert Threats().demand(0, 1).do("refuse").demand(0, 1).do("refuse").fates == [None]


def test_a_threat_proves_empty_when_its_makers_next_turn_ends():
    table = Threats().demand(0, 1).do("refuse")
    next_turn = table.state.turn.number + 4
    assert table.idle_while(lambda: table.state.turn.number < next_turn).fates == [None]
    assert table.idle_while(lambda: table.state.turn.number == next_turn).fates == ["empty"]


def test_c5_8_a_real_attack_carries_it_out_even_if_it_fails_but_a_feint_does_not():
    table = Threats().demand(0, 1).do("refuse")
    table.declare(BAVARIA, "Hollywood")
    assert table.do("cancel", seat=0).fates == [None]
    assert table.even_attack().roll().fates == ["carried_out"]


def test_the_attack_under_way_does_not_carry_out_a_threat_to_attack_again():
    assert Threats().even_attack().demand(0, 1).do("refuse").roll().fates == [None]


def test_a_threat_to_hinder_is_settled_in_its_attack():
    def refused():
        return Threats().even_attack().demand(2, 0, "stay_out").do("refuse")

    assert refused().roll().fates == ["empty"]
    assert refused().do("pay", "The Network", option="against", amount=1, seat=2).fates == [
        "carried_out"
    ]


def test_peace_that_is_given_after_all_withdraws_the_threat():
    table = Threats().demand(0, 1).do("refuse")
    assert table.agree(1, 0, Share(1), promise("peace")).fates == ["withdrawn"]


def test_a_record_makes_threats_credible_or_empty():
    def belief(*fates):
        return dread.credibility(BLANK._replace(threats=earlier(*fates)), 0, "peace")

    assert belief("carried_out") > belief() == belief("withdrawn") > 0
    assert belief("carried_out", "empty") == 0 < belief("empty", "carried_out")


def test_a_bot_pays_a_small_price_to_a_strong_rival_but_not_to_a_bluffer():
    table = Threats().demand(0, 1, money=1)
    assert table.answer_of_a_schemer(threats=earlier("carried_out")) == ("accept", "yields")
    assert table.answer_of_a_schemer(threats=earlier("empty")) == ("refuse", "bluff")


def test_a_bot_that_has_refused_pays_nothing_when_it_is_asked_again():
    table, record = Threats().demand(0, 1, money=1), earlier("carried_out") + earlier(None, to=1)
    assert table.answer_of_a_schemer(threats=record) == ("refuse", "defies")


@pytest.mark.parametrize("times", [1, 2])
def test_each_peace_that_was_bought_makes_the_next_worth_less(times):
    bought = BLANK._replace(verdicts=(Verdict(Promise(0, 1, "peace"), "kept", 1, 1, 0),) * times)
    assert dread.weight(Manners(1, 0, EVEN, bought), 0, "peace") == 1 / (1 + times)


def test_a_threat_is_resented_by_temperament():
    ledger = Threats().demand(0, 1).ledger
    mild, bitter = (Manners(1, 0, EVEN._replace(grudges=n), ledger).grudge(0) for n in (0, 1))
    assert mild == 0 < bitter
