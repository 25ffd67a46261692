"""Which Plots are worth playing to a lone player, told from what they do (L4.4)."""

from itertools import islice

from game.rules.core import sums
from game.rules.inwo.cards import Pack
from game.rules.inwo.grammar import Clause, Effect, Play, is_only
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Viewpoint
from game.rules.inwo.survey import Survey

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


def bring_up_suited(state: State) -> None:
    """The first Plots that suit one of the player's Groups come to the top of the deck (L4.11)."""
    survey = Survey(state)
    suited = (plot for plot in reversed(state.plot_deck) if _suits(survey, plot))
    top = tuple(islice(suited, state.options.cards_a_turn))
    rest = list(state.plot_deck)
    for plot in top:
        rest.remove(plot)
    state.plot_deck = (*rest, *reversed(top))


def _suits(survey: Survey, plot: str) -> bool:
    state = survey.state
    card = state.card(plot)
    if card.is_strike or not (card.plays and card.plays[0].pick):
        return True
    kinds = tuple(Clause(clause.traits, clause.without) for clause in card.plays[0].pick)
    return bool(survey.find(kinds, Viewpoint(plot, state.turn.seat), state.active.structure.groups))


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
