"""Promises, as a deal carries them. They bind nobody (C11.6, N20.3): game/diplomacy keeps count."""

from typing import NamedTuple

from game.rules.core.decisions import Choice, offered
from game.rules.core.verbs import Verb

# Whose promise it is: that of the seat which chooses it, or the other party's.
PARTIES: tuple[Verb, ...] = ("give", "ask")
WITH_AN_AMOUNT = ("aid", "oppose", "support", "payment")
MOST_PLEDGED = 99


class Pledge(NamedTuple):
    """An empty kind is no promise. The amount is in MB, or in INWO in Power."""

    kind: str = ""
    amount: int = 0

    def choice(self, party: Verb) -> Choice:
        return offered("pledge", option=party, using=self.kind, amount=self.amount)


NO_PLEDGE = Pledge()


def about_attacks(seat: int, attacker: int | None, defender: int | None) -> tuple[str, ...]:
    """What a seat can promise of the attack under way; with no attacker, of one to come."""
    if attacker is None:
        return ("support",)
    if seat == attacker:
        return ("aid",)
    return ("oppose",) if seat == defender else ("stay_out", "aid", "oppose")


def offers(party: Verb, *kinds: str) -> list[Choice]:
    amounts = (MOST_PLEDGED if kind in WITH_AN_AMOUNT else 0 for kind in kinds)
    return [Pledge(*terms).choice(party) for terms in zip(kinds, amounts, strict=True)]
