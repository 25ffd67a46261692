"""Dragging cards, and steering the camera."""

from collections.abc import Callable

from game.ui.intents import Intent
from game.ui.spots import Spots
from scenes.table.board import Board
from scenes.table.board_painter import CARD_SPOT
from scenes.table.marks import Marks

_KEY_PAN = -48


class Gestures:
    def __init__(
        self, board: Board, spots: Spots, marks: Callable[[], Marks], cancel: Callable[[], object]
    ) -> None:
        self._board, self._spots, self._marks, self._cancel = board, spots, marks, cancel
        self._panning = False

    def handle(self, intent: Intent) -> bool:
        """True if the intent was one of these gestures."""
        board, at = self._board, intent.at
        if at is not None:
            self._spots.point_at(at)
        match intent.kind:
            case "zoom" if at is None or board.layout.board.collidepoint(at):
                board.camera.zoom_by(intent.by[1], at)
            case "pan":
                board.camera.pan((intent.by[0] * _KEY_PAN, intent.by[1] * _KEY_PAN))
            case "grab" if at:
                self._grab(at)
            case "drag" if board.carried:
                board.carry(intent.by)
            case "drag" if self._panning:
                board.camera.pan(intent.by)
            case "drop" if board.carried and at:
                self._drop(at)
            case "drop" if self._panning:
                self._panning = False
            case _:
                return False
        return True

    def _grab(self, at: tuple[float, float]) -> None:
        spot = self._spots.at(at)
        self._panning = spot is None and bool(self._board.layout.viewport.collidepoint(at))
        card = spot.key.removeprefix(CARD_SPOT) if spot else ""
        mark = self._marks().cards.get(card)
        if mark and mark.on_grab:
            mark.on_grab()
            self._board.pick_up(card)

    def _drop(self, at: tuple[float, float]) -> None:
        card, spot = self._board.carried[0], self._spots.at(at)
        barely_moved = self._board.carried_less_than(20)
        self._board.put_down()
        mark = self._marks().cards.get(spot.key.removeprefix(CARD_SPOT)) if spot else None
        if mark and mark.on_drop and spot and spot.key != CARD_SPOT + card:
            mark.on_drop()
        elif spot and spot.action and spot.key.startswith("slot:"):
            spot.action()
        elif not barely_moved:
            self._cancel()
