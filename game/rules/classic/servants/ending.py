"""The check after each Servants' turn (S4)."""

from game.rules.classic import goals, specials
from game.rules.classic.cards import Goal
from game.rules.classic.goals import Progress
from game.rules.classic.state import Outcome, State
from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.core.events.common import GameEnded
from game.rules.core.memo import remembered

GROUPS_NEEDED = 12
_NEXT_ROUND = Step("round")


@remembered
def basic_goal(change: int) -> Goal:
    return Goal("groups", GROUPS_NEEDED + change)


def last_turn(state: State) -> int:
    return state.options.turn_limit - state.turns_lost


def turns_left(state: State) -> int:
    """After this one."""
    return max(last_turn(state) - state.turn.number, 0)


def success_costs_a_turn(state: State) -> bool:
    """S4.3 taken literally: the Servants' success takes the last turn that is still to come."""
    return state.options.success_costs_turn and turns_left(state) > 0


def room_on_pile(state: State) -> int:
    """The cards that the Servants can still add without winning."""
    return state.options.pile_limit - 1 - state.pile_count


def standing(state: State) -> list[Progress]:
    """The player's progress on each goal that would win. A lone goal counts from turn 2."""
    player = state.active
    basic = goals.progress(state, player, basic_goal(state.options.goal_change))
    if not player.goal:
        return [basic]
    own = goals.progress(state, player, player.goal)
    if state.options.lone_powers and state.turn.number <= 1:
        own = own._replace(too_soon=True)
    return [basic, own]


def _cash_would_win(state: State, plays: list[Choice]) -> bool:
    cash = sum(state.card(play.card).amount_of("gain_money") for play in plays)
    return cash > 0 and any(
        each.goal.kind == "money" and not each.met and each._replace(have=each.have + cash).met
        for each in standing(state)
    )


def _ask_last_call(state: State, _step: Step) -> Decision:
    return specials.ask_to_play(state, "last_call", "open", _cash_would_win)


def _check(state: State, _step: Step) -> None:
    if room_on_pile(state) < 0:
        state.outcome = Outcome((), "pile")
    elif any(each.met for each in standing(state)):
        state.outcome = Outcome((state.turn.seat,), "goal")
    elif turns_left(state) <= 0:
        state.outcome = Outcome((), "time")
    else:
        push(state, _NEXT_ROUND)
        return
    state.emit(
        GameEnded(
            event="game_ended", winners=list(state.outcome.winners), reason=state.outcome.reason
        )
    )


RULES: Rulebook[State] = {
    "last_call": Question(_ask_last_call, {"done": finish, "play": specials.play}),
    "check": _check,
}
