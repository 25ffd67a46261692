"""Where the data and art that ship with the game are installed."""

from importlib import import_module
from pathlib import Path

# importlib.resources would bring its readers of archives into every process.
DATA = Path(import_module("game.data").__path__[0])
ASSETS = Path(import_module("game.assets").__path__[0])

# Known before any rules are imported, for the command line and the title screen.
MODE_NAMES = ("servants", "solitaire", "classic", "inwo")
