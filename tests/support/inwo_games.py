"""Whole games of INWO among bots, under seeded mixes of options."""

from game.bots.roster import seated_bot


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
