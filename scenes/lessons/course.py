"""Opens a lesson, and leads on from its end."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.content import lessons
from game.content.text import say
from game.ui.widgets import Button
from scenes.lessons import offer
from scenes.lessons.coached import CoachedScene
from scenes.lessons.placard import Placard
from scenes.lessons.progress import finish, next_after, return_to_shelf

if TYPE_CHECKING:
    from scenes.app import App


def begin_lesson(app: App, name: str) -> None:
    leave = partial(return_to_shelf, app, "lessons")
    CoachedScene(app, lessons.load(name), lambda _: _graduate(app, name), leave).open()
    offer.withdraw(app)


def _graduate(app: App, name: str) -> None:
    honours = finish(app, "lesson", name)
    leave = partial(return_to_shelf, app, "lessons")
    if following := next_after(app, "lesson", name, lessons.NAMES):
        onward = Button("next", say("lessons.next_lesson"), partial(begin_lesson, app, following))
    else:
        onward = Button(
            "next", say("lessons.puzzles.title"), partial(return_to_shelf, app, "puzzles")
        )
    answers = [
        Button("shelf", say("lessons.lessons.all"), leave),
        onward,
        Button("play", say("lessons.real_game"), partial(app.show_setup, name), primary=True),
    ]
    heading = (say("lessons.lesson_won"), "icons/trophy")
    paragraphs = [say(f"lessons.lesson.{name}.ending"), *honours]
    app.stage.push(Placard(app.stage, heading, paragraphs, answers, leave))
    app.show_notices()
