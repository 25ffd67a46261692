"""The real table with some seats on phones, whose answers go straight to the gate."""

import zlib

import pygame

from game.bots.roster import seated_bot
from game.content.modes import set_up
from game.gate.open_game import OpenGame
from game.gate.sight import Answer
from game.phones.server import LOOPBACK
from game.session.seating import usual_occupant
from game.session.session import Session


class PhoneTable:
    def __init__(self, driver, mode, players, seed=1, room=None):
        """`players` has a letter for each seat: on a (p)hone, at the (s)creen, or a (b)ot."""
        occupants = [
            usual_occupant(seat, "greedy" if player == "b" else "")
            for seat, player in enumerate(players)
        ]
        setup = set_up(mode, {"round_limit": "2"}, len(players))
        self.driver, self.session = driver, Session.deal(setup, seed, occupants)
        game = OpenGame(self.session, driver.app.thinker)
        self.phones, self.dialogs = game.phones, set()
        self.phones.seat(seat for seat, player in enumerate(players) if player == "p")
        if room:
            driver.app.listen = (LOOPBACK, 0)
            driver.app.open_room(room).begin(game)
        self._bot = seated_bot(mode, "greedy", seed, 0)
        driver.app.show_table(game)
        self.table = driver.app.stage.scenes[0]
        self.rest()

    @property
    def wait(self):
        return self.table.loop.phones.wait

    @property
    def asked(self):
        return [seat for seat in self.phones.seats if self.phones.ask(seat)]

    def picture(self):
        self.driver.post(pygame.WINDOWEXPOSED)
        self.driver.frame()
        return zlib.crc32(self.driver.app.stage.window.get_surface().get_buffer())

    def rest(self):
        """Until somebody is asked. No clock runs meanwhile."""
        self.driver.frame()
        while not self.table.loop.caught_up and self.driver.scene is self.table:
            self.table.loop.skip()
            self.driver.frame()
        self.driver.frame()

    def play_until(self, done):
        while not done():
            self.rest()
            if not done():
                self._answer()

    def _answer(self):
        if self.driver.scene is not self.table:
            self.dialogs.add(type(self.driver.scene))
            assert self.session.decision, "the game has ended"
            self.driver.app.stage.pop()
        if prompt := self.table.loop.prompt:
            seat = prompt.context.seat
            self.table.game.hot_seat.hand_to(seat, 0)
            prompt.context.choose(self._choice_of(seat))
        elif self.wait:
            seat = self.asked[0]
            ask = self.phones.ask(seat)
            liked = (self._choice_of(seat),) if len(self.session.decision.seats) == 1 else ()
            offer = next((each for each in ask.offers if each.choices == liked), ask.offers[0])
            self.phones.answer(seat, Answer(ask.id, offer.id, offer.most))

    def _choice_of(self, seat):
        return self._bot.choose(self.session.view(seat), self.session.decision.for_seat(seat))
