"""A puzzle at the table: its task, a nudge in place of the hint, and the verdict."""

from functools import partial

from game.content import puzzles
from game.content.text import say
from game.rules.core.decisions import Choice
from game.ui import theme
from game.ui.spots import Spot
from game.ui.widgets import Button, Widgets
from scenes.lessons.course import finish, next_after, return_to_catalogue
from scenes.lessons.message import LessonEnding, LessonMessage
from scenes.navigator import Navigator
from scenes.table.loop import TableLoop
from scenes.table.scene import TableScene

_END_TURN = Choice("end_turn")


def begin_puzzle(app: Navigator, name: str) -> None:
    scene = PuzzleScene(app, name, puzzles.load(name))
    scene.open()
    scene.show_task()


class _Unaided(TableLoop):
    """Finding every move is the puzzle."""

    settles = False


class PuzzleScene(TableScene):
    loop_type = _Unaided

    def __init__(self, app: Navigator, name: str, puzzle: puzzles.Puzzle) -> None:
        self.name, self.puzzle = name, puzzle
        super().__init__(app, app.lobby.set_out(puzzle.scenario))
        self.animator.words.known_roll = 2 * puzzle.every_die

    def _say(self, phrase: str) -> str:
        return say(f"{self.puzzle.words}.{phrase}")

    def _restart(self) -> None:
        PuzzleScene(self._app, self.name, self.puzzle).open()

    def _restart_with_nudge(self) -> None:
        self._restart()
        self._show_nudge()

    def _post(self, heading: tuple[str, str], paragraphs: list[str], *answers: Button) -> None:
        stage, leave = self._app.stage, partial(return_to_catalogue, self._app, "puzzles")
        all_puzzles = Button("shelf", say("lessons.puzzles.all"), leave)
        message = LessonMessage if answers[-1].key == "close" else LessonEnding
        stage.push(message(stage, heading, paragraphs, [all_puzzles, *answers]))

    def _dice(self, phrase: str) -> str:
        die = self.puzzle.every_die
        side = say(f"lessons.dice.side.{die}")
        return say(f"lessons.dice.{phrase}", die=die, roll=2 * die, side=side)

    def _tell(self, heading: tuple[str, str], *paragraphs: str) -> None:
        close = Button("close", say("lessons.to_table"), self._app.stage.pop, primary=True)
        self._post(heading, list(paragraphs), close)

    def show_task(self) -> None:
        heading = (self._say("title"), "icons/goal")
        self._tell(heading, self._say("task"), self._dice(self.game.mode))

    def _show_nudge(self) -> None:
        self._tell((say("lessons.nudge"), "icons/hint"), self._say("nudge"))

    def show_results(self) -> None:
        if puzzles.is_won(self.game.hot_seat.view()):
            self._praise()
            return
        self._post(
            (say("lessons.failed.title"), "icons/hourglass"),
            [self._cause_of_failure(), say("lessons.failed.task", task=self._say("task"))],
            Button("nudge", say("lessons.nudge"), self._restart_with_nudge, hotkey="h"),
            Button("restart", say("lessons.try_again"), self._restart, primary=True),
        )

    def _cause_of_failure(self) -> str:
        attacks = [
            each for each in self.game.hot_seat.history() if each["event"] == "attack_resolved"
        ]
        for attack in reversed(attacks):
            by_servants = bool(attack.get("by_servants"))
            if attack["success"] == by_servants:
                card = self.animator.words.name(attack["target"])
                cause = "devoured" if by_servants else "missed"
                return say(f"lessons.failed.{cause}", card=card, roll=2 * self.puzzle.every_die)
        return say("lessons.failed.short")

    def _praise(self) -> None:
        app = self._app
        honours = finish(app, "puzzle", self.name)
        if following := next_after(app, "puzzle", self.name, list(puzzles.paths())):
            onward = Button(
                "next", say("lessons.next_puzzle"), partial(begin_puzzle, app, following)
            )
        else:
            play = partial(app.show_setup, self.game.mode)
            onward = Button("play", say("lessons.real_game"), play)
        heading = (say("lessons.solved"), "icons/trophy")
        self._post(heading, [self._say("moral"), *honours], onward._replace(primary=True))
        app.show_notices()

    def activate(self, spot: Spot | None) -> None:
        """The table's warnings about ending a turn would give the solution away."""
        if self.loop.prompt and spot and spot.action and spot.key == _END_TURN.verb:
            self.loop.prompt.context.choose(_END_TURN)
        else:
            super().activate(spot)

    def _bottom_buttons(self) -> list[Button]:
        usual = [button for button in super()._bottom_buttons() if button.key != "hint"]
        if not self.loop.caught_up:
            return usual
        return [
            *usual,
            Button("task", "", self.show_task, say("lessons.task_tip"), icon="goal"),
            Button("nudge", "", self._show_nudge, say("lessons.nudge_tip"), "h", icon="hint"),
            Button("restart", say("lessons.restart"), self._restart),
        ]

    def draw(self, ui: Widgets) -> None:
        super().draw(ui)
        row, duel = self.board.layout.structure_heading, self.animator.duel
        # The duel has its own button in the upper corner.
        corner = (duel.arena.right - 8, duel.arena.bottom - 18)
        at = corner if duel.sheet else (row.right - 4, row.centery)
        ui.tag(at, self._dice("tag"), theme.LIGHT_GOLD, "midright")
