import os
from itertools import count

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
# No such driver exists, so every window test also shows that the game needs no sound device.
os.environ["SDL_AUDIODRIVER"] = "absent"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "player's földer"
    monkeypatch.setenv("HIDDEN_HAND_HOME", str(folder))
    return folder


@pytest.fixture
def driver(monkeypatch):
    from game.ui import access
    from scenes.table.loop import TableLoop
    from tests.support.driver import Driver

    def fail(_loop, refusal):
        """A player would only be told, but no prompt should offer what is refused."""
        raise refusal

    monkeypatch.setattr(TableLoop, "on_refusal", fail)
    # A deal may open with a question of its own, so a test gets the same deals in every run.
    monkeypatch.setattr("game.gate.lobby.random_seed", count(1).__next__)
    driver = Driver()
    yield driver
    access.use(access.Accessibility())
    driver.app.close_room()
    driver.app.thinker.close()
    driver.app.stage.window.destroy()
