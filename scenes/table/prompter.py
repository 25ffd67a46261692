"""Puts the pending question on screen as a prompt, and keeps the focus where the player left it."""

from collections.abc import Callable
from typing import Any

from game.gate.hot_seat import HotSeat, Manner
from game.rules.core.decisions import CANCEL, Choice
from game.ui.spots import Spots
from scenes.table.board_painter import CARD_SPOT
from scenes.table.mode import TableMode
from scenes.table.prompts.prompt import Prompt, PromptContext

_PROMPT_STEPS_A_SECOND = 120


class Prompter:
    def __init__(self, mode: TableMode[Any, Any], hot_seat: HotSeat[Any], spots: Spots) -> None:
        self._mode, self._hot_seat, self._spots = mode, hot_seat, spots
        # None while events play out or phones are asked, and once the game is over.
        self.prompt: Prompt[Any] | None = None
        self.manner: Manner = "seat"
        self._last_asked = ""
        self._draft: dict[str, int] = {}
        # The spot that has the focus when the next question comes, if not its default.
        self._return_to = ""
        self._unopened: Prompt[Any] | None = None

    @property
    def addressee(self) -> int | None:
        """The seat that is asked, unless the question is put to the room."""
        context = self._mode.context
        return context.seat if context and self.manner != "room" else None

    def ask(self, answer: Callable[..., bool]) -> Prompt[Any]:
        mode, (manner, (seat, view, decision)) = self._mode, self._hot_seat.put_question()
        same_attack = decision.kind == self._last_asked and decision.kind in ("attack", "defence")
        self._last_asked, self.manner = decision.kind, manner
        if not same_attack:
            self._draft = {}
            self._spots.focus_on(self._return_to)
        self._return_to = ""
        mode.follow_viewer()
        mode.catch_up(self._hot_seat.view())
        mode.context = PromptContext(
            seat, view, decision, answer, mode.hand_over, self._draft, self._show
        )
        prompt = self.prompt = mode.prompt_for(mode.context, manner)
        mode.present(prompt)
        return prompt

    def note_answer(self, choices: tuple[Choice, ...]) -> None:
        self._return_to = self._card_in_question if choices == (CANCEL,) else ""

    def open_later(self, prompt: Prompt[Any]) -> None:
        """Any dialog that it opens has the next frame to itself."""
        self._unopened = prompt

    def open(self) -> None:
        prompt, self._unopened = self._unopened, None
        if prompt and prompt is self.prompt:
            prompt.opened()

    @property
    def has_work(self) -> bool:
        return self.prompt is not None and (self.prompt.has_work or self.prompt is self._unopened)

    def work(self, seconds: float | None = None) -> None:
        """Go on marking the table for the question: a frame's share, or all that is left."""
        self.open()
        if self.prompt:
            self.prompt.work(
                None if seconds is None else round(seconds * _PROMPT_STEPS_A_SECOND) or 1
            )

    def _show(self, prompt: Prompt[Any]) -> None:
        self._hot_seat.settling.hold()
        is_step_back = self.prompt is not None and self.prompt.parent is prompt
        self._spots.focus_on(self._card_in_question if is_step_back else "")
        self.prompt = prompt
        self._mode.present(prompt)

    @property
    def _card_in_question(self) -> str:
        """Its spot, to which the focus returns when the player backs out."""
        if self.prompt is None:
            return ""
        sheet = self.prompt.sheet
        return CARD_SPOT + (sheet.target if sheet else self.prompt.subject)
