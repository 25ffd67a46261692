"""The bots by mode and name."""

from collections.abc import Callable
from typing import Any

from game.bots.bot import Bot
from game.bots.inwo.greedy_bot import GreedyBot as InwoGreedyBot
from game.bots.random_bot import RandomBot
from game.bots.rivals.greedy_bot import GreedyBot as RivalsGreedyBot
from game.bots.servants.greedy_bot import GreedyBot as ServantsGreedyBot
from game.bots.solitaire.greedy_bot import GreedyBot as SolitaireGreedyBot

BOTS: dict[str, dict[str, Callable[[int], Bot[Any]]]] = {
    "servants": {"random": RandomBot, "greedy": ServantsGreedyBot},
    "solitaire": {"random": RandomBot, "greedy": SolitaireGreedyBot},
    "classic": {"random": RandomBot, "greedy": RivalsGreedyBot},
    "inwo": {"random": RandomBot, "greedy": InwoGreedyBot},
}


def seated_bot(mode: str, name: str, seed: int, seat: int) -> Bot[Any]:
    """Seeded apart from the game, or its whims would track the shuffle."""
    return BOTS[mode][name](~seed + (seat << 32))
