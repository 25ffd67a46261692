"""Reads a selector's phrases, such as "your other Weird Science" or "Media Power 4+"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast, get_args

from game.content.document import Document
from game.content.names import Names
from game.content.validation import Location
from game.rules.inwo.grammar import Clause, Selector
from game.rules.inwo.vocabulary import NO_LIMIT, Relation

KINDS = ("Group", "Illuminati", "Resource", "Plot")
RULE_TAGS = (
    *("Organization", "Place", "Personality"),
    *("Action", "Artifact", "Gadget", "Unique"),
    *("Assassination", "Disaster", "Goal", "NWO", "Unshared"),
)
POINTERS = ("self", "master", "overseer", "linked", "chosen", "host", "leader", "target")
RELATIONS = get_args(Relation)
_POWER = re.compile(r"\bpower (\d{1,2})(\+|-(\d{1,2}))?$", re.IGNORECASE)


@dataclass(frozen=True)
class SelectorParser:
    document: Document
    traits: Names
    cards: Names
    # The relations and the traits together, for suggestions.
    words: Names

    def selector(self, phrases: Sequence[str], at: Location) -> Selector:
        return tuple(self._clause(phrase, (*at, index)) for index, phrase in enumerate(phrases))

    def _clause(self, phrase: str, at: Location) -> Clause:
        clause, phrase = Clause(), " ".join(phrase.split())
        if bounds := _POWER.search(phrase):
            most = NO_LIMIT if bounds[2] == "+" else int(bounds[3] or bounds[1])
            clause, phrase = Clause(least=int(bounds[1]), most=most), phrase[: bounds.start()]
        words = phrase.split()
        relations = tuple(
            cast("Relation", w.casefold()) for w in words if w.casefold() in RELATIONS
        )
        rest = [word for word in words if word.casefold() not in RELATIONS]
        found = {word: self.traits.find(word.casefold().removeprefix("non-")) for word in rest}
        if not all(found.values()):
            return self._named(clause, words, at)
        barred = [word for word in rest if word.casefold().startswith("non-")]
        traits = tuple(found[word] or "" for word in rest if word not in barred)
        return clause._replace(
            traits=traits,
            without=tuple(found[word] or "" for word in barred),
            relations=relations,
            any_kind=bool({*traits, *relations} & {*KINDS[1:], *POINTERS}),
        )

    def _named(self, clause: Clause, words: list[str], at: Location) -> Clause:
        """Relations, and then the name of a card."""
        for split in range(len(words)):
            if name := self.cards.find(" ".join(words[split:])):
                relations = tuple(cast("Relation", word.casefold()) for word in words[:split])
                return clause._replace(name=name, relations=relations, any_kind=True)
            if words[split].casefold() not in RELATIONS:
                break
        odd = next(
            word
            for word in words
            if word.casefold() not in RELATIONS
            and not self.traits.find(word.casefold().removeprefix("non-"))
        )
        if not self.document.may_be_unread(odd):
            hint = self.words.suggestion(odd) or self.cards.suggestion(" ".join(words))
            self.document.complain(at, f'"{odd}" is no trait, relation or card{hint}')
        return clause
