"""What each space of a structure gives the Group that is put there, and what it risks."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.rules.core import branches
from game.rules.core.branches import Hook, Mover, S
from game.rules.core.decisions import Choice
from game.rules.core.structure import Arrow, Node, Side, Structure


class Space(NamedTuple):
    choice: Choice
    # Where the Group would lie, and then each puppet that comes along.
    branch: tuple[tuple[str, Node], ...]
    # What its nearness to the Illuminati adds to the Group's defence.
    defence: int
    # The Group's own arrows: those that would be open, and those that would point at a card.
    open_arrows: tuple[Side, ...]
    dead_arrows: tuple[Side, ...]
    # The open arrows of other cards that it would close, beside the one that it takes.
    blocks: tuple[Arrow, ...]
    # The Groups whose loss would take it along, its master first.
    falls_with: tuple[str, ...]
    # The other Groups that would be lost with its master.
    shares_fate: tuple[str, ...]
    # Its own puppets that would have to find another arrow.
    displaces: tuple[str, ...]
    # Whether it takes its master's last open arrow, and so ends that card's takeovers.
    fills_master: bool
    # Whether it gives the Servants a side to hit where they had none.
    exposes_a_side: bool = False
    # What alignments shared with its master add against an attack to control it.
    loyalty: int = 0
    # From 0 for the best. Spaces of one rank are as good as each other.
    rank: int = 0

    @property
    def node(self) -> Node:
        return self.branch[0][1]


def space_of(view: S, choice: Choice, mover: Mover[S], shelter: Mapping[int, int]) -> Space:
    """Found by making the move on a copy. `shelter` is the defence at each depth."""
    card, arrow, trial = choice.card, branches.arrow_of(choice), view.copy()
    player = next(each for each in trial.players if arrow.master in each.structure)
    waiting = set(player.aside)
    if source := next((each for each in trial.players if card in each.structure), None):
        player.aside |= branches.pick_up(source, card)
    player.aside.setdefault(card, Hook("", "ahead"))
    before = player.structure
    mover.move(trial, card, arrow)
    after = player.structure
    node, masters = after.nodes[card], _masters(after, card)
    free = tuple(each.side for each in after.open_arrows_of(card))
    used = {after.nodes[puppet].facing for puppet in after.puppets(card)}
    closed = (each for each in before.open_arrows if each not in after.open_arrows)
    return Space(
        choice,
        branch=tuple((each, after.nodes[each]) for each in after.branch(card)),
        defence=shelter.get(node.depth, 0),
        open_arrows=free,
        dead_arrows=tuple(side for side in node.arrows if side not in free and side not in used),
        blocks=tuple(each for each in closed if each != arrow),
        falls_with=masters,
        shares_fate=tuple(before.branch(arrow.master)[1:]) if masters else (),
        displaces=tuple(each for each in player.aside if each not in waiting),
        fills_master=not after.open_arrows_of(arrow.master),
    )


def _masters(structure: Structure, card: str) -> tuple[str, ...]:
    master = structure.nodes[card].master
    return () if master == structure.root else (master, *_masters(structure, master))


def _drawbacks(space: Space) -> tuple[int, ...]:
    """In order of weight."""
    lost_arrows = len(space.blocks) + len(space.dead_arrows)
    return (
        len(space.displaces),
        -space.defence,
        -space.defence - space.loyalty,
        space.exposes_a_side,
        lost_arrows,
        len(space.shares_fate),
        space.fills_master,
    )


def _grade(space: Space) -> tuple[tuple[int, ...], str]:
    """Spaces under different masters are never quite the same."""
    return _drawbacks(space), space.choice.target


def beats_or_equals_all(best: Space, others: Sequence[Space]) -> bool:
    """Whether it is at least as good in every respect, so that there is nothing to weigh."""
    return all(
        own <= theirs
        for other in others
        for own, theirs in zip(_drawbacks(best), _drawbacks(other), strict=True)
    )


def ranked(spaces: Iterable[Space]) -> list[Space]:
    best_first = sorted(spaces, key=_grade)
    grades = list(dict.fromkeys(map(_grade, best_first)))
    return [space._replace(rank=grades.index(_grade(space))) for space in best_first]
