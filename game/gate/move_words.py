"""A plan in words, for an offer, a hint or a review."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Protocol

from game.bots.bot import Plan
from game.content.text import has, say
from game.gate.promise_words import promise_text
from game.rules.classic import costs
from game.rules.core.decisions import Choice
from game.rules.core.verbs import DecisionKind, Verb

_MOST_STEPS = 6
# These only round a move off.
_UNSPOKEN: tuple[Verb, ...] = ("roll", "declare", "done", "pass", "price")
# The option of these is a seat.
_WITH_A_RIVAL: tuple[Verb, ...] = ("rival", "deal", "show")


class Names(Protocol):
    def name(self, key: str, /) -> str: ...

    def who(self, seat: int, /) -> str: ...


def describe(plan: Plan, words: Names, kind: DecisionKind = "", *, compass: bool = True) -> str:
    """Such as "Attack to control with the CIA, against Texas, spend 3 MB from the CIA".

    `kind` is that of the decision which the plan begins by answering. Without the `compass`, a
    space is named by its master alone.
    """

    def phrase(key: str, choice: Choice) -> str:
        if choice.verb == "place" and not compass:
            key = f"hints.without_compass.{key.rpartition('.')[2]}"
        return _phrase(key, choice, words)

    spoken = [plan[0], *(choice for choice in plan[1:] if choice.verb not in _UNSPOKEN)]
    text = phrase(_key(plan[0], kind), plan[0])
    for before, choice in pairwise(spoken[:_MOST_STEPS]):
        if choice.verb == "place" and choice.card == before.card:
            sequel = "to" if before.verb == "move" else "and_put"
            text += " " + phrase(f"hints.sequel.{sequel}", choice)
        else:
            text += ", " + phrase(_key(choice, ""), choice)
    if len(spoken) > _MOST_STEPS:
        text += "…"
    return _capitalized(text)


def on_offer(choice: Choice, words: Names, kind: DecisionKind) -> str:
    """As `describe`, but its amount is the highest that may be chosen."""
    most = say("gate.up_to", most=choice.amount) if choice.amount > 1 else ""
    return _capitalized(_phrase(_key(choice, kind), choice, words, most))


def _capitalized(text: str) -> str:
    return text[0].upper() + text[1:]


def _key(choice: Choice, kind: DecisionKind) -> str:
    """The most particular words that there are for a choice."""
    if has(key := f"hints.when.{kind}.{choice.verb}"):
        return key
    keys = (f"hints.move.{stem}{form}" for stem in _stems(choice) for form in _forms(choice))
    return next(filter(has, keys), "hints.move.other")


def _stems(choice: Choice) -> Iterator[str]:
    word = choice.option.partition(" ")[0]
    if word.startswith(("+", "-")):
        word = "shift"
    if word or choice.using:
        yield f"{choice.verb}_{word or choice.using}"
    yield choice.verb


def _forms(choice: Choice) -> Iterator[str]:
    if _handed_in(choice):
        yield "_with"
    if rival_of(choice) is not None:
        yield "_of"
    if choice.target:
        yield "_on"
    if choice.amount:
        yield "_some"
    if choice.card:
        yield "_it"
    yield ""


def _handed_in(choice: Choice) -> str:
    pays = choice.verb in ("transfer", "move") and choice.using not in (costs.ACTION, costs.FREE)
    return choice.using if pays else ""


def rival_of(choice: Choice) -> int | None:
    """The seat in an option such as "2", or "top 2"."""
    if choice.verb == "pick":  # its option is a card's name, which may end in a number
        return None
    seat = choice.option if choice.verb in _WITH_A_RIVAL else choice.option.partition(" ")[2]
    return int(seat) if seat.isdigit() else None


def _phrase(key: str, choice: Choice, words: Names, amount: str = "") -> str:
    option, rival = f"hints.option.{choice.option}", rival_of(choice)
    return say(
        key,
        card=words.name(choice.card),
        target=words.name(choice.target),
        using=words.name(_handed_in(choice)),
        option=say(option) if has(option) else choice.option,
        detail=choice.option.partition(" ")[2],
        promise=promise_text(choice.using, 0, "money") if choice.option == "promise" else "",
        who="" if rival is None else words.who(rival),
        amount=amount or choice.amount,
    )
