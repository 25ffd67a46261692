"""A session as a save, a save as a session, and what a list of saves says of each."""

from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from game.content.modes import MODES
from game.rules.core.engine import Game
from game.session.session import SEAT, Session
from game.storage import saves
from game.storage.saves import Save


def as_save(session: Session[Any], title: str = "") -> Save[Any]:
    opening = session.opening
    return Save(
        session.mode.name,
        session.seed,
        session.state,
        session.choices[:],
        session.events[:],
        session.occupants[:],
        opening and replace(opening, pack=replace(opening.pack, cards={})),
        session.practice,
        session.daily,
        title,
        session.identity,
        session.room if session.decision else None,
        session.hints,
    )


def as_session(save: Save[Any]) -> Session[Any]:
    mode = MODES[save.mode]
    game = Game(mode.rulebook, save.state.copy())
    events = save.events + game.advance()
    opening = save.opening and replace(save.opening, pack=save.state.pack)
    session = Session(mode, save.seed, game, save.choices[:], events, save.seats[:], opening)
    session.practice, session.daily, session.room = save.practice, save.daily, save.room
    session.identity, session.hints = save.identity or session.identity, save.hints
    return session


class SaveSummary(NamedTuple):
    mode: str
    title: str
    # That of its first person.
    illuminati: str
    turn: int
    practice: bool
    # None while it is in progress.
    won: bool | None
    seed: int


def listing(path: Path) -> SaveSummary:
    save = saves.read(path)
    state, people = save.state, [n for n, each in enumerate(save.seats) if not each.bot] or [SEAT]
    root = state.players[people[0]].illuminati
    won = not set(people).isdisjoint(state.outcome.winners) if state.outcome else None
    name = state.card(root).name if root else ""
    return SaveSummary(
        save.mode, save.title, name, state.turn.number, save.practice, won, save.seed
    )
