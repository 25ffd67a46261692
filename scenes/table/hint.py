"""The Hint key: the search's move, shown on the table with its reason."""

from itertools import takewhile
from typing import Any

from pygame import FRect

from game.bots.search.advice import Advice
from game.content.text import say
from game.gate import move_words
from game.gate.thinker import Thought
from game.ui import access, theme
from game.ui.canvas import Column, box_at
from game.ui.effects import draw_beam
from game.ui.spots import Spot, Spots
from game.ui.widgets import Button, Widgets
from scenes.table.loop import TableLoop
from scenes.table.marks import SLOT_SPOT
from scenes.table.prompts.prompt import Prompt
from scenes.table.wording import share

_FOLLOW = "follow_hint"
_WIDTH = 640
_BUTTON_WIDTH = 96
_A_REAL_EDGE = 0.005


class Hint:
    def __init__(self, loop: TableLoop, spots: Spots) -> None:
        self._loop, self._spots, self._hot_seat = loop, spots, loop.hot_seat
        # The question and the seat that it is for. A hint goes once that is answered.
        self._for: tuple[int, int | None] | None = None
        self._thought: Thought[Advice] | None = None
        self.advice: Advice | None = None
        # Enter takes the hint only until the player begins some move of their own.
        self._asked_at: Prompt[Any] | None = None

    @property
    def thinking(self) -> bool:
        return self._shown and self.advice is None

    @property
    def _shown(self) -> bool:
        now = (self._loop.answers, self._hot_seat.viewer)
        return self._for == now and self._loop.prompt is not None

    def button(self) -> Button:
        """With several people, a hint would give a hand away unless its player is alone."""
        private = self._hot_seat.viewer in self._hot_seat.waiting_for
        tip = say("hints.button" if private else "hints.private")
        return Button("hint", "", self._toggle if private else None, tip, "h", icon="hint")

    def offer(self) -> None:
        if not self._shown:
            self._toggle()

    def _toggle(self) -> None:
        if self._shown:
            self._for = None
        elif self._loop.prompt and (thought := self._loop.game.advise()):
            self._for = (self._loop.answers, self._hot_seat.viewer)
            self._thought, self.advice, self._asked_at = thought, None, self._loop.prompt
            self._hot_seat.wait_for_the_answer()
            self._spots.focus_default()

    def update(self) -> None:
        if self.thinking and self._thought and self._thought.ready:
            self.advice = self._thought.result()
            tableau, animator = self._loop.board.tableau, self._loop.animator
            # A target in a rival's structure is brought into view.
            for card in self._cards(self.advice):
                animator.look_at(tableau.seat_of(card))

    def _follow(self, prompt: Prompt[Any], advice: Advice, seat: int) -> None:
        prompt.context.answer(seat, *self._hot_seat.feasible(seat, advice.plan))

    def _cards(self, advice: Advice) -> list[str]:
        named = (card for choice in advice.plan for card in (choice.card, choice.target))
        return list(dict.fromkeys(filter(None, named)))

    def draw(self, ui: Widgets) -> None:
        prompt, seat = self._loop.prompt, self._hot_seat.viewer
        if not self._shown or prompt is None or seat is None:
            return
        advice, words = self.advice, self._loop.animator.words
        if prompt is self._asked_at:
            ui.spots.foremost = _FOLLOW
        follow = Button(_FOLLOW, say("hints.follow"), None, hotkey="y")
        if advice is None:  # a grey button holds the focus, so an early Enter does nothing
            thinking = say("hints.thinking")
            self._draw_note(ui, thinking, "", follow._replace(tip=thinking))
            return
        self._mark_cards(ui, advice)
        follow = follow._replace(action=lambda: self._follow(prompt, advice, seat))
        move = move_words.describe(advice.plan, words, prompt.context.decision.kind)
        self._draw_note(ui, move, _reason(advice), follow)

    def _mark_cards(self, ui: Widgets, advice: Advice) -> None:
        canvas, sprites = ui.canvas, self._loop.board.sprites
        if (first := advice.plan[0]).verb == "place" and (
            space := ui.spots.find(f"{SLOT_SPOT}{first.target}:{first.option}")
        ):
            _frame(ui, space.rect, 1)
            return
        opening = takewhile(lambda choice: choice.verb != "place", advice.plan)
        source = next((choice.card for choice in advice.plan if choice.card), "")
        target = next((choice.target for choice in opening if choice.target), "")
        if source != target and source in sprites and target in sprites:
            draw_beam(canvas, sprites[source].shown, sprites[target].shown, theme.BLUE)
        shown = [card for card in self._cards(advice) if card in sprites]
        for number, card in enumerate(shown, 1):
            _frame(ui, sprites[card].shown, number)

    def _draw_note(self, ui: Widgets, move: str, reason: str, follow: Button) -> None:
        """At the top or the bottom of the structure, wherever it hides less of the move."""
        canvas, board = ui.canvas, self._loop.board
        width = min(access.room(_WIDTH), board.layout.bottom_bar.width)
        room, style = width - _BUTTON_WIDTH - 36, theme.Style("strong", 15, theme.BLUE)
        height = canvas.height_of(move, style, room) + canvas.height_of(reason, theme.BODY, room)
        view, box = board.layout.viewport, FRect(0, 0, width, height + 22)
        cards = self._cards(self.advice) if self.advice else []
        marked = [board.sprites[card].shown for card in cards if card in board.sprites]
        places = (box.move_to(midbottom=view.midbottom), box.move_to(midtop=view.midtop))
        box = min(places, key=lambda place: len(place.collidelistall(marked)))
        box.clamp_ip(board.layout.tip_area)
        ui.spots.add(Spot("hint_note", box, readout=True))
        canvas.plate(box, theme.PANEL, (theme.BLUE,), 8, 1.5)
        column = Column(FRect(box.left + 14, box.top + 8, room, box.height))
        ui.paragraph(column, move, style)
        ui.paragraph(column, reason)
        at = (box.right - 12 - _BUTTON_WIDTH / 2, box.centery)
        ui.button(box_at(at, (_BUTTON_WIDTH, 32)), follow)


def _frame(ui: Widgets, rect: FRect, number: int) -> None:
    ui.canvas.plate(rect.inflate(8, 8), (theme.BLUE + "00",), (theme.BLUE,), 9, 3)
    ui.tag((rect.centerx, rect.bottom + 9), say("hints.tag", number=number), theme.BLUE)


def _reason(advice: Advice) -> str:
    chance, other = advice.chance, advice.other_chance
    if chance is None:
        return say("hints.untried")
    if other is None or chance - other < _A_REAL_EDGE:
        why = say(f"hints.why.{advice.topic}") if advice.topic else say("hints.alike")
        return say("hints.close", why=why, chance=share(chance))
    why = say(f"hints.why.{advice.topic or 'overall'}")
    return say("hints.clear", why=why, chance=share(chance), other=share(other))
