"""An INWO game's state: its copies and views, and the plain questions that its fields answer."""

from dataclasses import dataclass
from itertools import filterfalse
from math import ceil

from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import Step
from game.rules.core.memo import remembered
from game.rules.core.structure import Structure
from game.rules.core.verbs import DecisionKind
from game.rules.inwo import concealment
from game.rules.inwo.cards import FACE_DOWN
from game.rules.inwo.state_fields import STATE_VALUES, Player, StateFields
from game.rules.inwo.state_parts import (
    NOBODY,
    Draft,
    Fallen,
    Lasting,
)


@remembered
def window(moment: str, card: str, seat: int) -> Step:
    """A chance to answer what has happened to a seat's card. That seat is asked first."""
    return Step("window", card, moment, max(seat, 0), owner=seat)


@dataclass(slots=True)
class State(StateFields):
    def copy(self) -> "State":
        twin = State(*STATE_VALUES(self))
        twin.take_on_from(self)
        twin.chance, twin.turn = self.chance.copy(), self.turn.copy()
        twin.players = [player.copy() for player in self.players]
        twin.table, twin.tokens = self.table.copy(), self.tokens.copy()
        twin.links, twin.told = self.links.copy(), self.told.copy()
        twin.steps, twin.outbox = self.steps[:], []
        return twin

    def view(self, seat: int | None) -> "State":
        """A copy in which the decks and other hands are face down, and the dice are unknown."""
        view = self.copy()
        concealment.conceal(view, seat)
        return view

    @property
    def mid_move(self) -> bool:
        """Whether Groups are off the grid, waiting to be put down."""
        for player in self.players:  # noqa: SIM110, as a generator takes three times as long
            if player.aside:
                return True
        return False

    @property
    def shared_turns(self) -> bool:
        return self.options.turns == "shared"

    @property
    def turns_left(self) -> int:
        """The turns for which a lone player's Target deck still has cards."""
        return ceil(len(self.group_deck) / self.options.cards_a_turn)

    def _deck_owner(self, seat: int) -> "State | Player":
        return self.players[seat] if self.options.decks == "own" else self

    def deck(self, name: str, seat: int = 0) -> tuple[str, ...]:
        owner = self._deck_owner(seat)
        return owner.plot_deck if name == "plots" else owner.group_deck

    def set_deck(self, name: str, cards: tuple[str, ...], seat: int = 0) -> None:
        if name == "plots":
            self._deck_owner(seat).plot_deck = cards
        else:
            self._deck_owner(seat).group_deck = cards

    def rivals_of(self, seat: int) -> list[int]:
        seats = self.in_order(seat)
        return seats[1:] if seat in seats else seats

    def after_next_turn(self, seat: int) -> int:
        """How many turns a seat will have done once its next is over, which is not this one."""
        in_turn = self.shared_turns or self.turn.seat == seat
        return self.players[seat].turns_done + (2 if in_turn else 1)

    def holder(self, card: str) -> int:
        """The seat that has a card in hand."""
        for seat, player in enumerate(self.players):
            if card in player.plots or card in player.waiting:
                return seat
        return NOBODY

    def hidden(self, cards: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(filterfalse(self.exposed.__contains__, cards)) if self.exposed else cards

    def named_aloud(self, made: Draft | Lasting) -> list[str]:
        """The cards that a play picked, as everybody is told them."""
        if self.play_of(made).secret and not self.solo:
            return [FACE_DOWN] * len(made.at.cards)
        return list(made.at.cards)

    def order_colour(self, plot: str) -> str:
        """Empty unless it is a New World Order, and not one that was played on a Group."""
        colour = self.card(plot).colour
        linked = colour and any(each.at.source == plot and each.at.cards for each in self.lasting)
        return "" if linked else colour

    def under_way(self, *names: str) -> bool:
        for step in self.steps:  # noqa: SIM110
            if step.name in names:
                return True
        return False

    def reopen_window(self) -> None:
        """What a seat has just done in a window gives every seat another chance (N24.3)."""
        if self.steps and (step := self.steps[-1]).name == "window" and step.number:
            self.steps[-1] = step._replace(number=0)

    def last_step(self, name: str) -> int:
        """Where on the stack the latest step of this name is."""
        return max(place for place, step in enumerate(self.steps) if step.name == name)

    def controller(self, card: str) -> int:
        for seat, player in enumerate(self.players):  # where most cards that are asked about lie
            if card in player.structure.nodes:
                return seat
        for seat, player in enumerate(self.players):
            if card in player.resources or card in player.aside:
                return seat
        return NOBODY

    def structure_of(self, card: str) -> Structure | None:
        for player in self.players:
            if card in player.structure.nodes:
                return player.structure
        return None

    def master_of(self, card: str) -> str:
        structure = self.structure_of(card)
        return structure.nodes[card].master if structure else ""

    def in_hand(self, seat: int) -> tuple[str, ...]:
        """For abilities, a Target counts as a Group in hand (L2.8d)."""
        return self.targets + self.players[seat].waiting

    def fallen_namesake(self, card: str) -> Fallen | None:
        name = self.card(card).name
        for each in self.fallen:
            if self.card(each.card).name == name:
                return each
        return None

    def ask(
        self,
        kind: DecisionKind,
        *choices: Choice,
        card: str = "",
        moment: str = "",
        seat: int | None = None,
    ) -> Decision:
        return Decision(kind, (self.turn.seat if seat is None else seat,), choices, card, moment)
