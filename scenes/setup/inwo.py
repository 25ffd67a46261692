"""Setting up INWO for several: a preset, the switches behind it, and a deck for each seat."""

from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.content import measured, pack_notes, packs
from game.content.inwo import decks
from game.content.inwo import options as game_options
from game.content.text import say
from game.presentation.introductions import inwo_power_and_goal
from game.rules.inwo.cards import Pack
from game.rules.inwo.options import DeckList, Options
from game.rules.inwo.rivals.setup import PLAYERS
from game.session import player_decks
from game.ui import scroll, theme
from game.ui.canvas import Column
from game.ui.widgets import Button, Widgets
from scenes.decks.builder import DeckBuilderScene
from scenes.navigator import Navigator
from scenes.setup.deck_choice import DeckChoiceScene
from scenes.setup.house_rules import INWO2, HouseRules, Setting, of_inwo_sets
from scenes.setup.lengths import draw_lengths
from scenes.setup.seated import SeatedSetup

# In the rows in which they are offered, under the lengths.
_OTHER_PRESETS = (("original", "inwo2"), ("quick", "party"))
# The set-up deals the better decks, whatever the preset.
_NEWEST_DECKS = {"deck_edition": max(decks.EDITIONS)}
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
_DECK_EDITION = Setting("deck_edition", tuple(decks.EDITIONS))


class InwoSetup(SeatedSetup):
    mode = "inwo"
    seats = PLAYERS
    unchosen = None

    def __init__(self, app: Navigator) -> None:
        self._preset = measured.PRESETS[self.mode]["usual"]
        # What the preset and the player have asked for, from which the options follow.
        self._wishes: dict[str, Any] = _NEWEST_DECKS | game_options.presets()[self._preset]
        self.options = Options()  # the pack goes by their rank
        # Those that the listed decks are made of.
        self._deck_cards = self.pack
        # The expansions are slow to read, so that waits until the other decks have been passed.
        self._lists_every_deck = False
        super().__init__(app, game_options.for_rivals(self._wishes, self.pack))
        self._list_decks()

    @property
    def pack(self) -> Pack:
        return self.cards_of(Pack, Options().pack)

    def _every_card(self) -> Pack:
        own = self._own_pack and self._own_pack.pack
        return own if isinstance(own, Pack) else packs.of_game(Pack, Options().pack)

    def change(self, **changes: Any) -> None:
        self._wishes |= changes
        if "lineup" in changes:
            self._needed_sets = game_options.sets_of(changes["lineup"], self._deck_cards)
        self._preset = self._preset if changes.keys() <= {*_SEATING} else ""
        self.options = replace(
            game_options.for_rivals(self._wishes, self.pack), lineup=self._wishes["lineup"]
        )
        if "deck_edition" in changes:
            self._list_decks()

    def _use_preset(self, name: str) -> None:
        seating = {key: self._wishes[key] for key in _SEATING}
        self._wishes = _NEWEST_DECKS | game_options.presets()[name] | seating
        self.change()
        self._list_decks()
        self._preset = name

    def _list_decks(self) -> None:
        is_enough = not (self._lists_every_deck or player_decks.read(self.pack).damaged)
        self._deck_cards = self.pack if is_enough else self._every_card()
        ready = [*decks.ready_made_drafts(self.pack, self.options.deck_edition)]
        ready += decks.of_expansions(self._deck_cards)
        self._descriptions = {draft.deck_list: draft.description for draft in ready}
        own = player_decks.legal_decks(self._deck_cards)
        self._decks: list[DeckList | None] = [None, *own, *self._descriptions]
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
        power, goal = inwo_power_and_goal(self.pack.cards[key].under(self.options.switches))
        return goal, power

    @property
    def has_measured_cards(self) -> bool:
        options, is_newest = self.options, self.options.deck_edition == max(decks.EDITIONS)
        is_altered = self._own_pack or self.sets or options.switches
        return is_newest and options.decks == "own" and not is_altered

    def _step_deck(self, seat: int, step: int) -> None:
        deck = self.options.lineup[seat]
        if self.sets or self._decks.index(deck) + step not in range(len(self._decks)):
            self._lists_every_deck = True
            self._list_decks()
        place = self._decks.index(self.options.lineup[seat]) + step
        self.choose_side(seat, self._decks[place % len(self._decks)])

    def _ask_for_deck(self, seat: int) -> None:
        self._lists_every_deck = True
        self._list_decks()
        notes: dict[DeckList | None, str] = {None: say("menus.setup.inwo.any_deck_note")}
        for deck in filter(None, self._decks):
            notes[deck] = self._descriptions.get(deck, say("menus.setup.inwo.own_deck_note"))
        stage, pick = self._app.stage, partial(self.choose_side, seat)
        stage.push(DeckChoiceScene(stage, self._deck_cards, notes, self.options.lineup[seat], pick))

    def illuminati_of(self, seat: int) -> str:
        deck = self.options.lineup[seat]
        return deck.illuminati if deck else ""

    def draw_side(self, ui: Widgets, rect: FRect, seat: int, tip: str = "") -> None:
        if self.options.decks != "own":
            ui.canvas.label(say("menus.setup.inwo.shared"), theme.NOTE, rect, "center")
            return
        deck = self.options.lineup[seat]
        name = deck.name if deck else say("menus.setup.inwo.any_deck")
        step, show_all = partial(self._step_deck, seat), partial(self._ask_for_deck, seat)
        ui.cycler(rect, f"deck.{seat}", name, step, tip, show_all=show_all)

    def describe(self, ui: Widgets, column: Column, seat: int) -> None:
        own, style = self.options.decks == "own", theme.BODY.sized(16)
        note = theme.NOTE.sized(16)
        if (deck := self.options.lineup[seat]) is None or not own:
            key = f"menus.setup.inwo.{self.options.decks}_decks"
            ui.heading(column, say(f"{key}.title"))
            general = [(say(f"{key}.text"), style), (self.strength_note(""), note)]
            scroll.paragraphs(ui, "about", column, general, centred=True)
            return
        ui.heading(column, say("hotseat.structure", who=deck.name, card=deck.illuminati))
        goal, abilities = self.about(deck.illuminati)
        blocks = (
            (f"{abilities} {goal}", theme.BODY.tinted(theme.LIGHT_GOLD)),
            (self._descriptions.get(deck, ""), theme.QUIP.sized(18)),
            (self.strength_note(deck.illuminati) if deck in self._descriptions else "", note),
        )
        scroll.paragraphs(ui, f"about.{deck.name}", column, blocks, centred=True)

    def _show_rules(self) -> None:
        table = (*_TABLE_RULES, *of_inwo_sets(self.sets, self.options))
        stage, columns = self._app.stage, {"table": table, "inwo2": (*INWO2, _DECK_EDITION)}
        stage.push(HouseRules(stage, columns, lambda: self.options, self.change))

    def _build_deck(self) -> None:
        self._app.stage.push(
            DeckBuilderScene(
                self._app.stage, self._app.thinker, self._every_card(), self._list_decks
            )
        )

    def draw_options(self, ui: Widgets, column: Column) -> None:
        draw_lengths(ui, column, self.mode, self.occupants, self._preset, self._use_preset)
        for names in _OTHER_PRESETS:
            ui.row(column.top(32, 6), [self._preset_button(name) for name in names])
        column.top(0, 4)
        label = say(f"menus.setup.inwo.{'rules' if self._preset else 'own_rules'}")
        ui.row(
            column.top(32, 10),
            [
                Button("rules", label, self._show_rules, chosen=not self._preset),
                Button("decks", say("menus.setup.inwo.build"), self._build_deck),
            ],
        )

    def _preset_button(self, name: str) -> Button:
        label, tip = (say(f"menus.setup.inwo.preset.{name}.{part}") for part in ("label", "line"))
        use = partial(self._use_preset, name)
        return Button(f"preset.{name}", label, use, tip, chosen=name == self._preset)
