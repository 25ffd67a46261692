"""Setting up INWO for several: a preset, the switches behind it, and a deck for each seat."""

from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.content import pack_notes
from game.content.inwo import decks
from game.content.inwo import options as game_options
from game.content.inwo.card_text import rules_text
from game.content.text import say
from game.rules.inwo.cards import Pack
from game.rules.inwo.options import DeckList, Options
from game.rules.inwo.rivals.setup import PLAYERS
from game.session.player_decks import legal_decks
from game.ui import access, scroll, theme
from game.ui.canvas import Column
from game.ui.spots import Spot
from game.ui.widgets import Button, Widgets
from scenes.decks.builder import DeckBuilderScene
from scenes.navigator import Navigator
from scenes.setup.house_rules import INWO2, HouseRules, Setting
from scenes.setup.seated import SeatedSetup

# In the order in which they are offered.
_PRESETS = ("quick", "original", "inwo2", "party")
_SEATING = ("players", "lineup")


def _needs_shared_turns(options: Options) -> str:
    return "" if options.turns == "shared" else "needs_shared"


def _needs_standard_turns(options: Options) -> str:
    return "needs_standard" if options.turns == "shared" else ""


_TABLE_RULES = (
    Setting("decks", ("own", "shared")),
    Setting("turns", ("standard", "shared")),
    Setting("more_action", obstacle=_needs_shared_turns),
    Setting("shorter_plots", obstacle=_needs_shared_turns),
    Setting("time_limit", (0, 30, 60, 120, 300), _needs_shared_turns),
    Setting("basic_goal", game_options.BASIC_GOALS),
    Setting("hold_to_win", obstacle=_needs_standard_turns),
    Setting("round_limit", (4, 6, 8, 10, 15, 20, 40)),
)


class InwoSetup(SeatedSetup):
    mode = "inwo"
    seats = PLAYERS
    unchosen = None

    def __init__(self, app: Navigator) -> None:
        self._preset = _PRESETS[0]
        # What the preset and the player have asked for, from which the options follow.
        self._wishes: dict[str, Any] = dict(game_options.presets()[self._preset])
        self.options = Options()  # the pack goes by their sets
        super().__init__(app, game_options.for_rivals(self._wishes, self.pack))
        self._list_decks()

    @property
    def pack(self) -> Pack:
        return self.cards_of(Pack, Options().pack)

    def change(self, **changes: Any) -> None:
        self._wishes |= changes
        self._preset = self._preset if changes.keys() <= {*_SEATING} else ""
        self.options = replace(
            game_options.for_rivals(self._wishes, self.pack), lineup=self._wishes["lineup"]
        )

    def _use_preset(self, name: str) -> None:
        self._wishes = game_options.presets()[name] | {key: self._wishes[key] for key in _SEATING}
        self.change()
        self._preset = name

    def _list_decks(self) -> None:
        ready = decks.of_every_edition(self.pack)
        self._descriptions = {draft.deck_list: draft.description for draft in ready}
        self._decks: list[DeckList | None] = [None, *legal_decks(self.pack), *self._descriptions]
        self.change(lineup=tuple(d if d in self._decks else None for d in self.options.lineup))

    def fit_to_pack(self) -> None:
        self._list_decks()
        if notes := pack_notes.about_decks(self.pack):
            self._app.notify("\n".join(notes), say("packs.about_decks"))

    def brief(self) -> str:
        return say("menus.setup.inwo.brief", groups=self.options.basic_goal)

    def illuminati(self) -> list[str]:
        return self.pack.of_kind("illuminati")

    def about(self, key: str) -> tuple[str, str]:
        card = self.pack.cards[key].under(self.options.switches)
        abilities = rules_text(replace(card, goals=()))
        return " ".join(rules_text(card)[len(abilities) :]), " ".join(abilities)

    def _step_deck(self, seat: int, step: int) -> None:
        place = self._decks.index(self.options.lineup[seat]) + step
        self.choose_side(seat, self._decks[place % len(self._decks)])

    def illuminati_of(self, seat: int) -> str:
        deck = self.options.lineup[seat]
        return deck.illuminati if deck else ""

    def draw_side(self, ui: Widgets, rect: FRect, seat: int, tip: str = "") -> None:
        if self.options.decks != "own":
            ui.canvas.label(say("menus.setup.inwo.shared"), theme.NOTE, rect, "center")
            return
        deck = self.options.lineup[seat]
        name = deck.name if deck else say("menus.setup.inwo.any_deck")
        ui.cycler(rect, f"deck.{seat}", name, partial(self._step_deck, seat), tip)

    def describe(self, ui: Widgets, column: Column, seat: int) -> None:
        own, style = self.options.decks == "own", theme.BODY.sized(16)
        if (deck := self.options.lineup[seat]) is None or not own:
            key = f"menus.setup.inwo.{self.options.decks}_decks"
            ui.heading(column, say(f"{key}.title"))
            scroll.paragraphs(ui, "about", column, [(say(f"{key}.text"), style)], centred=True)
            return
        ui.heading(column, say("hotseat.structure", who=deck.name, card=deck.illuminati))
        goal, abilities = self.about(deck.illuminati)
        blocks = (
            (f"{abilities} {goal}", theme.BODY.tinted(theme.LIGHT_GOLD)),
            (self._descriptions.get(deck, ""), theme.QUIP.sized(18)),
        )
        scroll.paragraphs(ui, f"about.{deck.name}", column, blocks, centred=True)

    def _show_rules(self) -> None:
        stage, columns = self._app.stage, {"table": _TABLE_RULES, "inwo2": INWO2}
        stage.push(HouseRules(stage, columns, lambda: self.options, self.change))

    def _build_deck(self) -> None:
        self._app.stage.push(DeckBuilderScene(self._app.stage, self.pack, self._list_decks))

    def draw_options(self, ui: Widgets, column: Column) -> None:
        for name in _PRESETS:
            line = say(f"menus.setup.inwo.preset.{name}.line")
            words = ui.canvas.height_of(line, theme.NOTE, column.free.width - 20)
            self._draw_preset(ui, column.top(words + access.room(20) + 16, 6), name)
        label = say(f"menus.setup.inwo.{'rules' if self._preset else 'own_rules'}")
        ui.row(
            column.top(32, 10),
            [
                Button("rules", label, self._show_rules, chosen=not self._preset),
                Button("decks", say("menus.setup.inwo.build"), self._build_deck),
            ],
        )

    def _draw_preset(self, ui: Widgets, rect: FRect, name: str) -> None:
        canvas, chosen, key = ui.canvas, name == self._preset, f"menus.setup.inwo.preset.{name}"
        hot = ui.spots.add(Spot(f"preset.{name}", rect, partial(self._use_preset, name)))
        fill = ("#5C4A24", "#3A2E16") if chosen else theme.BUTTON_HOT if hot else theme.BUTTON
        canvas.plate(rect, fill, (theme.GOLD if chosen or hot else theme.RULE,), 6)
        column = Column(rect.inflate(-20, -10))
        canvas.label(
            say(f"{key}.label"),
            theme.HEADING.sized(16).tinted(theme.GILT[:3]),
            column.top(access.room(20), 2),
        )
        ui.paragraph(column, say(f"{key}.line"), theme.NOTE.tinted(theme.IVORY))
