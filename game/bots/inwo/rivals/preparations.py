"""The steps of a turn that are no attacks, each for what it adds to the attacks or takes away."""

from heapq import nlargest

from game.bots.inwo.rivals import lookahead, moves, regrouping, turn_plan
from game.bots.inwo.rivals.appraisal import Appraiser
from game.bots.inwo.rivals.attack_options import AttackOptions
from game.bots.inwo.rivals.fitted_appraisal import FittedAppraiser
from game.bots.inwo.rivals.moves import Move
from game.bots.inwo.rivals.planned_attacks import PlannedAttack
from game.bots.inwo.rivals.turn_plan import TurnPlan
from game.rules.core.decisions import Decision
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey

# A play that loses more than this in itself is not tried.
_TOO_DEAR = -20


def weighed(
    judge: FittedAppraiser,
    decision: Decision,
    options: AttackOptions,
    planned: TurnPlan,
    tries: int,
) -> tuple[list[Move], list[Move]]:
    """Those to take before the attacks, and those that can wait until the dice have fallen."""
    first, last = list[Move](), list[Move]()
    for move in _likeliest(judge, decision, planned, tries):
        if move.state is None:
            first.append(move)
            continue
        later = _plan_after(judge, move.state, move.gain, options) or planned
        helps = later.haul > planned.haul + moves.WORTH_DOING
        is_pressing = helps or _takes_from(judge.view, move.state, move.plan[0].card, planned)
        gain = move.gain + later.worth - planned.worth
        (first if is_pressing else last).append(move._replace(gain=gain))
    return first, last


def _likeliest(judge: Appraiser, decision: Decision, planned: TurnPlan, tries: int) -> list[Move]:
    found = [*moves.upkeep(judge, decision), *moves.plays(judge, decision)]
    found = [_with_links(judge, move) for move in found]
    if planned.attacks:
        found = _before_an_attack(judge.view, found, planned.attacks[0])
    tried = nlargest(tries, found, key=lambda move: move.gain)
    tried += regrouping.promising(judge, decision, tries // 3)
    return [move for move in tried if move.gain > _TOO_DEAR]


def _plan_after(
    judge: FittedAppraiser, state: State, gain: float, options: AttackOptions
) -> TurnPlan | None:
    """None where the plan is as it was, or the move is not worth planning for."""
    if _may_open_attacks(judge, state):
        return turn_plan.afresh(judge, state)
    if gain > 0 and (means := options.means(state)) != options.means(judge.view):
        return turn_plan.best(judge, options, means)
    return None


def _before_an_attack(view: State, found: list[Move], attack: PlannedAttack) -> list[Move]:
    """New tokens can wait, and so can a capture that ends the turn, if it keeps a leader."""
    leaders = {move.plan[0].card for move in found if move.plan[0].verb == "lead"}
    if leaders.difference(attack.spent):
        found = [move for move in found if move.plan[0].verb != "lead"]
    return [move for move in found if not moves.gives_tokens(view, move)]


def _takes_from(view: State, after: State, played: str, planned: TurnPlan) -> bool:
    """Whether a move spends what the attacks would, and so must be made before them or never."""
    needed = {card for attack in planned.attacks for card in attack.spent}
    has_fewer = any(after.tokens.get(card, 0) < view.tokens.get(card, 0) for card in needed)
    return has_fewer or played in needed


def _with_links(judge: Appraiser, move: Move) -> Move:
    """A Resource that is brought out may do nothing until it is linked."""
    if move.state is None or move.plan[0].verb != "bring_out":
        return move
    linked = lookahead.with_links(move.state, judge.seat)
    return Move(move.gain + judge.worth(linked) - judge.worth(move.state), move.plan, linked)


def _may_open_attacks(judge: Appraiser, state: State) -> bool:
    """False where all that has changed is that the seat has spent tokens or Plots."""
    view, survey = judge.view, Survey(state)
    own = view.players[judge.seat].structure
    return (
        survey.cache.by_family != judge.survey.cache.by_family
        or any(a.structure != b.structure for a, b in zip(state.players, view.players, strict=True))
        or any(count > view.tokens.get(card, 0) for card, count in state.tokens.items())
        or any(card not in state.tokens and card not in own for card in view.tokens)
    )
