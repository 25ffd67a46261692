"""Nobody leaves a game that could not be saved without being told."""

from game.content.text import say
from game.gate.open_game import OpenGame
from game.ui.spots import Action
from game.ui.stage import Stage
from game.ui.widgets import Button
from scenes.notice import describe_error
from scenes.question import QuestionScene


def may_leave(stage: Stage, game: OpenGame, anyway: Action) -> bool:
    """Tries the save once more. If that fails too, the player is asked, and this says no."""
    game.save()
    if game.save_error is None:
        return True
    answers = [
        Button("retry", say("archive.unsaved.retry"), guarded(stage, game, anyway), primary=True),
        Button("anyway", say("archive.unsaved.anyway"), anyway),
    ]
    message = say("archive.unsaved.message", problem=describe_error(game.save_error))
    stage.push(QuestionScene(stage, say("archive.unsaved.title"), message, answers))
    return False


def guarded(stage: Stage, game: OpenGame, leave: Action) -> Action:
    def attempt() -> None:
        if may_leave(stage, game, leave):
            leave()

    return attempt
