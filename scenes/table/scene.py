"""The table scene: puts its parts on screen, and passes input to them."""

from functools import partial

from pygame import Surface

from game.content.text import say
from game.gate.open_game import OpenGame
from game.gate.settled import Settled
from game.rules.core.decisions import Choice
from game.rules.core.events import Event
from game.storage.settings import SPEEDS
from game.ui import access, tokens
from game.ui.canvas import Canvas, Column
from game.ui.intents import Intent
from game.ui.scene import Scene
from game.ui.widgets import Button, Widgets
from scenes.help import show_help
from scenes.leaving import may_leave
from scenes.log import LogScene
from scenes.navigator import Navigator
from scenes.pause import PauseScene
from scenes.results import ResultsScene
from scenes.table import bars, settled
from scenes.table.board_painter import BoardPainter, draw_heading
from scenes.table.close_up import CloseUp
from scenes.table.duel.painter import draw_duel
from scenes.table.feed import draw_feed
from scenes.table.gestures import Gestures
from scenes.table.hint import Hint
from scenes.table.hotseat import waiting
from scenes.table.hotseat.break_in import BreakIn
from scenes.table.hotseat.introductions import IntroductionScene
from scenes.table.loop import TableLoop
from scenes.table.narration import narrate
from scenes.table.other_spaces import OtherSpaces
from scenes.table.recap import draw_recap
from scenes.table.skipping import SkipInput
from scenes.table.warm_up import warm_up

# Whoever reaches for a control wants a say, so nothing is settled under their hand.
_TAKING_PART = ("pick", "navigate", "cycle", "key")
_HELPING_BUTTONS = 3


class TableScene(Scene):
    loop_type = TableLoop
    elastic = True

    def __init__(self, app: Navigator, game: OpenGame) -> None:
        super().__init__()
        self._app, self.game = app, game
        self._backdrop: tuple[object, Surface] | None = None
        self._lay_table()
        if game.phones.seats:
            game.phones.big_screen = self

    @property
    def is_playing(self) -> bool:
        return self.animator.busy or self.game.hot_seat.has_news

    @property
    def is_paused(self) -> bool:
        """Any dialog stops the table, which matters unless the screen itself is being asked."""
        stage = self._app.stage
        in_the_menu = any(isinstance(scene, PauseScene) for scene in stage.scenes)
        covered = stage.scene is not self and self.loop.prompt is None
        return not self.game.is_over and (in_the_menu or covered or not stage.desktop.visible)

    @property
    def is_introducing(self) -> bool:
        return isinstance(self._app.stage.scene, IntroductionScene)

    def _follow_phones(self) -> bool:
        """True if they had moved."""
        had_moved = self.loop.phones.has_moved
        if self.loop.phones.has_gone_back:
            self.catch_up_with_game()
        else:
            self.loop.follow_phones()
        return had_moved

    def open(self, *, resumed: bool = True, introducing: bool = False) -> None:
        self._app.stage.show(self)
        if introducing and self.game.hot_seat.occupants:
            self.loop.introduce = self._introduce
        self.loop.begin(resumed=resumed)

    def _introduce(self) -> None:
        hot_seat = self.game.hot_seat
        self._app.stage.push(IntroductionScene(self._app, hot_seat.view(), hot_seat.occupants))

    def prepare(self, canvas: Canvas) -> None:
        warm_up(canvas)

    def _lay_table(self) -> None:
        self.loop = self._new_loop()
        self.board, self.animator = self.loop.board, self.loop.animator
        self.close_up = CloseUp(self.board, self.spots)
        self._gestures = Gestures(self.loop, self.spots, self.close_up)
        self._skip_input = SkipInput(self.loop, self.spots)
        self._break_in = BreakIn(self._app.stage, self.loop, self.spots)
        self._other_spaces = OtherSpaces(self.loop, self._place_otherwise)
        self.hint = Hint(self.loop, self.spots)

    def _new_loop(self) -> TableLoop:
        return self.loop_type(self._app, self.game, self.spots, self.show_results, self._hear)

    def _hear(self, _event: Event, /) -> float:
        """For how long the table should at least wait after an event."""
        return 0

    def catch_up_with_game(self) -> None:
        """The tableau follows events one way only, so a jump in time lays the table anew."""
        former = self.loop
        self._lay_table()
        self.loop.take_over_from(former)
        self.loop.begin(resumed=True)

    def show_results(self) -> None:
        self._app.stage.push(ResultsScene(self._app, self.game, self.loop.mode))
        self._app.show_notices()

    def _undo(self) -> None:
        self.game.undo()
        self.catch_up_with_game()

    def _redo(self) -> None:
        self.game.redo()
        self.catch_up_with_game()

    def _change(self) -> None:
        self.game.unsettle()
        self.catch_up_with_game()

    def _place_otherwise(self, answer: Settled, choice: Choice) -> None:
        self.game.resettle(answer, choice)
        self.catch_up_with_game()

    def _time_buttons(self) -> list[Button]:
        game, key = self.game, "table.button"
        allowed = self.game.can_undo(practising=self._app.settings.practice)
        if allowed:
            tip = "undo" if game.undo_is_fair else "undo_practice"
        elif game.undo_is_fair:
            tip = "undo_anothers"
        else:
            tip = "undo_sealed" if game.has_past else "undo_nothing"
        redo = self._redo if game.can_redo else None
        return [
            Button("undo", "", self._undo if allowed else None, say(f"{key}.{tip}"), icon="undo"),
            Button("redo", "", redo, say(f"{key}.redo"), icon="redo"),
        ]

    @property
    def moving(self) -> bool:
        staging = not self.loop.caught_up or self.animator.moving or self.board.moving
        busy = self._skip_input.wary or self.hint.thinking or self.close_up.waiting
        busy = busy or self.loop.saves.under_way or self.loop.prompter.has_work
        busy = busy or self.loop.phones.has_moved or self.loop.phones.counting_down
        busy = busy or bool(self.loop.mode.bubbles.shown)
        return staging or busy or self.loop.counting_down or self.game.hot_seat.is_being_read

    def update(self, seconds: float) -> None:
        self.loop.phones.count_down(seconds)
        self._follow_phones()
        self._skip_input.update(seconds)
        self.close_up.update(seconds)
        self.hint.update()
        self.loop.mode.bubbles.update(seconds)
        self.loop.prompter.work(seconds)
        self.loop.count_down(seconds)
        if self._instant:
            self.animator.skip()
        self.loop.update(seconds * SPEEDS[self._app.settings.speed])
        if self._instant:  # a bot may have moved just now
            self.animator.skip()

    def finish_work(self) -> bool:
        had_work = self._follow_phones() or self.loop.prompter.has_work
        self.loop.prompter.work()
        return had_work

    @property
    def _instant(self) -> bool:
        return access.current().instant

    def allows_quit(self) -> bool:
        return may_leave(self._app.stage, self.game, self._app.stage.quit)

    def let_go(self) -> None:
        self._gestures.let_go()

    def back(self) -> None:
        if self.hint.shown:
            self.hint.dismiss()
        elif self.loop.hot_seat.settling.coming:
            self.loop.hold()
        elif not (self.loop.prompt and self.loop.prompt.back()):
            self._app.show_menu(self.game)

    def handle(self, intent: Intent) -> None:
        if intent.kind in ("undo", "redo"):
            self.activate(self.spots.find(intent.kind))
        elif not any(
            part.handle(intent) for part in (self._break_in, self._skip_input, self._gestures)
        ):
            if intent.kind in _TAKING_PART and self.loop.hot_seat.settling.coming:
                self.loop.hot_seat.wait_for_the_answer()
            super().handle(intent)

    def _show_log(self) -> None:
        self._app.stage.push(LogScene(self._app.stage, self.animator.log))

    def draw(self, ui: Widgets) -> None:
        canvas, board, mode = ui.canvas, self.board, self.loop.mode
        marks = self.hint.light(self._other_spaces.among_the_marks())
        self._skip_input.watch()
        board.arrange(canvas, marks)
        layout = board.layout
        ui.spots.tip_area, ui.spots.tag_area = layout.tip_area, layout.middle
        self._draw_backdrop(canvas)
        draw_heading(canvas, mode.structure_title, layout.structure_heading)
        mode.draw_furniture(ui, marks)
        if self.loop.prompt:
            settled.draw_second_thoughts(ui, self.loop, self._change)
        bars.draw_buttons(ui, layout, self._bar_buttons())
        if layout.recap:
            draw_recap(ui, layout.recap, self.animator, self._show_log)
        self._draw_bottom_bar(ui)
        self._draw_panel(ui, Column(layout.panel.inflate(-24, -20)))
        self.animator.show_attack(self.loop.prompt.sheet if self.loop.prompt else None, marks)
        duel = self.animator.duel
        BoardPainter(
            ui, board, duel.backstage(marks), mode.ornament, mode.inspect, duel.covered
        ).draw()
        mode.draw_overlay(ui)
        draw_duel(ui, mode, marks)
        self.hint.draw(ui)
        mode.draw_talk(ui)
        for effect in self.animator.effects:
            effect.show(canvas)
        self.close_up.draw(ui, marks, wanted=self._skip_input.pointer_moved)
        if board.carried_chip:
            canvas.blit(tokens.action_token(canvas.px(38), 1), board.carried_chip[1])

    def draw_on_top(self, ui: Widgets) -> None:
        self.loop.mode.draw_on_top(ui)

    def _draw_backdrop(self, canvas: Canvas) -> None:
        layout = self.board.layout
        occasion = (canvas.size, layout.status.height, access.current())
        if self._backdrop is None or self._backdrop[0] != occasion:
            self._backdrop = (occasion, bars.backdrop(canvas, layout, self.loop.mode.draw_backdrop))
        canvas.paste(self._backdrop[1])

    def _bar_buttons(self) -> list[Button]:
        pause = partial(self._app.show_menu, self.game)
        return [
            Button(
                "help",
                "?",
                partial(show_help, self._app.stage, self.game.mode),
                say("table.button.help"),
                "?",
            ),
            Button("log", "", self._show_log, say("table.button.log"), "l", icon="log"),
            Button("menu", "", pause, say("table.button.menu"), icon="menu"),
        ]

    def _draw_bottom_bar(self, ui: Widgets) -> None:
        # Skip keeps clear of Undo, Redo and Hint, which would appear under a pointer left on it.
        spare = 0 if self.loop.caught_up else _HELPING_BUTTONS
        bars.draw_message(ui, self.board.layout, self._message(), self._bottom_buttons(), spare)

    def _message(self) -> str:
        if self.loop.prompt:
            return self.loop.prompt.instruction
        if wait := self.loop.phones.wait:
            return waiting.message(self.loop, wait)
        return self.animator.log[-1].text if self.animator.log else ""

    def _bottom_buttons(self) -> list[Button]:
        loop, camera = self.loop, self.board.camera
        if not loop.caught_up:
            pace = "watch" if loop.hurried else "fast_forward"
            name = "skip" if loop.has_people else pace
            # A tip would lie over the hand, just where the pointer rests.
            tip = "" if loop.has_people else say(f"table.button.{name}_tip")
            return [Button("skip", say(f"table.button.{name}"), loop.skip, tip)]
        frame = Button("frame", "", camera.resume, say("table.button.frame"), "f", icon="frame")
        helps = [*self._time_buttons(), self.hint.button()] if loop.prompt else []
        if self.game.save_error:
            words = say("archive.unsaved.badge"), say("archive.unsaved.badge_tip")
            helps.insert(0, Button("unsaved", words[0], loop.saves.retry, words[1]))
        return [*([] if camera.automatic else [frame]), *helps]

    def _draw_panel(self, ui: Widgets, column: Column) -> None:
        loop = self.loop
        self._break_in.draw(ui, column)
        if self.hint.shown:
            self.hint.draw_panel(ui, column)
        elif loop.prompt:
            settled.draw(ui, column, loop, self._change)
            loop.prompt.draw(ui, column)
        elif loop.phones.wait:
            waiting.draw(ui, column, loop, loop.phones.wait)
        elif loop.caught_up:
            label = say("table.button.results")
            ui.button(column.bottom(40), Button("results", label, self.show_results, primary=True))
            draw_feed(ui, column, self.animator.log)
        else:
            narrate(ui, column, loop.mode)
