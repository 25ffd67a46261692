import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.errors import BadInputError
from game.storage import folder, profile, saves, settings
from tests.support.sessions import dealt

# Each child saves as fast as it can, and says so after each save, until it is killed.
KILLER = """
import os, random, signal, time
from game.session.stored_games import as_save
from game.storage import folder, saves
from tests.support.sessions import dealt
from dataclasses import replace

save, path, whim = as_save(dealt("solitaire")), folder.autosave_path("solitaire"), random.Random(0)
for _ in range(200):
    saves.write(path, replace(save, seed=0))
    reader, writer = os.pipe()
    if not (child := os.fork()):
        for number in range(1, 10**9):
            saves.write(path, replace(save, seed=number))
            os.write(writer, b".")
    os.close(writer)
    time.sleep(whim.uniform(0, 0.02))
    os.kill(child, signal.SIGKILL)
    os.waitpid(child, 0)
    with os.fdopen(reader, "rb") as pipe:
        print(saves.read(path).seed - len(pipe.read()))
"""


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork, to start 200 processes quickly")
def test_after_each_of_200_kills_in_mid_save_the_last_or_the_previous_save_opens():
    root = Path(__file__).parents[3]
    done = subprocess.run([sys.executable, "-c", KILLER], cwd=root, capture_output=True, check=True)
    ahead_of_the_last_finished = done.stdout.split()
    assert len(ahead_of_the_last_finished) == 200
    assert set(ahead_of_the_last_finished) <= {b"0", b"1"}


def test_the_drafts_that_a_kill_leaves_are_swept_up_once_nobody_can_be_writing_them(home):
    old, fresh, own = (home / "saves" / n for n in (".a.json.x.draft", ".b.json.y.draft", "c.json"))
    for path in (old, fresh, own):
        folder.write_atomically(path, b"")
    for path in (old, own):
        os.utime(path, (0, 0))
    folder.sweep_drafts()
    assert sorted((home / "saves").iterdir()) == [fresh, own]


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_keeps_the_old_save_and_play_goes_on(monkeypatch, code):
    session = dealt("servants", saved=True)

    def refuse(_handle):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        session.choose(session.decision.choices[0])
    assert session.save_error.errno == code
    assert saves.read(folder.autosave_path("servants")).choices == []
    assert list(folder.autosave_path("servants").parent.iterdir()) == [
        folder.autosave_path("servants")
    ]
    session.choose(session.decision.choices[0])
    assert (session.save_error, len(saves.read(folder.autosave_path("servants")).choices)) == (
        None,
        2,
    )


@pytest.mark.parametrize(
    ("stored", "name"), [(saves, "save"), (settings, "settings"), (profile, "profile")]
)
def test_a_file_from_a_newer_version_says_so(home, stored, name):
    path = home / "file.json"
    folder.write_atomically(path, f'{{"format": "hidden-hand {name}", "version": 99}}'.encode())
    with pytest.raises(BadInputError, match="newer version"):
        stored.read(path)
