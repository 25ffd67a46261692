"""Plays a reported game again, up to and into the step that failed."""

from pathlib import Path
from typing import Any

from game.session.company import Company
from game.session.session import Session
from game.storage import reports


def reproduce(path: Path) -> Session[Any]:
    """Raises the reported error, if it lies in the rules or in a bot and has not been fixed."""
    save, attempt = reports.read(path)
    session = Session.of_save(save)
    if attempt:
        session.choose(*attempt)
    else:
        Company(session, lambda: None).bot_choice()
    return session
