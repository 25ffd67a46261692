"""Puts a seat's question, and each of its choices, into words."""

from collections.abc import Sequence
from typing import Any

from game.gate.policy import Question
from game.gate.sight import Ask
from game.storage.occupant import Occupant


def labelled(number: int, mode: str, question: Question[Any], occupants: Sequence[Occupant]) -> Ask:
    raise NotImplementedError
