"""The end of a turn: money is gathered, and then the Gnomes or Bermuda have the last word."""

from collections import Counter
from typing import NamedTuple

from game.gate.classic import gathering
from game.rules.classic.cards import Effect
from game.rules.classic.effects_in_force import ability_of
from game.rules.classic.state import State
from game.rules.core.decisions import DONE, Choice
from game.rules.core.verbs import DecisionKind

# In the order in which the rules ask them, once the turn has been ended.
QUESTIONS: dict[Effect, DecisionKind] = {"rearrange": "rearrange", "share_money": "share"}


class Gathering(NamedTuple):
    # Before the turn is ended, and after it.
    transfers: tuple[Choice, ...] = ()
    shares: tuple[Choice, ...] = ()

    @property
    def landings(self) -> dict[str, int]:
        """How much more each card holds afterwards, where that is anything."""
        change = Counter[str]()
        for each in (*self.transfers, *self.shares):
            change[each.card] -= each.amount
            change[each.target] += each.amount
        return dict(+change)

    def answer(self, kind: DecisionKind) -> tuple[Choice, ...]:
        """To one of the `QUESTIONS`. The Groups stay where they are."""
        return (*self.shares, DONE) if kind == "share" else (DONE,)


def abilities(view: State) -> list[Effect]:
    """Those of the active Illuminati that have anything to move."""
    player = view.active
    if not player.structure.groups:
        return []
    has_money = any(map(view.treasury, player.structure.nodes))
    owned = [effect for effect in QUESTIONS if ability_of(view, player.illuminati, effect)]
    return [effect for effect in owned if has_money or effect != "share_money"]


def left_on(view: State, gathered: Gathering, card: str) -> int:
    sent = (*gathered.transfers, *gathered.shares)
    return view.treasury(card) + sum(
        each.amount * ((each.target == card) - (each.card == card)) for each in sent
    )


def plan(view: State) -> Gathering:
    transfers = gathering.free_transfers(view)
    shares = gathering.shares(view, transfers) if "share_money" in abilities(view) else []
    return Gathering(tuple(transfers), tuple(shares))
