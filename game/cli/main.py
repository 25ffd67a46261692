"""Picks the command. Imports are late: the window starts fast, and the rest needs no pygame."""

import io
import os
import sys
from collections.abc import Sequence

from game.cli.arguments import parser
from game.errors import BadInputError

BAD_INPUT = 2
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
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
            sys.stdout.flush()
    except BadInputError as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    except BrokenPipeError:
        # The reader, such as head, has had enough; Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        if error.filename is None:
            raise
        print(f"{error.filename}: {error.strerror}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0
