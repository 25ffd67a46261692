"""Winning, and being eliminated (C15, C16, C17.1, C17.2)."""

from game.rules.classic import goals, zones
from game.rules.classic.cards import Goal
from game.rules.classic.goals import Progress
from game.rules.classic.state import Outcome, Player, State
from game.rules.core.engine import Rulebook, Step, push
from game.rules.core.events import BANK
from game.rules.core.events.common import Eliminated, GameEnded
from game.rules.core.memo import remembered

GROUPS_NEEDED = {2: 13, 3: 13, 4: 12, 5: 10, 6: 9, 7: 8, 8: 8}


@remembered
def basic_goal(players: int, change: int) -> Goal:
    return Goal("groups", GROUPS_NEEDED[players] + change)


def _goals(state: State, player: Player) -> tuple[Goal, ...]:
    """The goals that would win, as far as this state knows of them."""
    if state.options.marathon or player.out:
        return ()
    basic = basic_goal(len(state.players), state.options.goal_change)
    return (basic, player.goal) if player.goal else (basic,)


def standing(state: State, seat: int) -> list[Progress]:
    player = state.players[seat]
    return [goals.progress(state, player, goal) for goal in _goals(state, player)]


def has_won(state: State, seat: int) -> bool:
    player = state.players[seat]
    return goals.any_met(state, player, _goals(state, player))


def score(state: State, seat: int) -> int:
    """C17.2"""
    return sum(state.card(card).power + 1 for card in state.players[seat].cards)


def ranking(state: State) -> dict[int, int]:
    """The score of each seat that is still in, the highest first."""
    scores = {seat: score(state, seat) for seat in state.in_order(0)}
    return dict(sorted(scores.items(), key=lambda each: -each[1]))


def _is_doomed(state: State, seat: int) -> bool:
    player = state.players[seat]
    if player.out or player.turns < state.options.grace_turns or len(player.cards) > 1:
        return False
    if state.in_order(0) == [seat]:  # the survivor has won already (C15.5)
        return False
    return not any(
        each.met and each.goal.kind == "destroyed" for each in standing(state, seat)
    )  # C16.2


def _count_elimination(state: State, step: Step) -> None:
    """A rival's Illuminati is one more destruction (C13.6)."""
    if _is_doomed(state, step.seat):
        state.active.destroyed += 1


def eliminate(state: State, _step: Step) -> None:
    for seat, player in enumerate(state.players):
        if not _is_doomed(state, seat):
            continue
        player.out = True
        state.emit(Eliminated(event="eliminated", seat=seat))
        zones.move_money(state, player.illuminati, BANK, state.wealth(player), "lost")
        for card in player.hand[:]:
            zones.discard(state, card, "forfeited")
    if state.active.out or len(state.in_order(0)) < 2:
        state.steps[:] = [Step("close_turn") if s.name == "turn" else s for s in state.steps]


def _verdict(state: State, last_of_round: bool) -> Outcome | None:
    seats = state.in_order(0)
    if winners := tuple(seat for seat in seats if has_won(state, seat)):
        return Outcome(winners, "goal")
    if len(seats) < 2:
        return Outcome(tuple(seats), "survivor")
    exhausted = state.options.marathon and not (state.deck or state.pool)
    if not exhausted and not (last_of_round and state.turn.round >= state.options.round_limit):
        return None
    scores = ranking(state)
    leaders = tuple(seat for seat in seats if scores[seat] == max(scores.values()))
    return Outcome(leaders, "marathon" if exhausted else "limit")


def _check(state: State, _step: Step) -> None:
    count, seat = len(state.players), state.turn.seat
    following = next(iter(state.in_order(seat + 1)), seat)
    last_of_round = (following - state.first_seat) % count <= (seat - state.first_seat) % count
    state.outcome = _verdict(state, last_of_round)
    if state.outcome:
        state.emit(
            GameEnded(
                event="game_ended", winners=list(state.outcome.winners), reason=state.outcome.reason
            )
        )
    else:
        round_ = state.turn.round + 1 if last_of_round else state.turn.round
        push(state, Step("new_turn", seat=following, number=round_))


RULES: Rulebook[State] = {
    "count_elimination": _count_elimination,
    "eliminations": eliminate,
    "check": _check,
}
