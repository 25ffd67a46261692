"""Where the player's own files are."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    return Path(
        os.environ.get("HIDDEN_HAND_HOME") or user_data_path("hidden-hand", appauthor=False)
    )
