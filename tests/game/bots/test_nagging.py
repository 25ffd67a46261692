"""A bot's limit on choices in a turn is no way to wear it out."""

from game.bots.bot import Bot
from game.diplomacy.ledger import Approach, Ledger
from game.rules.core.decisions import Choice, Decision
from tests.support.positions import BAVARIA, GNOMES
from tests.support.rivals import seat, written

PASS, PAY = Choice("pass", seat=1), Choice("pay", seat=1)


class Defender(Bot):
    decisions_per_turn = 3

    def _prefer(self, _view, _decision):
        return PAY


def fourth_choice(offer):
    view = written(seat(BAVARIA), seat(GNOMES)).game.state.view(1)
    bot = Defender(0)
    bot.hear(Ledger(turn=1, approaches=(offer,) * 3))
    return [bot.choose(view, Decision("spending", (1,), (PASS, PAY))) for _ in range(4)][-1]


def test_a_bot_that_has_been_pestered_with_offers_still_defends_itself():
    assert fourth_choice(Approach(by=0, to=1, turn=1, round=1)) == PAY


def test_its_own_offers_and_those_of_earlier_turns_earn_it_no_more_choices():
    assert fourth_choice(Approach(by=1, to=0, turn=1, round=1)) == PASS
    assert fourth_choice(Approach(by=0, to=1, turn=0, round=1)) == PASS
