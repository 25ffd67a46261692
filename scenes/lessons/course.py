"""The way through the lessons and puzzles: which are done, and what follows each."""

from collections.abc import Sequence
from functools import partial

from game.content import lessons
from game.content.text import say
from game.gate.coach import Coach
from game.ui.widgets import Button
from scenes.lessons.coached import CoachedScene
from scenes.lessons.message import LessonMessage
from scenes.navigator import Navigator, Screen
from scenes.records.records import announce


def begin_lesson(app: Navigator, name: str) -> None:
    leave = partial(return_to_catalogue, app, "lessons")
    CoachedScene(app, lessons.load(name), partial(_graduate, app, name), leave).open()
    app.end_first_run()


def _graduate(app: Navigator, name: str, coach: Coach) -> None:
    honours = finish(app, "lesson", name)
    leave = partial(return_to_catalogue, app, "lessons")
    if following := next_after(app, "lesson", name, lessons.NAMES):
        onward = Button("next", say("lessons.next_lesson"), partial(begin_lesson, app, following))
    else:
        onward = Button(
            "next", say("lessons.puzzles.title"), partial(return_to_catalogue, app, "puzzles")
        )
    answers = [
        Button("shelf", say("lessons.lessons.all"), leave),
        Button("play", say("lessons.real_game"), partial(app.show_setup, coach.game.mode)),
        onward._replace(primary=True),
    ]
    heading = (say("lessons.lesson_won"), "icons/trophy")
    paragraphs = [say(f"lessons.lesson.{name}.ending"), *honours]
    app.stage.push(LessonMessage(app.stage, heading, paragraphs, answers, leave))
    app.show_notices()


def finish(app: Navigator, kind: str, name: str) -> list[str]:
    """Put it on the record. Gives a line for each achievement that it earns."""
    return announce(app.records.mark_done(f"{kind}:{name}"))


def to_do(app: Navigator, kind: str, names: Sequence[str]) -> list[str]:
    return [name for name in names if not app.records.has_done(f"{kind}:{name}")]


def next_after(app: Navigator, kind: str, name: str, names: Sequence[str]) -> str:
    """The next that is not done, going round to the first; empty if all are."""
    place = names.index(name)
    return next(iter(to_do(app, kind, [*names[place + 1 :], *names[:place]])), "")


def return_to_catalogue(app: Navigator, section: Screen) -> None:
    app.show_title()
    app.open(section)
