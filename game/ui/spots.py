"""The things on screen that can be picked, and which of them has the pointer or the focus."""

from collections.abc import Callable
from itertools import chain
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.typing import Point

Action = Callable[[], object]

_SIDEWAYS_PENALTY = 4
# The spots that answer a command whose key can be changed, by their keys or their hotkeys.
_NAMESAKES = ("end_turn", "hint", "undo", "redo", "frame", "overview", "log", "menu")
_COMMAND_SPOTS = {name: name for name in _NAMESAKES} | {"skip": "confirm"}
_COMMAND_HOTKEYS = {"?": "help", "+": "more", "-": "less"}
# Where the focus can rest without putting anything at stake.
_HAVENS = ("cancel", "close", "refuse", "skip")


class Spot(NamedTuple):
    key: str
    rect: FRect
    action: Action | None = None
    # Shown under the pointer or the focus. For a spot with no action, it says why.
    tip: str = ""
    hotkey: str = ""
    # Takes the focus first, and answers Enter while the pointer is in use.
    default: bool = False
    inspect: Action | None = None
    # Whether it draws the focus ring itself, under its own ornaments.
    own_ring: bool = False
    # Only explains something, or repeats another spot, so Tab passes it by.
    readout: bool = False
    # The screen's main button, which has a key of its own.
    main: bool = False

    @property
    def command(self) -> str:
        return _COMMAND_SPOTS.get(self.key) or _COMMAND_HOTKEYS.get(self.hotkey, "")

    @property
    def focusable(self) -> bool:
        return not self.readout or bool(self.tip or self.inspect)

    @property
    def pickable(self) -> bool:
        return self.action is not None and not self.readout


class Spots:
    """Filled afresh by every drawing of a scene; a later spot lies above an earlier one."""

    def __init__(self) -> None:
        self.all: list[Spot] = []
        self.pointer: Point | None = None
        # Whether the focus is in use, by keys or by a controller, and not the pointer.
        self.keyboard = False
        self.hot: Spot | None = None
        # Where tips go, if they must keep clear of side panels and bars.
        self.tip_area: FRect | None = None
        # Where the tags of cards go, if they have less room than tips.
        self.tag_area: FRect | None = None
        # Prompts for what the scene can do that no spot shows, such as "zoom".
        self.offers: list[str] = []
        self.lasting_offers: tuple[str, ...] = ()
        # Whether the focus is where it is only for want of a better place.
        self.resting = False
        # The areas that scroll, each with what moves it by some pages; and how far each has gone.
        self.scrolls: list[tuple[FRect, Callable[[float], None]]] = []
        self.offsets: dict[str, float] = {}
        # The key of a spot that is the default for now, whichever others would be.
        self.foremost = ""
        # The key of the spot where the focus rests, if the scene suggests no default.
        self.first_stop = ""
        # The key of a spot whose tip the scene shows in a way of its own.
        self.told = ""
        self._focus = ""

    def begin(self) -> None:
        self.foremost = self.first_stop = self.told = ""
        self.all, self.offers, self.scrolls = [], [*self.lasting_offers], []

    def add(self, spot: Spot) -> bool:
        """Register a spot, and say whether to draw it highlighted."""
        self.all.append(spot)
        return self.is_hot(spot.key)

    def is_hot(self, key: str) -> bool:
        return self.hot is not None and self.hot.key == key

    def settle(self) -> bool:
        """Work out which spot is hot, and say whether that changed."""
        before = self.hot.key if self.hot else None
        if self.keyboard:
            wanted = self.find(self._focus) or self.default
            self.hot = wanted or self.find(self.first_stop) or self._resting_place()
            self.resting = wanted is None
        else:
            self.resting = False
            self.hot = self.at(self.pointer) if self.pointer else None
        return before != (self.hot.key if self.hot else None)

    def _resting_place(self) -> Spot | None:
        """A way out, a card to pick, or else whatever lies on top."""
        pickable = [spot for spot in self.all if spot.pickable]
        havens = (spot for spot in pickable if spot.key in _HAVENS)
        cards = (spot for spot in pickable if spot.inspect)
        return next(chain(havens, cards, reversed(pickable), self.all), None)

    def find(self, key: str) -> Spot | None:
        return next((spot for spot in self.all if spot.key == key), None)

    def at(self, point: Point) -> Spot | None:
        under = (s for s in reversed(self.all) if s.rect.collidepoint(point))
        return next(under, None)

    @property
    def default(self) -> Spot | None:
        usual = next((spot for spot in self.all if spot.default), None)
        return self.find(self.foremost) or usual

    @property
    def main(self) -> Spot | None:
        return next((spot for spot in self.all if spot.main), None)

    def for_command(self, command: str) -> Spot | None:
        return next((spot for spot in self.all if command and spot.command == command), None)

    def for_hotkey(self, key: str) -> Spot | None:
        return next((spot for spot in self.all if spot.hotkey == key and not spot.command), None)

    def explanations(self) -> list[Spot]:
        """The spots that have nothing but a tip: figures, and buttons that are greyed out."""
        return [spot for spot in self.all if spot.tip and not (spot.pickable or spot.inspect)]

    def scroll(self, pages: float, at: Point | None) -> None:
        """The area under the pointer; by keys, or if there is only one, any."""
        for area, move in self.scrolls:
            if at is None or len(self.scrolls) == 1 or area.collidepoint(at):
                move(pages)

    def point_at(self, point: Point) -> None:
        self.pointer, self.keyboard = point, False

    def focus_default(self) -> None:
        self._focus = ""

    def focus_on(self, key: str) -> None:
        self._focus = key

    def _take_keyboard(self) -> Spot | None:
        """The spot to move on from; None if this key press only makes the focus show."""
        if not self.keyboard:
            self.keyboard, self._focus = True, self.hot.key if self.hot else ""
            return None
        return self.hot

    def navigate(self, direction: Point) -> None:
        if current := self._take_keyboard():
            self._focus = self.towards(current, direction).key

    def towards(self, current: Spot, direction: Point) -> Spot:
        heading, here = Vector2(direction), current.rect
        reach = abs(Vector2(here.size).dot(heading)) / 2

        def is_ahead(spot: Spot) -> bool:
            """Past the edge, or the next card of a fan or a stack, which overlaps this one."""
            offset = Vector2(spot.rect.center) - here.center
            overlaps = here.inflate(-2, -2).colliderect(spot.rect)
            return offset.dot(heading) > (abs(offset.cross(heading)) if overlaps else reach)

        def effort(spot: Spot) -> float:
            """Straight ahead is cheap; so is anything level with the present spot."""
            there, offset = spot.rect, Vector2(spot.rect.center) - here.center
            gap_x = max(there.left - here.right, here.left - there.right, 0)
            gap_y = max(there.top - here.bottom, here.top - there.bottom, 0)
            ahead, aside = (gap_x, gap_y) if heading.x else (gap_y, gap_x)
            return ahead + _SIDEWAYS_PENALTY * aside + offset.length() / 10

        def is_astray(spot: Spot) -> bool:
            """The end of a row of cards leads to no button far above or below it."""
            leaves_a_row = bool(heading.x and current.inspect and not spot.inspect)
            gap = max(spot.rect.top - here.bottom, here.top - spot.rect.bottom)
            return leaves_a_row and gap > here.height

        ahead = (s for s in self.all if s.focusable and is_ahead(s) and not is_astray(s))
        return min(ahead, key=effort, default=current)

    def cycle(self, step: int) -> None:
        """Move the focus to the next spot that does something."""
        self._step_through([spot for spot in self.all if spot.pickable], step)

    def explain(self) -> None:
        """Move the focus to the next spot that only explains, wherever it lies."""
        self._step_through(self.explanations(), 1)

    def _step_through(self, spots: list[Spot], step: int) -> None:
        if current := self._take_keyboard():
            wanted = {current.key, *(spot.key for spot in spots)}
            keys = list(dict.fromkeys(spot.key for spot in self.all if spot.key in wanted))
            self._focus = keys[(keys.index(current.key) + step) % len(keys)]
