"""Picks the command. Imports are late: the window starts fast, and the rest needs no pygame."""

import sys
from collections.abc import Sequence

from game.cli import streams
from game.cli.arguments import parser
from game.errors import BadInputError

BAD_INPUT = 2
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    with streams.prepared():
        return _run(argv)
    return 0  # the output's reader has gone


def _run(argv: Sequence[str] | None) -> int:
    try:
        arguments = parser().parse_args(argv)
        if arguments.command in (None, "play", "scenario", "replay", "demo") and not getattr(
            arguments, "json", False
        ):
            from game.cli import windowed

            windowed.run(arguments)
        else:
            from game.cli import headless

            headless.COMMANDS[arguments.command](arguments)
    except BadInputError as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    except OSError as error:
        if error.filename is None:
            raise
        print(f"{error.filename}: {error.strerror}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0
