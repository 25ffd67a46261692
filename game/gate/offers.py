"""Makes a seat's question into an Ask: each choice with its label, its cards and its odds."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from game.content.text import say
from game.gate.classic import odds as classic_odds
from game.gate.classic.labels import ClassicLabels
from game.gate.inwo import odds as inwo_odds
from game.gate.inwo.labels import InwoLabels
from game.gate.labels import Labels
from game.gate.policy import Question
from game.gate.sight import Ask, Offer
from game.rules.inwo.state import State as InwoState
from game.storage.occupant import Occupant


def labelled(number: int, question: Question[Any], occupants: Sequence[Occupant]) -> Ask:
    words: Labels[Any]
    if isinstance(question.view, InwoState):
        words, odds = InwoLabels(question, occupants), inwo_odds.of_choices(question)
    else:
        words, odds = ClassicLabels(question, occupants), classic_odds.of_choices(question)
    choices = question.decision.choices
    labels = _numbered([words.label(choice) for choice in choices])
    offers = (
        Offer(place, labels[place], (choice,), words.cards_of(choice), odds[place], choice.amount)
        for place, choice in enumerate(choices)
    )
    return Ask(number, words.question(), tuple(offers))


def _numbered(labels: list[str]) -> list[str]:
    """The last resort, for two players of one name, or a home-made card that repeats itself."""
    alike, so_far, found = Counter(labels), Counter[str](), []
    for label in labels:
        so_far[label] += 1
        numbered = alike[label] > 1
        found.append(say("gate.way", label=label, number=so_far[label]) if numbered else label)
    return found
