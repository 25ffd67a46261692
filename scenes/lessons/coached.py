"""The whole table, live, with a coach who sets aims and reacts to what is done."""

from collections.abc import Callable

from game.content import text
from game.content.lessons import Lesson, Step
from game.content.text import say
from game.gate.coach import Coach
from game.ui import theme
from game.ui.spots import Action
from game.ui.widgets import Button, Widgets
from scenes.lessons import coach_strip
from scenes.lessons.coach_strip import Speech
from scenes.lessons.message import LessonEnding
from scenes.navigator import Navigator
from scenes.table.loop import TableLoop
from scenes.table.scene import TableScene

NEXT = "coach.next"
AGAIN = "coach.again"


class _Unhurried(TableLoop):
    """No clock passes for a learner, who may be reading."""

    @property
    def counting_down(self) -> bool:
        return self.hot_seat.settling.coming is not None and super().counting_down


class CoachedScene(TableScene):
    """Whoever opens it says what follows its last step, and where Leave goes."""

    loop_type = _Unhurried
    _next_phrase = "lessons.next"

    def __init__(
        self, app: Navigator, lesson: Lesson, on_end: Callable[[Coach], object], on_leave: Action
    ) -> None:
        self.coach, self._on_end, self._on_leave = Coach(lesson, app.thinker), on_end, on_leave
        self._ended = False
        super().__init__(app, self.coach.game)
        # The game runs ahead of the picture, so the coach speaks only once that has caught up.
        self._step: Step | None = self.coach.step
        self._spoken_at: object = None
        self.speech = self._speech(lesson.steps[0])

    def _lay_table(self) -> None:
        super()._lay_table()
        self.board.footer = coach_strip.height()

    @property
    def _has_news(self) -> bool:
        return self.loop.caught_up and self._spoken_at != (self.loop, self.loop.answers)

    @property
    def moving(self) -> bool:
        return self._has_news or super().moving

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._has_news:
            self._speak()

    def _speak(self) -> None:
        self._spoken_at, self._step = (self.loop, self.loop.answers), self.coach.step
        if self._step is None:
            self._end()
        elif self.game.is_over:
            self.show_results()
        else:
            self.coach.note_the_position()
            self.speech = self._speech(self._step)

    def _end(self) -> None:
        if not self._ended:
            self._ended = True
            self._on_end(self.coach)

    def _speech(self, step: Step) -> Speech:
        lesson = self.coach.lesson
        advice = " ".join(filter(None, (self._remark(), say(lesson.phrase(step, "how")))))
        aim = say(lesson.phrase(step, "aim"))
        return Speech(aim, advice, self.coach.steps_done + 1, len(lesson.steps))

    def _remark(self) -> str:
        remark = self.coach.remark()
        if remark is None or not text.has(remark.phrase):
            return ""
        return say(remark.phrase, **self.animator.words.values(remark.event))

    def _read_on(self) -> None:
        self.coach.read_on()
        self.spots.focus_default()
        self._speak()

    def _try_again(self) -> None:
        self.coach.try_again()
        self.game = self.coach.game
        self._app.stage.show(self)
        self.catch_up_with_game()

    def show_results(self) -> None:
        """A game that is won ends the lesson. One that is lost can be tried again."""
        stage = self._app.stage
        if self.coach.step is None or stage.scene is not self:
            return
        answers = [self._leave_button(), self._again_button()._replace(primary=True)]
        heading = (say("lessons.failed.title"), "icons/hourglass")
        stage.push(LessonEnding(stage, heading, [say("lessons.lost")], answers))

    def _leave_button(self) -> Button:
        return Button("leave", say("lessons.leave"), self._on_leave)

    def _again_button(self) -> Button:
        action = self._try_again if self.coach.can_try_again else None
        tip = say("lessons.again_tip" if action else "lessons.nothing_tried")
        return Button(AGAIN, say("lessons.try_again"), action, tip)

    def draw(self, ui: Widgets) -> None:
        self.board.footer = coach_strip.height()
        super().draw(ui)
        step, onward = self._step, self._again_button()
        if step and not step.until:
            onward = Button(NEXT, say(self._next_phrase), self._read_on, primary=True)
            ui.spots.foremost = ui.spots.foremost or NEXT
        if step and self.loop.caught_up and not (self.loop.prompt and self.loop.prompt.parent):
            for key in (step.click, *step.look):
                if spot := ui.spots.find(key):
                    ring = spot.rect.inflate(10, 8)
                    ui.canvas.plate(ring, (theme.INK + "00",), (theme.LIGHT_GOLD,), 9, 2.5)
        coach_strip.draw(ui, self.speech, [self._leave_button(), onward])
