"""Players and scores for tests of an evening."""

from game.gate.evening import EveningKeeper
from game.session.seating import usual_occupant, with_characters
from game.storage.evening import Evening, Placing, PlayedGame


def crowd(seats):
    """People with the longest names, and bots, by turns."""
    occupants = [usual_occupant(seat, "schemer" if seat % 2 else "") for seat in range(seats)]
    for seat in range(0, seats, 2):
        occupants[seat] = occupants[seat]._replace(name=f"Wolfgang Amadeus Mozar {seat}")
    return with_characters(occupants, 1)


def played(identity, occupants, *points):
    placings = (Placing(who, n == 3, n) for who, n in zip(occupants, points, strict=True))
    return PlayedGame(identity, tuple(placings))


def scored_evening(occupants):
    others = [0] * (len(occupants) - 2)
    games = (played(str(number), occupants, 3, 1, *others) for number in range(12))
    return EveningKeeper(Evening(tuple(occupants), tuple(games)), lambda _: None)
