"""Par: what the `greedy` bot scores on a deal. A whole game is too slow for a frame."""

from game.bots.roster import seated_bot
from game.content.modes import MODES, Setup
from game.rules.core.engine import Game, S, snapshot
from game.session.feats import Feats
from game.session.score import score_of
from game.session.session import SEAT, Session

PAR_BOT = "greedy"


def par_from(mode: str, seed: int, opening: S) -> int:
    game = Game(MODES[mode].rulebook, snapshot(opening))
    session = Session(MODES[mode], seed, game, [], game.advance(), careful=False)
    bot = seated_bot(mode, PAR_BOT, seed, SEAT)
    while session.decision:
        session.choose(bot.choose(session.view(), session.decision))
    return score_of(Feats(session)).total


def par_of_deal(setup: Setup, seed: int) -> int:
    return par_from(setup.mode, seed, setup.game(seed).state)
