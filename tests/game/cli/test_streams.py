"""The text commands on any system: with no console, into a pipe, and into one that closes."""

import errno
import io
import os
import subprocess
import sys

import pytest

from game.cli import headless
from game.cli.main import main

COMMAND = [sys.executable, "-m", "game"]


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["cards", "second"], 0),
        (["simulate", "servants", "--games", "1"], 0),
        (["check", "no such file.yaml"], 2),
    ],
)
def test_a_program_without_a_console_ends_with_its_usual_status(monkeypatch, arguments, status):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(arguments) == status


@pytest.mark.parametrize(("stream", "file"), [("stdout", "Ольга.yaml"), ("stderr", "小明.yaml")])
def test_what_goes_into_a_pipe_is_utf8(monkeypatch, tmp_path, stream, file):
    (tmp_path / "Ольга.yaml").write_text("collection: [Hollywood]")
    pipe = io.TextIOWrapper(io.BytesIO(), encoding="cp1252", write_through=True)
    monkeypatch.setattr(sys, stream, pipe)
    main(["check", str(tmp_path / file)])
    assert file.encode() in pipe.buffer.getvalue()


@pytest.mark.parametrize("arguments", [["cards", "second"], ["--help"]])
def test_a_closed_pipe_ends_a_command_quietly(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, *arguments], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def invalid_argument(*_):
    raise OSError(errno.EINVAL, os.strerror(errno.EINVAL))


def test_a_closed_pipe_is_known_by_the_error_that_windows_gives(monkeypatch, tmp_path):
    with (tmp_path / "pipe").open("w") as pipe, monkeypatch.context() as patch:
        patch.setattr(pipe, "write", invalid_argument)
        patch.setattr(sys, "stdout", pipe)
        assert main(["cards", "second"]) == 0


def test_the_same_error_from_elsewhere_is_not_taken_for_a_closed_pipe(monkeypatch):
    monkeypatch.setitem(headless.COMMANDS, "cards", invalid_argument)
    with pytest.raises(OSError, match="Invalid argument"):
        main(["cards", "second"])
