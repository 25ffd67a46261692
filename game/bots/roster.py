"""The bots by mode and name."""

from collections.abc import Callable
from typing import Any

from game.bots.bot import Bot
from game.bots.random_bot import RandomBot
from game.bots.servants.greedy_bot import GreedyBot as ServantsGreedyBot
from game.bots.solitaire.greedy_bot import GreedyBot as SolitaireGreedyBot

BOTS: dict[str, dict[str, Callable[[int], Bot[Any]]]] = {
    "servants": {"random": RandomBot, "greedy": ServantsGreedyBot},
    "solitaire": {"random": RandomBot, "greedy": SolitaireGreedyBot},
}
