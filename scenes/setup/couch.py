"""Setting up classic Illuminati: who sits where, and the rules of the house."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import FRect

from game.content import packs
from game.content.classic import options as game_options
from game.content.classic.card_text import ability_text, goal_text
from game.content.text import say
from game.rules.classic.cards import Pack
from game.rules.classic.rivals.ending import basic_goal
from game.rules.classic.rivals.setup import PLAYERS
from game.session.seating import COLOURS, EMBLEMS, USUAL_BOT, usual_company, usual_occupant
from game.ui import theme
from game.ui.canvas import Column, split
from game.ui.intents import Intent
from game.ui.spots import Spot
from game.ui.widgets import Button, Widgets
from scenes.setup.screen import SetupScene
from scenes.table.hotseat.seat_list import draw_badge

if TYPE_CHECKING:
    from scenes.app import App

LONGEST_NAME = 24
_SWITCHES = ("hidden_money", "hidden_goals", "marathon", "crowd_income")
_FROM_A_PRESET = ("pack", "illuminati_counts", "refill", "goal_change", "round_limit")
_MOST_ROUNDS = 200


def _next_free(values: tuple[str, ...], now: str, taken: set[str], step: int = 1) -> str:
    start = values.index(now)
    ring = (values[(start + step * n) % len(values)] for n in range(1, len(values) + 1))
    return next((value for value in ring if value not in taken), now)


class CouchSetup(SetupScene):
    mode = "classic"

    def __init__(self, app: App) -> None:
        self._preset = game_options.DEFAULT_PRESET
        super().__init__(app, game_options.presets()[self._preset])
        self.occupants = app.company[:] or usual_company(self.options.players)
        self.change(players=len(self.occupants), lineup=("",) * len(self.occupants))
        # The seat whose name is being typed, and the name to go back to if it is left empty.
        self._naming: tuple[int, str] | None = None
        self._described = 0

    @property
    def pack(self) -> Pack:
        return packs.of_game(Pack, self.options.pack)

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
            goal = say("menus.setup.own_goal", goal=goal_text(card.goal))
        return goal, " ".join(ability_text(card, each, solo=False) for each in card.abilities)

    def _alter(self, seat: int, **changes: Any) -> None:
        self.occupants[seat] = self.occupants[seat]._replace(**changes)

    def type_text(self, text: str) -> None:
        if self._naming and text.isprintable():
            seat = self._naming[0]
            self._alter(seat, name=(self.occupants[seat].name + text)[:LONGEST_NAME])

    def _begin_naming(self, seat: int) -> None:
        self._naming = (seat, self.occupants[seat].name)
        self._alter(seat, name="")

    def _end_naming(self) -> None:
        if self._naming and not self.occupants[self._naming[0]].name.strip():
            self._alter(self._naming[0], name=self._naming[1])
        self._naming = None

    def handle(self, intent: Intent) -> None:
        if self._naming is None or intent.kind == "point":
            super().handle(intent)
        elif intent.key == "erase":
            self._alter(self._naming[0], name=self.occupants[self._naming[0]].name[:-1])
        elif not intent.key:
            self._end_naming()
            if intent.kind not in ("confirm", "back"):
                super().handle(intent)

    def _cycle(self, seat: int, field: str, values: tuple[str, ...]) -> None:
        """With every value in use, two seats swap."""
        now, held = (
            getattr(self.occupants[seat], field),
            [getattr(o, field) for o in self.occupants],
        )
        value = _next_free(values, now, set(held) if len(held) < len(values) else set())
        if value in held:
            self._alter(held.index(value), **{field: now})
        self._alter(seat, **{field: value})

    def _step_illuminati(self, seat: int, step: int) -> None:
        lineup, self._described = list(self.options.lineup), seat
        lineup[seat] = _next_free(("", *self.illuminati()), lineup[seat], {*lineup} - {""}, step)
        self.change(lineup=tuple(lineup))

    def _add_seat(self) -> None:
        usual = [usual_occupant(seat, USUAL_BOT) for seat in range(PLAYERS[-1])]
        unused = {
            field: next(
                value
                for each in usual
                if (value := getattr(each, field))
                not in {getattr(o, field) for o in self.occupants}
            )
            for field in ("name", "colour", "emblem")
        }
        self.occupants.append(usual[0]._replace(**unused))
        self.change(players=len(self.occupants), lineup=(*self.options.lineup, ""))

    def _remove_seat(self, seat: int) -> None:
        del self.occupants[seat]
        lineup, self._described = self.options.lineup, 0
        self.change(players=len(self.occupants), lineup=lineup[:seat] + lineup[seat + 1 :])

    def draw_players(self, ui: Widgets, column: Column) -> None:
        about = column.bottom(170, 8)
        ui.canvas.panel(about)
        self.draw_about(ui, Column(about.inflate(-40, -20)), self.options.lineup[self._described])
        title = say("menus.setup.classic.seats")
        ui.canvas.text(title, theme.SECTION.sized(16), column.top(24).center, "center")
        for seat in range(len(self.occupants)):
            self._draw_seat(ui, column.top(44, 4), seat)
        if len(self.occupants) < PLAYERS[-1]:
            add = Button("add_seat", say("menus.setup.classic.add"), self._add_seat, hotkey="a")
            ui.button(column.top(40).inflate(-600, -4), add)

    def _draw_seat(self, ui: Widgets, rect: FRect, seat: int) -> None:
        canvas, occupant = ui.canvas, self.occupants[seat]
        canvas.plate(rect, theme.PANEL, (occupant.colour + "A0", theme.RULE), 8)
        emblem, colour, name, sort, cards, remove = split(
            rect.inflate(-14, -12), 1, 1, 6, 5, 10, 1, gap=10
        )
        for field, values, place in (("emblem", EMBLEMS, emblem), ("colour", COLOURS, colour)):
            cycle, tip = (
                partial(self._cycle, seat, field, values),
                say(f"menus.setup.classic.{field}"),
            )
            if ui.spots.add(Spot(f"{field}.{seat}", place, cycle, tip)):
                canvas.glow(place, theme.GOLD, 6)
        draw_badge(canvas, occupant, 34, emblem)
        canvas.plate(colour.inflate(-4, -4), (occupant.colour,), (theme.INK,), 6)
        typing = self._naming is not None and self._naming[0] == seat
        spot = Spot(
            f"name.{seat}", name, partial(self._begin_naming, seat), say("menus.setup.classic.name")
        )
        ui.field(name, spot, occupant.name, "", typing=typing)
        sorts = [
            Button(
                f"{word}.{seat}",
                say(f"couch.{word}"),
                partial(self._alter, seat, bot=bot),
                chosen=bot == occupant.bot,
            )
            for word, bot in (("person", ""), ("bot", USUAL_BOT))
        ]
        ui.row(sort, sorts)
        chosen = self.options.lineup[seat] or say("menus.setup.random")
        ui.cycler(cards, f"illuminati.{seat}", chosen, partial(self._step_illuminati, seat))
        spare = len(self.occupants) > PLAYERS[0]
        tip = say(f"menus.setup.classic.{'remove' if spare else 'fewest'}")
        action = partial(self._remove_seat, seat) if spare else None
        ui.button(remove, Button(f"remove.{seat}", "", action, tip, icon="close"))

    def _use_preset(self, name: str) -> None:
        preset, self._preset = game_options.presets()[name], name
        self.change(**{field: getattr(preset, field) for field in _FROM_A_PRESET})

    def draw_options(self, ui: Widgets, column: Column) -> None:
        presets = {name: name for name in game_options.presets()}
        self.switch(ui, column, "game", presets, (self._preset, self._use_preset))
        changes, usual = game_options.GOAL_CHANGES, basic_goal(self.options.players, 0).amount
        numbers = (
            ("goal_change", changes[0], changes[-1], usual),
            ("round_limit", 1, _MOST_ROUNDS, 0),
        )
        for name, least, most, offset in numbers:
            label, control = split(column.top(30, 10), 1.5, 1)
            key = f"menus.setup.option.{name}"
            ui.canvas.text(say(f"{key}.label"), theme.BODY, label.midleft)
            change = partial(self._set_number, name, offset)
            value, limits = getattr(self.options, name) + offset, (say(f"{key}.limit"),) * 2
            ui.stepper(control, name, value, most + offset, change, limits, least=least + offset)
        for name in _SWITCHES:
            key, on = f"menus.setup.option.{name}", getattr(self.options, name)
            label, control = split(column.top(30, 10), 3, 1)
            ui.canvas.text(say(f"{key}.label"), theme.BODY, label.midleft, width=label.width)
            word = say("menus.setup.yes" if on else "menus.setup.no")
            toggle = partial(self.change, **{name: not on})
            ui.button(control, Button(name, word, toggle, say(f"{key}.tip"), chosen=on))

    def _set_number(self, name: str, offset: int, shown: int) -> None:
        self.change(**{name: shown - offset})
