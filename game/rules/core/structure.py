"""The power structure: a tree of cards on a grid, with x to the east and y to the north (C10.4)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from game.rules.core.memo import derive, remembered

Side = Literal["north", "east", "south", "west"]
Exit = Literal["left", "ahead", "right"]
Cell = tuple[int, int]

SIDES: tuple[Side, ...] = ("north", "east", "south", "west")
EXITS: tuple[Exit, ...] = ("ahead", "left", "right")
OFFSETS: dict[Side, Cell] = {"north": (0, 1), "east": (1, 0), "south": (0, -1), "west": (-1, 0)}
_QUARTER_TURNS: dict[Exit, int] = {"left": -1, "ahead": 0, "right": 1}


@remembered
def side_of_exit(facing: Side, exit_: Exit) -> Side:
    return SIDES[(SIDES.index(facing) + _QUARTER_TURNS[exit_]) % len(SIDES)]


@remembered
def exit_towards(facing: Side, side: Side) -> Exit:
    return next(exit_ for exit_ in EXITS if side_of_exit(facing, exit_) == side)


def neighbour(cell: Cell, side: Side) -> Cell:
    east, north = OFFSETS[side]
    return cell[0] + east, cell[1] + north


class Arrow(NamedTuple):
    master: str
    side: Side


@remembered
def _arrows_at(card: str, cell: Cell, sides: tuple[Side, ...]) -> tuple[tuple[Arrow, Cell], ...]:
    """Each arrow of a card, with the cell that it points at."""
    return tuple((Arrow(card, side), neighbour(cell, side)) for side in sides)


class Node(NamedTuple):
    master: str
    cell: Cell
    facing: Side
    arrows: tuple[Side, ...]
    depth: int
    # The arrow of the root from which this card's branch hangs.
    wing: Side


class _Listed:
    """Read too often to be cached properties, which are slower. Neither saved nor compared."""

    cards: tuple[str, ...]
    groups: tuple[str, ...]


@dataclass(frozen=True)
class Structure(_Listed):
    """Never changed, only replaced, so copies of a game share it. Masters precede puppets."""

    root: str
    nodes: dict[str, Node]

    def __post_init__(self) -> None:
        cards = tuple(self.nodes)
        derive(self, cards=cards, groups=cards[1:])  # the root comes first

    @staticmethod
    @remembered
    def of(root: str) -> "Structure":
        return Structure(root, {root: Node("", (0, 0), "north", SIDES, 0, "north")})

    def __contains__(self, card: str) -> bool:
        return card in self.nodes

    @cached_property
    def open_arrows(self) -> tuple[Arrow, ...]:
        """The arrows that point at an empty cell (C10.5)."""
        taken = {node.cell for node in self.nodes.values()}
        arrows = [
            arrow
            for card, node in self.nodes.items()
            for arrow, cell in _arrows_at(card, node.cell, node.arrows)
            if cell not in taken
        ]
        return tuple(arrows)

    @cached_property
    def empty_sides(self) -> tuple[Arrow, ...]:
        """Each side of a card that faces an empty cell, whether or not it has an arrow."""
        taken = {node.cell for node in self.nodes.values()}
        sides = (_arrows_at(card, node.cell, SIDES) for card, node in self.nodes.items())
        return tuple([side for each in sides for side, cell in each if cell not in taken])

    @cached_property
    def with_room(self) -> frozenset[str]:
        """The cards that have an open arrow."""
        return frozenset([arrow.master for arrow in self.open_arrows])

    def open_arrows_of(self, card: str) -> list[Arrow]:
        return [arrow for arrow in self.open_arrows if arrow.master == card]

    def cell_at(self, arrow: Arrow) -> Cell:
        return neighbour(self.nodes[arrow.master].cell, arrow.side)

    def wing_at(self, arrow: Arrow) -> Side:
        return arrow.side if arrow.master == self.root else self.nodes[arrow.master].wing

    def puppets(self, card: str) -> list[str]:
        return [puppet for puppet, node in self.nodes.items() if node.master == card]

    def adjacent(self, card: str) -> list[str]:
        master = self.nodes[card].master
        return ([master] if master else []) + self.puppets(card)

    def branch(self, card: str) -> list[str]:
        """The card, then its descendants."""
        found = [card]
        for other, node in self.nodes.items():
            if node.master in found:
                found.append(other)
        return found

    def with_puppet(self, card: str, exits: Sequence[Exit], arrow: Arrow) -> "Structure":
        master = self.nodes[arrow.master]
        node = Node(
            master=arrow.master,
            cell=self.cell_at(arrow),
            facing=arrow.side,
            arrows=tuple(side_of_exit(arrow.side, exit_) for exit_ in exits),
            depth=master.depth + 1,
            wing=self.wing_at(arrow),
        )
        return Structure(self.root, {**self.nodes, card: node})

    def with_root(self, root: str) -> "Structure":
        below = {
            card: node._replace(master=root) if node.master == self.root else node
            for card, node in self.nodes.items()
            if card != self.root
        }
        return Structure(root, Structure.of(root).nodes | below)

    def with_exits(self, card: str, exits: Sequence[Exit]) -> "Structure":
        node = self.nodes[card]
        arrows = tuple(side_of_exit(node.facing, exit_) for exit_ in exits)
        return Structure(self.root, {**self.nodes, card: node._replace(arrows=arrows)})

    def without_branch(self, card: str) -> "Structure":
        gone = self.branch(card)
        return Structure(self.root, {c: node for c, node in self.nodes.items() if c not in gone})
