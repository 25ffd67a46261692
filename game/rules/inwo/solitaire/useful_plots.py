"""Which Plots are worth playing to a lone player, told from what they do (L4.4)."""

from game.rules.core import sums
from game.rules.inwo.cards import Card
from game.rules.inwo.grammar import Effect, Play, is_only

_ALWAYS_HELPFUL = ("go_global", "add_arrow", "all_arrows", "shift_roll", "defenceless")


def is_useful(card: Card) -> bool:
    """Disasters and Assassinations are not meant to be, and have an option of their own."""
    if card.needs_rival:
        return False
    if card.goals:
        return all(goal.kind == "count" for goal in card.goals)  # the others take too long
    if card.colour:
        return any(_adds_power(effect) for effect in card.plays[0].does)
    return any(map(_helps_to_attack, card.plays))


def _helps_to_attack(play: Play) -> bool:
    if play.needs_rival or play.during.target or is_only(play.pick, "hostile"):
        return False
    return any(map(_helps, play.does))


def _helps(effect: Effect) -> bool:
    if effect.kind == "set_roll":
        return effect.amount <= sums.HIGHEST_SUCCESS
    if effect.kind == "attack_bonus":
        return effect.amount > 0
    return effect.kind in _ALWAYS_HELPFUL or _adds_power(effect)


def _adds_power(effect: Effect) -> bool:
    grows = effect.kind in ("add", "raise", "set", "multiply") and effect.amount > 1
    return grows and "power" in effect.stats and effect.use != "defence"
