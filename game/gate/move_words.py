"""A plan in words, for an offer, a hint or a review."""

from itertools import pairwise
from typing import Protocol

from game.bots.bot import Plan
from game.content.text import has, say
from game.rules.core.decisions import Choice

_MOST_STEPS = 6
# These only round a move off.
_UNSPOKEN = ("roll", "declare", "done", "pass", "price")


class Names(Protocol):
    def name(self, key: str, /) -> str: ...

    def who(self, seat: int, /) -> str: ...


def describe(plan: Plan, words: Names) -> str:
    """Such as "Attack to control with the CIA, against Texas, spend 3 MB from the CIA"."""
    spoken = [plan[0], *(choice for choice in plan[1:] if choice.verb not in _UNSPOKEN)]
    text = _phrase(spoken[0], words)
    for before, choice in pairwise(spoken[:_MOST_STEPS]):
        if choice.verb == "place" and choice.card == before.card:
            text += " " + _phrase(choice, words, "to" if before.verb == "move" else "and_put")
        else:
            text += ", " + _phrase(choice, words)
    return text[0].upper() + text[1:] + "…" * (len(spoken) > _MOST_STEPS)


def _phrase(choice: Choice, words: Names, sequel: str = "") -> str:
    """A verb may have a form for a choice with a target or an amount, which goes first."""
    forms = ("_on" * bool(choice.target), "_some" * bool(choice.amount), "_it" * bool(choice.card))
    keys = (f"hints.move.{choice.verb}{form}" for form in (*filter(None, forms), ""))
    option = f"hints.option.{choice.option}"
    return say(
        f"hints.sequel.{sequel}" if sequel else next(filter(has, keys), "hints.move.other"),
        card=words.name(choice.card),
        target=words.name(choice.target),
        option=say(option) if has(option) else choice.option,
        who=words.who(int(choice.option)) if choice.verb == "rival" else "",
        amount=choice.amount,
    )
