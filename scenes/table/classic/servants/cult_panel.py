"""The cultists in the Servants' panel: what each will do as the turn ends, and how to avert it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.content.headlines import press_name
from game.content.text import say
from game.presentation import omen_words
from game.presentation.wording import Wording, share
from game.rules.classic.servants.omens import Omen
from game.rules.core.events.classic import MoveAnnounced
from game.ui import theme, tokens
from game.ui.canvas import Canvas, Column, box_at
from game.ui.spots import Spot
from game.ui.widgets import Widgets
from scenes.table.board_painter import CARD_SPOT
from scenes.table.classic.servants.layout import portrait_in
from scenes.table.classic.servants.tableau import ServantsTableau

_ROBE, _IDLE_ROBE = "#7A1F5C", "#2C2E37"
# A place that is any lower leaves the remedy to the enlarged card.
_ROOM_FOR_A_REMEDY = 46
_SIZE_WHEN_HARMLESS = 16


def draw_portrait(canvas: Canvas, emblem: str, rect: FRect, *, menacing: bool) -> None:
    fill, edge = (_ROBE, theme.RED) if menacing else (_IDLE_ROBE, theme.GREEN)
    picture = f"emblems/{emblem}"
    canvas.blit(tokens.badge(canvas.px(rect.width), picture, fill, edge, theme.IVORY), rect.center)


@dataclass(frozen=True)
class CultPanel:
    ui: Widgets
    tableau: ServantsTableau
    words: Wording
    omens: Sequence[Omen]
    inspect: Callable[[str], object]

    def draw(self, places: Sequence[FRect]) -> None:
        canvas, announced = self.ui.canvas, list(self.tableau.announced.values())
        for place in places:
            canvas.rule(place.left, place.right, place.top, "#4A2223")
        for place, move in zip(places, announced, strict=False):
            self._draw_cultist(place, move)
        for place in places[len(announced) :]:
            canvas.text(say("table.cult.nobody"), theme.QUIP, place.center, "center", place.width)

    def mark(self, card: str, rect: FRect, side: float) -> None:
        """Under its chip, a card wears the portrait of the cultist who has named it."""
        for move in self.tableau.announced.values():
            if move["card"] == card and move["cultist"] not in self.tableau.moves_made:
                place = box_at((rect.left + 1, rect.top + side * 1.1), (side, side))
                self._draw_portrait(move, place)

    def _omen(self, move: MoveAnnounced) -> Omen | None:
        """There is none yet while the events that announce it are playing."""
        named = (move["cultist"], move["card"])
        return next((each for each in self.omens if (each.cultist, each.card) == named), None)

    def _is_menacing(self, move: MoveAnnounced) -> bool:
        omen = self._omen(move)
        return self.tableau.moves_made.get(move["cultist"], omen is None or omen.chance > 0)

    def _needs_remedy(self, move: MoveAnnounced) -> bool:
        if move["cultist"] in self.tableau.moves_made:
            return False
        # A watch is harmless until it is set off, so its line is a warning that has to come first.
        return move["reason"] == "stake_out" or self._is_menacing(move)

    def _intent_key(self, move: MoveAnnounced) -> str:
        """A watch and a demand stand even while they are harmless."""
        made = self.tableau.moves_made.get(move["cultist"])
        if made is not None:
            return f"table.cult.done.{move['reason']}" if made else "table.cult.thwarted"
        if self._is_menacing(move) or move["reason"] in ("stake_out", "tithe"):
            return f"table.cult.move.{move['reason']}"
        return "table.cult.thwarted"

    def _draw_portrait(self, move: MoveAnnounced, rect: FRect) -> None:
        emblem = self.tableau.portrait(move["cultist"]).face.emblem
        draw_portrait(self.ui.canvas, emblem, rect, menacing=self._is_menacing(move))

    def _outlook(self, move: MoveAnnounced) -> str:
        made, omen = self.tableau.moves_made.get(move["cultist"]), self._omen(move)
        if made is not None:
            return say("table.cult.made" if made else "table.cult.foiled")
        if omen is None:
            return ""
        return share(self.words.odds(omen.chance)) if omen.chance else say("table.cult.averted")

    def _draw_cultist(self, place: FRect, move: MoveAnnounced) -> None:
        canvas, cultist, omen = self.ui.canvas, move["cultist"], self._omen(move)
        tip = omen_words.in_full(self.words, omen) if omen else ""
        inspect = partial(self.inspect, cultist)
        self.ui.spots.add(Spot(CARD_SPOT + cultist, place, inspect, tip, inspect=inspect))
        portrait = portrait_in(place)
        self._draw_portrait(move, portrait)

        values = {"card": self.words.name(move["card"]), "amount": move["amount"]}
        lines = [(say(self._intent_key(move), **values), theme.IVORY)]
        if place.height >= _ROOM_FOR_A_REMEDY and self._needs_remedy(move):
            lines.append((say(f"table.cult.remedy.{move['reason']}", **values), theme.LIGHT_GOLD))
        left = portrait.right + 7
        column = Column(FRect(left, place.top + 2, place.right - left, place.height - 4))
        pitch = column.free.height / (len(lines) + 1.15)
        head = column.top(pitch * 1.15, 0)
        colour = theme.RED if self._is_menacing(move) else theme.GREEN
        size = theme.SOFA if self._is_menacing(move) else _SIZE_WHEN_HARMLESS
        figure = theme.NUMBER.sized(min(head.height, size)).tinted(colour)
        outlook = canvas.text(self._outlook(move), figure, head.midright, "midright")
        name = theme.LABEL.sized(min(head.height - 2, 18)).tinted(theme.EMBER)
        called, room = self.words.name(cultist), outlook.left - left - 6
        if canvas.width_of(called, name) > room:
            called = press_name(self.words.pack.cards[cultist])
        canvas.text(called, name, head.midleft, width=room)
        for text, ink in lines:
            row = column.top(pitch, 0)
            style = theme.LABEL.sized(min(pitch - 1, 16)).tinted(ink)
            canvas.text(text, style, row.midleft, width=row.width)
