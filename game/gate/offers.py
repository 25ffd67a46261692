"""Puts a seat's question, and each of its choices, into words."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from game.content.inwo import play_text
from game.content.text import has, say
from game.gate import move_words
from game.gate.policy import Question
from game.gate.sight import Ask, Offer
from game.rules.core.decisions import Choice
from game.rules.inwo.state import State as InwoState
from game.storage.occupant import Occupant


def labelled(number: int, question: Question[Any], occupants: Sequence[Occupant]) -> Ask:
    words, choices = _Words(question, occupants), question.decision.choices
    labels = [words.label(choice) for choice in choices]
    alike = Counter(labels)
    labels = [
        words.in_detail(choice) if alike[label] > 1 else label
        for choice, label in zip(choices, labels, strict=True)
    ]
    offers = (
        Offer(place, label, (choice,), words.cards_of(choice), most=choice.amount)
        for place, (choice, label) in enumerate(zip(choices, _numbered(labels), strict=True))
    )
    return Ask(number, words.question(), tuple(offers))


def _numbered(labels: list[str]) -> list[str]:
    """The last resort, for copies of a card that lie in one place."""
    alike = Counter(labels)
    return [
        say("gate.copy", label=label, number=place) if alike[label] > 1 else label
        for place, label in enumerate(labels, 1)
    ]


class _Words:
    """Reads only the seat's own view, so that no label can tell a secret."""

    def __init__(
        self, question: Question[Any], occupants: Sequence[Occupant], *, owners: bool = False
    ) -> None:
        self._question, self._view = question, question.view
        self._occupants, self._owners = occupants, owners

    def who(self, seat: int, /) -> str:
        return self._occupants[seat].name if self._occupants else ""

    def name(self, key: str, /) -> str:
        if not self._is_known(key):
            return say("gate.unseen_card")
        name: str = self._view.pack.cards[key].name
        for seat, player in enumerate(self._view.players if self._owners else ()):
            if self._occupants and key in player.structure:
                return say("gate.whose", card=name, who=self.who(seat))
        return name

    def _is_known(self, key: str) -> bool:
        return bool(key) and key in self._view.pack.cards

    def cards_of(self, choice: Choice) -> tuple[str, ...]:
        return tuple(filter(self._is_known, (choice.card, choice.target)))

    def question(self) -> str:
        decision = self._question.decision
        key = f"gate.ask.{decision.kind}"
        text = say(key if has(key) else "gate.ask.other")
        if self._is_known(decision.card):
            return say("gate.about", card=self.name(decision.card), question=text)
        return text

    def label(self, choice: Choice) -> str:
        card, view = self.name(choice.card), self._view
        most = say("gate.up_to", most=choice.amount)
        if has(key := f"gate.offer.{choice.verb}.{choice.option}"):
            target = self.name(choice.target)
            return say(key, card=card, target=target, amount=most, using=choice.using)
        if has(key := f"gate.with_rival.{choice.verb}") and choice.option:
            return say(key, card=card, who=self.who(int(choice.option)))
        if choice.verb == "price" and isinstance(view, InwoState) and view.draft:
            price = view.play_of(view.draft).prices[int(choice.option) - 1]
            return say("gate.price", price=play_text.price_text(price))
        label = move_words.describe((choice,), self)
        return label.replace(f" {choice.amount} ", f" {most} ", 1) if choice.amount > 1 else label

    def in_detail(self, choice: Choice) -> str:
        """For a choice that would read like another: whose its cards are, and which way."""
        view = self._view
        label = _Words(self._question, self._occupants, owners=True).label(choice)
        if choice.verb == "play" and isinstance(view, InwoState):
            card = view.card(choice.card)
            deeds = play_text.deeds_text(card, card.plays[int(choice.option) - 1], solo=view.solo)
            return say("gate.play", move=label, deeds=deeds)
        details = [each for each in (choice.option, choice.using) if each and each not in label]
        return say("gate.detail", label=label, details=", ".join(details)) if details else label
