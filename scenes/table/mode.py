"""The seam between the one table scene and a game: what each mode must bring to it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Generic, NamedTuple, Self

from pygame import FRect

from game.rules.core.engine import S
from game.rules.core.events import Event
from game.session.company import Company
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.spots import Action
from game.ui.stage import Stage
from game.ui.widgets import Widgets
from scenes.gallery import GalleryScene
from scenes.table.animator import Animator
from scenes.table.marks import Marks
from scenes.table.prompts.prompt import Prompt, PromptContext
from scenes.table.tableau import L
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


class TableMode(ABC, Generic[S, L]):
    def __init__(self, stage: Stage, animator: Animator[L], company: Company[S]) -> None:
        self.stage, self.animator, self.board = stage, animator, animator.board
        self.company = company
        self.catch_up(company.view())

    def catch_up(self, view: S) -> None:
        """A view is ahead of the table while events play, so it is given only between them."""
        self.view = view

    def inherit(self, former: Self, /) -> None:
        """Called on the table that replaces another after an undo."""

    def foresee(self, events: list[Event], /) -> None:
        """Called before events are played."""

    def follow(self) -> None:  # a mode may have nothing to add
        """Called as events play, for whatever should keep pace with them."""

    def tick(self, seconds: float, prompt: Prompt[S], /) -> None:
        """Called while a prompt waits for an answer."""

    @property
    def ticking(self) -> bool:
        return False

    def draw_overlay(self, ui: Widgets, /) -> None:
        """Whatever lies above the cards."""

    def draw_on_top(self, ui: Widgets, /) -> None:
        """Whatever lies above the dialogs too."""

    def present(self, prompt: Prompt[S]) -> None:
        """Called as a prompt comes on screen."""

    @property
    def structure_title(self) -> str:
        return self.animator.words.say("table.zone.structure")

    @property
    def actor(self) -> tuple[str, theme.Paint]:
        """The Illuminati whose turn is being played out, and its colour."""
        return self.board.tableau.illuminati, theme.GILT

    @abstractmethod
    def prompt_for(self, context: PromptContext[S]) -> Prompt[S]: ...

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
