"""Setting up the solitaire game."""

from dataclasses import replace
from functools import partial

from game.content.inwo import options as game_options
from game.content.inwo.card_text import goal_text, rules_text
from game.content.text import say
from game.presentation.portraits import inwo
from game.presentation.portraits.portrait import Portrait
from game.rules.inwo.cards import Pack
from game.rules.inwo.options import SWITCHES, Options
from game.ui.canvas import Column
from game.ui.widgets import Button, Widgets
from scenes.navigator import Navigator
from scenes.setup.house_rules import INWO2, HouseRules, of_inwo_sets
from scenes.setup.solo import SoloSetup

_BASIC_GOALS = (8, 9, 10, 11, 12)


class SolitaireSetup(SoloSetup):
    mode = "solitaire"

    def __init__(self, app: Navigator) -> None:
        super().__init__(app, Options())

    @property
    def pack(self) -> Pack:
        return self.cards_of(Pack, self.options.pack)

    def brief(self) -> str:
        return say(
            "menus.setup.solitaire.brief",
            groups=self.options.basic_goal,
            turns=self.options.deck_size,
        )

    def illuminati(self) -> list[str]:
        return self.pack.of_kind("illuminati")

    def portrait(self, key: str) -> Portrait:
        card = self.pack.cards[key].under(self.options.forms)
        return inwo.portrait(replace(self.pack, cards={key: card}), key, solo=True)

    def about(self, key: str) -> tuple[str, str]:
        card = self.pack.cards[key].under(self.options.forms)
        goal = say(
            "menus.setup.own_goal", goal=say("cards.join.goals").join(map(goal_text, card.goals))
        )
        if card.goals and card.goals[0].discount:
            goal = rules_text(card, solo=True)[-1]
        return goal, " ".join(rules_text(replace(card, goals=()), solo=True))

    def draw_options(self, ui: Widgets, column: Column) -> None:
        self.switch(ui, column, "collection", {name: name for name in game_options.COLLECTIONS})
        self.switch(ui, column, "copies", {str(count): count for count in game_options.COPIES})
        self.switch(ui, column, "rival_cards", {"on": True, "off": False})
        self.switch(ui, column, "basic_goal", {str(count): count for count in _BASIC_GOALS})
        on = len(self.options.switches)
        buttons = [
            Button(
                f"preset.{name}",
                say(f"menus.setup.inwo.preset.{name}.short"),
                partial(self.change, **dict.fromkeys(SWITCHES, count > 0)),
                say(f"menus.setup.inwo.preset.{name}.solo"),
                chosen=on == count,
            )
            for name, count in (("original", 0), ("inwo2", len(SWITCHES)))
        ]
        more = Button("rules", say("menus.setup.inwo.rules"), self._show_rules)
        ui.row(self.row(ui, column, "game"), [*buttons, more])

    def _show_rules(self) -> None:
        stage, settings = self._app.stage, (*INWO2, *of_inwo_sets(self.sets, self.options))
        stage.push(HouseRules(stage, {"inwo2": settings}, lambda: self.options, self.change))
