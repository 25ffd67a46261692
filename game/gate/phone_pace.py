"""What a phone is told beside its sight: its clock, and what else it may do."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pace:
    """How a phone is being asked. It is for that phone alone."""

    # Whether its question calls for attention. False if it has none, or nothing to answer with.
    alert: bool = False
    # The whole time of the clock that will answer for it, and what is left; None without one.
    seconds: float | None = None
    left: float | None = None
    can_undo: bool = False
    can_break_in: bool = False
    breaking_in: bool = False
    pass_unless_i_can_answer: bool = False
    # Whether the big screen has yet to show all that has happened, and whether it stands still.
    playing: bool = False
    paused: bool = False
    # Whether it is introducing the Illuminati.
    introducing: bool = False
