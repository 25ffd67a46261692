"""Where the data and art that ship with the game are installed."""

from importlib.resources import files
from pathlib import Path

DATA = Path(str(files("game.data")))
ASSETS = Path(str(files("game.assets")))

# Known before any rules are imported, for the command line and the title screen.
MODE_NAMES = ("servants", "solitaire", "classic", "inwo")
