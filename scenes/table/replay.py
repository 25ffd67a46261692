"""A stored game at the table: played, stepped through or scrubbed, and taken up at any point."""

from functools import partial
from itertools import groupby

from pygame import FRect

from game.content.text import say
from game.gate.lobby import OpenReplay
from game.ui import theme
from game.ui.canvas import Column, box_at, split
from game.ui.intents import Intent
from game.ui.spots import Action, Spot
from game.ui.widgets import Button, Widgets
from scenes.navigator import Navigator
from scenes.table.feed import draw_feed
from scenes.table.loop import TableLoop
from scenes.table.narration import narrate
from scenes.table.scene import TableScene

_NARROWEST_LABELLED = 22


class _Watching(TableLoop):
    """Shows events, and asks nobody anything."""

    def _pass_routine(self) -> None:
        pass

    def _catch_up(self) -> None:
        if not (self.caught_up or self.animator.busy):
            self.mode.catch_up(self.hot_seat.view())
            self.caught_up = True


class ReplayScene(TableScene):
    loop_type = _Watching

    def __init__(self, app: Navigator, replay: OpenReplay, on_leave: Action) -> None:
        self.replay, self._on_leave = replay, on_leave
        self.index, self.playing = 0, False
        self._track, self._scrubbing, self._sought = FRect(), False, 0
        replay.go_to(0)
        super().__init__(app, replay.game)

    @property
    def _last(self) -> int:
        return len(self.replay.turns) - 1

    @property
    def moving(self) -> bool:
        return self.playing or self._scrubbing or super().moving

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._scrubbing and self._sought != self.index:  # once a frame, however fast the drag
            self.seek(self._sought)
        elif self.playing and self.loop.caught_up:
            self._step()

    @property
    def _instant(self) -> bool:
        """Left to play by itself, an instant replay would be over before it was seen."""
        return super()._instant and not self.playing

    def let_go(self) -> None:
        self._scrubbing = False
        super().let_go()

    def back(self) -> None:
        self._on_leave()

    def seek(self, index: int) -> None:
        self.index, self.playing = min(max(index, 0), self._last), False
        self.replay.go_to(self.index)
        self.catch_up_with_game()

    def _step(self) -> None:
        self.animator.skip()
        self.index += 1
        self.replay.go_to(self.index)
        self.loop.caught_up = False
        self.loop.show_news()
        if self.index >= self._last:
            self.playing = False

    def _toggle(self) -> None:
        if self.index == self._last:
            self.seek(0)
        self.playing = not self.playing

    def _play_on(self) -> None:
        play_on = partial(self._app.lobby.play_on, self.replay, self.index)
        self._app.replace_game(self.game.mode, play_on)

    def handle(self, intent: Intent) -> None:
        at, track = intent.at, self._track
        if intent.kind == "grab" and at and track.collidepoint(at):
            self._scrubbing, self._sought = True, self.index
        elif self._scrubbing and at:
            self._sought = round(min(max((at[0] - track.left) / track.width, 0), 1) * self._last)
            self._scrubbing = intent.kind != "drop"
            if not self._scrubbing:
                self.seek(self._sought)
        elif not self._gestures.handle(intent):
            super(TableScene, self).handle(intent)

    def _draw_bottom_bar(self, ui: Widgets) -> None:
        """The game from left to right, with a piece for each turn."""
        layout, turns = self.board.layout, self.replay.turns
        bar, left = layout.bottom_bar, layout.gauge.right + 16
        track = self._track = FRect(left, bar.centery - 14, bar.right - left - 16, 28)
        pace = track.width / len(turns)
        for turn, members in groupby(range(len(turns)), turns.__getitem__):
            first, *rest = members
            rect = FRect(track.left + first * pace, track.top, (len(rest) + 1) * pace, track.height)
            tip = say("archive.replay.turn", turn=turn)
            hot = ui.spots.add(Spot(f"seek.{first}", rect, partial(self.seek, first), tip))
            fill = theme.BUTTON_HOT if hot else theme.BUTTON
            ui.canvas.plate(rect.inflate(-1, 0), fill, (theme.RULE,), 3)
            if rect.width >= _NARROWEST_LABELLED:
                ui.canvas.label(str(turn), theme.LABEL, rect, "center")
        for y in (track.top - 2, track.bottom + 2):  # so that it hides no number
            knob = box_at((track.left + (self.index + 0.5) * pace, y), (8, 12))
            ui.canvas.plate(knob, theme.GILT, radius=3)

    def _draw_panel(self, ui: Widgets, column: Column) -> None:
        able = self.replay.can_play_on(self.index)
        why_not = "over" if self.index == self._last else "changed"
        why = "tip" if able else why_not
        play_on = Button(
            "play_on",
            say("archive.replay.play_on"),
            self._play_on if able else None,
            say(f"archive.replay.{why}"),
        )
        ui.row(column.bottom(32), [Button("leave", say("menus.back"), self.back), play_on])
        for rect, button in zip(split(column.bottom(40), 1, 2, 1), self._transport(), strict=True):
            ui.button(rect, button)
        if self.loop.caught_up:
            ui.heading(column, say("archive.replay.title"))
            draw_feed(ui, column, self.animator.log)
        else:
            narrate(ui, column, self.loop.mode)

    def _transport(self) -> list[Button]:
        def step_on() -> None:
            self.playing = False
            self._step()

        earlier = partial(self.seek, self.index - 1) if self.index else None
        later = step_on if self.index < self._last else None
        name = "pause" if self.playing else "play"
        return [
            Button("earlier", "", earlier, say("archive.replay.earlier"), ",", icon="left"),
            Button("play", "", self._toggle, say(f"archive.replay.{name}"), "", True, icon=name),
            Button("later", "", later, say("archive.replay.later"), ".", icon="right"),
        ]
