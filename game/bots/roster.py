"""The bots by mode and name."""

from collections.abc import Callable
from typing import Any

from game.bots.bot import Bot
from game.bots.casual_bot import CasualBot
from game.bots.classic.rivals.guide import ClassicGuide
from game.bots.classic.servants.guide import ServantsGuide
from game.bots.inwo.rivals.guide import InwoGuide
from game.bots.inwo.solitaire.guide import SolitaireGuide
from game.bots.random_bot import RandomBot
from game.bots.search.guide import Guide
from game.bots.search.search_bot import SearchBot
from game.bots.temperament import EVEN, Temperament

GUIDES: dict[str, Guide[Any]] = {
    guide.mode: guide for guide in (ServantsGuide(), SolitaireGuide(), ClassicGuide(), InwoGuide())
}


def _yardstick(guide: Guide[Any], seed: int, _temperament: Temperament) -> Bot[Any]:
    bot = guide.greedy(seed)
    bot.listens = False
    return bot


def _strongest(guide: Guide[Any], seed: int, temperament: Temperament) -> Bot[Any]:
    return guide.master(seed, temperament) or SearchBot(guide, seed, temperament)


# From the weakest to the strongest.
BOTS: dict[str, Callable[[Guide[Any], int, Temperament], Bot[Any]]] = {
    "random": lambda _guide, seed, _temperament: RandomBot(seed),
    "casual": CasualBot,
    "greedy": _yardstick,
    "schemer": lambda guide, seed, temperament: guide.schemer(seed, temperament),
    "search": _strongest,
}


def seed_of_seat(seed: int, seat: int) -> int:
    """Apart from the game's, or a bot's whims would track the shuffle."""
    return ~seed + (seat << 32)


def seated_bot(
    mode: str, name: str, seed: int, seat: int, temperament: Temperament = EVEN
) -> Bot[Any]:
    return BOTS[name](GUIDES[mode], seed_of_seat(seed, seat), temperament)
