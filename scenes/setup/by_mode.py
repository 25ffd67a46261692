"""The set-up screen of each mode."""

from scenes.setup.servants import ServantsSetup
from scenes.setup.solitaire import SolitaireSetup

SETUPS: dict[str, type[ServantsSetup | SolitaireSetup]] = {
    "servants": ServantsSetup,
    "solitaire": SolitaireSetup,
}
