"""The keys, to change, and the controller's layout."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.content.text import say
from game.ui import controller_picture, theme
from game.ui.bindings import AT_THE_TABLE, FIXED, GENERAL, Bindings, refusal
from game.ui.canvas import Column, box_at, split
from game.ui.chords import CTRL
from game.ui.intents import Intent
from game.ui.legend import chord_name, modifier_name
from game.ui.spots import Spot
from game.ui.widgets import Button, Widgets, tabs
from scenes.dialog import Dialog
from scenes.services import Services

_GROUPS = {"general": GENERAL, "table": AT_THE_TABLE}
_FIXED_KEYS = {command: chord for chord, command in FIXED.items()}
_ROW_HEIGHT = 30


def _name(command: str) -> str:
    return say(f"controls.command.{command}") if command else ""


class ControlsScene(Dialog):
    def __init__(self, app: Services) -> None:
        super().__init__(app.stage)
        self._app = app
        self._tab = "controller" if app.stage.legend.device == "controller" else "keys"
        # The command that the next key will be given to.
        self._waiting = ""
        self.note = say("controls.note.idle")

    @property
    def _bindings(self) -> Bindings:
        return self.stage.legend.bindings

    def _open(self, tab: str) -> None:
        self._tab = tab

    def _wait_for(self, command: str) -> None:
        self._waiting = command
        self.note = say("controls.note.waiting", command=_name(command), ctrl=modifier_name(CTRL))

    def _use(self, bindings: Bindings, note: str) -> None:
        self._waiting, self.note = "", note
        if bindings.changes != self._app.settings.keys:
            self._app.use_settings(replace(self._app.settings, keys=bindings.changes))

    def handle(self, intent: Intent) -> None:
        if not self._waiting or intent.kind == "point":
            super().handle(intent)
        elif intent.chord in ("delete", "backspace"):
            self._bind("")
        elif intent.chord not in ("", "escape"):
            self._bind(intent.chord)
        else:
            self._use(self._bindings, say("controls.note.idle"))
            if intent.kind == "pick":
                super().handle(intent)

    def _bind(self, chord: str) -> None:
        command, before = self._waiting, self._bindings
        words = {"command": _name(command), "key": chord_name(chord)}
        if chord and (why := refusal(chord)):
            self.note = say(f"controls.note.{why}", **words)
            return
        other, old = before.command(chord), before.chords[command]
        if other in ("", command):
            outcome = "bound" if chord else "cleared"
        else:
            outcome = "swapped" if old else "taken"
        note = say(f"controls.note.{outcome}", other=_name(other), old=chord_name(old), **words)
        self._use(before.rebound(command, chord), note)

    def draw(self, ui: Widgets) -> None:
        column = self.frame(ui, say("controls.title"), (1100, 690))
        labels = {tab: say(f"controls.tab.{tab}") for tab in ("keys", "controller")}
        row = box_at(column.top(34, 8).center, (440, 34))
        ui.row(row, tabs(labels, self._tab, self._open, "tab.{}"))
        foot = column.bottom(40)
        buttons = [Button("close", say("menus.close"), self.back, primary=True)]
        if self._tab == "keys":
            self._draw_keys(ui, column)
            buttons.insert(0, self._reset_button())
        else:
            self._draw_controller(ui, column)
        ui.row(box_at(foot.center, (300 * len(buttons), foot.height)), buttons)

    def _reset_button(self) -> Button:
        if not self._bindings.changes:
            return Button("reset", say("controls.reset"), None, say("controls.already_usual"))
        reset = partial(self._use, Bindings(), say("controls.note.reset"))
        return Button("reset", say("controls.reset"), reset)

    def _draw_keys(self, ui: Widgets, column: Column) -> None:
        style = theme.BODY.sized(16).tinted(theme.LIGHT_GOLD)
        ui.canvas.block(self.note, style, column.bottom(40), centred=True)
        for area, group in zip(split(column.free, 1, 1, gap=48), _GROUPS, strict=True):
            self._draw_group(ui, Column(area), group, _GROUPS[group])

    def _draw_group(self, ui: Widgets, column: Column, group: str, commands: Iterable[str]) -> None:
        ui.canvas.text(say(f"controls.group.{group}"), theme.SECTION, column.top(18, 4).midleft)
        for command in commands:
            label, fixed, own = split(column.top(_ROW_HEIGHT, 4), 1.5, 1, 1.1)
            ui.canvas.label(_name(command), theme.BODY.sized(17), label)
            if chord := _FIXED_KEYS.get(command):
                always = say("controls.always", key=chord_name(chord))
                ui.canvas.label(always, theme.NOTE, fixed, "midright")
            self._draw_key(ui, own, command)

    def _draw_key(self, ui: Widgets, rect: FRect, command: str) -> None:
        waiting = command == self._waiting
        spot = Spot(f"bind.{command}", rect, partial(self._wait_for, command))
        name = chord_name(self._bindings.chords[command])
        if waiting:
            ui.button(rect, Button(spot.key, say("controls.waiting"), spot.action, chosen=True))
        else:
            ui.field(rect, spot, name, say("controls.no_key"))

    def _draw_controller(self, ui: Widgets, column: Column) -> None:
        count = len(self.stage.ports.open)
        note = say("controls.connected", amount=count) if count else say("controls.connected.none")
        style = theme.BODY.sized(16).tinted(theme.LIGHT_GOLD)
        ui.canvas.block(note, style, column.bottom(40), centred=True)
        controller_picture.draw(ui.canvas, column.free)
