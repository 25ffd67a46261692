"""A sample of each kind of question, and a room that puts them to one page."""

import json
import queue

from game.bots.roster import seated_bot
from game.content.modes import SEATS, set_up
from game.gate.gate import Gate
from game.gate.phone_pace import Pace
from game.phones import messages
from game.phones.card_pictures import CardPictures
from game.phones.feed import Feed
from game.phones.picture.message import Picturer
from game.phones.room import Room
from game.session.seating import usual_occupant
from game.session.session import Session
from tests.support.browser.table import PATIENCE_SECONDS

_GAMES = (("greedy", 0), ("random", 1), ("random", 3))
# Every offer costs a few taps, so a sample with more choices is taken only for want of another.
_FEW_CHOICES = 12


def samples(mode):
    """For each kind that some games bring up, a sight whose question is varied but not long."""
    best = {}
    for bot, seed in _GAMES:
        for session, seat, decision in _decisions(mode, bot, seed):
            size, verbs = len(decision.choices), {choice.verb for choice in decision.choices}
            merit = (-max(size, _FEW_CHOICES), len(verbs), min(size, 3))
            if decision.kind not in best or merit > best[decision.kind][0]:
                best[decision.kind] = merit, sight_of(session, seat)
    return {kind: sight for kind, (_, sight) in best.items()}


def sight_of(session, seat):
    return Picturer(Gate(session), CardPictures()).message_for(seat)


def _decisions(mode, bot, seed):
    among_rivals = mode in SEATS
    setup = set_up(mode, {"players": "3", "round_limit": "4"} if among_rivals else {})
    occupants = [usual_occupant(seat, "") for seat in range(3 if among_rivals else 0)]
    session = Session.deal(setup, seed, occupants)
    bots = [seated_bot(mode, bot, seed, seat) for seat in session.people]
    while decision := session.decision:
        seat = decision.seats[0]
        own = decision.for_seat(seat)
        yield session, seat, own
        session.choose(bots[seat].choose(session.view(seat), own))


class Questioner(Room):
    """It has no game, so one question can be answered in every way."""

    def __init__(self):
        super().__init__([], [])
        self._heard, self._connection, self._asks = queue.Queue(), None, 0

    def receive(self, connection, text):
        self._connection = connection
        self._heard.put(json.loads(text))

    def take(self, kind):
        while (message := self._heard.get(timeout=PATIENCE_SECONDS))["type"] != kind:
            pass
        return message

    def admit(self):
        self.take("join")
        self._connection.send(messages.seated(0, "token"))

    def put(self, sight):
        """The number under which it is asked."""
        self._asks += 1
        renumbered = sight | {"ask": sight["ask"] and sight["ask"] | {"id": self._asks}}
        Feed(self._connection, 0)._show_game(messages.encoded(renumbered), Pace(alert=True))
        return self._asks
