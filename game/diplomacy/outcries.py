"""What a wronged seat cries out. It cannot wait for that seat's next choice."""

from collections.abc import Container

from game.diplomacy.ledger import Ledger
from game.diplomacy.remarks import Remark, Spoken


def outcries(ledger: Ledger, speakers: Container[int]) -> list[Spoken]:
    """Each comes with the event that is its cause. A betrayal drowns out a loss."""
    cries = {(each.event, each.to): Remark(each.to, "robbed", each.by) for each in ledger.losses}
    for verdict in ledger.verdicts:
        if verdict.outcome == "broken":
            victim = verdict.promise.to
            cries[verdict.event, victim] = Remark(victim, "betrayed", verdict.promise.maker)
    return [Spoken(event, cry) for (event, seat), cry in cries.items() if seat in speakers]
