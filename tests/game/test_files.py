"""A file that another program holds for a moment, as virus scanners do on Windows."""

import errno
import os
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from game import files
from game.content import document
from game.storage import folder, saves, settings
from tests.support.sessions import dealt


@pytest.fixture
def waits(monkeypatch):
    waited = []
    monkeypatch.setattr(time, "sleep", waited.append)
    return waited


@pytest.fixture
def path(home):
    folder.write_atomically(home / "file.yaml", b"old")
    return home / "file.yaml"


@contextmanager
def refusing(method, times, code=errno.EACCES):
    usual, refusals = getattr(Path, method), iter(range(times))

    def held(*arguments, **named):
        for _ in refusals:
            raise OSError(code, os.strerror(code))
        return usual(*arguments, **named)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, method, held)
        yield


@pytest.mark.usefixtures("waits")
class TestHeldForAMoment:
    def test_it_is_replaced(self, path):
        with refusing("replace", 3):
            folder.write_atomically(path, b"new")
        assert (path.read_bytes(), list(path.parent.iterdir())) == (b"new", [path])

    def test_it_is_set_aside(self, path):
        with refusing("rename", 3):
            assert folder.set_aside(path).read_bytes() == b"old"

    def test_a_finished_games_autosave_is_removed(self):
        session = dealt("servants", saved=True)
        autosave = folder.autosave_path("servants")
        while session.decision:
            with refusing("unlink", 3):
                session.choose(session.decision.choices[0])
        assert (session.save_error, autosave.exists()) == (None, False)

    def test_a_save_is_read(self):
        session = dealt("servants", saved=True)
        with refusing("open", 3):
            assert saves.read(folder.autosave_path("servants")).seed == session.seed

    def test_the_settings_are_read(self):
        settings.write(settings.Settings(speed="fast"))
        with refusing("open", 3):
            assert settings.read(settings.path()).speed == "fast"

    def test_a_deck_or_a_pack_is_read(self, path):
        with refusing("open", 3):
            assert document.read(path).data == "old"


def test_a_file_that_stays_held_is_given_up_within_a_second_and_keeps_its_content(path, waits):
    with refusing("replace", 1000), pytest.raises(PermissionError):
        folder.write_atomically(path, b"new")
    assert 0.5 < sum(waits) < 1
    assert (path.read_bytes(), list(path.parent.iterdir())) == (b"old", [path])


def test_no_other_error_is_waited_out(path, waits):
    with refusing("replace", 1, errno.ENOSPC), pytest.raises(OSError, match="space"):
        folder.write_atomically(path, b"new")
    assert waits == []


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows refuses a file that is open")
@pytest.mark.parametrize(
    "change", [files.remove, folder.set_aside, lambda path: folder.write_atomically(path, b"new")]
)
def test_a_file_that_is_really_open_is_changed_once_it_is_closed(path, monkeypatch, change):
    with path.open("rb") as scanner:
        monkeypatch.setattr(time, "sleep", lambda _: scanner.close())
        change(path)
        assert scanner.closed, "the first try was refused"
    assert not path.exists() or path.read_bytes() == b"new"
