"""What every game's set-up has: the choice of game, an Illuminati, options and a seed."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar, NamedTuple

from pygame import FRect

from game.content import card_sets, expansions, packs
from game.content.modes import Setup
from game.content.packs import Pack
from game.content.text import has, say
from game.errors import BadInputError
from game.presentation.portraits.by_game import portrait
from game.presentation.portraits.portrait import Portrait
from game.resources import MODE_NAMES
from game.rules.core.chance import MAX_SEED
from game.session.installed_packs import InstalledPack
from game.storage import folder
from game.storage.occupant import Occupant
from game.ui import access, scroll, theme
from game.ui.canvas import Column, box_at, split
from game.ui.intents import Intent
from game.ui.scene import Scene
from game.ui.spots import Spot
from game.ui.widgets import Button, Widgets, tabs
from scenes.entry import EntryScene, Form
from scenes.navigator import Navigator
from scenes.setup.house_rules import Columns, HouseRules
from scenes.setup.illuminati import draw_choice
from scenes.setup.packs import PacksScene
from scenes.setup.sets import draw_sets


class _Sets(NamedTuple):
    whole: Pack
    wanted: tuple[str, ...]
    rank: int
    dealt: Pack


class SetupScene(Scene):
    mode: ClassVar[str]
    # One of the player's, which takes the place of the pack that the options name.
    _own_pack: InstalledPack | None = None
    _added_sets: tuple[str, ...] = ()
    # Those that the chosen decks bring, whatever the player has added.
    _needed_sets: tuple[str, ...] = ()
    _sets: _Sets | None = None

    def __init__(self, app: Navigator, options: Any) -> None:
        super().__init__()
        self._app, self.options = app, options
        self.occupants: list[Occupant] = []
        self._seed = ""
        self._added_sets = self._remembered_sets()
        self._replaces_save = self.mode in folder.autosaved_modes()

    @property
    @abstractmethod
    def pack(self) -> Pack: ...

    @abstractmethod
    def brief(self) -> str: ...

    @abstractmethod
    def illuminati(self) -> list[str]: ...

    @abstractmethod
    def about(self, key: str) -> tuple[str, str]:
        """An Illuminati's goal and its abilities, in words."""

    @abstractmethod
    def draw_options(self, ui: Widgets, column: Column) -> None: ...

    def back(self) -> None:
        self._app.show_title()

    def handle(self, intent: Intent) -> None:
        typed = self._seed + intent.key
        if intent.key == "erase":
            self._seed = self._seed[:-1]
        elif intent.key.isascii() and intent.key.isdigit():
            self._seed = str(int(typed)) if int(typed) <= MAX_SEED else self._seed
        else:
            super().handle(intent)

    @property
    def has_typed_seed(self) -> bool:
        return bool(self._seed)

    def _ask_for_seed(self) -> None:
        stage, form = self._app.stage, Form(len(str(MAX_SEED)), digits=True, may_be_empty=True)
        stage.push(EntryScene(stage, "controls.entry.seed", self._seed, self._set_seed, form))

    def _set_seed(self, digits: str) -> None:
        if digits and int(digits) > MAX_SEED:
            raise BadInputError(say("controls.seed_too_large", most=MAX_SEED))
        self._seed = str(int(digits)) if digits else ""

    def change(self, **changes: Any) -> None:
        self.options = replace(self.options, **changes)

    def cards_of(self, game: type[packs.P], shipped: str) -> packs.P:
        own = self._own_pack and self._own_pack.pack
        whole = own if isinstance(own, game) else packs.of_game(game, shipped, sets=self.sets)
        return self._in_sets(whole)

    def _in_sets(self, whole: packs.P) -> packs.P:
        """Asked for in every frame, so it is kept until the pack, its sets or the rank change."""
        sets, rank, known = self.sets, self.options.rank, self._sets
        if known is None or known.whole is not whole or (known.wanted, known.rank) != (sets, rank):
            known = self._sets = _Sets(whole, sets, rank, self.as_dealt(whole, sets))
        assert isinstance(known.dealt, type(whole))
        return known.dealt

    def as_dealt(self, whole: packs.P, sets: tuple[str, ...]) -> Pack:
        return card_sets.only(whole, sets)

    @property
    def sets(self) -> tuple[str, ...]:
        return tuple(sorted({*self._added_sets, *self._needed_sets}))

    def _remembered_sets(self) -> tuple[str, ...]:
        """Only the shipped ones, as a player's pack is chosen anew each time."""
        names = [] if self._own_pack else self._app.settings.sets.get(self.mode, [])
        return tuple(name for name in names if name in expansions.shipped())

    def _toggle_set(self, name: str) -> None:
        self._added_sets = tuple(sorted({*self._added_sets} ^ {name}))
        if not self._own_pack:
            settings = self._app.settings
            sets = settings.sets | {self.mode: [*self._added_sets]}
            self._app.use_settings(replace(settings, sets=sets))
        self.fit_to_pack()

    def _show_packs(self) -> None:
        stage = self._app.stage
        stage.push(PacksScene(stage, type(self.pack), self._own_pack, self.use_pack))

    def use_pack(self, chosen: InstalledPack | None) -> None:
        self._own_pack = chosen
        self._added_sets = self._remembered_sets()
        self.fit_to_pack()

    def fit_to_pack(self) -> None:
        """Give up any choice of cards that the pack does not have."""
        if self.options.illuminati not in self.illuminati():
            self.change(illuminati="")

    def checked_setup(self) -> Setup | None:
        """None if it cannot be dealt, and then the player has been told why."""
        own = {"pack": self._own_pack.option} if self._own_pack else {}
        setup = Setup(self.mode, self.pack, replace(self.options, sets=self.sets, **own))
        if problems := setup.problems():
            self._app.notify("\n".join(problems), say("packs.unfit"))
            return None
        return setup

    def _begin(self) -> None:
        if setup := self.checked_setup():
            self._app.deal(setup, int(self._seed) if self._seed else None, self.occupants)

    def other_beginnings(self) -> list[Button]:
        return []

    def draw(self, ui: Widgets) -> None:
        canvas = ui.canvas
        ui.felt()
        page = Column(box_at(canvas.rect.center, (1230, 684)))
        labels = {mode: say(f"menus.mode.{mode}") for mode in MODE_NAMES}
        modes = tabs(labels, self.mode, self._app.show_setup, "mode.{}")
        ui.row(box_at(page.top(42, 4).center, (1100, 42)), modes)
        canvas.block(
            self.brief(), theme.BODY.sized(17), page.top(access.room(30, 2), 8), centred=True
        )
        left, right = split(page.free, 2.35, 1, gap=18)
        self.draw_players(ui, Column(left))
        canvas.panel(right)
        ui.spots.tip_area = left
        self._draw_panel(ui, Column(right.inflate(-32, -28)))

    def draw_players(self, ui: Widgets, column: Column) -> None:
        about = column.bottom(access.room(186, 0.7), 8)
        cards = {key: self.portrait(key) for key in self.illuminati()}
        chosen = self.options.illuminati
        shown = draw_choice(ui, self._app.stage, column, cards, chosen, self._choose)
        ui.canvas.panel(about)
        self.draw_about(ui, Column(about.inflate(-40, -24)), shown)

    def _choose(self, illuminati: str) -> None:
        self.change(illuminati=illuminati)

    def portrait(self, key: str) -> Portrait:
        return portrait(self.pack, key)

    def strength_note(self, _illuminati: str, /) -> str:
        """What bots' games say of an Illuminati, or with none, of all."""
        return ""

    def draw_about(self, ui: Widgets, column: Column, key: str) -> None:
        style = theme.BODY.sized(16.5)
        ui.heading(column, key or say("menus.setup.random"))
        if key:
            goal, abilities = self.about(key)
            abilities = abilities or say("menus.setup.no_ability")
            blocks = [(goal, style.tinted(theme.LIGHT_GOLD)), (abilities, style)]
        else:
            blocks = [(say(f"menus.setup.{self.mode}.random"), style)]
        blocks.append((self.strength_note(key), theme.NOTE.sized(16)))
        scroll.paragraphs(ui, f"about.{key}", column, blocks, centred=True)
        quip, style = self.pack.cards[key].quip if key else "", theme.QUIP.sized(19)
        if ui.canvas.height_of(quip, style, column.free.width) <= column.free.height + 6:
            ui.paragraph(column, quip, style, centred=True)

    def row(self, ui: Widgets, column: Column, name: str) -> FRect:
        label = column.top(access.room(18), 3)
        ui.canvas.label(say(f"menus.setup.option.{name}.label"), theme.BODY, label)
        return column.top(30, 10)

    def switch(
        self,
        ui: Widgets,
        column: Column,
        name: str,
        values: Mapping[str, object],
        own: tuple[object, Callable[[Any], object]] | None = None,
    ) -> None:
        """A button for each value. A setting outside the options brings its `own` state."""
        now, change = own or (
            getattr(self.options, name),
            lambda value: self.change(**{name: value}),
        )
        key = f"menus.setup.option.{name}"
        buttons = [
            Button(
                f"{name}.{word}",
                word if word.isdigit() else say(f"{key}.{word}"),
                partial(change, value),
                tip=say(f"{key}.{word}_tip" if has(f"{key}.{word}_tip") else f"{key}.tip"),
                chosen=now == value,
            )
            for word, value in values.items()
        ]
        ui.row(self.row(ui, column, name), buttons)

    def usual_options(self) -> object:
        return type(self.options)()

    def draw_house_rules(self, ui: Widgets, column: Column, columns: Columns) -> None:
        """A button that opens them, and is lit while any of them is not as usual."""
        stage, usual = self._app.stage, self.usual_options()
        names = (setting.name for settings in columns.values() for setting in settings)
        changed = any(getattr(self.options, name) != getattr(usual, name) for name in names)

        def show() -> None:
            stage.push(
                HouseRules(stage, columns, lambda: self.options, self.change, "menus.rules.house")
            )

        button = Button("rules", say("menus.rules.open"), show, chosen=changed)
        ui.button(column.top(30, 10), button)

    def _draw_panel(self, ui: Widgets, column: Column) -> None:
        ui.heading(column, say("menus.setup.options"))
        ui.row(
            column.bottom(44),
            [
                Button("back", say("menus.back"), self.back),
                Button("begin", say("menus.setup.begin"), self._begin, "", "b", primary=True),
            ],
        )
        for button in self.other_beginnings():
            ui.button(column.bottom(38), button)
        if self._replaces_save:
            warning = theme.NOTE.tinted(theme.RED)
            ui.canvas.label(say("menus.setup.replaces"), warning, column.bottom(22, 2), "center")
        scroll.draw(ui, "options", column, self._draw_choices)

    def draw_game_options(self, ui: Widgets, column: Column) -> None:
        self.draw_options(ui, column)
        if self._sets:
            draw_sets(ui, column, self._sets.whole, self.sets, self._needed_sets, self._toggle_set)

    def _draw_choices(self, ui: Widgets, column: Column) -> None:
        self.draw_game_options(ui, column)
        cards, seed = map(Column, split(column.top(access.room(18) + 33), 1, 1))
        ui.canvas.label(say("packs.label"), theme.BODY, cards.top(access.room(18), 3))
        name = self.pack.name if self._own_pack else say("packs.standard")
        button = Button("pack", name, self._show_packs, say("packs.tip"))
        ui.button(cards.top(30), button._replace(chosen=bool(self._own_pack)))
        rect = self.row(ui, seed, "seed")
        spot = Spot("seed", rect, self._ask_for_seed, say("menus.setup.option.seed.tip"))
        ui.field(rect, spot, self._seed, say("menus.setup.option.seed.empty"))
