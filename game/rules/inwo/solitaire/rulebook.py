"""All the rules that the solitaire game needs."""

from game.rules.inwo.rulebook import BASE_RULES
from game.rules.inwo.solitaire import beginning, choosing, closing, drawing, plots, targets, turn
from game.rules.inwo.tidying import tidied, tidy

RULEBOOK = tidied(
    {
        **BASE_RULES,
        **beginning.RULES,
        **choosing.RULES,
        **closing.RULES,
        **drawing.RULES,
        **plots.RULES,
        **targets.RULES,
        **turn.RULES,
    },
    tidy,
)
