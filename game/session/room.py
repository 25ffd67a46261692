"""Who at one screen has been told to look away, and what is for everybody's eyes."""

from collections.abc import Iterable

from game.rules.core.events import Event

# What somebody does with their own cards and money, which can wait for the recap.
_HOUSEKEEPING = (
    "allowance_changed",
    "cards_seen",
    "concealed",
    "deck_searched",
    "draw_finished",
    "figures_changed",
    "linked",
    "main_phase",
    "money_moved",
    "realigned",
    "reshuffled",
    "spied",
    "token_moved",
)
_OWN_ZONES = ("hand", "waiting", "stash", "deck", "discards")


def is_for_everybody(event: Event) -> bool:
    """Whether secrets must be put away before it is shown."""
    if event["event"] == "card_moved":
        return event["to"] not in _OWN_ZONES
    return event["event"] not in _HOUSEKEEPING


class Room:
    def __init__(self) -> None:
        # Whoever may still be looking away, with the first line of the log that they missed.
        self.away: dict[int, int] = {}
        # The seat that is reading its secrets in a dialog.
        self.reader: int | None = None

    def hand_over(self, seat: int, people: Iterable[int], logged: int) -> None:
        self.away = {each: self.away.get(each, logged) for each in people if each != seat}

    @property
    def first_missed(self) -> int | None:
        return min(self.away.values(), default=None)
