"""The ledger and the bots' remarks, as they pass through the gate."""

import pytest

from game.bots import roster
from game.bots.bot import Bot
from game.diplomacy.remarks import Remark
from game.gate.bot_seats import BotSeats
from game.gate.gate import Gate
from game.rules.core.decisions import Choice
from game.rules.core.pledges import Pledge
from game.session import stored_games
from game.session.session import Session
from tests.support.positions import BAVARIA, GNOMES
from tests.support.rivals import seat, written

A_PROMISE = [Choice("propose", target=GNOMES, seat=0), Pledge("payment", 4).choice("give")]


class Grateful(Bot):
    def _prefer(self, _view, _decision):
        self.remark = Remark(1, "thanks", 0, amount=len(self.ledger.approaches))
        return Choice("accept")


@pytest.fixture
def session():
    return Session.of_scenario(written(seat(BAVARIA, "Texas", money=9), seat(GNOMES, "Pentagon")))


@pytest.fixture
def gate(session, monkeypatch):
    monkeypatch.setitem(roster.BOTS, "grateful", lambda _guide, seed, _: Grateful(seed))
    return Gate(session, BotSeats(session, names={1: "grateful"}))


def promise(gate):
    gate.play(0, [*A_PROMISE, Choice("offer")])
    gate.make(gate.bot_move())


def test_a_remark_is_heard_by_all_once_and_just_before_what_it_explains(gate):
    gate.play(0, [*A_PROMISE, Choice("offer")])
    move, heard = gate.bot_move(), gate.heard
    assert gate.sight(None).remarks == ()
    gate.make(move)
    for listener in (None, 0, 1):
        sight = gate.sight(listener, heard)
        assert sight.remarks == ((heard, Remark(1, "thanks", 0, amount=1)),)
        assert sight.news[0]["reason"] == "accepted"
        assert gate.sight(listener, sight.heard).remarks == ()


def test_undo_takes_back_a_promise_and_what_was_said_and_redo_restores_the_promise(gate):
    promise(gate)
    made = gate.sight(None).ledger
    assert [(each.maker, each.to, each.owed) for each in made.promises] == [(0, 1, 4)]
    gate.undo()
    assert (gate.ledger.promises, gate.ledger.approaches, gate.remarks()) == ((), (), [])
    gate.redo()
    assert gate.ledger == made


def test_a_saved_game_has_the_same_ledger(gate, session):
    promise(gate)
    assert stored_games.as_session(stored_games.as_save(session)).ledger == gate.ledger


def test_a_promise_has_its_words_as_an_offer_and_as_a_term(gate):
    gate.play(0, A_PROMISE[:1])
    assert "Offer a promise to pay up to 99 MB" in [each.label for each in gate.ask(0).offers]
    gate.play(0, A_PROMISE[1:])
    assert "You give a promise to pay 4 MB" in gate.ask(0).text
