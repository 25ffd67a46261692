"""All the rules that a game among rivals needs."""

from game.rules.inwo import hands
from game.rules.inwo.rivals import (
    any_time,
    beginning,
    closing,
    deals,
    drawing,
    elimination,
    housekeeping,
    main_phase,
    playing_now,
    setup,
    shared_turns,
    standard_turns,
    targets,
    victory,
)
from game.rules.inwo.rulebook import BASE_RULES
from game.rules.inwo.state import State
from game.rules.inwo.tidying import tidied, tidy


def _settle(state: State) -> None:
    tidy(state)
    if not _all_is_well(state):
        elimination.follow_storehouse(state)
        housekeeping.check_hands(state)
        elimination.check(state)


def _all_is_well(state: State) -> bool:
    """A quick test that no check could find anything, as after most steps."""
    goals = state.pack.goal_plots
    for player in state.players:
        plots = player.plots
        if player.stash or len(plots) > hands.HAND:
            return False
        if len(plots) > 1 and len(goals.intersection(plots)) > 1:
            return False
        standing = player.structure.groups and player.undone_by is None
        if not (standing or (player.out and player.undone_by is not None)):
            return False
    return True


RULEBOOK = tidied(
    {
        **BASE_RULES,
        **any_time.RULES,
        **beginning.RULES,
        **closing.RULES,
        **deals.RULES,
        **drawing.RULES,
        **elimination.RULES,
        **housekeeping.RULES,
        **main_phase.RULES,
        **playing_now.RULES,
        **setup.RULES,
        **shared_turns.RULES,
        **standard_turns.RULES,
        **targets.RULES,
        **victory.RULES,
    },
    _settle,
)
