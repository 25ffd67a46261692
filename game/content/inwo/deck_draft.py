"""A deck as it is being put together, and what keeps it from being played (N2.1)."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

from game.rules.inwo.cards import Pack
from game.rules.inwo.options import DeckList

DECK_SIZE = 45
# The rulebook's advice, which no deck has to take.
TYPICAL_GROUP_DECK = range(12, 21)
TYPICAL_PLOT_DECK = range(24, 33)
# Room to gather candidates before cutting down to size.
MAX_CARDS = 200
MAX_NAME = 60
MAX_DESCRIPTION = 200


class DeckFault(NamedTuple):
    code: Literal["no_illuminati", "no_group", "too_few", "too_many"]
    # By how many cards.
    amount: int = 0


class Split(NamedTuple):
    groups: int
    resources: int
    # With the spare Illuminati, which go in the Plot deck (N16.6).
    plots: int

    @property
    def group_deck(self) -> int:
        return self.groups + self.resources


@dataclass(frozen=True, slots=True)
class DeckDraft:
    name: str = ""
    illuminati: str = ""
    # As in a DeckList: the other cards, once for each copy, in order of name.
    cards: tuple[str, ...] = ()
    description: str = ""

    @property
    def all_cards(self) -> tuple[str, ...]:
        return (self.illuminati, *self.cards) if self.illuminati else self.cards

    @property
    def size(self) -> int:
        return len(self.all_cards)

    @property
    def deck_list(self) -> DeckList:
        return DeckList(self.name, self.illuminati, self.cards)

    def adding(self, card: str, pack: Pack, copies: int = 1) -> Self:
        """The first Illuminati added is the starting one."""
        if not self.illuminati and pack.cards[card].kind == "illuminati":
            return replace(self, illuminati=card).adding(card, pack, copies - 1)
        return replace(self, cards=tuple(sorted(self.cards + (card,) * copies)))

    def removing(self, card: str) -> Self:
        """Spare copies go before the starting Illuminati does."""
        if card in self.cards:
            at = self.cards.index(card)
            return replace(self, cards=self.cards[:at] + self.cards[at + 1 :])
        return replace(self, illuminati="") if card == self.illuminati else self

    def copies(self, card: str) -> int:
        return self.all_cards.count(card)

    def split(self, pack: Pack) -> Split:
        kinds = Counter(pack.cards[card].kind for card in self.cards)
        return Split(kinds["group"], kinds["resource"], kinds["plot"] + kinds["illuminati"])

    def faults(self, pack: Pack, unread: int = 0) -> list[DeckFault]:
        """Every reason that the deck is not legal, whatever its `unread` cards turn out to be."""
        found = []
        if not (self.illuminati or unread):
            found.append(DeckFault("no_illuminati"))
        if not (self.split(pack).groups or unread):
            found.append(DeckFault("no_group"))
        if self.size > DECK_SIZE:
            found.append(DeckFault("too_many", self.size - DECK_SIZE))
        elif self.size + unread < DECK_SIZE:
            found.append(DeckFault("too_few", DECK_SIZE - self.size - unread))
        return found
