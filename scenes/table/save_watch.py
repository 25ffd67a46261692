"""Saves the game in the background, and tells the player once if that fails."""

from collections.abc import Callable

from game.content.text import say
from game.gate.open_game import OpenGame
from scenes.notice import describe_error


class SaveWatch:
    def __init__(self, game: OpenGame, notify: Callable[[str], object]) -> None:
        self._game, self._notify = game, notify
        self.under_way = False
        self._has_warned = False

    def begin(self) -> None:
        self._game.begin_save()
        self.under_way = True
        self.update()

    def update(self) -> None:
        if not self.under_way or self._game.is_being_saved:
            return
        self.under_way = False
        problem = self._game.save_error
        if problem and not self._has_warned:
            self._notify(say("menus.notice.not_saved", problem=describe_error(problem)))
        self._has_warned = problem is not None

    def retry(self) -> None:
        """A player who asks is told of a failure, even one that they have heard of."""
        self._has_warned = False
        self.begin()
