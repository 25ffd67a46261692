"""What the campaign's screens do alike."""

from collections.abc import Callable
from functools import partial

from game.campaign.run import Run
from game.content.text import say
from game.errors import BadInputError
from game.ui import clipboard
from game.ui.widgets import Button
from scenes.navigator import Navigator
from scenes.notice import describe_error


def decide(app: Navigator, change: Callable[[], object], then: Callable[[], object]) -> None:
    """A decision that cannot be saved has not been made, and the player is told so."""
    try:
        change()
    except (OSError, BadInputError) as error:
        app.notify(say("campaign.not_saved", problem=describe_error(error)))
    else:
        then()


def cause(error: BadInputError) -> str:
    """Why a run's cards cannot be dealt. Its player has typed no option."""
    return error.problems[0].removeprefix("--option: ")


def code_button(app: Navigator, run: Run) -> Button:
    copy = partial(_copy, app, run.code) if run.code else None
    return Button("code", say("campaign.code.title"), copy, say("campaign.code.tip"))


def _copy(app: Navigator, code: str) -> None:
    outcome = "copied" if clipboard.write(code) else "not_copied"
    app.notify(say(f"campaign.code.{outcome}", code=code), say("campaign.code.title"))
