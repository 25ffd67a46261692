"""Claiming a win, and whether the claim stands (N21, P2.3, P3.2, N24.3)."""

from typing import Literal

from game.rules.core.decisions import DONE, Choice, Decision
from game.rules.core.engine import Question, Rulebook, Step, push
from game.rules.core.events.common import GameEnded
from game.rules.core.events.inwo_rivals import ClaimFailed, WinClaimed
from game.rules.inwo import durations, goal_progress, goals, rolled_traits, zones
from game.rules.inwo.rivals import order
from game.rules.inwo.state import State, window
from game.rules.inwo.state_parts import Outcome

CLAIM = Choice("claim")


def may_claim(state: State, seat: int) -> bool:
    """N21.3, P2.3, H1"""
    turn = state.turn
    if state.options.hold_to_win and seat != order.next_seat(state):
        return False
    early = turn.round < 2 or (turn.round == 2 and turn.put_off == turn.order[0])
    barred = early or turn.noted(seat, "claimed") or turn.noted(seat, "no_claim")
    return not (barred or state.players[seat].out) and rolled_traits.could_win(state, seat)


def holders(state: State, seat: int) -> list[int]:
    """A seat's rivals who meet a goal, and have only to hold it until their turn (H1)."""
    rivals = state.rivals_of(seat) if state.options.hold_to_win else []
    return [rival for rival in rivals if goals.has_won(state, rival)]


def _call_for_claims(state: State, step: Step) -> None:
    """Each seat that meets a goal is asked once. A go may still be used to claim later."""
    turn = state.turn
    for seat in state.in_order(turn.seat):
        if not turn.noted(seat, "declined") and may_claim(state, seat):
            push(state, Step("claim", seat=seat), step)
            return
    if not state.shared_turns and len(turn.claimants) > step.number:  # N4.9
        answers = window("claim", "", turn.claimants[-1])
        push(state, answers, step._replace(number=len(turn.claimants)))


def _ask(state: State, step: Step) -> Decision:
    return state.ask("claim", CLAIM, DONE, seat=step.seat)


def claim(state: State, step: Step, _choice: Choice) -> None:
    """A Goal card is shown only if the claim needs it (N21.6)."""
    if step.name == "claim":
        state.steps.pop()
    seat = step.seat
    standing = goals.standing(rolled_traits.at_best(state, seat), seat)
    held = state.players[seat].plots
    without = state.copy()
    without.players[seat].plots = tuple(card for card in held if not state.card(card).goals)
    if not goals.has_won(without, seat):
        zones.expose(state, *(each.card for each in standing if each.met and each.card in held))
    state.turn.note(seat, "claimed")
    state.turn.passes = 0
    state.emit(
        WinClaimed(
            event="win_claimed", seat=seat, card=next(each.card for each in standing if each.wins)
        )
    )


def _decline(state: State, step: Step, _choice: Choice) -> None:
    state.steps.pop()
    state.turn.note(step.seat, "declined")


def _share_one_goal(state: State, seat: int) -> bool:
    """Whether a faction has met a Special Goal that counts the whole table (N21.5, X1)."""
    root = state.players[seat].illuminati
    standing = (each for each in goals.standing(state, seat) if each.card == root)
    return any(each.met and each.goal.kind == "power" and each.goal.who for each in standing)


def _winners(state: State) -> list[int]:
    """Factions of one Illuminati cannot share a win (N21.4, N21.5)."""
    names = {n: state.card(state.players[n].illuminati).name for n in state.in_order(0)}
    claimants = (n for n in state.turn.claimants if not state.turn.noted(n, "no_claim"))  # P5
    standing = [n for n in claimants if n in names and goals.has_won(state, n)]
    together = {names[seat] for seat in standing if _share_one_goal(state, seat)}
    risen = [seat for seat in standing if goals.risen_by(state, seat)]
    claimed = [names[seat] for seat in standing if seat not in risen]
    return [
        seat
        for seat, name in names.items()
        if (name in together and goals.has_won(state, seat))
        or seat in risen
        or (seat in standing and claimed.count(name) == 1)
    ]


def would_share(state: State, seat: int) -> bool:
    """Whether the seat would be one of several winners if the claims were judged now (N21.4)."""
    winners = _winners(state)
    return seat in winners and len(winners) > 1


def _why_not(state: State, seat: int) -> str:
    if state.turn.noted(seat, "no_claim"):
        return "barred"
    return "faction" if not state.players[seat].out and goals.has_won(state, seat) else "unmet"


def _judge(state: State, step: Step) -> None:
    """The step's number says that dice have been rolled for it."""
    if not (claimants := state.turn.claimants):
        return
    if not step.number and (rolls := rolled_traits.deciding_rolls(state, claimants)):
        push(state, *rolls, step._replace(number=1))
        return
    winners = _winners(state)
    for seat in claimants:
        if seat not in winners:
            state.emit(ClaimFailed(event="claim_failed", seat=seat, cause=_why_not(state, seat)))
    if winners:
        end_game(state, winners, "goal")
    elif step.number:
        durations.end_turn(state)


def end_game(state: State, winners: list[int], reason: Literal["goal", "last", "limit"]) -> None:
    """A winner shows all Plots (N21.7)."""
    for seat in winners:
        zones.expose(state, *state.players[seat].plots)
    state.steps.clear()
    state.outcome = Outcome(tuple(winners), reason)
    state.emit(GameEnded(event="game_ended", winners=winners, reason=reason))


def ranking(state: State) -> dict[int, goal_progress.Count]:
    """How far each seat that is still in has got with the Basic Goal, the nearest first."""
    counts = {seat: goals.standing(state, seat)[0].counts[0] for seat in state.in_order(0)}
    return dict(sorted(counts.items(), key=lambda each: each[1].need - each[1].have))


def call_time(state: State) -> None:
    gaps = {seat: count.need - count.have for seat, count in ranking(state).items()}
    end_game(state, [seat for seat, gap in gaps.items() if gap == min(gaps.values())], "limit")


RULES: Rulebook[State] = {
    "claims": _call_for_claims,
    "claim": Question(_ask, {"claim": claim, "done": _decline}),
    "judge": _judge,
}
