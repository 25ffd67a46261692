"""Promises, an offer as a sentence, and a warning on whatever would break a seat's word."""

from typing import Any

from game.content.text import say
from game.diplomacy.ledger import Ledger
from game.diplomacy.promises import Promise
from game.diplomacy.threats import Threat
from game.gate.dealing import bargains, terms
from game.gate.dealing.temptations import Conscience
from game.gate.dealing.words import DealWords
from game.gate.sight import Ask, Sight
from game.phones.picture.reading import Reading
from game.phones.picture.shapes import AskPicture, PromisePicture
from game.rules.inwo.state import State as InwoState


def promise_pictures(ledger: Ledger, words: DealWords) -> list[PromisePicture]:
    owed: list[Promise | Threat] = [*ledger.promises, *(t for t in ledger.threats if not t.fate)]
    return [
        PromisePicture(maker=p.maker, to=p.to, brief=words.brief(p, ledger), text=words.promise(p))
        for p in reversed(owed)
    ]


def add_dealing(
    shown: AskPicture, ask: Ask, sight: Sight[Any], reading: Reading[Any], words: DealWords
) -> None:
    ledger, verbs = sight.ledger, {each["verb"] for each in shown["offers"]}
    if ask.kind == "reply" or "accept" in verbs:
        _put_the_offer(shown, sight, reading, words)
    has_odds = shown["offered"]["odds"] if "offered" in shown else "bargain" in verbs
    if sight.planned is not None and has_odds:
        shown["note"] = say("talk.bargain.with_your_bid", needed=sight.planned)
    if "propose" in verbs and ledger.contest and ledger.contest.side_of(reading.seat):
        _mark_the_bids(shown, ask)
    if isinstance(reading.view, InwoState) and "pledge" in verbs:
        _start_from_the_promises(shown, ask, reading)
    if not ledger.made_by(reading.seat):
        return
    conscience = Conscience(reading.seat, reading.view, ledger)
    for picture, offer in zip(shown["offers"], ask.offers, strict=True):
        move = offer.move
        if breaches := conscience.of_move(move) if move else conscience.of_choice(offer.choices[0]):
            picture["warning"] = words.warning(breaches[0])


def _mark_the_bids(shown: AskPicture, ask: Ask) -> None:
    for picture, offer in zip(shown["offers"], ask.offers, strict=True):
        if any(each.verb == "pay" for each in offer.choices):
            picture["bid"] = True


def _start_from_the_promises(shown: AskPicture, ask: Ask, reading: Reading[Any]) -> None:
    """In INWO a promise that is made already is changed by making it again."""
    deal = terms.offered_to(reading.view, reading.seat)
    for picture, offer in zip(shown["offers"], ask.offers, strict=True):
        if picture["verb"] == "pledge" and offer.most:
            made = (deal.takes if picture["side"] == "give" else deal.gives).pledge
            if made.kind == offer.choices[0].using:
                picture["amount"] = made.amount


def _put_the_offer(
    shown: AskPicture, sight: Sight[Any], reading: Reading[Any], words: DealWords
) -> None:
    offer = terms.offered_to(reading.view, reading.seat)
    shown["text"] = say("talk.said", who=reading.words.who(offer.by), words=words.offer(offer))
    odds = bargains.as_received(reading.view, sight.ledger.contest, offer, sight.planned)
    shown["offered"] = {"by": offer.by, "odds": words.odds(odds) if odds else []}
    breaches = Conscience(reading.seat, reading.view, sight.ledger).of_accepting()
    warnings = [words.boon(offer, sight.stakes), *map(words.warning, breaches[:1])]
    if warning := " ".join(filter(None, warnings)):
        shown["offered"]["warning"] = warning
