"""Makes a seat's question into an Ask: each choice with its label, its cards and its odds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from game.content.text import listing, say
from game.gate.classic import odds as classic_odds
from game.gate.classic.labels import ClassicLabels
from game.gate.dealing.ready_made import is_a_stake, ready_made
from game.gate.inwo import odds as inwo_odds
from game.gate.inwo.labels import InwoLabels
from game.gate.labels import Labels
from game.gate.moves import WholeMove
from game.gate.policy import Question
from game.gate.sight import Answer, Ask, Offer, RefusedError
from game.rules.core.decisions import Choice
from game.rules.core.verbs import Verb
from game.rules.inwo.state import State as InwoState
from game.storage.occupant import Occupant

_LABELS_A_STEP = 100
# These leave the attack as it stands, and these begin another.
_STANDING: tuple[Verb, ...] = ("roll", "pass", "done", "declare")
OPENINGS: tuple[Verb, ...] = ("attack", "lead", "target")


def labelled(
    number: int, question: Question[Any], moves: Sequence[WholeMove], occupants: Sequence[Occupant]
) -> Ask:
    return next(filter(None, labelling(number, question, moves, occupants)))


def labelling(
    number: int,
    question: Question[Any],
    moves: Sequence[WholeMove],
    occupants: Sequence[Occupant],
    planned: int | None = None,
) -> Iterator[Ask | None]:
    """In short steps, of which the last gives the ask. Whole moves follow the single choices."""
    words: Labels[Any]
    if isinstance(question.view, InwoState):
        words, odds = InwoLabels(question, occupants), inwo_odds.of_choices(question)
    else:
        words, odds = ClassicLabels(question, occupants), classic_odds.of_choices(question)
    choices = question.decision.choices
    standing = (odds[place] for place, each in enumerate(choices) if each.verb in _STANDING)
    now = next(standing, None)
    labels = list(map(words.label, choices))
    for first in range(0, len(moves), _LABELS_A_STEP):
        yield None
        labels += [_move_label(each, words, now) for each in moves[first : first + _LABELS_A_STEP]]
    labels = _numbered(labels)
    offers = []
    for place, choice in enumerate(choices):
        cards, after = words.cards_of(choice), odds[place]
        chance = _chance(None if choice.verb in OPENINGS else now, after)
        offers.append(
            Offer(place, labels[place], (choice,), cards, after, choice.amount, chance=chance)
        )
    for place, move in enumerate(moves, len(choices)):
        cards = words.known(move.lead, move.target, *move.aids, *move.plays)
        after, chance = move.odds_of_success, _chance_with(move, now)
        offers.append(
            Offer(place, labels[place], move.choices, cards, after, move=move, chance=chance)
        )
    for label, steps, most, after, by_price in ready_made(*question, planned):
        bargain = Offer(len(offers), label, steps, (), after, most, chance=_chance(None, after))
        offers.append(replace(bargain, odds_by_price=by_price))
    kind, subject = question.decision.kind, "".join(words.known(question.decision.card))
    yield Ask(number, words.question(), tuple(offers), kind, subject)


def on_breaking_in(ask: Ask) -> Ask:
    """The question is another seat's, and the first offer backs out of it."""
    back, *rest = ask.offers
    listed = (replace(back, label=say("gate.offer.never_mind")), *rest)
    return replace(ask, text=say("gate.breaking_in"), offers=listed)


def chosen(ask: Ask, answer: Answer) -> tuple[Choice, ...]:
    """Raises RefusedError for an offer that the ask lacks, or an amount that does not fit it."""
    if type(answer.offer) is not int or not 0 <= answer.offer < len(ask.offers):
        raise RefusedError(say("gate.refused.no_offer"))
    offer, amount = ask.offers[answer.offer], answer.amount
    if type(amount) is not int or not min(offer.most, 1) <= amount <= offer.most:
        key = "amount" if offer.most else "no_amount"
        raise RefusedError(say(f"gate.refused.{key}", most=offer.most))
    first, *rest = offer.choices
    if amount and is_a_stake(first):  # "I put in 4 if you do" has it twice
        rest = [each.with_amount(amount) if is_a_stake(each) else each for each in rest]
    return (first.with_amount(amount), *rest) if amount else offer.choices


def cost_of(move: WholeMove) -> str:
    """Such as "5 MB"; empty if it is free."""
    costs = {
        "money": move.money,
        "tokens": move.tokens - move.slack,
        "slack": move.slack,
        "cards": len(move.plays),
    }
    named = [say(f"gate.whole.{what}", amount=amount) for what, amount in costs.items() if amount]
    return listing(named, "and") if named else ""


def _chance(now: float | None, after: float | None) -> str:
    if after is None:
        return ""
    if now is None or f"{now:.0%}" == f"{after:.0%}":
        return f"{after:.0%}"
    return say("gate.change", now=f"{now:.0%}", after=f"{after:.0%}")


def _chance_with(move: WholeMove, now: float | None) -> str:
    return _chance(now if move.kind in ("back", "oppose") else None, move.odds_of_success)


def price_tag(move: WholeMove, chance: str = "") -> str:
    """Such as "92% for 5 MB". The `chance` is its offer's, which may tell of a change."""
    odds, cost = chance or _chance_with(move, None), cost_of(move)
    if move.is_sketch:
        return say("gate.whole.at_best", odds=odds)
    return say("gate.whole.price", odds=odds, cost=cost) if cost else odds


def _move_label(move: WholeMove, words: Labels[Any], now: float | None) -> str:
    lead, target = words.name(move.lead), words.target_name(move.target)
    text = say(f"gate.whole.{move.kind}", lead=lead, target=target)
    if helpers := [words.name(card) for card in (*move.aids, *move.plays)]:
        text = say("gate.whole.using", move=text, cards=listing(helpers, "and"))
    return say("gate.whole.label", move=text, tag=price_tag(move, _chance_with(move, now)))


def _numbered(labels: list[str]) -> list[str]:
    """The last resort, for two players of one name, or a home-made card that repeats itself."""
    alike, so_far, found = Counter(labels), Counter[str](), []
    for label in labels:
        so_far[label] += 1
        numbered = alike[label] > 1
        found.append(say("gate.way", label=label, number=so_far[label]) if numbered else label)
    return found
