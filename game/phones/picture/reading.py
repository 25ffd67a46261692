"""What a picture needs to know of one seat's view, whichever game it is of."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Generic, NamedTuple

from game.content.text import say
from game.gate.sight import Standing
from game.phones.picture.shapes import Count, DealPicture, DealSide, Goal, Row
from game.presentation.ailments import Ailment
from game.presentation.attack_sheet import Sheet
from game.presentation.wording import Wording
from game.rules.core.decisions import Choice
from game.rules.core.engine import S
from game.rules.core.structure import Structure
from game.rules.inwo.state_parts import Figures

LATEST_FINDINGS = 6
_COUNT_ICONS = {
    "money": "income",
    "tokens": "token",
    "specials": "plot",
    "plots": "plot",
    "groups": "organization",
    "actions": "crosshair",
    "transfers": "trade",
    "deck": "deck",
    "plot_deck": "deck",
    "group_deck": "deck",
    "pile": "skull",
}


class Look(NamedTuple):
    """All that can change on a card's face."""

    owned: bool
    seat: int | None
    # In the classic game.
    alignments: tuple[str, ...] | None = None
    money: int | None = None
    zeal: int = 0
    # In INWO.
    figures: Figures | None = None
    tokens: int = 0
    ailment: Ailment | None = None
    links: tuple[str, ...] = ()


class Reading(ABC, Generic[S]):
    """It is given only a view, so it can tell no secret."""

    def __init__(self, view: S, seat: int, words: Wording) -> None:
        self.view, self.seat, self.words = view, seat, words

    @property
    def structures(self) -> list[Structure]:
        return [player.structure for player in self.view.players]

    def seat_of(self, card: str, /) -> int | None:
        return next((n for n, each in enumerate(self.structures) if card in each), None)

    def branch(self, card: str, /) -> tuple[str, ...]:
        seat = self.seat_of(card)
        return (card,) if seat is None else tuple(self.structures[seat].branch(card))

    @abstractmethod
    def is_in_hand(self, card: str, /) -> bool: ...

    @abstractmethod
    def look(self, card: str, /) -> Look: ...

    @abstractmethod
    def nearest_goal(self, standing: Standing, /) -> Goal | None: ...

    @abstractmethod
    def seat_counts(self, seat: int, /) -> list[Count]: ...

    @abstractmethod
    def seat_rows(self, seat: int, /) -> list[Row]: ...

    @abstractmethod
    def table_counts(self) -> list[Count]: ...

    @abstractmethod
    def table_rows(self) -> list[Row]: ...

    @abstractmethod
    def hand(self) -> list[Row]: ...

    @abstractmethod
    def goals(self) -> list[Goal]: ...

    @abstractmethod
    def spied(self) -> Iterator[Row]:
        """The latest first."""

    @abstractmethod
    def sheet(self) -> Sheet | None:
        """The attack that is under way, or being drafted."""

    @abstractmethod
    def deal(self) -> DealPicture | None: ...

    @property
    def has_actions_left(self) -> bool:
        """Where a turn has a number of them."""
        return False

    def zap_cleared_by(self, _choice: Choice, /) -> str:
        """The card on which that choice is offered, if it clears a player's Zaps."""
        return ""

    def forfeits_actions(self, _choice: Choice, /) -> bool:
        return False

    def looking_at(self) -> Sequence[str]:
        """The hidden cards that this seat is choosing among."""
        return ()

    def _side(self, seat: int, text: str, cards: Iterable[str]) -> DealSide:
        whose = "give" if seat == self.seat else "get"
        title = say(f"picture.deal.{whose}", who=self.words.who(seat))
        return DealSide(seat=seat, title=title, text=text, cards=list(cards))


def rows(**cards: Iterable[str]) -> list[Row]:
    """Without the cards that lie face down, and the rows that are then empty."""
    shown = {name: list(filter(None, each)) for name, each in cards.items()}
    return [
        Row(name=name, title=say(f"picture.row.{name}"), cards=each)
        for name, each in shown.items()
        if each
    ]


def counts(**amounts: int | None) -> list[Count]:
    """Without those that are not known."""
    return [
        Count(
            name=name,
            picture=f"icons/{_COUNT_ICONS[name]}",
            amount=amount,
            text=say(f"picture.count.{name}", amount=amount),
        )
        for name, amount in amounts.items()
        if amount is not None
    ]


def goal(what: str, have: int, need: int, *, met: bool, card: str = "") -> Goal:
    text = say("picture.goal", what=what, have=have, need=need) if need else what
    return Goal(text=text, have=have, need=need, met=met, card=card)
