"""Whom one press of a button may pass for, in a window that waits for several people."""

from collections.abc import Container

from game.rules.core.decisions import DONE, Choice, Decision


def joint_passes(decision: Decision, asked_by_name: Container[int | None]) -> list[Choice]:
    """A seat with the floor passes by `done`, and last, as that may close the window."""
    passes = {offer.seat: offer for offer in decision.offers("pass")}
    passes.setdefault(decision.seats[0], DONE)
    return [choice for seat, choice in passes.items() if seat not in asked_by_name]
