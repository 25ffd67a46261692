"""Whole games of INWO among bots, under seeded mixes of options."""

import random

from game.bots.roster import seated_bot
from game.content.modes import set_up
from game.rules.inwo.options import SWITCHES


def random_setup(seed, **fixed):
    whim = random.Random(seed)
    pairs = {name: whim.choice(["true", "false"]) for name in (*SWITCHES, "stoppers")}
    pairs |= {"decks": whim.choice(["own", "shared"]), "turns": whim.choice(["standard", "shared"])}
    pairs |= {"players": str(whim.randint(2, 6))} | {k: str(v) for k, v in fixed.items()}
    if pairs["turns"] == "shared":
        pairs = {
            k: whim.choice(["true", "false"]) for k in ("more_action", "shorter_plots")
        } | pairs
    return set_up("inwo", pairs)


def played(setup, seed, bots=("random",)):
    """Yields the game at each decision, and once more at its end, with the events so far."""
    game = setup.game(seed)
    seats = [seated_bot("inwo", bots[n % len(bots)], seed, n) for n in range(setup.players)]
    events = game.advance()
    while decision := game.decision:
        yield game, events
        seat = decision.seats[0]
        events += game.apply(seats[seat].choose(game.state.view(seat), decision.for_seat(seat)))
    yield game, events
