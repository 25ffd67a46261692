"""What the cultists have announced, its odds, and how to avert it. Nothing here changes the game.

`forecast` is what a table shows. The rules judge each move by the same `omen_of`.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.rules.classic import modifiers
from game.rules.classic.cards import Move, Pack
from game.rules.classic.options import Options
from game.rules.classic.state import Attack, Intent, State
from game.rules.core import sums

# What each puppet of a marked Group takes off the roll needed.
PUPPET_GUARD = 3

Remedy = Literal["take", "destroy", "spend", "fund", "save", "puppet", "move", "rest", "use"]
_REMEDIES: dict[Move, tuple[Remedy, ...]] = {
    "recruit": ("take", "destroy"),
    "embezzle": ("spend",),
    "lure": ("fund", "puppet"),
    "smite": ("move", "puppet"),
    "devour": ("move", "puppet"),
    "stake_out": ("rest",),
    "pilfer": ("use",),
    "tithe": ("save",),
}
ROLLED: tuple[Move, ...] = ("smite", "devour")


class Omen(NamedTuple):
    """An announced move, as it would go if the turn ended now."""

    cultist: str
    move: Move
    # The card that it names.
    card: str
    # The number on the cultist's card, zeal included.
    amount: int
    # That the harm is done: 0 while it is averted.
    chance: float
    # The highest roll that does the harm; None if no dice would be thrown.
    needed: int | None
    remedies: tuple[Remedy, ...]


def forecast(state: State) -> list[Omen]:
    """In the order in which the moves will be made."""
    return [omen_of(state, intent) for intent in state.intents]


def forecast_with(state: State, attackers: tuple[str, ...]) -> list[Omen]:
    """As it would be once these cards had led or aided an attack."""
    trial = state.copy()
    trial.turn.attacked += attackers
    return forecast(trial)


def most_at_once(pack: Pack, options: Options) -> int:
    """How many moves can be announced in one turn."""
    extra = sum(pack.cards[key].ability("relentless") is not None for key in options.cultists)
    return extra + min(options.cult_moves, len(options.cultists) - extra)


def omen_of(state: State, intent: Intent) -> Omen:
    cultist, move, card, amount, _ = intent
    chance, needed = float(_is_open_to(state, intent)), None
    if chance and move in ROLLED:
        needed = amount - _defence(state, card)
        chance = sums.chance(needed)
    return Omen(cultist, move, card, amount, chance, needed, _REMEDIES[move])


def _is_open_to(state: State, intent: Intent) -> bool:
    card, structure = intent.card, state.active.structure
    match intent.move:
        case "recruit":
            return card in state.pool
        case "embezzle":
            return state.treasury(card) > 0
        case "lure":
            alone = card in structure and not structure.puppets(card)
            return alone and state.treasury(card) < intent.amount
        case "smite" | "devour":
            return card in structure and structure.nodes[card].cell == intent.cell
        case "stake_out":
            return card in state.turn.attacked or card in state.turn.excused
        case "pilfer":
            return card in state.active.hand
        case "tithe":
            return state.treasury(card) < intent.amount


def _defence(state: State, card: str) -> int:
    """Its Power, its puppets and the abilities that guard it, but neither position nor money."""
    terms = modifiers.defence_terms(state, Attack("destroy", "", card), attacker=state.active)
    return PUPPET_GUARD * len(state.active.structure.puppets(card)) - sums.needed(terms)


def aims(state: State, cultist: str, move: Move, amount: int) -> Iterator[Intent]:
    """All that a move could threaten, what the cultist likes best first."""
    nodes = state.active.structure.nodes
    for card in _candidates(state, move):
        intent = Intent(cultist, move, card, amount, nodes[card].cell if card in nodes else None)
        # These two are set off by what the player does later.
        if move in ("stake_out", "tithe") or omen_of(state, intent).chance:
            yield intent


def _candidates(state: State, move: Move) -> list[str]:
    """A tie goes to the card that has lain there longest."""
    player, card = state.active, state.card
    groups = player.structure.groups
    match move:
        case "recruit":
            return sorted(state.pool, key=lambda key: -card(key).power)
        case "embezzle":
            return sorted(player.structure.nodes, key=lambda key: -state.treasury(key))
        case "lure":
            return sorted(groups, key=lambda key: card(key).income)
        case "smite" | "stake_out":
            powerful = (key for key in groups if card(key).power)
            return sorted(powerful, key=lambda key: -card(key).power)
        case "devour":
            powerful = (key for key in groups if card(key).power)
            return sorted(powerful, key=lambda key: -card(key).income)
        case "pilfer":
            return player.hand
        case "tithe":
            return [player.illuminati]
