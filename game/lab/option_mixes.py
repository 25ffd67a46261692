"""Seeded mixes of INWO's options, for trying the rules under all of them."""

from game.content.modes import Setup, set_up
from game.rules.core.chance import Stream
from game.rules.inwo.options import SWITCHES
from game.rules.inwo.rivals.setup import PLAYERS

_EITHER = ("true", "false")


def mixed_setup(seed: int, **fixed: object) -> Setup:
    whim = Stream(seed)
    pairs = {name: whim.pick(_EITHER) for name in (*SWITCHES, "stoppers")}
    pairs |= {"decks": whim.pick(("own", "shared")), "turns": whim.pick(("standard", "shared"))}
    pairs |= {"players": str(whim.pick(PLAYERS))} | {k: str(value) for k, value in fixed.items()}
    if pairs["turns"] == "shared":
        pairs = {name: whim.pick(_EITHER) for name in ("more_action", "shorter_plots")} | pairs
    return set_up("inwo", pairs)
