import os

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
def driver():
    from game.ui import access
    from tests.support.driver import Driver

    driver = Driver()
    yield driver
    access.use(access.Accessibility())
    driver.app.thinker.close()
    driver.app.stage.window.destroy()
