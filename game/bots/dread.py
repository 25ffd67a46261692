"""How seriously a bot takes a seat that sells its harmlessness. The figures are judgement."""

from game.bots.manners import Manners
from game.diplomacy.ledger import Ledger
from game.diplomacy.remarks import Remark

# A stranger is taken to carry out one threat in two. One that is seen counts for so many of those.
_STRANGER, _SEEN = 0.5, 3


def credibility(ledger: Ledger, seat: int, kind: str) -> float:
    """The chance that it carries out such a threat: none after an empty one, until it does."""
    own = (each for each in ledger.threats if (each.maker, each.kind) == (seat, kind))
    judged = [each for each in own if each.fate in ("carried_out", "empty")]
    if judged and max(judged, key=lambda each: each.settled).fate == "empty":
        return 0.0
    carried_out = sum(each.fate == "carried_out" for each in judged)
    return (2 * _STRANGER + _SEEN * carried_out) / (2 + _SEEN * len(judged))


def weight(manners: Manners, other: int, kind: str) -> float:
    """Multiply the harm that a seat is seen to be able to do by this. It is 1 for a stranger."""
    ledger = manners.ledger
    if ledger.stands_threatened(other, manners.seat, kind):
        return 0.0  # it has said no, and waits to see
    belief = credibility(ledger, other, kind) / _STRANGER
    if kind == "stay_out":  # it reckons with the whole of that harm already
        return min(belief, 1.0)
    promises = (each.promise for each in ledger.verdicts)
    bought = (p for p in promises if p.kind == "peace" and p.later_party is None)
    return belief / (1 + sum((p.maker, p.to) == (other, manners.seat) for p in bought))


def on_answering(manners: Manners, other: int, kind: str, *, pays: bool) -> Remark:
    if pays:
        return Remark(manners.seat, "yields", other)
    usual = manners.on_refusing(other)
    if usual.reason != "too_dear":
        return usual
    is_believed = credibility(manners.ledger, other, kind) > 0
    return usual._replace(reason="defies" if is_believed else "bluff")
