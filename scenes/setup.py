"""Choosing an Illuminati, a seed and the options."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import FRect

from game.content import options as game_options
from game.content import packs
from game.content.card_text import ability_text, goal_text
from game.content.text import say
from game.rules.classic.cards import Card, Pack
from game.rules.classic.servants.ending import BASIC_GOAL, PILE_LIMIT, TURNS
from game.rules.core.chance import MAX_SEED
from game.storage import folder
from game.ui import faces, theme, tokens
from game.ui.canvas import Column, box_at, split
from game.ui.intents import Intent
from game.ui.scene import Scene
from game.ui.spots import Spot
from game.ui.widgets import Button, Widgets
from scenes import card_faces
from scenes.gallery import grid
from scenes.zoom import ZoomScene

if TYPE_CHECKING:
    from scenes.app import App


class SetupScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self._preset = game_options.DEFAULT_PRESET
        self._options = game_options.presets()[self._preset]
        self._seed = ""
        self._typing = False
        self._replaces_save = folder.autosave_path("servants").exists()

    @property
    def _pack(self) -> Pack:
        return packs.load(self._options.pack)

    def back(self) -> None:
        self._app.show_title()

    def handle(self, intent: Intent) -> None:
        typed = self._seed + intent.key
        if intent.key == "erase":
            self._seed = self._seed[:-1]
        elif intent.key.isascii() and intent.key.isdigit():
            self._seed = str(int(typed)) if int(typed) <= MAX_SEED else self._seed
            self._typing = True
        else:
            self._typing &= intent.kind == "point"
            super().handle(intent)

    def _set(self, **changes: Any) -> None:
        self._options = replace(self._options, **changes)

    def _use_preset(self, name: str) -> None:
        preset, self._preset = game_options.presets()[name], name
        self._set(pack=preset.pack, illuminati_counts=preset.illuminati_counts)

    def _begin(self) -> None:
        self._app.deal(self._pack, self._options, int(self._seed) if self._seed else None)

    def draw(self, ui: Widgets) -> None:
        canvas = ui.canvas
        canvas.surface.blit(tokens.felt(canvas.surface.size, (0.3, 0.42)))
        page = Column(box_at(canvas.rect.center, (1230, 684)))
        canvas.text(
            say("menus.setup.title"), theme.BANNER.sized(34), page.top(44, 0).center, "center"
        )
        brief = say("menus.setup.brief", groups=BASIC_GOAL.amount, turns=TURNS, pile=PILE_LIMIT)
        canvas.text(brief, theme.BODY.sized(17), page.top(26, 14).center, "center")
        left, right = split(page.free, 2.35, 1, gap=18)
        self._draw_illuminati(ui, Column(left))
        canvas.panel(right)
        ui.spots.tip_area = left
        self._draw_options(ui, Column(right.inflate(-32, -28)))

    def _draw_illuminati(self, ui: Widgets, column: Column) -> None:
        canvas, pack = ui.canvas, self._pack
        canvas.text(
            say("menus.setup.choose"), theme.SECTION.sized(16), column.top(24).center, "center"
        )
        about = column.bottom(176, 8)
        choices = ["", *pack.illuminati("player")]
        shown = self._options.illuminati
        for key, rect in zip(choices, grid(column.free, len(choices), 200), strict=True):
            face = card_faces.face_of(pack, key) if key else None
            zoom = partial(self._zoom, key) if face else None
            spot = Spot(f"card:{key}", rect, partial(self._set, illuminati=key), inspect=zoom)
            hot, chosen = ui.spots.add(spot), key == self._options.illuminati
            shown = key if hot else shown
            rect = rect.move(0, -4 if hot else 0)
            if chosen:
                canvas.glow(rect, theme.GREEN, 14)
            image = faces.front(face, canvas.px(rect.w)) if face else faces.back(canvas.px(rect.w))
            canvas.blit(image, rect.center)
            if not face:
                ui.tag((rect.centerx, rect.bottom - 14), say("menus.setup.random"), theme.GOLD)
            if chosen:
                tick = tokens.badge(canvas.px(30), "icons/check", "#1F7A4D", theme.IVORY)
                canvas.blit(tick, (rect.right - 6, rect.top + 6))
        canvas.panel(about)
        self._draw_about(ui, Column(about.inflate(-40, -24)), pack.cards.get(shown))

    def _zoom(self, key: str) -> None:
        self._app.stage.push(ZoomScene(self._app.stage, self._pack, key))

    def _draw_about(self, ui: Widgets, column: Column, card: Card | None) -> None:
        style = theme.BODY.sized(17)
        ui.heading(column, card.name if card else say("menus.setup.random"))
        if card is None or card.goal is None:
            ui.paragraph(column, say("menus.setup.random_about"), style, centred=True)
            return
        if card.goal.kind != "chosen":
            goal = say("menus.setup.own_goal", goal=goal_text(card.goal))
        else:
            goal = say(
                "menus.setup.chosen_goal"
                if self._options.ufos_choose_goal
                else "menus.setup.no_goal"
            )
        ui.paragraph(column, goal, style.tinted(theme.LIGHT_GOLD), centred=True)
        abilities = [ability_text(card, each) for each in card.abilities if not each.needs_rival]
        ui.paragraph(
            column, " ".join(abilities) or say("menus.setup.no_ability"), style, centred=True
        )
        ui.paragraph(column, card.quip, theme.QUIP.sized(19), centred=True)

    def _draw_options(self, ui: Widgets, column: Column) -> None:
        ui.heading(column, say("menus.setup.options"))

        def row(name: str) -> FRect:
            label = column.top(18, 3)
            ui.canvas.text(say(f"menus.setup.option.{name}.label"), theme.BODY, label.midleft)
            return column.top(30, 13)

        def switch(name: str, values: dict[str, object]) -> None:
            ui.row(
                row(name),
                [
                    Button(
                        f"{name}.{word}",
                        say(f"menus.setup.option.{name}.{word}"),
                        partial(self._set, **{name: value}),
                        tip=say(f"menus.setup.option.{name}.tip"),
                        chosen=getattr(self._options, name) == value,
                    )
                    for word, value in values.items()
                ],
            )

        ui.row(
            row("preset"),
            [
                Button(
                    f"preset.{name}",
                    say(f"menus.setup.option.preset.{name}"),
                    partial(self._use_preset, name),
                    tip=say(f"menus.setup.option.preset.{name}_tip"),
                    chosen=name == self._preset,
                )
                for name in game_options.presets()
            ],
        )
        switch("illuminati_counts", {"off": False, "on": True})
        switch("targeting", {"die": "die", "best": "best"})
        switch("ufos_choose_goal", {"off": False, "on": True})
        ui.stepper(
            row("starting_groups").inflate(-170, 0),
            "starting_groups",
            self._options.starting_groups,
            game_options.STARTING_GROUPS[-1],
            lambda count: self._set(starting_groups=count),
            (say("menus.setup.option.starting_groups.limit"),) * 2,
        )
        self._draw_seed(ui, row("seed"))
        ui.row(
            column.bottom(44),
            [
                Button("back", say("menus.back"), self.back),
                Button("begin", say("menus.setup.begin"), self._begin, "", "b", primary=True),
            ],
        )
        if self._replaces_save:
            warning = theme.NOTE.tinted(theme.RED)
            ui.canvas.text(say("menus.setup.replaces"), warning, column.bottom(18).center, "center")

    def _draw_seed(self, ui: Widgets, rect: FRect) -> None:
        def start_typing() -> None:
            self._typing = True

        hot = ui.spots.add(Spot("seed", rect, start_typing, say("menus.setup.option.seed.tip")))
        ui.canvas.plate(rect, (theme.INK,), (theme.GOLD if hot or self._typing else theme.RULE,), 5)
        if self._seed or self._typing:
            text, style = self._seed + ("|" if self._typing else ""), theme.BODY.sized(17)
        else:
            text, style = say("menus.setup.option.seed.empty"), theme.NOTE
        ui.canvas.text(text, style, rect.center, "center")
