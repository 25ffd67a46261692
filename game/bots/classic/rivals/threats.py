"""What each seat could do on its next turn, reckoned roughly: by Power and money, not alignment."""

from collections.abc import Iterator
from math import exp
from typing import NamedTuple

from game.bots.classic.rivals import race
from game.bots.classic.rivals.appraisal import SHELTER
from game.rules.classic.effects_in_force import gather
from game.rules.classic.goals import Progress
from game.rules.classic.modifiers import OWN_TREASURY_WORTH
from game.rules.classic.state import Player, State

# The edge of force over defence that gives an even chance, and how far alignments blur it.
_EVEN, _BLUR = 5.0, 2.5
_OUT_OF_REACH = -4
_USUAL_DEFENCE = 4


class Prize(NamedTuple):
    """A Group and its puppets."""

    cards: list[str]
    # By how much the attacker's force passes all that the owner can put in its way.
    edge: int
    # The owner's money on their Illuminati, which the edge allows for.
    purse: int


def chance(edge: float) -> float:
    return 1 / (1 + exp(min((_EVEN - edge) / _BLUR, 50)))


def force(state: State, player: Player, *, destroying: bool = False) -> int:
    """The strongest attack after the next income, with all aid and all money."""
    cards, money, structure = state.pack.cards, state.money, player.structure
    kind = "destroy" if destroying else "control"
    aid = best = 0
    for _, bonus in gather(state, structure.nodes, "attack_bonus"):
        if kind in bonus.attacks and not (bonus.alignments or bonus.cards):
            aid += bonus.amount
    for key in structure.nodes:
        card = cards[key]
        aid += card.transferable
        if card.power and key != structure.root and (destroying or key in structure.with_room):
            best = max(best, card.power - card.transferable + money.get(key, 0) + card.income)
    if not (destroying or structure.open_arrows):
        return 0
    return aid + best + money.get(structure.root, 0) + cards[structure.root].income


def exposed(state: State, owner: Player, against: int, *, destroying: bool = False) -> list[Prize]:
    """The branches of a structure that such a force might take."""
    cards, money, structure = state.pack.cards, state.money, owner.structure
    purse, found = money.get(structure.root, 0), []
    for key in structure.groups if against - purse >= _OUT_OF_REACH else ():
        edge = against - purse - OWN_TREASURY_WORTH * money.get(key, 0)
        edge -= SHELTER.get(structure.nodes[key].depth, 0)
        edge -= cards[key].power if destroying else cards[key].resistance
        if edge >= _OUT_OF_REACH:
            found.append(Prize(structure.branch(key), edge, purse))
    return found


def uncontrolled(state: State, against: int, *, destroying: bool) -> Iterator[Prize]:
    for key in state.pool:
        card = state.card(key)
        yield Prize([key], against - (card.power if destroying else card.resistance), 0)


def fresh_edge(against: int) -> int:
    """Against a Group that is still to be drawn."""
    return against - _USUAL_DEFENCE


def share_of_gap(state: State, player: Player, progress: Progress, cards: list[str]) -> float:
    """How much of the way that is left to a goal an attack on these Groups would go."""
    goal, have, need, *_ = progress
    if goal.kind == "destroyed":
        steps = 1 if state.card(cards[0]).power > 0 else 0  # C7.5
    else:
        steps = race.steps_towards(state, goal, player, cards)
    return min(steps / max(need - have, 1), 1)
