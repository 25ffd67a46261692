"""Whole games of INWO among bots, under seeded mixes of options."""

from collections import Counter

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


def places(state):
    common = (state.plot_deck, state.group_deck, state.uncontrolled, state.discards)
    found = [*common, state.unseen_discards, state.table, [each.card for each in state.fallen]]
    for each in state.players:
        found += [each.structure.nodes, each.aside, each.plots, each.waiting, each.resources]
        found += [each.plot_deck, each.group_deck, each.agents, each.stash]
    return Counter(card for cards in found for card in cards)
