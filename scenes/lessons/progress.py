"""What lessons and puzzles share: the record of them, and the way back to their list."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.content.text import say

if TYPE_CHECKING:
    from scenes.app import App


def finish(app: App, kind: str, name: str) -> list[str]:
    """Put it on the record. Gives a line for each achievement that it earns."""
    earned = app.records.mark_done(f"{kind}:{name}")
    return [say("records.new", name=say(f"records.achievement.{each}.name")) for each in earned]


def to_do(app: App, kind: str, names: Sequence[str]) -> list[str]:
    return [name for name in names if not app.records.has_done(f"{kind}:{name}")]


def next_after(app: App, kind: str, name: str, names: Sequence[str]) -> str:
    """The next that is not done, going round to the first; empty if all are."""
    place = names.index(name)
    return next(iter(to_do(app, kind, [*names[place + 1 :], *names[:place]])), "")


def return_to_shelf(app: App, shelf: str) -> None:
    app.show_title()
    app.show_lessons(shelf)
