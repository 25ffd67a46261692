from collections import Counter
from types import SimpleNamespace

import pytest

from game.bots.random_bot import RandomBot
from game.rules.core.decisions import DONE, Choice, Decision

DRAWS = 2000


def choices_made(*offers):
    bot, decision = RandomBot(1), Decision("turn", (0,), offers)
    views = (SimpleNamespace(turn=SimpleNamespace(number=number)) for number in range(DRAWS))
    return Counter(bot.choose(view, decision) for view in views)


def test_each_verb_is_as_likely_as_another_however_many_choices_it_has():
    drops = [Choice("drop", card) for card in "abcde"]
    made = choices_made(drops[0], DONE, *drops[1:])
    assert made[DONE] / DRAWS == pytest.approx(1 / 2, abs=0.04)
    assert [made[drop] / DRAWS for drop in drops] == pytest.approx([1 / 10] * 5, abs=0.03)


def test_any_amount_from_one_up_to_the_offer_is_chosen():
    offer = Choice("pay", "a", "b", "c", "d", amount=3, seat=0)
    assert set(choices_made(offer)) == {offer._replace(amount=amount) for amount in (1, 2, 3)}
