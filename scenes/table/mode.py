"""The seam between the one table scene and a game: what each mode must bring to it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, NamedTuple

from pygame import FRect

from game.gate import stakes
from game.gate.hot_seat import HotSeat, Manner
from game.gate.outline import Outline
from game.gate.phone_seats import PhoneSeats
from game.gate.public_wait import PublicWait
from game.gate.sight import Stakes
from game.gate.views import V
from game.rules.core.events import Event
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.spots import Action
from game.ui.widgets import Widgets
from scenes.gallery import GalleryScene
from scenes.services import Services
from scenes.table.animator import Animator
from scenes.table.hotseat.hand_over import HandOver
from scenes.table.marks import Marks
from scenes.table.prompts.prompt import Prompt, PromptContext
from scenes.table.tableau import L
from scenes.table.talk.bubbles import Bubbles
from scenes.zoom import ZoomScene


class Summary(NamedTuple):
    """What the results screen tells of a finished game."""

    # Whose emblem is shown.
    victor: str
    story_values: dict[str, object]
    # Each draws one goal's meter in a rectangle.
    meters: list[Callable[[Widgets, FRect], None]]
    tally: dict[str, int]
    # Whose structure is shown.
    seat: int = 0
    also_ran: str = ""
    # Of a game that ended on points: each place and name, with its figure.
    ranking: Sequence[tuple[str, str]] = ()


@dataclass(frozen=True)
class TableParts(Generic[V]):
    app: Services
    pack: Any
    hot_seat: HotSeat[V]
    phones: PhoneSeats[V]
    ask_again: Action
    carry_on: Action


class TableMode(ABC, Generic[V, L]):
    def __init__(self, parts: TableParts[V], animator: Animator[L]) -> None:
        self.stage, self.hot_seat = parts.app.stage, parts.hot_seat
        self.animator, self.board = animator, animator.board
        self.hand_over = HandOver(
            parts.app, parts.hot_seat, parts.phones, animator, parts.ask_again, parts.carry_on
        )
        self.bubbles = Bubbles()
        # The open question; None while events play out.
        self.context: PromptContext[V] | None = None
        # While phones are asked: what their window is about, and the card in question, if any.
        self.at_issue = ("", "")
        self.catch_up(self.hot_seat.view())
        animator.stakes_of = self._stakes_of

    def _stakes_of(self, outline: Outline) -> Stakes | None:
        """They stay on show as the screen changes hands, so they follow from no one's secrets."""
        if self.hot_seat.crowded:
            return stakes.of_outline(outline, self.view.view(None), self.hot_seat.public_view())
        return stakes.of_outline(outline, self.view, self.hot_seat.view())

    def catch_up(self, view: V) -> None:
        """A view is ahead of the table while events play, so it is given only between them."""
        self.view, self.phase = view, self.hot_seat.phase
        self._seen_at = self.board.tableau.version

    def catch_up_with_events(self) -> None:
        if self._seen_at != self.board.tableau.version:
            self.catch_up(self.hot_seat.view())
            self._seen_at = self.board.tableau.version

    def recall(self, past: Sequence[Event]) -> None:
        """Catch up with a game's past without staging it."""
        self.animator.recall(past)

    def hear(self, _event: Event, /) -> float:
        """Called as an event is shown. Says how long the table should at least wait."""
        return 0

    def follow_viewer(self) -> None:
        """Called whenever the screen may have changed hands."""

    def follow(self) -> None:  # a mode may have nothing to add
        """Called as events play, for whatever should keep pace with them."""

    def draw_overlay(self, ui: Widgets, /) -> None:
        """Whatever lies above the cards."""

    def draw_talk(self, ui: Widgets, /) -> None:
        """Drawn last, to keep clear of all else."""

    def draw_on_top(self, ui: Widgets, /) -> None:
        """Whatever lies above the dialogs too."""

    def present(self, prompt: Prompt[V], /) -> None:
        """Called as a prompt comes on screen."""

    def await_phones(self, _wait: PublicWait, /) -> None:
        """Called in place of a prompt, as phones are asked."""

    @property
    def structure_title(self) -> str:
        return self.animator.words.say("table.zone.structure")

    @property
    def why_no_breaking_in(self) -> str:
        """What keeps people out of the attack on show, if anything does."""
        return ""

    @property
    def actor(self) -> tuple[str, theme.Paint]:
        """The Illuminati whose turn is being played out, and its colour."""
        return self.board.tableau.illuminati, theme.GILT

    @abstractmethod
    def prompt_for(self, context: PromptContext[V], manner: Manner, /) -> Prompt[V]: ...

    @abstractmethod
    def draw_backdrop(self, canvas: Canvas) -> None:
        """What stands still for as long as the window and the side panels keep their size."""

    @abstractmethod
    def draw_furniture(self, ui: Widgets, marks: Marks, /) -> None:
        """Whatever is the mode's own in the bars, the status panel and around the cards."""

    @abstractmethod
    def ornament(
        self, ui: Widgets, card: str, rect: FRect, right: float, marks: Marks, /
    ) -> None: ...

    @abstractmethod
    def summary(self, events: list[Event]) -> Summary: ...

    def inspect(self, card: str) -> None:
        self.stage.push(ZoomScene(self.stage, self.board.tableau.portrait(card)))

    def to_browse(self, name: str, *zones: str) -> Action:
        return partial(self._browse, name, zones)

    def _browse(self, name: str, zones: tuple[str, ...]) -> None:
        tableau, say = self.board.tableau, self.animator.words.say
        cards = {card: tableau.portrait(card) for card in tableau.cards_in(*zones)}
        heading = (say(f"table.gallery.{name}.title"), say(f"table.gallery.{name}.note"))
        self.stage.push(GalleryScene(self.stage, heading, cards))
