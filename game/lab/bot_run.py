"""One seeded run of the campaign, played by a bot."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.campaign.route_map import Stop
from game.campaign.run import Run
from game.campaign.start import Start
from game.campaign.visits import GameResult, result_of
from game.lab.bot_game import BotGame
from game.rules.core.chance import MAX_SEED, Stream

# The bots that give no thought to their route.
_CARELESS = ("random", "casual")


class PlayedGame(NamedTuple):
    stop: Stop
    result: GameResult
    decisions: int
    digest: bytes


def begin(start: Start, seed: int) -> Run:
    return Run.begin(replace(start, seed=seed % (MAX_SEED + 1)))


def play_stop(run: Run, stop: Stop, bot: str) -> PlayedGame:
    """The run is left as it is."""
    game = BotGame.dealt(run.setup_of_stop(stop), [bot], run.seed_of_stop(stop))
    decisions = game.play_out()
    return PlayedGame(stop, result_of(game.state), decisions, game.digest)


def games(run: Run, bot: str) -> Iterator[PlayedGame]:
    """Plays to the end. Each game is told before it is recorded. Rewards are taken by chance."""
    whim = Stream(MAX_SEED - run.start.seed)
    while not run.is_over:
        stop = whim.pick(run.open_stops if bot in _CARELESS else _wisest(run))
        run.choose_stop(stop.number)
        played = play_stop(run, stop, bot)
        yield played
        run.record_result(played.result)
        while run.rewards:
            run.choose_reward(whim.pick(run.rewards))


def _wisest(run: Run) -> list[Stop]:
    """The best paid while there is a loss to spare, and then the safest."""
    dangers = [stop.danger for stop in run.open_stops]
    wanted = max(dangers) if run.losses_left > 1 else min(dangers)
    return [stop for stop in run.open_stops if stop.danger == wanted]
