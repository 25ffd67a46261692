"""A game on a server on loopback. The test's thread is the game's, so no clock ever runs out."""

import threading

from game.bots.roster import seated_bot
from game.content.modes import SEATS, set_up
from game.gate.bot_seats import BotSeats
from game.gate.open_game import OpenGame
from game.gate.sight import RefusedError
from game.phones.limits import Limits
from game.phones.room import Room
from game.phones.server import Server
from game.session.seating import usual_occupant
from game.session.session import Session

# Only a failing test waits this long.
PATIENCE_SECONDS = 60
# On a busy machine a browser may be slow to answer a ping.
LIMITS_UNDER_LOAD = Limits(heartbeat_seconds=600, silence_seconds=600, stall_seconds=600)


class _HeedfulRoom(Room):
    """Keeps what the pages have said."""

    def __init__(self, people):
        super().__init__([usual_occupant(seat, "") for seat in range(people)], range(people))
        self.heard = []

    def _act_on(self, connection, message):
        self.heard.append(message)
        try:
            super()._act_on(connection, message)
        except RefusedError as error:
            raise AssertionError(f"a page sent {message}, which was refused") from error


class Table:
    def __init__(self, people):
        self._woken = threading.Event()
        self.room = _HeedfulRoom(people)
        self.server = Server(self.room, wake=self._woken.set, limits=LIMITS_UNDER_LOAD)
        self.game = None

    def deal(self, mode, seed, **options):
        seats, among_rivals = self.room.seats, mode in SEATS
        setup = set_up(mode, options | ({"players": str(len(seats))} if among_rivals else {}))
        self._bots = [seated_bot(mode, "greedy", seed, seat) for seat in seats]
        self.begin(Session.deal(setup, seed, self.room.occupants if among_rivals else ()))

    def begin(self, session):
        self.session = session
        self.game = OpenGame(session, None, opponents=BotSeats(session))
        self.phones = self.game.phones
        self.phones.seat(self.room.seats)
        self.room.begin(self.phones)
        self.work_until(lambda: True)

    def work_until(self, done):
        """And then until the pages have been sent all that follows from it."""
        while True:
            self._woken.clear()
            self.room.work()
            if self.game and self._play_on():
                continue
            if done() and self.room.is_up_to_date:
                return
            assert self._woken.wait(PATIENCE_SECONDS), "the table has heard nothing from the pages"

    def _play_on(self):
        moved = False
        while self.game.hot_seat.let_a_bot_move() or self.phones.tick(0):
            moved = True
        return moved

    def take(self, kind):
        """Waits for the next message of this kind, and acts on it."""
        heard, before = self.room.heard, len(self.room.heard)
        self.work_until(lambda: any(isinstance(each, kind) for each in heard[before:]))
        return next(each for each in heard[before:] if isinstance(each, kind))

    def next_question(self):
        """A seat and its ask."""
        return next((seat, ask) for seat in self.room.seats if (ask := self.phones.ask(seat)))

    def greedy_answer(self, seat, ask):
        """An offer and its amount. Its attacks are made as whole moves, where one is advised."""
        game = self.session.now.game.copy()
        say = self.phones._keeper.says().get(seat)
        for step in (*self.game._gate.to_take_the_floor(seat), *(say.draft if say else ())):
            game.apply(step)
        liked = self._bots[seat].choose(game.state.view(seat), game.decision.for_seat(seat))
        for offer in ask.offers:
            if offer.move and offer.move.advised and offer.choices[0].verb == liked.verb:
                return offer, 0
        for offer in ask.offers:
            if offer.choices[0].with_amount(liked.amount) == liked:
                return offer, liked.amount
        raise AssertionError(f"{liked} is not on offer")
