"""The set-up screen of each mode."""

from scenes.setup.cabal import CabalSetup
from scenes.setup.couch import CouchSetup
from scenes.setup.servants import ServantsSetup
from scenes.setup.solitaire import SolitaireSetup

SETUPS: dict[str, type[ServantsSetup | SolitaireSetup | CouchSetup | CabalSetup]] = {
    "servants": ServantsSetup,
    "solitaire": SolitaireSetup,
    "classic": CouchSetup,
    "inwo": CabalSetup,
}
