"""The Hint key: the search's move, shown on the table with its reason."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.bots.search.advice import Advice
from game.content.text import say
from game.gate import advice_words
from game.gate.thinker import Thought
from game.rules.core.branches import arrow_of
from game.rules.core.structure import Cell, neighbour
from game.ui import scroll, theme
from game.ui.canvas import Column
from game.ui.spots import Action, Spots
from game.ui.widgets import Button, Widgets
from scenes.table.loop import TableLoop
from scenes.table.marks import Mark, Marks
from scenes.table.prompts.prompt import Prompt

_MOVE = theme.Style("strong", 18, theme.BLUE)
_REASON = theme.BODY.sized(18)
_OTHER_MOVE = theme.NOTE.sized(15)


class Hint:
    """Its words take the panel's place, so that they cover nothing on the table."""

    def __init__(self, loop: TableLoop, spots: Spots) -> None:
        self._loop, self._spots, self._hot_seat = loop, spots, loop.hot_seat
        # The prompt and the seat that it is for. It goes as soon as any move is begun.
        self._for: tuple[Prompt[Any], int | None] | None = None
        self._thought: Thought[Advice] | None = None
        self.advice: Advice | None = None

    @property
    def thinking(self) -> bool:
        return self.shown and self.advice is None

    @property
    def shown(self) -> bool:
        return self._for == (self._loop.prompt, self._hot_seat.viewer)

    def button(self) -> Button:
        """With several people, a hint would give a hand away unless its player is alone."""
        seat = self._loop.prompter.addressee
        action: Action | None = None
        if self._hot_seat.viewer in self._hot_seat.waiting_for:
            action = self._toggle
        elif seat is not None:
            action = partial(self._loop.mode.hand_over.in_private, seat, self._offer_in_private)
        tip = say("hints.button" if action else "hints.private")
        if action and (price := self._loop.game.hint_price):
            tip = say("hints.priced", tip=tip, points=price)
        return Button("hint", "", action, tip, "h", icon="hint")

    def _offer_in_private(self) -> None:
        self._loop.mode.hand_over.lay_on_table()
        self.offer()

    def offer(self) -> None:
        if not self.shown:
            self._toggle()

    def dismiss(self) -> None:
        self._for = None

    def _toggle(self) -> None:
        if self.shown:
            self.dismiss()
        elif (prompt := self._loop.prompt) and (thought := self._loop.game.advise()):
            self._for = (prompt, self._hot_seat.viewer)
            self._thought, self.advice = thought, None
            self._hot_seat.wait_for_the_answer()
        self._spots.focus_default()

    def update(self) -> None:
        if not self.shown:
            self.dismiss()  # or it would come back with its prompt
        if self.thinking and self._thought and self._thought.ready:
            self.advice = self._thought.result()
            self._loop.game.charge_for_hint()
            tableau, animator = self._loop.board.tableau, self._loop.animator
            # A target in a rival's structure is brought into view.
            for card in _cards(self.advice):
                animator.look_at(tableau.seat_of(card))

    def _follow(self, prompt: Prompt[Any], advice: Advice, seat: int) -> None:
        prompt.context.answer(seat, *self._hot_seat.feasible(seat, advice.plan))

    def draw_panel(self, ui: Widgets, column: Column) -> None:
        prompt, seat, advice = self._loop.prompt, self._hot_seat.viewer, self.advice
        if prompt is None or seat is None:
            return
        ui.heading(column, say("hints.title"))
        # While it thinks, a grey button holds the focus, so an early Enter does nothing.
        action = partial(self._follow, prompt, advice, seat) if advice else None
        tip = "" if advice else say("hints.thinking")
        follow = Button("follow_hint", say("hints.follow"), action, tip, "y", primary=True)
        ui.spots.foremost = follow.key
        ui.button(column.bottom(44), follow)
        ui.button(column.bottom(34), Button("dismiss_hint", say("hints.dismiss"), self._toggle))
        blocks = self._words(prompt, advice) if advice else [(tip, _REASON)]
        scroll.paragraphs(ui, "hint", column, blocks)

    def _words(self, prompt: Prompt[Any], advice: Advice) -> list[tuple[str, theme.Style]]:
        words, kind = self._loop.animator.words, prompt.context.decision.kind
        compass = self._loop.board.layout.names_sides
        blocks = [(advice_words.move(advice.plan, words, kind, compass=compass), _MOVE)]
        if prize := advice_words.prize(advice.plan, words.pack.cards, words):
            blocks.append((prize, _REASON))
        for other_move, verdict in advice_words.explain(advice, words, kind, compass=compass):
            blocks += [(verdict, _REASON), (other_move, _OTHER_MOVE)]
        return blocks

    def light(self, marks: Marks) -> Marks:
        """While it is shown, the move's cards glow and no others. All can still be picked."""
        if not (self.shown and self.advice):
            return marks
        cards = {card: mark._replace(halo="") for card, mark in marks.cards.items()}
        for card in _cards(self.advice):
            cards[card] = cards.get(card, Mark())._replace(halo=theme.BLUE, dimmed=False)
        return replace(marks, cards=cards, hinted=self._space())

    def _space(self) -> Cell | None:
        """Where the move places a card, if that is in the structure on show."""
        plan = self.advice.plan if self.shown and self.advice else ()
        seats = self._loop.board.tableau.seats
        first = next((choice for choice in plan if choice.verb == "place"), None)
        if first is None or first.target not in seats:
            return None
        return neighbour(seats[first.target].cell, arrow_of(first).side)

    def draw(self, ui: Widgets) -> None:
        """Lights that space."""
        board, space = self._loop.board, self._space()
        if space and not self._loop.animator.duel.covered:
            with ui.canvas.clipped(board.window.inflate(8, 8)):
                frame = board.place_of(space).inflate(8, 8)
                ui.canvas.plate(frame, (theme.BLUE + "20",), (theme.BLUE,), 9, 3)


def _cards(advice: Advice) -> list[str]:
    named = (card for choice in advice.plan for card in (choice.card, choice.target))
    return list(dict.fromkeys(filter(None, named)))
