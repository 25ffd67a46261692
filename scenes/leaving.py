"""Nobody leaves a game that could not be saved without being told."""

from typing import Any

from game.content.text import say
from game.session.session import Session
from game.ui.spots import Action
from game.ui.stage import Stage
from game.ui.widgets import Button
from scenes.notice import trouble
from scenes.question import QuestionScene


def may_leave(stage: Stage, session: Session[Any], anyway: Action) -> bool:
    """Tries the save once more. If that fails too, the player is asked, and this says no."""
    session.save()
    if session.save_error is None:
        return True
    answers = [
        Button(
            "retry", say("archive.unsaved.retry"), guarded(stage, session, anyway), primary=True
        ),
        Button("anyway", say("archive.unsaved.anyway"), anyway),
    ]
    message = say("archive.unsaved.message", problem=trouble(session.save_error))
    stage.push(QuestionScene(stage, say("archive.unsaved.title"), message, answers))
    return False


def guarded(stage: Stage, session: Session[Any], leave: Action) -> Action:
    def attempt() -> None:
        if may_leave(stage, session, leave):
            leave()

    return attempt
