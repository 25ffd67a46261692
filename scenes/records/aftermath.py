"""What a game's menus and results offer besides the game: its code, its replay, its review."""

from functools import partial

from game.content.text import say
from game.gate.open_game import OpenGame
from game.ui import clipboard
from game.ui.widgets import Button
from scenes.navigator import Navigator
from scenes.review import ReviewScene
from scenes.table.wording import Wording


def code_button(app: Navigator, game: OpenGame) -> Button:
    code = game.deal_code

    def copy() -> None:
        outcome = "copied" if clipboard.write(code) else "not_copied"
        app.notify(say(f"records.code.{outcome}", code=code), say("records.code.title"))

    tip = say("records.code.tip" if code else "records.code.none")
    return Button("code", say("records.code.show"), copy if code else None, tip)


def buttons(app: Navigator, game: OpenGame, words: Wording) -> list[Button]:
    """For a finished game."""

    def review() -> None:
        app.stage.push(ReviewScene(app, game, words))

    watch = partial(app.watch, partial(app.lobby.watch_again, game))
    found = [Button("replay", say("archive.replay.title"), watch), code_button(app, game)]
    if game.can_be_reviewed:
        found.insert(
            0, Button("review", say("hints.review.button"), review, say("hints.review.tip"), "r")
        )
    return found


def honours(game: OpenGame) -> list[str]:
    """A line for the mark of practice, and for each achievement that the game earned."""
    earned = game.achievements
    lines = [say("records.new", name=say(f"records.achievement.{name}.name")) for name in earned]
    return [say("records.was_practice"), *lines] if game.is_practice else lines
