"""A question as it is put to one seat: what it may know, the words for it, and how to answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic, Self

from game.content.text import listing, say
from game.gate.hot_seat import HotSeat
from game.gate.views import V
from game.presentation.portraits.portrait import Portrait
from game.presentation.space_words import in_a_line, notes_on
from game.rules.core.branches import arrow_of, placement
from game.rules.core.decisions import Choice, Decision, Reason
from game.rules.core.structure import Arrow
from game.ui.spots import Action
from game.ui.stage import Stage
from scenes.gallery import GalleryScene
from scenes.table.animator import Animator
from scenes.table.hotseat.hand_over import HandOver
from scenes.table.marks import Slot


@dataclass(frozen=True)
class Asking(Generic[V]):
    # The seat that is being asked, and its part of the question.
    seat: int
    view: V
    decision: Decision
    # Sends a seat's choices, and says whether anything came of them.
    answer: Callable[..., bool]
    hand_over: HandOver
    # What a prompt has pencilled into an attack. It outlasts a change of aid or target.
    draft: dict[str, int]

    @property
    def stage(self) -> Stage:
        return self.hand_over.stage

    @property
    def animator(self) -> Animator[Any]:
        return self.hand_over.animator

    @property
    def hot_seat(self) -> HotSeat[V]:
        return self.hand_over.hot_seat

    @property
    def is_puzzle(self) -> bool:
        """There the roll is known, and to fill a move in would give the answer away."""
        return bool(self.animator.words.known_roll)

    @property
    def shows_hand(self) -> bool:
        return self.hot_seat.viewer == self.seat

    def of(self, seat: int) -> Self:
        """Another person's part of the same question, which may hold no choice."""
        hot_seat = self.hot_seat
        nothing = (seat, hot_seat.view(seat), self.decision._replace(choices=()))
        _, view, decision = hot_seat.question(seat) or nothing
        return replace(self, seat=seat, view=view, decision=decision)

    def choose(self, *choices: Choice) -> bool:
        return self.answer(self.seat, *choices)

    def pass_for_all(self) -> None:
        self.hot_seat.pass_together(self.seat if self.decision.kind == "spending" else None)
        self.hand_over.carry_on()

    def who(self, seat: int) -> str:
        return self.animator.words.who(seat)

    def everyone(self, seats: Sequence[int]) -> str:
        return listing([self.who(seat) for seat in seats], "and")

    @property
    def player(self) -> Any:
        return self.view.players[self.seat]

    def say(self, key: str, /, **values: object) -> str:
        return self.animator.words.say(key, **values)

    def say_if_any(self, key: str, /, **values: object) -> str:
        return self.say(key, **values) if self.animator.words.has(key) else ""

    def name(self, card: str) -> str:
        return self.animator.words.name(card)

    def why(self, reason: Reason | None) -> str:
        return self.animator.words.why(reason)

    def portrait(self, card: str) -> Portrait:
        return self.animator.board.tableau.portrait(card)

    def browse(
        self,
        heading: tuple[str, str],
        cards: Sequence[str],
        pick: Callable[[str], object],
        caption: Callable[[str], str] | None = None,
        tag: Callable[[str], str] = lambda _: "",
    ) -> None:
        """Lay out cards that are not on the table, to pick one from."""
        portraits = {card: self.portrait(card) for card in cards}
        owners = {card: self.animator.owner_of(card) for card in cards}
        tags = {
            card: (" ".join(filter(None, (o.text, tag(card)))), o.colour)
            for card, o in owners.items()
        }
        self.stage.push(GalleryScene(self.stage, heading, portraits, pick, caption, tags))

    def to_choose(self, *choices: Choice) -> Action:
        return partial(self.choose, *choices)

    def can_choose(self, *plan: Choice) -> bool:
        """For a plan that goes on beyond the question at hand."""
        return len(self.hot_seat.feasible(self.seat, plan)) == len(plan)

    def to_choose_what_fits(self, *plan: Choice) -> Action:
        """For a plan whose end the rules may skip, or put off for another question."""
        return lambda: self.choose(*self.hot_seat.feasible(self.seat, plan))

    def slots(
        self, card: str, arrows: Sequence[Arrow], action: Callable[[Arrow], Action | None]
    ) -> list[Slot]:
        """A ghost of the card on each arrow, the best first."""
        spaces = self.hot_seat.spaces(self.view, [placement(card, arrow) for arrow in arrows])
        slots = []
        for space in spaces:
            notes, first = notes_on(space, self.name), space is spaces[0]
            tip = say("spaces.tip", master=self.name(space.choice.target), notes=in_a_line(notes))
            best = first and spaces[-1].rank > 0
            slots.append(Slot(space, action(arrow_of(space.choice)), notes, tip, first, best))
        return slots
