"""A cultist's announced move, in words."""

from game.presentation.wording import Wording
from game.rules.classic.servants.omens import PUPPET_GUARD, Omen


def threat(words: Wording, omen: Omen) -> str:
    """The same sentence as the log's."""
    return words.say(f"rules.event.move_announced.{omen.move}", **_values(words, omen))


def remedies(words: Wording, omen: Omen) -> list[str]:
    """Each way to avert it, as a sentence."""
    return [words.say(f"rules.remedy.{each}", **_values(words, omen)) for each in omen.remedies]


def _values(words: Wording, omen: Omen) -> dict[str, object]:
    names = {"cultist": words.name(omen.cultist), "card": words.name(omen.card)}
    return {**names, "amount": omen.amount, "guard": PUPPET_GUARD}
