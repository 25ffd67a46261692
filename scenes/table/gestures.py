"""Dragging cards and chips, steering the camera, and clicks that hit nothing useful."""

from pygame import FRect

from game.ui import theme
from game.ui.effects import Pulse
from game.ui.intents import LONG_TOUCH, Intent, Pair
from game.ui.spots import Action, Spots
from scenes.table.board_painter import CHIP_SPOT, card_of
from scenes.table.close_up import CloseUp
from scenes.table.loop import TableLoop
from scenes.table.marks import SLOT_SPOT

_KEY_PAN = -48
_JUST_A_CLICK = 20


class Gestures:
    def __init__(self, loop: TableLoop, spots: Spots, close_up: CloseUp) -> None:
        self._close_up = close_up
        self._loop, self._board, self._spots = loop, loop.board, spots
        self._panning = False
        self._last_held = ""
        spots.lasting_offers = ("zoom", "pan")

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
            case "drag" if board.carrying:
                board.carry(intent.by)
                board.aiming = at is not None and self._drop_action(at) is not None
            case "drag" if self._panning:
                board.camera.pan(intent.by)
            case "drop" if board.carrying and at:
                self._drop(at)
            case "drop" if self._panning:
                self._panning = False
            case "inspect" if at and intent.command == LONG_TOUCH:
                return self._hold(card_of(self._spots.at(at)))
            case "pick" if at:
                return self._idle_click(at)
            case _:
                return False
        return True

    def let_go(self) -> None:
        self._board.put_down()
        self._panning = False

    def _hold(self, card: str) -> bool:
        """A long touch enlarges a card. A second one opens its page, as the right button does."""
        again, self._last_held = card == self._last_held, card
        if again or not card:
            self._last_held = ""
            return False
        self._close_up.show_at_once(card)
        return True

    def _idle_click(self, at: Pair) -> bool:
        """The bare table drops a selection; a card that does nothing points to what would."""
        spot, prompt, layout = self._spots.at(at), self._loop.prompt, self._board.layout
        if prompt and spot is None and prompt.selection and at[0] < layout.panel.left:
            return prompt.back()
        if prompt and spot and card_of(spot) and not (spot.action or spot.tip):
            self._point_to(layout.panel, layout.bottom_bar)
            return True
        return False

    def _point_to(self, *rects: FRect) -> None:
        self._loop.animator.effects += [Pulse(rect, theme.LIGHT_GOLD) for rect in rects]

    def _grab(self, at: Pair) -> None:
        spot = self._spots.at(at)
        self._panning = spot is None and bool(self._board.layout.viewport.collidepoint(at))
        mark = self._loop.marks.cards.get(card_of(spot))
        if mark and mark.on_grab_chip and spot and spot.key.startswith(CHIP_SPOT):
            mark.on_grab_chip()
            self._board.pick_up_chip(card_of(spot), at)
        elif mark and mark.on_grab and card_of(spot):
            mark.on_grab()
            # Puppets come along only where the card could be put down somewhere.
            self._board.pick_up(card_of(spot), with_puppets=bool(self._loop.marks.slots))
        elif card_of(spot):
            self._idle_click(at)

    def _drop_action(self, at: Pair) -> Action | None:
        spot = self._spots.at(at)
        if spot and spot.key.startswith(SLOT_SPOT):
            return spot.action
        mark = self._loop.marks.cards.get(card_of(spot))
        return mark.on_drop if mark else None

    def _drop(self, at: Pair) -> None:
        if self._board.put_down() < _JUST_A_CLICK:
            return
        if action := self._drop_action(at):
            action()
        else:  # the card stays selected, and the bar says what it can do
            self._point_to(self._board.layout.bottom_bar)
