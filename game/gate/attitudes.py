"""How a character stands towards another seat, and why. It follows from what everybody has seen."""

from typing import Literal, NamedTuple

from game.bots.manners import Manners
from game.bots.temperament import Temperament
from game.content import cast
from game.diplomacy.ledger import Ledger

# The gravest first.
Stance = Literal["grudge", "sore", "distrust", "weary", "trust", "neutral"]
# Less than this, out of 1, hardly moves a bot's choices.
_NOTICEABLE_GRUDGE = 0.15
# The lightest first.
_RESENTED = ("threat", "hinder", "strike", "attack")


class Attitude(NamedTuple):
    stance: Stance
    # A kind of harm, or "betrayal", "loss", "breach", "nagging" or "kept"; and its latest round.
    cause: str = ""
    round: int = 0


def attitude(ledger: Ledger, character: str, seat: int, other: int) -> Attitude | None:
    """None unless the seat is a character's."""
    if (played := cast.characters().get(character)) is None:
        return None
    # The seed bears only on its own promises.
    manners = Manners(seat, 0, Temperament(**played.temperament), ledger)
    resents = manners.grudge(other) >= _NOTICEABLE_GRUDGE
    if betrayals := ledger.record(other, "broken", seat):
        return Attitude("grudge" if resents else "distrust", "betrayal", betrayals[-1].round)
    if losses := [each for each in ledger.losses if (each.by, each.to) == (other, seat)]:
        return Attitude("grudge" if resents else "sore", "loss", losses[-1].round)
    if resents:
        harms = (deed for deed in ledger.between(other, seat) if deed.kind in _RESENTED)
        harm = max(harms, key=lambda deed: (_RESENTED.index(deed.kind), deed.round))
        return Attitude("grudge", harm.kind, harm.round)
    if breaches := ledger.record(other, "broken"):
        return Attitude("distrust", "breach", breaches[-1].round)
    if manners.is_nagged_by(other):
        return Attitude("weary", "nagging")
    if kept := ledger.record(other, "kept"):
        return Attitude("trust", "kept", kept[-1].round)
    return Attitude("neutral")
