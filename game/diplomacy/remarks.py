"""What a bot says of its choice. Remarks are not events, and are not saved."""

from typing import Literal, NamedTuple

Reason = Literal[
    # Why it attacks or hinders `about`: that seat is a danger, has wronged it, or is open to it.
    # A danger need not have the best score, nor a wrong have been the first blow.
    "leader",
    "grudge",
    "opportunity",
    # `about` is near a win.
    "alarm",
    # With an offer to `about`: the price, what it will do if refused, or a call to join in.
    "price",
    "threat",
    "rally",
    # In answer to an offer from `about`.
    "agreed",
    "thanks",
    # With an amount, that is the sum at which it would agree.
    "too_dear",
    # No sum would do.
    "no_price",
    # One more Plot might do, which it cannot see to ask for.
    "sweeten",
    "distrust",
    "nagged",
    # In answer to a threat: it pays, it dares them, or it has seen their last one come to nothing.
    "yields",
    "defies",
    "bluff",
    # Of its promise to `about`.
    "keeps_word",
    "betrays",
    # `about` has broken a promise to it.
    "betrayed",
    # An attack by `about` has cost it a Group.
    "robbed",
]


class Remark(NamedTuple):
    """Everybody hears it, so neither its reason nor its details may rest on a secret."""

    speaker: int
    reason: Reason
    # The seat that it is said to, or of.
    about: int | None = None
    card: str = ""
    amount: int = 0


class Spoken(NamedTuple):
    # The number of the event that it comes just before.
    before: int
    remark: Remark
