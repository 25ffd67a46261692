"""What `simulate` and `balance` share: their bots, seats and seeds, and the progress bar."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tqdm import tqdm

from game.content import modes
from game.content.text import say
from game.errors import BadInputError
from game.lab import arms


def bots(arguments: Namespace) -> list[str]:
    try:
        return [arms.known_bot(name) for name in arguments.bot.split(",")]
    except BadInputError as error:
        raise BadInputError(f"--bot: {error}") from error


def options(arguments: Namespace) -> dict[str, str]:
    """With `--players` among them."""
    if arguments.mode in modes.SEATS and arguments.players:
        return dict([*arguments.option, ("players", str(arguments.players))])
    if arguments.players not in (None, 1):
        raise BadInputError(say("lab.error.one_seat", mode=arguments.mode))
    return dict(arguments.option)


def seeds(arguments: Namespace) -> range:
    return range(arguments.seed, arguments.seed + arguments.games)


@contextmanager
def progress(games: int) -> Iterator[Callable[..., object]]:
    """Gives a way to count games. The bar is on standard error, and only if that is a terminal."""
    with tqdm(total=games, unit=say("lab.progress_unit"), disable=None, leave=False) as bar:
        yield bar.update
