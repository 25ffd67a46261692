"""One turn of each trick, against schemers in both games."""

import pytest

from game.bots.manners import PATIENCE
from game.bots.roster import seated_bot
from game.content.modes import MODES
from game.diplomacy.promises import Promise, Verdict
from game.session.session import Session
from tests.support import inwo_rivals, rivals
from tests.support.positions import BAVARIA, GNOMES, NETWORK
from tools.tricks.markets import ClassicMarket, InwoMarket
from tools.tricks.tricksters import TRICKS, Trickster

MARKETS = {"classic": ClassicMarket(), "inwo": InwoMarket()}


def position(mode):
    if mode == "classic":
        return rivals.rivals(
            rivals.seat(BAVARIA, "Democrats", money=20),
            rivals.seat(GNOMES, "Pentagon", money=10, specials=["Bribery"]),
            rivals.seat(NETWORK, "Texas", money=10),
        )
    return inwo_rivals.Rivals(
        inwo_rivals.seat("Pentagon*", plots=["Hoax"] * 4),
        inwo_rivals.seat("C.I.A.*"),
        inwo_rivals.seat("Texas*"),
    )


def haggled(mode, trick, verdicts=()):
    """The game once seat 0 has made all its offers. The `verdicts` are of earlier turns."""
    game = position(mode).game
    session = Session(MODES[mode], 0, game, [], [], opening=game.state.copy())
    bots = [seated_bot(mode, "schemer", 0, seat) for seat in range(3)]
    bots[0] = Trickster(seated_bot(mode, "random", 0, 0), TRICKS[trick], MARKETS[mode])
    while True:
        decision, seat = session.decision, session.decision.seats[0]
        bots[seat].hear(session.ledger._replace(verdicts=verdicts))
        choice = bots[seat].choose(session.view(seat), decision.for_seat(seat))
        if decision.kind == "turn" and not bots[0].is_dealing:
            return session.ledger
        session.choose(choice)


@pytest.mark.parametrize("mode", MARKETS)
def test_what_was_refused_is_refused_however_often_it_is_asked(mode):
    answers = [each.answer for each in haggled(mode, "nagger").offers(0, 1)]
    assert len(answers) > PATIENCE
    assert "accepted" not in answers


@pytest.mark.parametrize("mode", MARKETS)
def test_a_prober_is_told_no_price_once_patience_has_run_out(mode):
    answers = [each.answer for each in haggled(mode, "prober").offers(0, 1)]
    assert set(answers[PATIENCE:]) == {"refused"}


@pytest.mark.parametrize("mode", MARKETS)
def test_a_bribe_that_is_taken_is_owed_for(mode):
    ledger = haggled(mode, "briber")
    offers = [each for each in ledger.approaches if each.by == 0]
    assert [each.to for each in offers] == [1, 2]
    for each in offers:
        assert bool(ledger.would_break(each.to, "attack", 0)) == (each.answer == "accepted")


@pytest.mark.parametrize("mode", MARKETS)
def test_a_promise_breaker_gets_nothing_more_from_the_betrayed(mode):
    betrayal = Verdict(Promise(0, 1, "peace"), "broken", 1, 1, 0)
    answers = {each.answer for each in haggled(mode, "promise-breaker", (betrayal,)).offers(0, 1)}
    assert answers
    assert "accepted" not in answers


def test_c5_8_a_feinter_asks_each_rival_for_a_fee_and_rolls_no_attack():
    game = position("classic").game
    session = Session(MODES["classic"], 0, game, [], [], opening=game.state.copy())
    bots = [seated_bot("classic", "schemer", 0, seat) for seat in range(3)]
    bots[0] = Trickster(bots[0], TRICKS["feinter"], MARKETS["classic"])
    while [each["event"] for each in session.events].count("attack_called_off") < 2:
        seat = session.decision.seats[0]
        bots[seat].hear(session.ledger)
        session.choose(bots[seat].choose(session.view(seat), session.decision.for_seat(seat)))
    assert [each.to for each in session.ledger.approaches if each.by == 0] == [1, 2]
    assert not session.ledger.rival_attacks
