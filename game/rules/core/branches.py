"""Moving a branch of a structure: what fits comes along, and the rest waits aside."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, Protocol, TypeVar, cast

from game.rules.core.decisions import DONE, Choice, Decision, each_offered, offered
from game.rules.core.engine import GameState, Question, Rulebook, Step, push
from game.rules.core.events import Event
from game.rules.core.events.common import CardMoved
from game.rules.core.structure import Arrow, Exit, Side, Structure, exit_towards, side_of_exit

RESTORE = Choice("restore")


class Hook(NamedTuple):
    """Where a card hung before its branch was picked up. The branch's top card has no master."""

    master: str
    exit: Exit


class Builder(Protocol):
    structure: Structure
    # Groups off the grid in the middle of a move, masters first.
    aside: dict[str, Hook]


class BuildingTurn(Protocol):
    number: int
    seat: int
    layout_before: Structure | None


class BuildingState(GameState, Protocol):
    @property
    def active(self) -> Builder: ...

    @property
    def players(self) -> Sequence[Builder]: ...

    @property
    def turn(self) -> BuildingTurn: ...

    def emit(self, event: Event) -> None: ...


S = TypeVar("S", bound=BuildingState)


def placement(card: str, arrow: Arrow) -> Choice:
    return offered("place", card, arrow.master, arrow.side)


def arrow_of(choice: Choice) -> Arrow:
    return Arrow(choice.target, cast("Side", choice.option))


def destinations(structure: Structure, card: str) -> list[Arrow]:
    """Where a Group can move to. The cells that its branch leaves count as empty (C10.10)."""
    if card not in structure:
        return list(structure.open_arrows)
    node = structure.nodes[card]
    here = Arrow(node.master, node.facing)
    return [arrow for arrow in structure.without_branch(card).open_arrows if arrow != here]


def movable(structure: Structure, cards: Iterable[str]) -> list[str]:
    """The cards with a destination. An open arrow outside a card's own branch is always one."""
    if structure.root in structure.with_room:
        return list(cards)
    return [
        card
        for card in cards
        if structure.with_room.difference(structure.branch(card)) or destinations(structure, card)
    ]


def pick_up(source: Builder, top: str) -> dict[str, Hook]:
    nodes, hooks = source.structure.nodes, {top: Hook("", "ahead")}
    for card in source.structure.branch(top)[1:]:
        node = nodes[card]
        hooks[card] = Hook(node.master, exit_towards(nodes[node.master].facing, node.facing))
    source.structure = source.structure.without_branch(top)
    return hooks


def rearranging_offers(state: BuildingState) -> list[Choice]:
    """Lifting and placing Groups one by one reaches every legal layout (C13.2)."""
    player = state.players[rearranger(state)]
    structure, aside = player.structure, player.aside
    return [
        *([] if aside else [DONE]),
        *([] if structure == state.turn.layout_before else [RESTORE]),
        *each_offered("move", *movable(structure, (*structure.groups, *aside))),
        *each_offered("lift", *structure.groups),
    ]


def rearranger(state: BuildingState) -> int:
    """The seat whose structure is being rearranged, which need not have the turn."""
    layout = state.turn.layout_before
    assert layout is not None
    return next(n for n, each in enumerate(state.players) if each.structure.root == layout.root)


def begin_rearranging(state: BuildingState, seat: int) -> None:
    state.turn.layout_before = state.players[seat].structure
    push(state, Step("rearrange"))


def lift(state: BuildingState, _step: Step, choice: Choice) -> None:
    seat = rearranger(state)
    hooks = pick_up(state.players[seat], choice.card)
    state.players[seat].aside |= hooks
    show_aside(state, hooks, seat)


def _holder(state: BuildingState, card: str) -> Builder:
    return next(player for player in state.players if card in player.structure)


def _busy_seat(state: BuildingState) -> int | None:
    return next((seat for seat, player in enumerate(state.players) if player.aside), None)


def show_aside(state: BuildingState, cards: Iterable[str], seat: int) -> None:
    for card in cards:
        state.emit(
            CardMoved(
                event="card_moved", card=card, to="aside", reason="lifted", reveals=False, seat=seat
            )
        )


def _open_arrows(_state: object, structure: Structure, _card: str) -> Sequence[Arrow]:
    return structure.open_arrows


@dataclass(frozen=True)
class Mover(Generic[S]):
    """The games differ in which arrows a card has, and in the fate of one that fits nowhere."""

    attach: Callable[[S, str, Arrow, str], None]
    crowd_out: Callable[[S, str], None]
    # Where a card that is carried along has room.
    room: Callable[[S, Structure, str], Sequence[Arrow]] = _open_arrows

    def move(self, state: S, card: str, arrow: Arrow, reason: str = "moved") -> None:
        player = _holder(state, arrow.master)
        already_aside = list(player.aside)
        if card in player.structure:
            player.aside |= pick_up(player, card)
        self._put_down(state, card, arrow, reason)
        seat = next(n for n, each in enumerate(state.players) if each is player)
        show_aside(state, (each for each in player.aside if each not in already_aside), seat)

    def _put_down(self, state: S, top: str, arrow: Arrow, reason: str) -> None:
        """Seat a card from aside, then each descendant whose old arrow is open."""
        player = _holder(state, arrow.master)
        del player.aside[top]
        self.attach(state, top, arrow, reason)
        seated = [top]
        for master in seated:
            facing = player.structure.nodes[master].facing
            for card, hook in list(player.aside.items()):
                old_arrow = Arrow(master, side_of_exit(facing, hook.exit))
                if hook.master == master and old_arrow in self.room(state, player.structure, card):
                    del player.aside[card]
                    self.attach(state, card, old_arrow, "carried")
                    seated.append(card)

    def displaced(self, state: S, card: str, arrow: Arrow) -> list[str]:
        """The descendants that a move would leave without their old arrow."""
        trial = state.copy()
        self.move(trial, card, arrow)
        return list(trial.active.aside)

    def restore(self, state: S, _step: Step, _choice: Choice) -> None:
        player, layout = state.players[rearranger(state)], state.turn.layout_before
        assert layout is not None
        player.aside.clear()
        player.structure = layout
        for card in layout.groups:
            node = layout.nodes[card]
            state.emit(
                CardMoved(
                    event="card_moved",
                    card=card,
                    to="structure",
                    reason="carried",
                    reveals=False,
                    master=node.master,
                    side=node.facing,
                )
            )

    def _settle(self, state: S, step: Step) -> None:
        """An overlapping puppet shifts to another arrow of its master, or is lost (C10.7, N6.5)."""
        if (seat := _busy_seat(state)) is None:
            return
        player = state.players[seat]
        card = next(iter(player.aside))
        if self._shifts(state, player, card):
            push(state, step._replace(name="shift", card=card, seat=seat), step)
        else:
            del player.aside[card]
            self.crowd_out(state, card)
            push(state, step)

    def _shifts(self, state: S, player: Builder, card: str) -> list[Arrow]:
        room = self.room(state, player.structure, card)
        return [arrow for arrow in room if arrow.master == player.aside[card].master]

    def _ask_shift(self, state: S, step: Step) -> Decision:
        player = state.players[step.seat]
        arrows = self._shifts(state, player, step.card)
        offers = tuple(placement(step.card, arrow) for arrow in arrows)
        return Decision("shift", (step.seat,), offers, step.card)

    def _shift(self, state: S, _step: Step, choice: Choice) -> None:
        state.steps.pop()
        self._put_down(state, choice.card, arrow_of(choice), "shifted")

    @property
    def rules(self) -> Rulebook[S]:
        return {"settle": self._settle, "shift": Question(self._ask_shift, {"place": self._shift})}
