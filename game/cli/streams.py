"""Makes standard output and standard error behave alike on every system."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any, TextIO


class _ReaderGoneError(Exception):
    """The reader of standard output, such as head, has had enough."""


@contextmanager
def _minding_the_reader() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        # Windows reports a closed pipe as an invalid argument.
        if isinstance(error, BrokenPipeError) or error.errno == errno.EINVAL:
            raise _ReaderGoneError from error
        raise


class _Output:
    """A stream whose closed pipe cannot be mistaken for an error of anything else."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        with _minding_the_reader():
            return self._stream.write(text)

    def flush(self) -> None:
        with _minding_the_reader():
            self._stream.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def _in_utf8(stream: TextIO) -> TextIO:
    """Only a terminal keeps its own encoding."""
    if isinstance(stream, io.TextIOWrapper):
        encoding = stream.encoding if stream.isatty() else "utf-8"
        stream.reconfigure(encoding=encoding, errors="backslashreplace")
    return stream


@contextmanager
def prepared() -> Iterator[None]:
    """The block ends quietly if nobody reads its output any more."""
    with ExitStack() as stack:
        # A Windows program without a console has no streams.
        nowhere = stack.enter_context(Path(os.devnull).open("w", encoding="utf-8"))
        output = stack.enter_context(redirect_stdout(_Output(_in_utf8(sys.stdout or nowhere))))
        stack.enter_context(redirect_stderr(_in_utf8(sys.stderr or nowhere)))
        try:
            try:
                yield
            finally:
                output.flush()
        except _ReaderGoneError:
            # Or Python would complain of the unwritten rest as it exits.
            os.dup2(nowhere.fileno(), output.fileno())
