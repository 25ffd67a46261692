"""A cultist's announced move, in words."""

from game.presentation.wording import Wording
from game.rules.classic.servants.omens import PUPPET_GUARD, Omen
from game.rules.core import sums


def threat(words: Wording, omen: Omen) -> str:
    """The same sentence as the log's."""
    return words.say(f"rules.event.move_announced.{omen.move}", **_values(words, omen))


def remedies(words: Wording, omen: Omen) -> list[str]:
    """Each way to avert it, as a sentence."""
    return [words.say(f"rules.remedy.{each}", **_values(words, omen)) for each in omen.remedies]


def in_full(words: Wording, omen: Omen) -> str:
    """The threat, its roll, and the ways out of it."""
    if not omen.chance:
        return f"{threat(words, omen)} {words.say('table.cult.averted_tip')}"
    parts = [threat(words, omen)]
    if omen.needed is not None:
        needed, chance = min(omen.needed, sums.HIGHEST_SUCCESS), words.percent(omen.needed)
        parts.append(words.say("table.cult.roll_tip", needed=needed, chance=chance))
    ways = words.say("table.cult.or").join(remedies(words, omen))
    return " ".join([*parts, words.say("table.cult.avert_tip", ways=ways)])


def _values(words: Wording, omen: Omen) -> dict[str, object]:
    names = {"cultist": words.name(omen.cultist), "card": words.name(omen.card)}
    return {**names, "amount": omen.amount, "guard": PUPPET_GUARD}
