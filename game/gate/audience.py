"""Which events a room must be free to look at."""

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
