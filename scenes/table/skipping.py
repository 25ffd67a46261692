"""Input from a player in a hurry: it skips animations, but never answers a question unseen."""

from pygame import Vector2

from game.ui.intents import Intent
from game.ui.spots import Spot, Spots
from scenes.table.board_painter import card_of
from scenes.table.loop import TableLoop

_MOMENT_SECONDS = 0.4
# Presses that follow a skip with no longer a pause than this are skips as well.
_DRUMMING_SECONDS = 1.0
_SAME_PLACE = 6


class SkipInput:
    def __init__(self, loop: TableLoop, spots: Spots) -> None:
        self._loop, self._spots = loop, spots
        self._seen = loop.prompt
        self._fresh_for = 0.0
        self._drumming_for = 0.0
        self._followed_animation = False
        # Whether the focus has been moved since this prompt came.
        self._steered = False
        # False while the pointer still rests where it was when this prompt came.
        self.pointer_moved = True
        self._rested_at = spots.pointer
        self._last_click = Vector2(-_SAME_PLACE * 2, 0)

    @property
    def wary(self) -> bool:
        return self._fresh_for > 0 or self._drumming_for > 0

    def watch(self) -> None:
        """Notice a new prompt as it is first drawn."""
        if self._loop.prompt is not self._seen:
            self._followed_animation, self._seen = self._seen is None, self._loop.prompt
            self._fresh_for, self._steered = _MOMENT_SECONDS, False
            self.pointer_moved, self._rested_at = False, self._spots.pointer
        if (
            self._spots.keyboard
            or Vector2(self._spots.pointer or (0, 0)).distance_to(self._rested_at or (0, 0))
            > _SAME_PLACE
        ):
            self.pointer_moved = True

    def update(self, seconds: float) -> None:
        self._fresh_for -= seconds
        self._drumming_for -= seconds

    def handle(self, intent: Intent) -> bool:
        """True if nothing more is to be done with the intent."""
        spot = self._spots.at(intent.at) if intent.at else None
        again = False
        if intent.kind == "pick" and intent.at:
            again = self._last_click.distance_to(intent.at) < _SAME_PLACE
            self._last_click = Vector2(intent.at)
        if not self._loop.caught_up:
            return self._skip(intent, spot)
        if intent.kind in ("navigate", "cycle"):
            self._steered, self._drumming_for = True, 0.0
        if intent.kind == "confirm":
            return self._is_a_late_skip(intent)
        return self._fresh_for > 0 and again  # the second half of a double click

    def _is_a_late_skip(self, intent: Intent) -> bool:
        """Space picks only what was steered to. Enter and A pick once their drumming has paused."""
        if intent.chord == "space":
            return not self._steered
        if self._drumming_for > 0 or (self._fresh_for > 0 and self._followed_animation):
            self._drumming_for = _DRUMMING_SECONDS
            return True
        return False

    def _skip(self, intent: Intent, spot: Spot | None) -> bool:
        loop = self._loop
        if intent.kind == "confirm":
            if intent.chord != "space":  # whoever skips with Space answers with Enter
                self._drumming_for = _DRUMMING_SECONDS
            loop.skip()
            return True
        if intent.kind == "pick" and spot is None:
            loop.animator.hurry()
            return True
        if intent.kind in ("pick", "grab") and (card := card_of(spot)):
            loop.skip()
            mark = loop.marks.cards.get(card)
            # Only selecting passes through: it costs nothing if the player meant just to skip.
            if intent.kind == "pick" and mark and mark.on_grab:
                mark.on_grab()
            return intent.kind == "pick"
        return False
