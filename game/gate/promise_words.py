"""A promise in words, as a term of a deal."""

from typing import Literal

from game.content.text import has, say
from game.rules.core.decisions import Choice

Unit = Literal["money", "power"]


def promise_text(kind: str, amount: int | str, unit: Unit) -> str:
    if not amount and has(vague := f"promises.vague.{kind}"):
        return say(vague)
    return say(f"promises.terms.{kind}", amount=say(f"promises.unit.{unit}", amount=amount))


def pledge_label(choice: Choice, unit: Unit) -> str:
    if not choice.using:
        return say(f"promises.strike_out.{choice.option}")
    most = say("gate.up_to", most=choice.amount) if choice.amount else ""
    return say(f"promises.offer.{choice.option}", promise=promise_text(choice.using, most, unit))
