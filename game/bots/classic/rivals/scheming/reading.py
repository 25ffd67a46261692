"""What anybody can read from the table: who is ahead, and by what measure."""

from game.bots.classic.rivals.appraisal import Appraiser
from game.rules.classic.rivals import ending
from game.rules.classic.state import State

# The knower of no secret.
NOBODY = -1
# Points begin to count so many rounds before the last, and by then they are this much of the race.
_RUN_IN, _AT_THE_LAST = 6, 0.8
# With less danger than this, a seat needs more than one turn to reach a goal.
_WITHIN_A_TURN = 0.6


def weight_of_points(view: State) -> float:
    """How far the game is a race for points rather than for a goal, from 0 to 1 (C17.2)."""
    if view.options.marathon:
        return _AT_THE_LAST
    rounds_left = view.options.round_limit - view.turn.round
    return _AT_THE_LAST * max(1 - rounds_left / _RUN_IN, 0)


def is_ahead(view: State, seat: int) -> bool:
    """Nearest to an open goal. Near the limit it takes most points, or a win within a turn."""
    public = Appraiser(view, seat, as_seen_by=NOBODY)

    def progress(each: int) -> float:
        return max((goal.share for goal in public.standing(each)), default=0)

    is_nearest = all(progress(seat) > progress(rival) for rival in public.rivals)
    if weight_of_points(view) < 1 / 2:
        return is_nearest
    has_most = all(ending.score(view, seat) > ending.score(view, rival) for rival in public.rivals)
    return has_most or (is_nearest and public.danger(seat) >= _WITHIN_A_TURN)
