"""What every prompt has: an instruction, marks on the board, and the side panel."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Generic

from game.gate.views import V
from game.presentation.attack_sheet import Sheet
from game.rules.core.decisions import CANCEL, DONE, Reason
from game.ui import scroll, theme
from game.ui.canvas import Column
from game.ui.spots import Action
from game.ui.widgets import Button, Widgets
from scenes import card_faces
from scenes.table import odds_key
from scenes.table.feed import draw_feed, draw_pinned
from scenes.table.marks import Marks
from scenes.table.prompts.asking import Asking

_LEAST_ROOM_FOR_A_CARD = 170
_LEAST_ROOM_FOR_A_NOTE = 18
_LEAST_ROOM_FOR_NEWS = 30
_STEPS_AT_ONCE = 5


def as_tab(button: Button, *, chosen: bool) -> Button:
    """The tab that is chosen does nothing."""
    return button._replace(chosen=True, action=lambda: None, tip="") if chosen else button


@dataclass(frozen=True)
class PromptContext(Asking[V]):
    """All that a prompt may know and do: answer the question, or give way to another prompt."""

    show: Callable[["Prompt[V]"], None]

    def to_show(self, make: Callable[..., "Prompt[V]"], *arguments: object) -> Action:
        """The prompt is built only if it is asked for."""
        return lambda: self.show(make(*arguments))


class Prompt(Generic[V]):
    """Draws a title, a note, the card in question or the latest news, and its buttons."""

    # A mere selection is dropped by a click on the bare table.
    selection = False
    # Whether it is put to everybody, so that one press passes for them all.
    for_the_room = False

    def __init__(
        self,
        context: PromptContext[V],
        key: str,
        parent: "Prompt[V] | None" = None,
        **values: object,
    ) -> None:
        self.context: PromptContext[V] = context
        self.parent: Prompt[V] | None = parent
        self.title = self.context.say(f"prompts.{key}.title", **values)
        self.instruction = self.context.say(f"prompts.{key}.do", **values)
        source_of, note = context.animator.words.source_of, f"prompts.{key}.note"
        # Another mode's note does not belong under this mode's instruction.
        foreign = source_of(f"prompts.{key}.do") not in ("prompts", source_of(note))
        self.note = "" if foreign else context.say_if_any(note, **values)
        self.marks = Marks()
        # The card in question.
        self.subject = ""
        # The seat whose structure it is about, if that is not the one being asked.
        self.looks_at: int | None = None
        self._work: Iterator[None] | None = None

    def spread(self, work: Iterator[None]) -> None:
        """For marks that take too long for one frame. Any input has them finished first."""
        self._work = work
        if self.parent:  # a card that is picked up may be over its target in the next frame
            self.work(_STEPS_AT_ONCE)

    @property
    def has_work(self) -> bool:
        return self._work is not None

    def work(self, steps: int | None = None) -> None:
        """So many steps of what was spread, or all."""
        if self._work and len(list(islice(self._work, steps))) != steps:
            self._work = None

    @property
    def sheet(self) -> Sheet | None:
        """The attack that it is about, as it would stand if the main button were pressed."""
        return None

    def opened(self) -> None:
        """Called once, when the prompt is the first of its decision to be shown."""

    def back(self) -> bool:
        """Step back, if there is anywhere to go."""
        if self.parent:
            self.context.show(self.parent)
        elif self.context.decision.allows(CANCEL):
            self.context.choose(CANCEL)
        else:
            return False
        return True

    def back_button(self) -> Button:
        return Button("back", self.context.say("prompts.back"), self.back)

    def button(
        self,
        name: str,
        action: Action,
        refusal: Reason | None = None,
        hotkey: str = "",
        **values: object,
    ) -> Button:
        """A button whose words are in prompts.button; greyed out, with the reason, if refused."""
        label = self.context.say(f"prompts.button.{name}.label", **values)
        tip = self.context.why(refusal) or self.context.say_if_any(
            f"prompts.button.{name}.tip", **values
        )
        return Button(name, label, None if refusal else action, tip, hotkey)

    def main_button(self, name: str, action: Action, hotkey: str = "", **values: object) -> Button:
        return self.button(name, action, None, hotkey, **values)._replace(primary=True)

    def done_button(self, name: str = "continue", hotkey: str = "", **values: object) -> Button:
        return self.main_button(name, self.context.to_choose(DONE), hotkey, **values)

    def call_off_button(self) -> Button:
        refusal = None if self.context.decision.allows(CANCEL) else Reason("committed")
        return self.button("call_off", self.context.to_choose(CANCEL), refusal)

    def buttons(self) -> Sequence[Sequence[Button]]:
        """Rows, from top to bottom."""
        return [[self.back_button()]] if self.parent or self.context.decision.allows(CANCEL) else []

    def draw_controls(self, ui: Widgets, column: Column) -> None:
        """Anything that goes just above the buttons."""

    def draw_buttons(self, ui: Widgets, column: Column) -> None:
        for row in reversed(self.buttons()):
            ui.row(column.bottom(40 if any(button.primary for button in row) else 32), row)

    def draw(self, ui: Widgets, column: Column) -> None:
        ui.heading(column, self.title)
        self.draw_buttons(ui, column)
        self.draw_controls(ui, column)
        odds_key.draw(ui, column, self.marks.cards.values())
        if not self._reads_subject:
            draw_pinned(ui, column, self.context.animator.pinned_news)
        if self.note and column.free.height >= _LEAST_ROOM_FOR_A_NOTE:
            note = [(self.note, theme.BODY.sized(14.5))]
            scroll.paragraphs(ui, f"note.{self.title}", column, note)
        column.top(0, 4)
        if self._reads_subject and column.free.height >= _LEAST_ROOM_FOR_A_CARD:
            card_faces.draw_details(ui, column, self.context.portrait(self.subject))
            return
        if self.note and column.free.height > _LEAST_ROOM_FOR_NEWS:
            ui.canvas.rule(column.free.left, column.free.right, column.top(1).top)
        draw_feed(ui, column, self.context.animator.log)

    @property
    def _reads_subject(self) -> bool:
        """Picking up a Group of a structure leaves the news where it is."""
        tableau = self.context.animator.board.tableau
        return bool(self.subject) and tableau.seat_of(self.subject) is None


class ConfirmPrompt(Prompt[V]):
    """Asks before a step that cannot be taken back. Enter agrees only if the button is primary."""

    def __init__(
        self, parent: Prompt[V], key: str, agree: Button, values: dict[str, object]
    ) -> None:
        super().__init__(parent.context, key, parent, **values)
        self._agree = agree

    def buttons(self) -> Sequence[Sequence[Button]]:
        if self._agree.primary:
            return [[self.back_button(), self._agree]]
        return [[self._agree], [self.back_button()._replace(primary=True)]]
