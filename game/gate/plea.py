"""The rules pass a defender with no money by. Among bots, the gate gives it a moment to bargain."""

from collections.abc import Collection

from game.gate.defence import helpless_defender
from game.rules.classic.state import State as ClassicState
from game.rules.core.decisions import Choice, Decision


def plea(state: object, decision: Decision | None, people: Collection[int]) -> Decision | None:
    """The bidding, as it waits for that person alone, whose pass the rules never hear of.

    It comes once the attacker has paid, or else before the last bot can close the bidding.
    """
    if not (decision and decision.kind == "spending" and isinstance(state, ClassicState)):
        return None
    is_due = state.current_attack.committed or len(decision.seats) == 1
    if not is_due or any(seat in people for seat in decision.seats):
        return None
    seat = helpless_defender(state, state.current_attack.target)
    if seat is None or seat not in people or not decision.for_seat(seat).offers("propose"):
        return None
    return decision._replace(seats=(seat,), choices=(Choice("pass", seat=seat), *decision.choices))
