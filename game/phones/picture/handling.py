"""What the page needs beside an offer's place, to put it under the thumb or out of the way."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from game.content.text import has, say
from game.gate.classic.odds import by_amount
from game.gate.dealing.terms import is_asked_for
from game.gate.offers import OPENINGS
from game.gate.sight import Ask, Offer, Revision
from game.phones.picture.reading import Reading
from game.phones.picture.shapes import OfferPicture
from game.presentation.wording import share
from game.rules.classic.costs import ACTION, FREE
from game.rules.core.decisions import Choice
from game.rules.core.verbs import DecisionKind, Verb

# On offer at almost any moment, whatever the question is.
_ALWAYS_THERE: tuple[Verb, ...] = ("handle", "deal", "propose", "buy", "drop", "expose")
# But these are the questions that are about them.
_ABOUT_THEM: tuple[DecisionKind, ...] = ("handle", "buy")
# But inside an attack these are one tap away.
_DEALS: tuple[Verb, ...] = ("deal", "propose")
_LEADS: tuple[Verb, ...] = ("attack", "lead")
# Most players want a Group for themselves, unless another kind of attack is this much likelier.
_TAKEOVER_FAVOUR = 0.25


def add_handling(offers: Sequence[OfferPicture], ask: Ask, reading: Reading[Any]) -> None:
    openings = [each for each in ask.offers if not each.move and each.choices[0].verb in _LEADS]
    other_leads = cache(partial(_other_leads, openings))
    singles = {each.choices[0]: each.id for each in ask.offers if not each.move}
    for shown, offer in zip(offers, ask.offers, strict=True):
        if not offer.move:
            _handle_choice(shown, offer, ask, reading)
            continue
        first = offer.choices[0]
        if leads := other_leads(first):
            shown["other_leads"] = leads
        if first.verb in OPENINGS and first in singles and (shown["using"] or offer.move.spend):
            shown["by_hand"] = singles[first]
        if reading.view.solo:
            shown["rolls"] = True

    def appeal(attack: OfferPicture) -> tuple[bool, float]:
        favour = _TAKEOVER_FAVOUR if attack["verb"] == "control" else 0
        return reading.seat_of(attack["target"]) != reading.seat, (attack["odds"] or 0) + favour

    attacks = [each for each in offers if each["whole"] and each["place"] == "target"]
    for rank, attack in enumerate(sorted(attacks, key=appeal, reverse=True)):
        attack["rank"] = rank


def _handle_choice(shown: OfferPicture, offer: Offer, ask: Ask, reading: Reading[Any]) -> None:
    choice = offer.choices[0]
    if offer.most:
        shown["pattern"] = offer.label.replace(say("gate.up_to", most=offer.most), "{amount}")
    if offer.revision:
        _handle_revision(shown, offer, offer.revision)
        return
    if offer.odds_by_price:
        shown["percents"], shown["amount"] = list(map(share, offer.odds_by_price)), 1
    if len(offer.choices) > 1:
        shown["verb"] = "bargain"
        shown["short"] = offer.label.replace(say("gate.up_to", most=offer.most), "…")
        return
    if choice.verb in _DEALS and shown["seat"] is not None and reading.view.attack:
        who = reading.words.who(shown["seat"])
        shown["place"], shown["short"] = "bar", say("talk.bargain.on_a_phone", who=who)
        return
    shown["short"] = _brief(choice, ask.kind) or shown["short"]
    if reading.forfeits_actions(choice):
        shown["short"], shown["warning"] = say("picture.forfeit.short"), say("picture.forfeit.note")
    buries_deep = choice.verb == "bury" and choice.option != "0"
    if buries_deep or (choice.verb in _ALWAYS_THERE and ask.kind not in _ABOUT_THEM):
        shown["minor"] = True
    if offer.most and offer.odds is not None:
        shown["percents"] = [share(odds) for odds in by_amount(reading.view, choice)]
    if choice.verb in ("give", "ask", "toggle"):
        is_mine = choice.verb == "toggle" and reading.look(choice.card).seat == reading.seat
        shown["side"] = "give" if is_mine or choice.verb == "give" else "get"
    if choice.verb == "pledge":
        shown["side"] = "give" if choice.option == "give" else "get"


def _handle_revision(shown: OfferPicture, offer: Offer, revision: Revision) -> None:
    shown["verb"] = revision
    if (term := offer.replaces) is None:
        shown["place"], shown["seat"], shown["short"] = "bar", None, say("brief.amend")
        return
    shown["side"] = "get" if is_asked_for(term) else "give"
    what = "promise" if term.using else term.option
    shown["short"] = offer.label if term.card else say(f"brief.{revision}.{what}")
    if offer.most:
        shown["amount"] = term.amount


def _brief(choice: Choice, kind: DecisionKind) -> str:
    """Empty where there is nothing shorter to say, or the question gives the verb its own sense."""
    if choice.verb == "pledge":
        return say(f"brief.pledge.{choice.using or 'none'}")
    if choice.option == "promise":
        return say(f"brief.promise.{choice.using}")
    pays_with_a_card = choice.using not in ("", ACTION, FREE)
    if pays_with_a_card or kind == "buy" or has(f"hints.when.{kind}.{choice.verb}"):
        return ""
    keys = (f"brief.{choice.verb}_{choice.option or choice.using}", f"brief.{choice.verb}")
    return next((say(key) for key in keys if has(key)), "")


def _other_leads(openings: Sequence[Offer], opening: Choice) -> list[int]:
    """The single choices that differ from a whole move's first in their card alone."""
    singles = ((each.id, each.choices[0]) for each in openings)
    return [
        number
        for number, choice in singles
        if choice != opening and choice._replace(card=opening.card) == opening
    ]
