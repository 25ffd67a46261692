"""What a game's menus and results offer besides the game: its code, its replay, its review."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from game.content.text import say
from game.errors import BadInputError
from game.session import deal_codes
from game.session.session import Session
from game.ui import clipboard
from game.ui.widgets import Button
from scenes.review import ReviewScene
from scenes.table.wording import Wording

if TYPE_CHECKING:
    from scenes.app import App


def deal_code(session: Session[Any]) -> str:
    """Empty for a written position, or a deal from the player's own files."""
    with suppress(BadInputError):
        return deal_codes.encode(session.setup(), session.seed) if session.autosave else ""
    return ""


def code_button(app: App, session: Session[Any]) -> Button:
    code = deal_code(session)

    def copy() -> None:
        outcome = "copied" if clipboard.write(code) else "not_copied"
        app.notify(say(f"records.code.{outcome}", code=code), say("records.code.title"))

    tip = say("records.code.tip" if code else "records.code.none")
    return Button("code", say("records.code.show"), copy if code else None, tip)


def buttons(app: App, session: Session[Any], words: Wording) -> list[Button]:
    """For a finished game."""

    def review() -> None:
        app.stage.push(ReviewScene(app, session, words))

    watch = partial(app.show_replay, session.as_save())
    found = [Button("replay", say("archive.replay.title"), watch), code_button(app, session)]
    if session.opening is not None and not session.occupants:
        found.insert(
            0, Button("review", say("hints.review.button"), review, say("hints.review.tip"), "r")
        )
    return found


def honours(app: App, session: Session[Any]) -> list[str]:
    """A line for the mark of practice, and for each achievement that the game earned."""
    earned = app.earned_in(session)
    lines = [say("records.new", name=say(f"records.achievement.{name}.name")) for name in earned]
    return [say("records.was_practice")] * session.practice + lines
