"""Where there is room for a Group: in a seat's own structure, or in a rival's."""

from game.rules.core.structure import Arrow
from game.rules.inwo import masters, shields, zaps
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import PLACING


def are_unusual(state: State, seat: int = NOBODY) -> bool:
    """False while any Group in sight may go on any open arrow, and nowhere else.

    No hand counts but that of `seat`, or the offers would tell what a rival holds.
    """
    if not state.pack.minds_masters:
        return False
    families = Survey(state).cache.by_family
    forces = (force for family in PLACING for force in families.get(family, ()))
    return any(state.holder(force.at.source) in (NOBODY, seat) for force in forces)


def open_arrows(state: State, seat: int, card: str = "") -> list[Arrow]:
    """For one Group, or for any ordinary one. A paralyzed Group gains no puppet (N19.2)."""
    structure, stuck = state.players[seat].structure, state.lasting_plays().paralyzed
    is_special = card and (state.pack.minds_masters or state.card(card).one_per)
    arrows = masters.places(Survey(state), structure, card) if is_special else structure.open_arrows
    return [each for each in arrows if each.master not in stuck]


def hosts(state: State, card: str, giver: int) -> list[int]:
    """The seats, other than its own and the giver's, that could be given a Group."""
    return [
        seat
        for seat in state.rivals_of(giver)
        if seat != state.controller(card)
        and not shields.protected(state, seat, giver)
        and not zaps.entry_refusal(state, card, seat)
        and open_arrows(state, seat, card)
    ]


def may_be_foisted(state: State, card: str, taker: int) -> bool:
    """Whether a Group that is taken over could go straight to a rival."""
    is_new = state.pack.minds_masters and state.controller(card) == NOBODY
    return bool(is_new and state.card(card).ability("foist") and hosts(state, card, taker))


def has_room(state: State, seat: int, card: str) -> bool:
    """Whether a Group that a seat takes over would have anywhere to go."""
    return bool(open_arrows(state, seat, card)) or may_be_foisted(state, card, seat)
