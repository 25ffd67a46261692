"""Frozen card definitions."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from game.rules.core.alignments import Alignment
from game.rules.core.structure import Exit
from game.rules.inwo.records import Figures
from game.rules.inwo.vocabulary import Effect, Kind, Play, Selector

CardKind = Literal["illuminati", "group", "resource", "plot"]
GoalKind = Literal["count", "power", "pairs", "destroyed", "goal_cards", "rivals"]
Colour = Literal["", "red", "blue", "yellow"]

COLOURS: tuple[Colour, ...] = ("red", "blue", "yellow")


@dataclass(frozen=True, slots=True)
class Goal:
    """Each kind reads only the fields that it needs."""

    kind: GoalKind
    amount: int = 0
    who: Selector = ()
    double: Selector = ()
    extra: Selector = ()
    victims: Selector = ()
    kills_count: bool = False
    every_alignment: bool = False


@dataclass(frozen=True)
class Card:
    name: str
    kind: CardKind
    emblem: str
    quip: str = ""
    printed_name: str = ""
    power: int = 0
    global_power: int = 0
    resistance: int = 0
    alignments: tuple[str, ...] = ()
    attributes: tuple[str, ...] = ()
    # What sort of card it is (Place, Gadget, Disaster), and facts that other cards ask about.
    tags: tuple[str, ...] = ()
    exits: tuple[Exit, ...] = ()
    colour: Colour = ""
    link: Selector = ()
    one_per: Literal["", "player", "group", "table"] = ""
    abilities: tuple[Effect, ...] = ()
    plays: tuple[Play, ...] = ()
    goals: tuple[Goal, ...] = ()

    @cached_property
    def traits(self) -> tuple[str, ...]:
        return (*self.alignments, *self.attributes, *self.tags, self.kind.capitalize())

    @cached_property
    def figures(self) -> Figures:
        return Figures(self.power, self.global_power, self.resistance, self.traits, self.exits)

    @cached_property
    def moments(self) -> frozenset[str]:
        return frozenset(moment for play in self.plays for moment in play.when)

    @cached_property
    def needs_rival(self) -> bool:
        """A Plot or Resource that does nothing for a lone player (L2.8f)."""
        entries: tuple[Effect | Play, ...] = (*self.abilities, *self.plays)
        return (
            self.kind in ("plot", "resource")
            and all(entry.needs_rival for entry in entries)
            and all(goal.kind == "rivals" for goal in self.goals)
        )

    @property
    def is_strike(self) -> bool:
        return "Disaster" in self.tags or "Assassination" in self.tags

    def ability(self, kind: Kind) -> Effect | None:
        return next((effect for effect in self.abilities if effect.kind == kind), None)


FACE_DOWN = ""
CARD_BACK = Card(FACE_DOWN, "plot", "hidden-hand")


@dataclass(frozen=True, slots=True)
class Pack:
    """Cards by identifier: a card's name, or "Name #2" for its second copy."""

    name: str
    alignments: dict[str, Alignment]
    # They have a glyph and a colour as alignments do, and no opposite.
    attributes: dict[str, Alignment]
    cards: dict[str, Card]

    def of_kind(self, *kinds: CardKind) -> list[str]:
        return [key for key, card in self.cards.items() if card.kind in kinds]
