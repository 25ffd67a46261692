"""What every prompt has: an instruction, marks on the board, and the side panel."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import Any, Generic

from game.content.text import listing, say
from game.gate.hot_seat import HotSeat
from game.gate.views import V
from game.rules.core.branches import arrow_of, placement
from game.rules.core.decisions import CANCEL, DONE, Choice, Decision, Reason
from game.rules.core.structure import Arrow
from game.ui import scroll, theme
from game.ui.canvas import Column
from game.ui.spots import Action
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes import card_faces
from scenes.gallery import GalleryScene
from scenes.portraits.portrait import Portrait
from scenes.table.animator import Animator
from scenes.table.attack_sheet import Sheet
from scenes.table.feed import draw_feed
from scenes.table.hotseat.hand_over import HandOver
from scenes.table.marks import Marks, Slot
from scenes.table.prompts.space_words import in_a_line, notes_on

_LEAST_ROOM_FOR_A_CARD = 170
_LEAST_ROOM_FOR_NEWS = 30
_STEPS_AT_ONCE = 5


def as_tab(button: Button, *, chosen: bool) -> Button:
    """The tab that is chosen does nothing."""
    return button._replace(chosen=True, action=lambda: None, tip="") if chosen else button


@dataclass(frozen=True)
class PromptContext(Generic[V]):
    """All that a prompt may know and do."""

    # The seat that is being asked, and its part of the question.
    seat: int
    view: V
    decision: Decision
    # Sends a seat's choices, and says whether anything came of them.
    answer: Callable[..., bool]
    show: Callable[["Prompt[V]"], None]
    hand_over: HandOver
    # What a prompt has pencilled into an attack. It outlasts a change of aid or target.
    draft: dict[str, int]

    @property
    def stage(self) -> Stage:
        return self.hand_over.stage

    @property
    def animator(self) -> Animator[Any]:
        return self.hand_over.animator

    @property
    def hot_seat(self) -> HotSeat[V]:
        return self.hand_over.hot_seat

    @property
    def is_puzzle(self) -> bool:
        """There the roll is known, and to fill a move in would give the answer away."""
        return bool(self.animator.words.known_roll)

    @property
    def shows_hand(self) -> bool:
        return self.hot_seat.viewer == self.seat

    def of(self, seat: int) -> "PromptContext[V]":
        """Another person's part of the same question, which may hold no choice."""
        hot_seat = self.hot_seat
        nothing = (seat, hot_seat.view(seat), self.decision._replace(choices=()))
        _, view, decision = hot_seat.question(seat) or nothing
        return replace(self, seat=seat, view=view, decision=decision)

    def choose(self, *choices: Choice) -> bool:
        return self.answer(self.seat, *choices)

    def pass_for_all(self) -> None:
        self.hot_seat.pass_together(self.seat if self.decision.kind == "spending" else None)
        self.hand_over.carry_on()

    def who(self, seat: int) -> str:
        return self.animator.words.who(seat)

    def everyone(self, seats: Sequence[int]) -> str:
        return listing([self.who(seat) for seat in seats], "and")

    @property
    def player(self) -> Any:
        return self.view.players[self.seat]

    def say(self, key: str, /, **values: object) -> str:
        return self.animator.words.say(key, **values)

    def say_if_any(self, key: str, /, **values: object) -> str:
        return self.say(key, **values) if self.animator.words.has(key) else ""

    def name(self, card: str) -> str:
        return self.animator.words.name(card)

    def why(self, reason: Reason | None) -> str:
        return self.animator.words.why(reason)

    def portrait(self, card: str) -> Portrait:
        return self.animator.board.tableau.portrait(card)

    def browse(
        self,
        heading: tuple[str, str],
        cards: Sequence[str],
        pick: Callable[[str], object],
        caption: Callable[[str], str] | None = None,
        tag: Callable[[str], str] = lambda _: "",
    ) -> None:
        """Lay out cards that are not on the table, to pick one from."""
        portraits = {card: self.portrait(card) for card in cards}
        owners = {card: self.animator.owner_of(card) for card in cards}
        tags = {
            card: (" ".join(filter(None, (o.text, tag(card)))), o.colour)
            for card, o in owners.items()
        }
        self.stage.push(GalleryScene(self.stage, heading, portraits, pick, caption, tags))

    def to_choose(self, *choices: Choice) -> Action:
        return partial(self.choose, *choices)

    def can_choose(self, *plan: Choice) -> bool:
        """For a plan that goes on beyond the question at hand."""
        return len(self.hot_seat.feasible(self.seat, plan)) == len(plan)

    def to_choose_what_fits(self, *plan: Choice) -> Action:
        """For a plan whose end the rules may skip, or put off for another question."""
        return lambda: self.choose(*self.hot_seat.feasible(self.seat, plan))

    def to_show(self, make: Callable[..., "Prompt[V]"], *arguments: object) -> Action:
        """The prompt is built only if it is asked for."""
        return lambda: self.show(make(*arguments))

    def slots(
        self, card: str, arrows: Sequence[Arrow], action: Callable[[Arrow], Action | None]
    ) -> list[Slot]:
        """A ghost of the card on each arrow, the best first."""
        spaces = self.hot_seat.spaces(self.view, [placement(card, arrow) for arrow in arrows])
        slots = []
        for space in spaces:
            notes, first = notes_on(space, self.name), space is spaces[0]
            tip = say("spaces.tip", master=self.name(space.choice.target), notes=in_a_line(notes))
            best = first and spaces[-1].rank > 0
            slots.append(Slot(space, action(arrow_of(space.choice)), notes, tip, first, best))
        return slots


class Prompt(Generic[V]):
    """Draws a title, a note, the card in question or the latest news, and its buttons."""

    # A mere selection is dropped by a click on the bare table.
    selection = False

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
        if self.note:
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
