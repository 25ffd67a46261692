"""Setting up the solitaire game."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from game.content import packs
from game.content.inwo import options as game_options
from game.content.inwo.card_text import goal_text, rules_text
from game.content.text import say
from game.rules.inwo.cards import Pack
from game.rules.inwo.options import Options
from game.rules.inwo.solitaire.setup import DECK_SIZE
from game.ui.canvas import Column
from game.ui.widgets import Widgets
from scenes.setup.screen import SetupScene

if TYPE_CHECKING:
    from scenes.app import App

_BASIC_GOALS = (8, 9, 10, 11, 12)


class SolitaireSetup(SetupScene):
    mode = "solitaire"

    def __init__(self, app: App) -> None:
        super().__init__(app, Options())

    @property
    def pack(self) -> Pack:
        return packs.of_game(Pack, self.options.pack)

    def brief(self) -> str:
        return say("menus.setup.solitaire.brief", groups=self.options.basic_goal, turns=DECK_SIZE)

    def illuminati(self) -> list[str]:
        return self.pack.of_kind("illuminati")

    def about(self, key: str) -> tuple[str, str]:
        card = self.pack.cards[key]
        goal = say("menus.setup.own_goal", goal="; or ".join(map(goal_text, card.goals)))
        return goal, " ".join(rules_text(replace(card, goals=()), solo=True))

    def draw_options(self, ui: Widgets, column: Column) -> None:
        self.switch(ui, column, "collection", {name: name for name in game_options.COLLECTIONS})
        self.switch(ui, column, "copies", {str(count): count for count in game_options.COPIES})
        self.switch(ui, column, "rival_cards", {"on": True, "off": False})
        self.switch(ui, column, "basic_goal", {str(count): count for count in _BASIC_GOALS})
