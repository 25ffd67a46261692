"""The transfers with which a turn ends, and those that bring money in towards the Illuminati."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial, reduce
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
    """Against the Servants, it first foils what moves it can.

    What it then gathers helps no cultist, and weakens the best defence of no Group in danger.
    """
    if not view.solo:
        return _as_greedy_would(view, _wind_up)
    if remedy := averting(view):
        return [remedy, *free_transfers(after(view, remedy))]
    return _against_the_servants(view)


def shares(view: State, earlier: list[Choice]) -> list[Choice]:
    """What an Illuminati that moves money freely (C13.4) then takes in."""
    root, plan = view.active.illuminati, reduce(_with, earlier, _Plan((), view.money))
    view = replace(view, money=plan.money)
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


def averting(view: State) -> Choice | None:
    """The free transfer that foils the most harmful move, without helping another."""
    offers = [each for each in transfers.offers(view) if each.using == costs.FREE]
    start = _Plan((), view.money)
    foiling = (
        each
        for each in precautions.transfers(view, offers)
        if foiled_by(view, each) and not _helps_the_cult(view, _with(start, each))
    )
    return max(foiling, key=partial(precautions.change_by_transfer, view), default=None)


def foiled_by(view: State, transfer: Choice) -> list[str]:
    """The cultists whose moves it averts."""
    pairs = zip(omens.forecast(view), omens.forecast(after(view, transfer)), strict=True)
    return [now.cultist for now, then in pairs if now.chance and not then.chance]


def _helps_the_cult(view: State, plan: _Plan) -> bool:
    """Each move is judged by itself, so that averting one never pays for bringing back another."""
    if not view.intents:
        return False
    then = replace(view, money=plan.money)
    for now, later in zip(omens.forecast(view), omens.forecast(then), strict=True):
        held, left = view.treasury(now.card), then.treasury(now.card)
        if now.move == "embezzle":
            worse = min(left, now.amount) > min(held, now.amount)
        else:
            drained = left < held and now.card != view.active.illuminati
            worse = drained or later.chance > now.chance
        if worse:
            return True
    return False


def _peril(view: State, money: dict[str, int], card: str, total: int) -> float:
    defence = OWN_TREASURY_WORTH * money.get(card, 0) + money.get(view.active.illuminati, 0)
    return sums.chance(threat.bought_down(view, total, total - defence))


def is_harmless(view: State, transfer: Choice) -> bool:
    """Whether it helps no cultist, and weakens the best defence of no Group in danger."""
    return _is_harmless(view, _with(_Plan((), view.money), transfer), _at_risk(view))


def _is_harmless(view: State, plan: _Plan, at_risk: dict[str, int]) -> bool:
    weakens = any(
        _peril(view, plan.money, card, total) > _peril(view, view.money, card, total)
        for card, total in at_risk.items()
    )
    return not (weakens or _helps_the_cult(view, plan))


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

    def gain(plan: _Plan) -> tuple[bool, int]:
        return _is_harmless(view, plan, at_risk), plan.money.get(root, 0)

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
