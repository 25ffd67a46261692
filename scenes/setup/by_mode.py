"""The set-up screen of each mode."""

from scenes.setup.classic import ClassicSetup
from scenes.setup.inwo import InwoSetup
from scenes.setup.servants import ServantsSetup
from scenes.setup.solitaire import SolitaireSetup

SETUPS: dict[str, type[ServantsSetup | SolitaireSetup | ClassicSetup | InwoSetup]] = {
    "servants": ServantsSetup,
    "solitaire": SolitaireSetup,
    "classic": ClassicSetup,
    "inwo": InwoSetup,
}
