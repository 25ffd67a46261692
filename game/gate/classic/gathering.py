"""The transfers with which a turn ends, and those that bring money in towards the Illuminati."""

from collections.abc import Iterator
from typing import NamedTuple

from game.bots.classic.rivals import housekeeping
from game.bots.classic.rivals.appraisal import Appraiser
from game.rules.classic import costs, transfers, turn
from game.rules.classic.modifiers import OWN_TREASURY_WORTH
from game.rules.classic.servants import threat
from game.rules.classic.state import State
from game.rules.core import sums
from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import Step

# Enough to try every order of the usual two free transfers.
_PLANS_KEPT = 24


class _Plan(NamedTuple):
    transfers: tuple[Choice, ...]
    money: dict[str, int]


def free_transfers(view: State) -> list[Choice]:
    """Against the Servants, no Group that they could hit is left with a weaker best defence."""
    return _against_the_servants(view) if view.solo else _among_rivals(view)


def shares(view: State, earlier: list[Choice]) -> list[Choice]:
    """What an Illuminati that moves money freely (C13.4) then takes in."""
    root, plan = view.active.illuminati, _Plan((), view.money)
    for transfer in earlier:
        plan = _with(plan, transfer)
    at_risk = _at_risk(view) if view.solo else set()
    return [
        Choice("transfer", card, root, amount=held)
        for card in view.active.structure.groups
        if (held := plan.money.get(card)) and card not in at_risk
    ]


def after(view: State, transfer: Choice) -> State:
    trial = view.copy()
    transfers.transfer(trial, Step("turn"), transfer)
    return trial


def ends_the_turn(view: State, transfer: Choice) -> bool:
    """Alone at the table, a player who has no play left is not asked again."""
    if not (view.solo and transfer.using):
        return False
    return turn.ask_turn(after(view, transfer), Step("turn")).choices == (turn.END_TURN,)


def _among_rivals(view: State) -> list[Choice]:
    trial, seat, found = view.copy(), view.turn.seat, list[Choice]()
    mind = Appraiser(trial, seat)
    while plan := housekeeping.wind_up(
        mind, Decision("turn", (seat,), tuple(transfers.offers(trial)))
    ):
        transfers.transfer(trial, Step("turn"), plan[0])
        found.append(plan[0])
    return found


def _at_risk(view: State) -> set[str]:
    hit = {card for face in threat.forecast(view) for card in face.targets}
    return {card for card in hit if sums.chance(threat.best_needed(view, card))}


def _against_the_servants(view: State) -> list[Choice]:
    if costs.refusal(view, costs.FREE):
        return []
    nodes, root, at_risk = view.active.structure.nodes, view.active.illuminati, _at_risk(view)
    best = start = _Plan((), view.money)

    def defence(plan: _Plan, card: str) -> int:
        return OWN_TREASURY_WORTH * plan.money.get(card, 0) + plan.money.get(root, 0)

    def merit(plan: _Plan) -> tuple[bool, int, int]:
        harmless = all(defence(plan, card) >= defence(start, card) for card in at_risk)
        distance = sum(plan.money.get(card, 0) * node.depth for card, node in nodes.items())
        return harmless, plan.money.get(root, 0), -distance

    plans = [start]
    for _ in range(view.turn.transfers):
        longer = (_with(plan, step) for plan in plans for step in _inward_steps(view, plan))
        plans = sorted(longer, key=merit, reverse=True)[:_PLANS_KEPT]
        best = max([best, *plans], key=merit)
    return list(best.transfers)


def _inward_steps(view: State, plan: _Plan) -> Iterator[Choice]:
    structure = view.active.structure
    for card in structure.groups:
        if held := plan.money.get(card):
            direct = structure.root in transfers.receivers(view, card)
            receiver = structure.root if direct else structure.nodes[card].master
            yield Choice("transfer", card, receiver, using=costs.FREE, amount=held)


def _with(plan: _Plan, transfer: Choice) -> _Plan:
    money = dict(plan.money)
    money[transfer.card] -= transfer.amount
    money[transfer.target] = money.get(transfer.target, 0) + transfer.amount
    return _Plan((*plan.transfers, transfer), money)
