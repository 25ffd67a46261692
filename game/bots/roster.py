"""The bots by name."""

from collections.abc import Callable

from game.bots.bot import Bot
from game.bots.greedy_bot import GreedyBot
from game.bots.random_bot import RandomBot

BOTS: dict[str, Callable[[int], Bot]] = {"random": RandomBot, "greedy": GreedyBot}
