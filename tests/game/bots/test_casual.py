"""The gentlest strength has a character too."""

import pytest

from game.content.modes import set_up
from game.gate.gate import Gate
from game.session.seating import usual_occupant
from game.session.session import Session


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["classic", "inwo"])
def test_casual_bots_make_offers_and_say_why(mode):
    seats = [usual_occupant(seat, "casual") for seat in range(4)]
    for seed in range(5):
        session = Session.deal(set_up(mode, {}), seed, seats)
        gate = Gate(session)
        while move := gate.bot_move():
            gate.make(move)
            if session.remarks and session.ledger.approaches:
                return
    pytest.fail("five games went by without both a remark and an offer")
