"""What bears on a seat's chance of winning, as the present turn ends."""

from game.bots.inwo.rivals import plot_uses
from game.bots.inwo.rivals.expected_losses import ExpectedLosses
from game.bots.inwo.rivals.goal_distance import GoalDistance
from game.bots.inwo.rivals.lures import MOST_POWER, FittedDanger
from game.bots.search.guide import Features
from game.rules.inwo.rivals import order, targets
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey

BOONS = ("goal.met", "goal.spare", "goal.claimed", "cards", "tokens", "room", "prey", "strength")
BANES = ("goal.short", "goal.far", "safety")
# From so many Groups short one good turn can win, and from so many an ordinary one.
_IN_REACH, _WITHIN_GRASP = 6, 2
# From this many Groups short, each counts for more, as it puts off the first try for a win.
_FAR = 4
# What is left of a chance to win for each rival that moves first.
_AFTER_A_RIVAL = 0.4
_ENOUGH_SPARE, ENOUGH_ARROWS, ENOUGH_IN_HAND = 2, 6, 5


def features(state: State, seat: int) -> Features:
    survey = Survey(state)
    return {
        **of_race(state, seat, GoalDistance(state, seat).short),
        **of_means(survey, seat),
        **of_circumstances(survey, seat),
        "safety.loss": _expected_losses(survey, seat),
    }


def _turns_before(state: State, seat: int) -> int:
    return 0 if state.shared_turns else order.turns_before(state, seat)


def _is_yet_to_start(state: State, seat: int) -> bool:
    turn, place = state.turn, state.turn.order.index
    return turn.round == 1 and not state.shared_turns and place(seat) > place(turn.seat)


def of_race(state: State, seat: int, short: float) -> Features:
    """For a seat that is so many Groups short of a goal."""
    turn = state.turn
    met = short <= 0 and turn.round > 1 and not turn.noted(seat, "no_claim")
    reach = 0 if _is_yet_to_start(state, seat) else max(_IN_REACH - max(short, _WITHIN_GRASP), 0)
    return {
        "goal.short": max(short, 0),
        "goal.far": max(short - _FAR, 0),
        "goal.met": met,
        "goal.spare": min(-short, _ENOUGH_SPARE) if met else 0,
        "time.reach": reach * _AFTER_A_RIVAL ** _turns_before(state, seat),
    }


def prey(state: State, seat: int) -> list[str]:
    """The cards in hand that may be Groups, and will still be there in its next turn (N11.7)."""
    kept = (card for card in state.players[seat].waiting if card not in state.turn.tried)
    return [card for card in kept if state.card(card).kind != "resource"]


def of_means(survey: Survey, seat: int) -> Features:
    """Its cards and tokens. The Illuminati's counts twice, as it buys a Plot by itself (N5.5)."""
    state, player = survey.state, survey.state.players[seat]
    structure, ready = player.structure, targets.leaders(state, seat)
    return {
        "strength.groups": len(structure.groups),
        "strength.power": sum(min(survey.power(card), MOST_POWER) for card in structure.groups),
        "room.arrows": min(len(structure.open_arrows), ENOUGH_ARROWS),
        "tokens.kept": len(ready) + (player.illuminati in ready),
        "prey.in_hand": min(len(prey(state, seat)), ENOUGH_IN_HAND),
        "cards.resources": len(player.resources),
        **plot_uses.features(survey, seat, player.plots),
    }


def of_circumstances(survey: Survey, seat: int) -> Features:
    """The Illuminati's own weight keeps its deck's strength from being credited to the cards."""
    state, turn = survey.state, survey.state.turn
    return {
        "goal.claimed": seat in turn.claimants and GoalDistance(state, seat).short <= 0,
        "time.wait": _turns_before(state, seat) / len(turn.order),
        "time.unplayed": _is_yet_to_start(state, seat),
        f"goal.of {state.card(state.players[seat].illuminati).name}": 1,
    }


def _expected_losses(survey: Survey, seat: int) -> float:
    state, player = survey.state, survey.state.players[seat]
    exposure = (
        1 if state.shared_turns else _turns_before(state, seat) / max(len(state.rivals_of(seat)), 1)
    )
    if _is_yet_to_start(state, seat) or not exposure:  # N2.8
        return 0
    losses = ExpectedLosses(FittedDanger(survey, seat), survey, player.structure)
    return exposure * losses.loss((*targets.leaders(state, seat), *player.plots))
