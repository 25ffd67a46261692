"""A wronged seat cries out at the event that wrongs it, though it has no choice to make."""

import pytest

from game.diplomacy.clerk import Clerk
from game.diplomacy.outcries import outcries
from game.rules.classic.rivals import deals
from game.rules.classic.state import Deal, Share
from tests.support.classic_bots import play, seat, table
from tests.support.positions import BAVARIA, GNOMES, NETWORK

BETRAYED, ROBBED = ("attack_declared", "betrayed"), ("attack_resolved", "robbed")


@pytest.mark.parametrize(("dice", "heard"), [([1, 1], {BETRAYED, ROBBED}), ([6, 6], {BETRAYED})])
def test_c11_6_a_broken_peace_and_a_lost_group_are_each_protested_at_once(dice, heard):
    game = table(seat(BAVARIA, 30), seat(NETWORK, 0, ["Hipsters"]), seat(GNOMES), dice=dice)
    clerk = Clerk(game.state)
    game.do("propose", target=NETWORK, seat=0)
    for choice in (*deals.choices_for(Deal(0, 1, Share(promise="peace"))), deals.OFFER):
        game.do(*choice)
    game.do("accept").attack(BAVARIA, "Hipsters").do("declare").carry_on("spending")
    play(game.do("pay", BAVARIA, amount=20, seat=0), until="attack_resolved")
    ledger = clerk.read(game.events)
    cries = outcries(ledger, speakers=[1])
    assert {(game.events[each.before]["event"], each.remark.reason) for each in cries} == heard
    assert not outcries(ledger, speakers=[0, 2])
