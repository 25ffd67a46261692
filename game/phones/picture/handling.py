"""What the page needs beside an offer's place, to put it under the thumb or out of the way."""

from typing import Any

from game.content.text import say
from game.gate.classic.odds import by_amount
from game.gate.sight import Ask, Offer
from game.phones.picture.reading import Reading
from game.phones.picture.shapes import OfferPicture
from game.presentation.wording import share
from game.rules.core.decisions import Choice
from game.rules.core.verbs import DecisionKind, Verb

# On offer at almost any moment, whatever the question is.
_ALWAYS_THERE: tuple[Verb, ...] = ("handle", "deal", "propose", "buy", "drop", "expose")
# But these are the questions that are about them.
_ABOUT_THEM: tuple[DecisionKind, ...] = ("handle", "buy")
_LEADS: tuple[Verb, ...] = ("attack", "lead")


def add_handling(shown: OfferPicture, offer: Offer, ask: Ask, reading: Reading[Any]) -> None:
    choice = offer.choices[0]
    if offer.move:
        if leads := _other_leads(choice, ask):
            shown["other_leads"] = leads
        return
    if choice.verb in _ALWAYS_THERE and ask.kind not in _ABOUT_THEM:
        shown["minor"] = True
    if offer.most:
        shown["pattern"] = offer.label.replace(say("gate.up_to", most=offer.most), "{amount}")
    if offer.most and offer.odds is not None:
        shown["percents"] = [share(odds) for odds in by_amount(reading.view, choice)]
    if choice.verb in ("give", "ask", "toggle"):
        is_mine = choice.verb == "toggle" and reading.look(choice.card).seat == reading.seat
        shown["side"] = "give" if is_mine or choice.verb == "give" else "get"


def _other_leads(opening: Choice, ask: Ask) -> list[int]:
    """The single choices that differ from a whole move's first in their card alone."""
    if opening.verb not in _LEADS:
        return []
    singles = ((each.id, each.choices[0]) for each in ask.offers if not each.move)
    return [
        number
        for number, choice in singles
        if choice != opening and choice._replace(card=opening.card) == opening
    ]
