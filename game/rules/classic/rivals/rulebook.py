"""All the rules that the full game needs. Later entries replace those for a lone player."""

from game.rules.classic import turn
from game.rules.classic.rivals import answering, contest, deals, ending, exchange, setup, tax, turns
from game.rules.classic.state import State
from game.rules.core.engine import Rulebook

RULEBOOK: Rulebook[State] = {
    **turn.RULES,
    **answering.RULES,
    **contest.RULES,
    **deals.RULES,
    **ending.RULES,
    **exchange.RULES,
    **setup.RULES,
    **tax.RULES,
    **turns.RULES,
}
