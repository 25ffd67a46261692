"""What a prompt asks the board to show: lit cards, free arrows, the line of an attack."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from game.content.text import say
from game.gate.spaces import Space
from game.presentation.space_words import Note
from game.rules.core.branches import arrow_of
from game.rules.core.structure import Arrow, Cell
from game.ui import theme
from game.ui.spots import Action

SLOT_SPOT = "slot:"
# A space that was passed over when the table placed a Group.
OTHER_SPACE_SPOT = "other_space:"


class Mark(NamedTuple):
    action: Action | None = None
    halo: str = ""
    tag: str = ""
    tip: str = ""
    dimmed: bool = False
    # Selects the card, at no cost. Only a card that has this can be dragged.
    on_grab: Action | None = None
    # Runs when another card is dropped on this one.
    on_drop: Action | None = None
    default: bool = False
    # Runs as its chip is picked up, if that can be dragged.
    on_grab_chip: Action | None = None
    # For a target: what the odds in its tag cost, and the odds after its owner's best defence.
    price: str = ""
    defended: float | None = None
    # The kind of attack that those odds are of, unless it is a takeover.
    kind: str = ""


def barred(why: str) -> Mark:
    return Mark(tip=why, dimmed=True)


def lit(action: Action, halo: str, tag: str = "", tip: str = "") -> Mark:
    """A card to click, or to drop the selected card on."""
    return Mark(action, halo, tag, tip, on_drop=action)


class Slot(NamedTuple):
    """A space that is on offer for a Group."""

    space: Space
    action: Action | None
    notes: tuple[Note, ...]
    tip: str
    # The first of the best; and whether there are worse.
    default: bool = False
    best: bool = False
    prefix: str = SLOT_SPOT

    @property
    def arrow(self) -> Arrow:
        return arrow_of(self.space.choice)

    @property
    def cell(self) -> Cell:
        return self.space.node.cell

    @property
    def key(self) -> str:
        return f"{self.prefix}{self.arrow.master}:{self.arrow.side}"


@dataclass
class Marks:
    cards: dict[str, Mark] = field(default_factory=dict)
    slots: list[Slot] = field(default_factory=list)
    # From an attacker to its target.
    beam: tuple[str, str] | None = None
    # Whether the question is about the slots, so that the camera brings them wholly into view.
    frame_slots: bool = False
    # The space in which a hint would place a card.
    hinted: Cell | None = None

    @classmethod
    def of_attack(cls, lead: str | None, target: str) -> Self:
        marks = cls({target: Mark(halo=theme.RED, tag=say("table.tag.target"))})
        if lead:
            marks.cards[lead] = Mark(halo=theme.GOLD, tag=say("table.tag.lead"))
            marks.beam = (lead, target)
        return marks

    def light(
        self, actions: Mapping[str, Action], tag: Callable[[str], str] = lambda _: ""
    ) -> None:
        """The cards to pick one from."""
        for card, action in actions.items():
            self.cards[card] = lit(action, theme.GREEN, tag(card))
        self.focus_first(list(actions))

    def focus_first(self, cards: list[str]) -> None:
        if cards:
            self.cards[cards[0]] = self.cards[cards[0]]._replace(default=True)
