"""Takes whatever looks best right now, by the appraisal of one step."""

from collections.abc import Callable, Sequence

from game.bots.bot import PlanningBot
from game.bots.rivals import attacking, dealing
from game.bots.rivals.appraisal import GROUP, Appraiser
from game.bots.rivals.attacking import plays
from game.bots.servants import greedy_bot as solo
from game.rules.classic.state import State
from game.rules.classic.turn import PASS
from game.rules.core.branches import arrow_of
from game.rules.core.decisions import Choice, Decision

_WORTH_AN_ACTION = 1.5
_TURNS_BETWEEN_OFFERS = 3
_DANGEROUS = 0.6


class GreedyBot(PlanningBot[State]):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._last_offer = 0

    def _make_plan(self, view: State, decision: Decision, /) -> Sequence[Choice]:
        seat = decision.choices[0].seat
        mind = Appraiser(view, decision.seats[0] if seat is None else seat)
        if cash := plays(view, decision, "gain_money"):
            return cash[:1]
        if decision.kind == "goal":
            return [self._whim.pick(decision.choices)]
        if decision.kind == "turn":
            return _act(mind, decision) or self._haggle(mind, decision) or _wind_up(mind, decision)
        tactic = _TACTICS.get(decision.kind)
        return tactic(mind, decision) if tactic else []

    def _haggle(self, mind: Appraiser, decision: Decision) -> list[Choice]:
        if mind.player.turns < self._last_offer + _TURNS_BETWEEN_OFFERS:
            return []
        plan = dealing.proposal(mind, decision)
        self._last_offer = mind.player.turns if plan else self._last_offer
        return plan


def _act(mind: Appraiser, decision: Decision) -> list[Choice]:
    view = mind.view
    if bribes := plays(view, decision, "bribe"):
        return [max(bribes, key=lambda play: mind.group(play.target, mind.seat))]
    if not view.turn.actions and view.pool and (warps := plays(view, decision, "extra_action")):
        return warps[:1]
    plan = attacking.best_attack(mind, decision)
    if plan and plan.worth > _WORTH_AN_ACTION:
        attack = plan.attack
        return [
            Choice("attack", attack.lead, option=attack.kind),
            Choice("target", target=attack.target),
        ]
    revivals = plays(view, decision, "revive") if view.turn.actions and not view.pool else []
    return sorted(revivals, key=lambda play: -mind.group(play.target, mind.seat))[:1]


def _wind_up(mind: Appraiser, decision: Decision) -> list[Choice]:
    choice = PASS if decision.allows(PASS) else solo.gather_money(mind.view, decision)
    return [choice] if choice else []


def _place(mind: Appraiser, decision: Decision) -> list[Choice]:
    """Keep as many arrows open as possible."""
    structure, exits = mind.player.structure, mind.view.card(decision.card).exits
    return sorted(
        decision.offers("place"),
        key=lambda offer: (
            -len(structure.with_puppet(offer.card, exits, arrow_of(offer)).open_arrows)
        ),
    )[:1]


def _before_turn(mind: Appraiser, decision: Decision) -> list[Choice]:
    view = mind.view
    return plays(view, decision, "skip_turn")[:1] if mind.spite(view.turn.seat) > _DANGEROUS else []


def _answer(mind: Appraiser, decision: Decision) -> list[Choice]:
    """Void what goes against us in an attack that matters, or whatever a likely winner plays."""
    view, made = mind.view, mind.view.pending[-1]
    if view.attack:
        stake = mind.stake(view.attack)
        harmful = abs(stake) > GROUP and (made.seat == view.turn.seat) == (stake < 0)
    else:
        harmful = (
            mind.spite(made.seat) > _DANGEROUS
            or (view.card(made.cards[0]).ability("skip_turn") is not None
            and view.turn.seat == mind.seat)
        )
    return plays(view, decision, "cancel_special")[:1] if harmful else []


def _share(mind: Appraiser, decision: Decision) -> list[Choice]:
    return [
        offer for offer in decision.offers("transfer") if offer.target == mind.player.illuminati
    ][:1]


def _income(mind: Appraiser, decision: Decision) -> list[Choice]:
    return plays(mind.view, decision, "double_income")[:1] if len(mind.player.cards) > 3 else []


_TACTICS: dict[str, Callable[[Appraiser, Decision], Sequence[Choice]]] = {
    "income": _income,
    "rival_turn": _before_turn,
    "attack": attacking.declare,
    "spending": attacking.spend,
    "rolled": attacking.change_roll,
    "answer": _answer,
    "reply": dealing.reply,
    "place": _place,
    "shift": _place,
    "share": _share,
}
