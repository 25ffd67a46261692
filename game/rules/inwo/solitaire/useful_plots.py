"""Which Plots are worth playing to a lone player, told from what they do (L4.4)."""

from game.rules.core import sums
from game.rules.inwo.cards import Pack
from game.rules.inwo.grammar import Effect, Play, is_only

_ALWAYS_HELPFUL = ("go_global", "add_arrow", "all_arrows", "shift_roll", "defenceless")


def is_useful(pack: Pack, name: str) -> bool:
    """Disasters and Assassinations are not meant to be, and have an option of their own."""
    card = pack.cards[name]
    if card.needs_rival or card.is_strike:
        return False
    if card.goals:
        return all(goal.kind == "count" for goal in card.goals)  # the others take too long
    if card.colour:
        return any(_adds_power(effect) for effect in card.plays[0].does)
    return any(_helps_to_attack(play) and not _is_for_few(pack, play) for play in card.plays)


def _is_for_few(pack: Pack, play: Play) -> bool:
    """Few Groups have any one attribute, so a Plot that needs one would seldom fit."""
    return any(trait in pack.attributes for clause in play.pick for trait in clause.traits)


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
