"""Promises, an offer as a sentence, and a warning on whatever would break a seat's word."""

from typing import Any

from game.content.text import say
from game.diplomacy.ledger import Ledger
from game.diplomacy.promises import Promise
from game.diplomacy.threats import Threat
from game.gate.dealing import bargains, terms
from game.gate.dealing.temptations import Conscience
from game.gate.dealing.words import DealWords
from game.gate.sight import Ask
from game.phones.picture.reading import Reading
from game.phones.picture.shapes import AskPicture, PromisePicture


def promise_pictures(ledger: Ledger, words: DealWords) -> list[PromisePicture]:
    owed: list[Promise | Threat] = [*ledger.promises, *(t for t in ledger.threats if not t.fate)]
    return [
        PromisePicture(maker=p.maker, to=p.to, brief=words.brief(p, ledger), text=words.promise(p))
        for p in reversed(owed)
    ]


def add_dealing(
    shown: AskPicture, ask: Ask, reading: Reading[Any], ledger: Ledger, words: DealWords
) -> None:
    if ask.kind == "reply" or any(each.choices[0].verb == "accept" for each in ask.offers):
        _put_the_offer(shown, reading, ledger, words)
    if not ledger.made_by(reading.seat):
        return
    conscience = Conscience(reading.seat, reading.view, ledger)
    for picture, offer in zip(shown["offers"], ask.offers, strict=True):
        move = offer.move
        if breaches := conscience.of_move(move) if move else conscience.of_choice(offer.choices[0]):
            picture["warning"] = words.warning(breaches[0])


def _put_the_offer(
    shown: AskPicture, reading: Reading[Any], ledger: Ledger, words: DealWords
) -> None:
    offer = terms.offered_to(reading.view, reading.seat)
    shown["text"] = say("talk.said", who=reading.words.who(offer.by), words=words.offer(offer))
    odds = bargains.either_way(reading.view, ledger.contest, offer)
    shown["offered"] = {"by": offer.by, "odds": words.odds(odds) if odds else []}
