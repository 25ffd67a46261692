"""One screen: it draws itself, and answers intents through the spots that it drew."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import ClassVar

from game.ui.canvas import Canvas
from game.ui.intents import Intent
from game.ui.spots import Spot, Spots
from game.ui.widgets import Widgets

_WHEEL_PAGES = 0.3


class Scene(ABC):
    # An overlay is drawn on a dimmed picture of the scene under it.
    overlay: ClassVar[bool] = False
    # Whether it can give up some height to the strip of prompts, and so need not shrink.
    elastic: ClassVar[bool] = False

    def __init__(self) -> None:
        self.spots = Spots()

    @abstractmethod
    def draw(self, ui: Widgets) -> None: ...

    @abstractmethod
    def back(self) -> None: ...

    def prepare(self, canvas: Canvas) -> None:  # noqa: B027  # most scenes have no animation
        """Do slow things ahead of need. The scene has just taken over the window."""

    def draw_on_top(self, ui: Widgets) -> None:  # noqa: B027  # most scenes have nothing of the kind
        """Whatever must stay in sight while other scenes lie on this one."""

    @property
    def moving(self) -> bool:
        """While this is false, nothing is updated or drawn until there is input."""
        return False

    def update(self, seconds: float) -> None:  # noqa: B027  # most scenes stand still
        """Let time pass."""

    def finish_work(self) -> bool:
        """Input is coming, so do the rest of what is spread over frames. True if there was any."""
        return False

    def type_text(self, text: str) -> None:  # noqa: B027  # most scenes have no text field
        """Take characters as the system composed them, with their case and accents."""

    def compose_text(self, text: str) -> None:  # noqa: B027  # most scenes have no text field
        """Show what an input method has so far. Empty when it has finished or given up."""

    def take_file(self, path: Path) -> None:  # noqa: B027  # most scenes have no use for one
        """Take a file that was dropped on the window, on this scene or on a dialog over it."""

    def let_go(self) -> None:  # noqa: B027  # most scenes have nothing to drag
        """Give up a drag that will have no drop."""

    def allows_quit(self) -> bool:
        """Whether the window may close now. A scene with unsaved work asks about it instead."""
        return True

    def handle(self, intent: Intent) -> None:
        spots = self.spots
        if intent.at is not None:
            spots.point_at(intent.at)
            spots.settle()
        match intent.kind:
            # A press that slips a little on a button is still a click.
            case "pick" | "drop":
                self.activate(spots.hot)
            case "confirm" if intent.command == "main":
                self.activate(spots.main)
            case "confirm":
                self.activate(spots.hot if spots.keyboard else spots.default)
                spots.keyboard = True
            case "key":
                self.activate(spots.for_command(intent.command) or spots.for_hotkey(intent.chord))
            case "shortcut" if intent.command == "menu":
                self.activate(spots.for_command("menu") or spots.find("resume"))
            case "shortcut":
                self.activate(spots.for_command(intent.command))
            case "inspect" if spots.hot and spots.hot.inspect:
                spots.hot.inspect()
            case "inspect" if spots.keyboard:
                spots.explain()
            case "navigate":
                spots.navigate(intent.by)
            case "cycle":
                spots.cycle(round(intent.by[0]))
            case "zoom":
                spots.scroll(-intent.by[1] * (_WHEEL_PAGES if intent.at else 1), intent.at)
            case "back":
                self.back()

    def activate(self, spot: Spot | None) -> None:
        if spot and spot.action:
            spot.action()
