"""Setting up classic Illuminati: who sits where, and the rules of the house."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter

from pygame import FRect

from game.content import measured
from game.content.classic import options as game_options
from game.content.classic.card_text import ability_text, goal_text
from game.content.text import say
from game.rules.classic.cards import Pack
from game.rules.classic.rivals.ending import basic_goal
from game.rules.classic.rivals.setup import PLAYERS
from game.rules.classic.rivals.turns import CARDS_PER_TURN
from game.ui import theme
from game.ui.canvas import Column, split
from game.ui.widgets import Button, Widgets
from scenes.navigator import Navigator
from scenes.setup.house_rules import Setting, of_a_classic_turn
from scenes.setup.lengths import draw_lengths
from scenes.setup.seated import SeatedSetup, next_free

_SWITCHES = (("hidden_money", "hidden_goals"), ("marathon", "crowd_income"))
_OF_AN_EDITION = ("pack", "illuminati_counts", "refill")
_OF_A_LENGTH = ("goal_change", "special_goal_percent", "round_limit")
_MOST_ROUNDS = 200
_HOUSE_RULES = {
    "turn": of_a_classic_turn(CARDS_PER_TURN),
    "end": (Setting("grace_turns", game_options.GRACE_TURNS),),
}


class ClassicSetup(SeatedSetup):
    mode = "classic"
    seats = PLAYERS
    unchosen = ""

    def __init__(self, app: Navigator) -> None:
        super().__init__(app, game_options.presets()[measured.PRESETS[self.mode]["usual"]])

    @property
    def pack(self) -> Pack:
        return self.cards_of(Pack, self.options.pack)

    def fit_to_pack(self) -> None:
        known = self.illuminati()
        self.change(lineup=tuple(name if name in known else "" for name in self.options.lineup))

    def brief(self) -> str:
        if self.options.marathon:
            return say("menus.setup.classic.marathon")
        goal = basic_goal(self.options.players, self.options.goal_change)
        return say("menus.setup.classic.brief", groups=goal.amount)

    def illuminati(self) -> list[str]:
        return self.pack.illuminati()

    def about(self, key: str) -> tuple[str, str]:
        card = self.pack.cards[key]
        own = card.goal and card.goal.kind != "chosen" and not self.options.hidden_goals
        goal = say("menus.setup.chosen_goal")
        if card.goal and own:
            scaled = card.goal.scaled(self.options.special_goal_percent)
            goal = say("menus.setup.own_goal", goal=goal_text(scaled))
        return goal, " ".join(ability_text(card, each, solo=False) for each in card.abilities)

    def illuminati_of(self, seat: int) -> str:
        return str(self.options.lineup[seat])

    def draw_side(self, ui: Widgets, rect: FRect, seat: int, tip: str = "") -> None:
        chosen = self.options.lineup[seat] or say("menus.setup.random")
        ui.cycler(rect, f"illuminati.{seat}", chosen, partial(self._step_illuminati, seat), tip)

    def describe(self, ui: Widgets, column: Column, seat: int) -> None:
        self.draw_about(ui, column, self.options.lineup[seat])

    def _step_illuminati(self, seat: int, step: int) -> None:
        sides, lineup = ("", *self.illuminati()), self.options.lineup
        self.choose_side(seat, next_free(sides, lineup[seat], {*lineup} - {""}, step))

    @property
    def has_measured_cards(self) -> bool:
        options = self.options
        has_own_goals = not (options.marathon or options.hidden_goals)
        return has_own_goals and not self._own_pack and options.pack == game_options.DEFAULT_PRESET

    def _take(self, fields: Sequence[str], name: str) -> None:
        preset = game_options.presets()[name]
        self.change(**{field: getattr(preset, field) for field in fields})

    def _length(self) -> str:
        """The preset, or none once one of its numbers has been changed."""
        of_length, presets = attrgetter(*_OF_A_LENGTH), game_options.presets()
        names = measured.PRESETS[self.mode].values()
        return next((n for n in names if of_length(presets[n]) == of_length(self.options)), "")

    def draw_options(self, ui: Widgets, column: Column) -> None:
        use_length = partial(self._take, _OF_A_LENGTH)
        draw_lengths(ui, column, self.mode, self.occupants, self._length(), use_length)
        editions, use_edition = game_options.EDITIONS, partial(self._take, _OF_AN_EDITION)
        labels = {name: name for name in editions}
        self.switch(ui, column, "game", labels, (self.options.pack, use_edition))
        changes, usual = game_options.GOAL_CHANGES, basic_goal(self.options.players, 0).amount
        numbers = (
            ("goal_change", changes[0], changes[-1], usual),
            ("round_limit", 1, _MOST_ROUNDS, 0),
        )
        for name, least, most, offset in numbers:
            label, control = split(column.top(28, 5), 1.5, 1)
            key = f"menus.setup.option.{name}"
            ui.canvas.text(say(f"{key}.label"), theme.BODY, label.midleft)
            change = partial(self._set_number, name, offset)
            value, limits = getattr(self.options, name) + offset, (say(f"{key}.limit"),) * 2
            ui.stepper(control, name, value, most + offset, change, limits, least=least + offset)
        for names in _SWITCHES:
            ui.row(column.top(30, 6), [self._switch_button(name) for name in names])
        self.draw_house_rules(ui, column, _HOUSE_RULES)

    def _switch_button(self, name: str) -> Button:
        key, on = f"menus.setup.option.{name}", getattr(self.options, name)
        toggle = partial(self.change, **{name: not on})
        return Button(name, say(f"{key}.label"), toggle, say(f"{key}.tip"), chosen=on)

    def _set_number(self, name: str, offset: int, shown: int) -> None:
        self.change(**{name: shown - offset})
