"""The words of a question and of its choices, as far as they are the same in every game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from game.content.text import say
from game.gate import move_words
from game.gate.policy import Question
from game.rules.core.decisions import Choice
from game.rules.core.engine import S
from game.storage.occupant import Occupant


class Labels(ABC, Generic[S]):
    """Reads only the seat's own view, so that no label can tell a secret."""

    def __init__(self, question: Question[S], occupants: Sequence[Occupant]) -> None:
        self._seat, self._view, self._decision = question
        self._occupants = occupants
        # The cards that the choices concern, by the name that is printed on them.
        self._namesakes: dict[str, list[str]] = {}
        for choice in self._decision.choices:
            for card in filter(self._is_known, (choice.card, choice.target, choice.using)):
                namesakes = self._namesakes.setdefault(self._printed(card), [])
                if card not in namesakes:
                    namesakes.append(card)

    @abstractmethod
    def _situation(self) -> str:
        """What has led to the question, where the name of its card is not enough."""

    @abstractmethod
    def _controller(self, card: str) -> int | None: ...

    def _whereabouts(self, card: str) -> str:
        """Its name, with what tells it from a copy that lies elsewhere."""
        return self.owned_name(card)

    def question(self) -> str:
        decision = self._decision
        text = say(f"gate.ask.{decision.kind}")
        if situation := self._situation():
            return f"{situation} {text}"
        if self._is_known(decision.card):
            return say("gate.about", card=self._printed(decision.card), question=text)
        return text

    def label(self, choice: Choice) -> str:
        return move_words.on_offer(choice, self, self._decision.kind)

    def cards_of(self, choice: Choice) -> tuple[str, ...]:
        return self.known(choice.card, choice.target)

    def known(self, *cards: str) -> tuple[str, ...]:
        return tuple(filter(self._is_known, cards))

    def who(self, seat: int, /) -> str:
        return self._occupants[seat].name if self._occupants else ""

    def name(self, key: str, /) -> str:
        """No two cards of one question have the same."""
        if not self._is_known(key):
            return say("gate.unseen_card")
        namesakes = self._namesakes.get(self._printed(key), [])
        if key not in namesakes:
            return self._printed(key)
        if len(namesakes) == 1:
            return self.owned_name(key)
        name = self._whereabouts(key)
        alike = [card for card in namesakes if self._whereabouts(card) == name]
        if len(alike) == 1:
            return name
        return say("gate.which.copy", card=self.owned_name(key), number=namesakes.index(key) + 1)

    def target_name(self, card: str) -> str:
        """With its owner, even where no choice names it, and told from that owner's copies."""
        name, namesakes = self.owned_name(card), self._namesakes.get(self._printed(card), [])
        has_a_twin = any(each != card and self.owned_name(each) == name for each in namesakes)
        return self.name(card) if has_a_twin and card in namesakes else name

    def owned_name(self, card: str) -> str:
        seat = self._controller(card)
        if seat is None or seat == self._seat:
            return self._printed(card)
        return say("gate.which.whose", card=self._printed(card), who=self.who(seat))

    def _printed(self, card: str) -> str:
        name: str = self._view.pack.cards[card].name
        return name

    def _is_known(self, key: str) -> bool:
        return bool(key) and key in self._view.pack.cards
