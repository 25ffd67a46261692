"""What the room may be told while phones are asked. No answer, wish or hand has a part in it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from game.gate.clocks import Countdown
from game.gate.gate import Gate
from game.gate.phone_round import Say
from game.rules.core.decisions import Decision
from game.rules.core.engine import S


class BigScreen(Protocol):
    """What the phones are told of the screen that the room is watching."""

    @property
    def is_playing(self) -> bool: ...

    @property
    def is_paused(self) -> bool: ...

    @property
    def is_introducing(self) -> bool: ...


@dataclass(frozen=True)
class PublicWait:
    # Those who are waited for without a clock, as anybody can tell.
    named: tuple[int, ...]
    # Without its choices. None unless everybody may have a say.
    window: Decision | None
    # The longest clock that a window gives anybody. It runs whoever has passed or is thinking.
    clock: Countdown | None
    # What it was worked out for.
    heard: int
    occasion: object


def public_wait(gate: Gate[S], says: Mapping[int, Say[S]], last: PublicWait | None) -> PublicWait:
    """`last` stands while a move is drafted, which would otherwise tell who is thinking."""
    window, waiting = gate.window, gate.waiting_for
    occasion = (window and (window.kind, window.moment, window.card), set(waiting))
    drafting = gate.policy.is_drafting(gate.table(waiting[0]))
    if last and last.heard == gate.heard and (drafting or last.occasion == occasion):
        return last
    if window is None or drafting:
        named = tuple(seat for seat in waiting if seat in says)
        return PublicWait(named, None, None, gate.heard, occasion)
    asked = {
        seat: None if say.first_of else say.clock
        for seat, say in says.items()
        if say.stops and seat in waiting
    }
    named = tuple(seat for seat, clock in asked.items() if clock is None or len(waiting) == 1)
    seconds = max((clock.whole for clock in asked.values() if clock), default=0)
    clock = Countdown(seconds) if seconds else None
    return PublicWait(named, window._replace(choices=()), clock, gate.heard, occasion)
