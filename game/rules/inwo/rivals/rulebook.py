"""All the rules that a game among rivals needs."""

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
from game.rules.inwo.tidying import tidied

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
    elimination.follow_storehouse,
    housekeeping.check_hands,
    elimination.check,
)
