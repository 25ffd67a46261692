"""The final table of a game that the round limit or the last card has ended."""

from collections.abc import Callable, Mapping

from game.content.text import say


def ranked(
    merits: Mapping[int, int], figures: Mapping[int, str], who: Callable[[int], str]
) -> list[tuple[str, str]]:
    """Each seat's place and name, with its figure. The best is first, and equals share a place."""
    rows = []
    for seat in sorted(merits, key=lambda each: -merits[each]):
        place = 1 + sum(merit > merits[seat] for merit in merits.values())
        rows.append((say("hotseat.place", place=place, who=who(seat)), figures[seat]))
    return rows
