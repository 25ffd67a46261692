"""Plays a recorded game at one screen, and keeps every frame that the room may see."""

import zlib
from functools import partial
from typing import NamedTuple
from unittest.mock import Mock, patch

import pygame

from game.gate.bot_seats import Move
from game.gate.gate import Gate
from game.gate.open_game import OpenGame
from game.gate.phone_seats import PhoneSeats
from scenes.results import ResultsScene
from scenes.table.classic.rivals.holdings import show_secrets
from scenes.table.hotseat.hand_over import HandOverScene
from scenes.table.loop import TableLoop
from scenes.table.scene import TableScene

# The room looks up for these, whatever the screen says.
_NEWS = {
    "played",
    "special_used",
    "attack_declared",
    "attack_rolled",
    "joined",
    "bid",
    "takeover_announced",
    "go_started",
    "turn_started",
    "win_claimed",
    "game_ended",
}
_FRAME_SECONDS = 0.3
_LOOK_AROUND_EVERY = 15


class Sight(NamedTuple):
    choices_made: int
    scene: str
    checksum: int
    # What a pointer would find: each spot, whether it is grey, and its tip.
    spots: list


class Onlooker:
    """Looks away after a hand-over, while the screen is marked and nothing public happens."""

    def __init__(self, driver, record, people, *, peeking):
        """With `peeking`, people look at their secrets before every choice, not only at need."""
        self._driver, self._record, self._peeking = driver, record, peeking
        self._session = record.session(people)
        self._turned_away_at = None
        self.sights, self.hand_overs = [], 0

    def watch(self):
        """Every choice comes from the record, a bot's and a routine one too."""
        script = {"routine_move": Mock(return_value=None), "bot_move": self._bots_move}
        script["waits_for_a_bot"] = property(lambda _: self._waits_for_a_bot())
        with patch.multiple(Gate, **script), patch.object(TableLoop, "settles", False):
            return self._play()

    def _play(self):
        driver, session = self._driver, self._session
        self._open()
        self._table = driver.app.stage.scenes[0]
        driver.move((1, 1))
        self._wait()
        while (made := len(session.choices)) < len(self._record.choices):
            if made % _LOOK_AROUND_EVERY == 0:
                self._look_around()
            if session.decision.kind == "turn" and self._turned_away_at is None:
                self._finger_the_cards()
            self._answer(self._record.choices[made])
        return self.sights

    def _open(self):
        self._driver.open(self._session)

    def _look_around(self):
        self._press("overview")
        self._press("close")
        for seat in range(len(self._session.occupants)):
            self._press(f"seat.{seat}")

    def _finger_the_cards(self):
        home = self._table.loop.prompt
        for select in [mark.on_grab for mark in home.marks.cards.values() if mark.on_grab][:3]:
            select()
            self._frame(0)
            home.context.show(home)

    def _bots_move(self):
        session, choices = self._session, self._record.choices
        made, seat = len(session.choices), session.decision.seats[0]
        return Move(seat, choices[made]) if made < len(choices) else None

    def _waits_for_a_bot(self):
        decision = self._session.decision
        unplayed = len(self._session.choices) < len(self._record.choices)
        return bool(decision and unplayed and decision.seats[0] not in self._session.people)

    def _answer(self, choice):
        loop, seat = self._table.loop, self._session.decision.seats[0]
        hand_over, context = loop.mode.hand_over, loop.mode.context
        looks = not context.decision.allows(choice)
        if self._record.mode == "classic":
            if looks or (self._peeking and self._session.view(None).players[seat].hand):
                show_secrets(hand_over, seat, context)
                self._wait(
                    before_closing=partial(self._choose_from_the_dossier, seat, choice, looks)
                )
                if looks:
                    return
        elif self._peeking or looks:
            loop.hot_seat.step_in(seat)
            hand_over.in_private(seat, hand_over.lay_on_table)
        self._wait()
        loop.mode.context.answer(seat, choice)
        self._wait()

    def _choose_from_the_dossier(self, seat, choice, is_secret):
        if is_secret and self._table.loop.mode.context:
            self._table.loop.mode.context.answer(seat, choice)

    def _press(self, key):
        """Without moving the pointer, as where a card lay in a hand is no business of the table."""
        self._driver.spots.find(key).action()
        self._frame(0)

    def _wait(self, before_closing=lambda: None):
        """Through every animation and dialog, until the table asks somebody."""
        driver = self._driver
        self._frame(0)
        while not isinstance(driver.scene, ResultsScene):
            if isinstance(driver.scene, HandOverScene):
                self._frame(1)
                self._turned_away_at = len(self._session.events)
                self.hand_overs += 1
                self._press("show")
            elif not isinstance(driver.scene, TableScene):
                before_closing()
                before_closing = lambda: None  # noqa: E731
                driver.app.stage.pop()
                self._frame(0)
            elif not self._table.loop.caught_up or self._table.loop.prompter.has_work:
                self._frame(_FRAME_SECONDS)
            else:
                return

    def _frame(self, seconds):
        self._driver.post(pygame.WINDOWEXPOSED)  # so that even a still screen is drawn anew
        self._driver.frame(seconds)
        surface, scene = self._driver.app.stage.window.get_surface(), self._driver.scene
        if self._is_looking_away(surface) or isinstance(scene, ResultsScene):
            return
        self._turned_away_at = None
        spots = [(spot.key, bool(spot.action), spot.tip) for spot in scene.spots.all]
        made, checksum = len(self._session.choices), zlib.crc32(surface.get_buffer())
        self.see(Sight(made, type(scene).__name__, checksum, spots))

    def see(self, sight):
        self.sights.append(sight)

    def _is_looking_away(self, surface):
        if self._turned_away_at is None:
            return False
        since = {event["event"] for event in self._session.events[self._turned_away_at :]}
        colours = [pygame.Color(each.colour) for each in self._session.occupants]
        return surface.get_at((0, 0)) in colours and not since & _NEWS


class PhoneOnlooker(Onlooker):
    """Some of the people are on phones, where they may wish to be passed by."""

    def __init__(self, driver, record, people, phones, *, wishing):
        super().__init__(driver, record, people, peeking=True)
        self._phones, self._wishing = phones, wishing

    def watch(self):
        """Seats answer in the record's order, whoever else is waited for."""
        has_the_floor = property(lambda gate: not gate.on_phones.isdisjoint(gate.waiting_for[:1]))
        with (
            patch.object(PhoneSeats, "tick", return_value=False),
            patch.object(Gate, "waits_for_a_phone", has_the_floor),
        ):
            return super().watch()

    def _open(self):
        game = OpenGame(self._session, self._driver.app.thinker)
        game.phones.seat(self._phones)
        for seat in self._phones:
            game.phones.wish(seat, pass_unless_i_can_answer=self._wishing)
        self._driver.app.show_table(game)

    def _finger_the_cards(self):
        if self._table.loop.prompt:
            super()._finger_the_cards()

    def _answer(self, choice):
        seat = self._session.decision.seats[0]
        if seat not in self._phones:
            super()._answer(choice)
            return
        self._frame(_FRAME_SECONDS)  # for a window's clock to run
        self._table.game._gate.play(seat, [choice])
        self._wait()
