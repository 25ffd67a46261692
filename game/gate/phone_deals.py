"""What a phone may do with a deal beyond the rules' own choices: revise it, and weigh it by a bid.

The classic rules only add terms to a deal. So a phone's are held back in its draft until it makes
the offer, and meanwhile any of them can be changed or struck out.
"""

from collections.abc import Iterator
from dataclasses import replace

from game.content.text import say as words
from game.gate import offers
from game.gate.classic import bribes, stakes
from game.gate.classic.labels import ClassicLabels, share_text
from game.gate.dealing.second_try import reopening
from game.gate.dealing.terms import is_asked_for, share_with
from game.gate.gate import Gate
from game.gate.phone_round import Say
from game.gate.policy import Question
from game.gate.sight import Answer, Ask, Bid, Offer, RefusedError
from game.rules.classic import rolling
from game.rules.classic.state import State as ClassicState
from game.rules.core.decisions import Choice
from game.rules.core.engine import S
from game.rules.inwo.state import State as InwoState


def with_revisions(gate: Gate[S], say: Say[S], ask: Ask) -> Ask:
    further = enumerate((*_of_each_term(gate, say), *_second_try(gate, say)), len(ask.offers))
    return replace(ask, offers=(*ask.offers, *(replace(each, id=n) for n, each in further)))


def _of_each_term(gate: Gate[S], say: Say[S]) -> Iterator[Offer]:
    seat, view, decision = say.question
    if not isinstance(view, ClassicState):
        return
    for term in filter(gate.policy.is_a_term, say.draft):
        labels = ClassicLabels(Question(seat, view, decision), gate.occupants)
        without = gate.question_after(seat, [each for each in say.draft if each != term])
        if without and (most := without.decision.limit(term)) > 1:
            anew = term.with_amount(most)
            yield Offer(0, labels.label(anew), (anew,), most=most, revision="change", replaces=term)
        key = "ask" if is_asked_for(term) else "give"
        label = words(f"gate.offer.strike.{key}", term=share_text(share_with(term), labels))
        cards = labels.cards_of(term)
        yield Offer(0, label, (term,), cards, revision="strike", replaces=term)


def _second_try(gate: Gate[S], say: Say[S]) -> Iterator[Offer]:
    """As much of a refused deal as can be filled in again."""
    seat, view, decision = say.question
    refused = gate.last_offers.refused(seat, gate.ledger)
    if refused is None or not isinstance(view, InwoState):
        return
    plan, before = reopening(view, refused), (*gate.to_take_the_floor(seat), *say.draft)
    if not decision.allows(plan[0]):
        return
    fitting = gate.feasible(seat, (*before, *plan))[len(before) :]
    if len(fitting) > 1:
        label = words("gate.offer.amend", who=gate.occupants[refused.to].name)
        yield Offer(0, label, tuple(fitting), revision="amend")


def revised(draft: tuple[Choice, ...], offer: Offer, chosen: tuple[Choice, ...]) -> list[Choice]:
    kept = [each for each in draft if each != offer.replaces]
    return [*kept, *chosen] if offer.revision == "change" else kept


def note_the_bid(gate: Gate[S], question: Question[S], ask: Ask, bid: Bid | None) -> None:
    """As a party to an attack begins to bargain. Unless it names a bid, the sensible one counts."""
    seat, view, decision = question
    contest, payments = gate.ledger.contest, _payments(ask, bid) if bid else []
    if not (isinstance(view, ClassicState) and view.attack and contest and contest.side_of(seat)):
        return
    if not payments and decision.offers("pay"):
        payments = bribes.sensible(Question(seat, view, decision))
    if payments:
        needed = stakes.needed(view, rolling.with_payments(view.attack, payments))
        gate.drafted_bids.note(seat, view, contest, needed)
    else:
        gate.drafted_bids.forget(seat)


def _payments(ask: Ask, bid: Bid) -> list[Choice]:
    choices = offers.chosen(ask, Answer(ask.id, bid.offer, bid.amount))
    payments = [each for each in choices if each.verb == "pay"]
    if not payments:
        raise RefusedError(words("gate.refused.no_bid"))
    return payments
