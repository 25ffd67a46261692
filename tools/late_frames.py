"""Plays late games in the window, for benchmark.py, and times every frame that is drawn."""

import random
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

import pygame

from game.bots.roster import GUIDES
from game.content import modes
from game.gate.gate import Gate
from game.gate.open_game import OpenGame
from game.session.seating import USUAL_BOT, usual_occupant
from game.session.session import Session
from game.ui import faces, sound
from game.ui.stage import FRAME_RATE, Stage
from scenes.app import App
from scenes.table.board_painter import CARD_SPOT
from scenes.table.scene import TableScene

SEEDS = range(1, 7)
# For each mode: who plays, and the turn from which frames are timed.
LATE_GAMES = {"servants": ("The UFOs", 6), "solitaire": ("Bavarian Illuminati", 10)}
# For the games among rivals: seats, options that let structures grow large, and the round timed.
CROWDED_GAMES = {
    "classic": (8, {"marathon": "true"}, 8),
    "inwo": (6, {"preset": "inwo2", "decks": "shared", "basic_goal": "15"}, 4),
}
# Long enough for the card under the pointer to be enlarged.
FRAMES_TO_THINK = 30

Clock = Callable[[], float]


class Frame(NamedTuple):
    seconds: float
    # What happened in it, and what it showed.
    contents: tuple[str, ...]


def seeds_for(mode: str) -> range:
    return SEEDS[:3] if mode in CROWDED_GAMES else SEEDS


def late_crowded_game(mode: str, seed: int) -> Session[Any]:
    seats, options, late_round = CROWDED_GAMES[mode]
    bots = [usual_occupant(seat, USUAL_BOT) for seat in range(seats)]
    session = Session.deal(modes.set_up(mode, options, seats), seed, bots)
    gate = Gate(session)
    while session.state.turn.round < late_round and (move := gate.bot_move()):
        gate.make(move)
    return session if session.decision else late_crowded_game(mode, seed + len(SEEDS))


def late_game(mode: str, seed: int, options: Mapping[str, str] | None = None) -> Session[Any]:
    """The options are for a solo game."""
    if mode in CROWDED_GAMES:
        return late_crowded_game(mode, seed)
    illuminati, turn = LATE_GAMES[mode]
    setup = modes.set_up(mode, {"illuminati": illuminati, **(options or {})})
    session = _played_until(turn, setup, seed)
    if session.decision:
        return session
    if options:  # with which no game may last so long
        return _played_until(session.turn - 1, setup, seed)
    return late_game(mode, seed + len(SEEDS))


def _played_until(turn: int, setup: modes.Setup, seed: int) -> Session[Any]:
    session, bot = Session.deal(setup, seed), GUIDES[setup.mode].greedy(seed)
    while session.decision and session.view().turn.number < turn:
        session.choose(bot.choose(session.view(), session.decision))
    return session


def baseline_frames(screen: pygame.Surface, clock: Clock) -> list[float]:
    background, card = screen.copy(), faces.back(246)
    times = []
    for _ in range(100):
        started = clock()
        screen.blit(background)
        for index in range(40):
            screen.blit(card, (index % 8 * 235, index // 8 * 200))
        times.append(clock() - started)
    return times


def open_table(app: App, session: Session[Any]) -> TableScene:
    return show_table(app, app.lobby.keep(session))


def show_table(app: App, game: OpenGame) -> TableScene:
    app.show_table(game, resumed=True)
    table = app.stage.scenes[0]
    assert isinstance(table, TableScene)
    app.stage.frame([], 0)
    sound.start()
    app.stage.settle_in()
    return table


class Player:
    """At each question it points at a card, and then answers as `greedy` would."""

    def __init__(self, app: App, table: TableScene, session: Session[Any]) -> None:
        self._stage, self._table, self._session = app.stage, table, session
        self._bot, self._whim = GUIDES[session.mode.name].greedy(0), random.Random(0)
        self._waited = 0

    def frames(self, clock: Clock) -> Iterator[Frame]:
        """To the end of a solo game, or for one round among rivals."""
        table, session = self._table, self._session
        last_turn = session.turn + len(session.occupants)
        while session.decision or table.animator.busy:
            if session.occupants and table.board.tableau.turn >= last_turn:
                return
            self._waited = self._waited + 1 if table.loop.prompt else 0
            events, answer = pygame.event.get(), self._answer()
            if self._waited == 1:
                events += self._pointing()
            version, prompt, sheet = session.version, table.loop.prompt, table.animator.duel.sheet
            started = clock()
            if answer:
                answer()
                events.append(pygame.Event(pygame.USEREVENT))  # as a click would, it has a redraw
            if self._stage.frame(events, 1 / FRAME_RATE):
                seconds = clock() - started
                happened = {
                    "an answer" if answer else "a bot's or a settled move": session.version
                    != version,
                    "a new question": table.loop.prompt not in (None, prompt),
                    "a duel's opening": table.animator.duel.sheet and not sheet,
                }
                yield Frame(
                    seconds, (*filter(happened.get, happened), *showing(table, self._stage))
                )

    def _answer(self) -> Callable[[], object] | None:
        prompt, decision = self._table.loop.prompt, self._session.decision
        if self._stage.scene is not self._table and not prompt:
            return self._stage.pop
        if not (prompt and decision and self._waited > FRAMES_TO_THINK):
            return None
        self._waited, seat = 0, prompt.context.seat
        if self._stage.scene is not self._table:
            return self._stage.pop
        choice = self._bot.choose(self._session.view(seat), decision.for_seat(seat))
        return partial(prompt.context.choose, choice)

    def _pointing(self) -> list[pygame.Event]:
        cards = [spot for spot in self._table.spots.all if spot.key.startswith(CARD_SPOT)]
        if not cards:
            return []
        at = pygame.Vector2(self._whim.choice(cards).rect.center) * self._stage.canvas.scale
        return [pygame.Event(pygame.MOUSEMOTION, pos=tuple(at), rel=(9, 9), buttons=(0, 0, 0))]


def showing(table: TableScene, stage: Stage) -> list[str]:
    top = stage.scene
    shown = {
        "a duel": table.animator.duel.sheet,
        "dice": table.animator.tray.moving,
        "an enlarged card": table.close_up.rects,
        "a played card": table.animator.featured,
        "the camera moving": table.board.camera.moving,
        type(top).__name__: top is not table,
    }
    effects = {type(effect).__name__ for effect in table.animator.effects}
    return [*filter(shown.get, shown), *sorted(effects)]


def seat_a_person_among(session: Session[Any], bot: str) -> None:
    for seat, occupant in enumerate(session.occupants):
        session.occupants[seat] = occupant._replace(bot=bot if seat else "")
