"""Plays a reported game again, up to and into the step that failed."""

from pathlib import Path
from typing import Any

from game.gate.gate import Gate
from game.session import stored_games
from game.session.session import Session
from game.storage import reports


def reproduce(path: Path) -> Session[Any]:
    """Raises the reported error, if it lies in the rules or in a bot and has not been fixed."""
    save, attempt = reports.read(path)
    session = stored_games.as_session(save)
    for choice in attempt:
        if session.decision and session.decision.allows(choice):
            session.choose(choice)
    if not attempt:
        Gate(session).bot_move()
    return session
