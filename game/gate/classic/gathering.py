"""The transfers with which a turn ends, and those that bring money in towards the Illuminati."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from game.bots.classic.rivals import housekeeping
from game.bots.classic.rivals.appraisal import Appraiser
from game.bots.classic.servants import greedy_bot, precautions
from game.rules.classic import costs, transfers, turn
from game.rules.classic.modifiers import OWN_TREASURY_WORTH
from game.rules.classic.servants import omens, threat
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
    return _against_the_servants(view) if view.solo else _as_greedy_would(view, _wind_up)


def shares(view: State, earlier: list[Choice]) -> list[Choice]:
    """What an Illuminati that moves money freely (C13.4) then takes in."""
    root, plan = view.active.illuminati, reduce(_with, earlier, _Plan((), view.money))
    at_risk = _at_risk(view) if view.solo else {}
    return [
        Choice("transfer", card, root, amount=held)
        for card in view.active.structure.groups
        if (held := plan.money.get(card)) and card not in at_risk
        if not _helps_the_cult(view, _with(plan, Choice("transfer", card, root, amount=held)))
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


def could_lose_a_group(view: State) -> bool:
    """To the Servants' next attack, whatever is paid against it."""
    return any(_peril(view, view.money, card, total) for card, total in _at_risk(view).items())


def is_under_an_omen(view: State) -> bool:
    """Whether a cultist's move could still do harm."""
    return any(omen.chance for omen in omens.forecast(view))


def _helps_the_cult(view: State, plan: _Plan) -> bool:
    if not view.intents:
        return False
    return precautions.danger(replace(view, money=plan.money)) > precautions.danger(view)


def _peril(view: State, money: dict[str, int], card: str, total: int) -> float:
    defence = OWN_TREASURY_WORTH * money.get(card, 0) + money.get(view.active.illuminati, 0)
    return sums.chance(threat.bought_down(view, total, total - defence))


def _as_greedy_would(
    view: State, pick: Callable[[State, Decision], Sequence[Choice]]
) -> list[Choice]:
    found = list[Choice]()
    while plan := pick(view, Decision("turn", (view.turn.seat,), tuple(transfers.offers(view)))):
        view = after(view, plan[0])
        found.append(plan[0])
    return found


def _wind_up(view: State, decision: Decision) -> Sequence[Choice]:
    return housekeeping.wind_up(Appraiser(view, view.turn.seat), decision)


def _at_risk(view: State) -> dict[str, int]:
    """Each Group that the Servants could hit, and the total that they would have unopposed."""
    hit = {card for face in threat.forecast(view) for card in face.targets}
    totals = {card: threat.best_needed(view, card) for card in hit}
    return {card: total for card, total in totals.items() if sums.chance(total)}


def _against_the_servants(view: State) -> list[Choice]:
    if costs.refusal(view, costs.FREE):
        return []
    nodes, root, at_risk = view.active.structure.nodes, view.active.illuminati, _at_risk(view)
    best = start = _Plan((), view.money)

    def peril(plan: _Plan, card: str) -> float:
        return _peril(view, plan.money, card, at_risk[card])

    peril_now = {card: peril(start, card) for card in at_risk}

    def gain(plan: _Plan) -> tuple[bool, int]:
        harmless = all(peril(plan, card) <= peril_now[card] for card in at_risk)
        return harmless and not _helps_the_cult(view, plan), plan.money.get(root, 0)

    def merit(plan: _Plan) -> tuple[tuple[bool, int], int]:
        distance = sum(plan.money.get(card, 0) * node.depth for card, node in nodes.items())
        return gain(plan), -distance

    plans = [start]
    for _ in range(view.turn.transfers):
        longer = (_with(plan, step) for plan in plans for step in _inward_steps(view, plan))
        plans = sorted(longer, key=merit, reverse=True)[:_PLANS_KEPT]
        best = max([best, *plans[:1]], key=merit)
    # The bot's own plan stands unless it is beaten, so that the button and a hint agree.
    usual = reduce(_with, _as_greedy_would(view, greedy_bot.gather_money), start)
    return list(max(usual, best, key=gain).transfers)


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
