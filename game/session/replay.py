"""A stored game as a row of stops, each of which can be shown and, as a rule, played on from."""

import json
from typing import Any, NamedTuple

from game.rules.core.engine import Game, snapshot
from game.rules.core.events import Event
from game.session import stored_games
from game.session.history import Moment
from game.session.session import Session
from game.storage.saves import Save

# Without the rules to go by, a stop comes before each of these.
_MILESTONES = ("turn_started", "servants_turn_started", "attack_declared", "played")
# Nothing shows for these.
_SILENT = {"knocked", "seat_taken", "go_started", "main_phase", "draw_finished"}


class ReplayStop(NamedTuple):
    # How many of the game's choices and events lie before it.
    choices: int
    events: int
    turn: int
    # None where today's rules would have played differently: it can be watched, but no more.
    game: Game[Any] | None


class Replay:
    """It shows the stored events, so a game can be watched after a rule has been corrected."""

    def __init__(self, save: Save[Any]) -> None:
        self._save, self.session = save, stored_games.as_session(save)
        self._ending = self.session.now.game
        self.stops = self._played_again()
        shown = self.stops[-1].events if self.stops else 0
        if shown < len(save.events):
            self.stops += self._by_events(shown)

    def _played_again(self) -> list[ReplayStop]:
        session, stored = self.session, _as_stored(self._save.events)
        if session.opening is None:
            return []
        game = Game(session.mode.rulebook, snapshot(session.opening))
        events, stops, shown = game.advance(), list[ReplayStop](), 0
        for made, choice in enumerate([*self._save.choices, None]):
            if _as_stored(events) != stored[shown : shown + len(events)]:
                break
            shown += len(events)
            if not stops or choice is None or {each["event"] for each in events} - _SILENT:
                stops.append(ReplayStop(made, shown, game.state.turn.number, game.copy()))
            if not (choice and game.decision and game.decision.allows(choice)):
                break
            events = game.apply(choice)
        return stops

    def _by_events(self, start: int) -> list[ReplayStop]:
        stored, stops, turn = self._save.events, [], 0
        for index, event in enumerate(stored):
            if index > start and event["event"] in _MILESTONES:
                stops.append(ReplayStop(0, index, turn, None))
            turn = event["turn"] if event["event"] == "turn_started" else turn
        return [*stops, ReplayStop(len(self._save.choices), len(stored), turn, self._ending)]

    def go_to(self, index: int) -> None:
        """A stop without a game borrows the meters of the last one before it, or the ending's."""
        stop, save = self.stops[index], self._save
        games = (each.game for each in self.stops[index::-1] if each.game)
        game = next(games, self._ending)
        self.session.go_to(Moment(game, save.choices[: stop.choices], save.events[: stop.events]))

    def can_play_on(self, index: int) -> bool:
        game = self.stops[index].game
        return bool(game and game.decision)

    def play_on(self, index: int) -> Session[Any]:
        """As practice: its future has been seen."""
        self.go_to(index)
        session = stored_games.as_session(stored_games.as_save(self.session))
        session.mark_as_practice()
        return session


def _as_stored(events: list[Event]) -> Any:
    return json.loads(json.dumps(events))
