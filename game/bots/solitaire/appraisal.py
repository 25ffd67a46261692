"""What a position is worth to a greedy player. One plain Group is worth 10."""

from game.rules.core import sums
from game.rules.inwo import attacks, goals, tally, tokens
from game.rules.inwo.records import Attack
from game.rules.inwo.solitaire import foresight
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey

_GROUP = 10.0
_WIN = 1000.0
_PLOT = 1.2
_ENOUGH_ARROWS = 4


def token_worth(survey: Survey, card: str) -> float:
    """A token on the Illuminati at the end of a turn only takes the place of the next one."""
    state = survey.state
    if state.card(card).kind == "resource":
        return 0.5
    if card == state.active.illuminati:
        return 0.2 if state.turn.phase != "main" else 2.0
    leads = bool(state.active.structure.open_arrows_of(card))
    helps = 0.1 * len(survey.alignments(card)) + 0.15 * leads
    return 0.4 + min(survey.power(card), 8) * (0.15 + helps)


def worth(state: State) -> float:
    survey, player = Survey(state), state.active
    standing = goals.standing(state, state.turn.seat)
    if any(progress.wins for progress in standing):
        return _WIN
    future = min(len(state.group_deck) / 8, 1)
    groups = [card for card in player.structure.groups if not tokens.stricken(state, card)]
    strength = sum(min(survey.power(card), 8) for card in groups)
    arrows = min(len(player.structure.open_arrows_of(player.illuminati)), 2) * 0.5
    arrows += min(len(player.structure.open_arrows), _ENOUGH_ARROWS)
    held = sum(count * token_worth(survey, card) for card, count in state.tokens.items())
    useful = sum(not state.card(card).needs_rival for card in player.plots)
    assets = 0.6 * strength + arrows + held + _PLOT * (len(player.plots) + useful) / 2
    assets += 2 * len(player.resources) + len(state.links)
    progress = sorted((each.share for each in standing if not each.goal.discount), reverse=True)
    return _GROUP * (8 * progress[0] + 0.2 * len(groups)) + future * assets


def prize(view: State, attack: Attack) -> float:
    """What the attack's success would gain, or the deck's success would cost."""
    if attack.seat == view.turn.seat:
        return worth(foresight.after_success(view, attack)) - worth(view)
    structure = view.active.structure
    return (
        _GROUP * len(structure.branch(attack.target)) if attack.target in structure else _GROUP / 2
    )


def odds(state: State) -> float:
    """The chance that the attack under way goes the player's way."""
    attack = state.attack
    if attack is None:
        return 1
    chance = (
        attacks.succeeds(state)
        if attack.rolled
        else sums.chance(tally.needed(Survey(state), attack))
    )
    return chance if attack.seat == state.turn.seat else 1 - chance
