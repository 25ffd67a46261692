"""What bears on the chance of winning alone, just before a turn's cards are turned up."""

from functools import cache
from math import log, sqrt

from game.bots.inwo.solitaire import appraisal
from game.bots.inwo.solitaire.coming_targets import ComingTargets
from game.bots.inwo.solitaire.next_target_odds import NextTargetOdds
from game.bots.search.guide import Features
from game.rules.inwo import goals, hands, tokens
from game.rules.inwo.goal_progress import Progress
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey

# How many Groups nearer to its goal a turn takes a player, and how often.
_STRIDES = {-1: 0.02, 0: 0.41, 1: 0.53, 2: 0.04}
_STRIDES_WITH_CHOICES = {-1: 0.01, 0: 0.37, 1: 0.5, 2: 0.12}
_CERTAINTY = 0.9995
# The chance of a capture: as it usually is, and a little above the best that the dice allow.
_USUAL, _CEILING = 0.75, 0.95
# How much of today's structure still matters a turn later.
_FADING = 0.85
# The part of a place in the hand that the next Plot may well claim.
_PLACE_SOON_NEEDED = 0.4
# A win or a loss says too little of one token or Plot for these to be weighed apart.
CAPTURES = tuple(
    f"{topic}.captures" for topic in ("strength", "room", "tokens", "cards", "prey", "safety")
)


def prospects(survey: Survey, standing: list[Progress]) -> NextTargetOdds:
    own = (each.goal for each in standing if each.card == survey.state.active.illuminati)
    hunts = any(goal.kind == "destroyed" for goal in own)
    hunts |= any(each.goal.kills_count for each in standing)
    return NextTargetOdds(survey, kills_count=hunts)


def next_turn(survey: Survey, standing: list[Progress]) -> NextTargetOdds | ComingTargets:
    state = survey.state
    return ComingTargets(state, standing) if state.coming else prospects(survey, standing)


def features(state: State) -> Features:
    """Apart from the race itself, each is about so many Groups gained, times what one matters."""
    standing, left = goals.standing(state, state.turn.seat), state.turns_left
    nearest = appraisal.gaps(standing)[0]
    later = sum(_FADING**turn for turn in range(1, left))
    doubling = any(each.goal.double or each.goal.extra for each in standing)
    means = _means_forewarned if state.coming else _means
    gains = {
        "time.left": left,
        "goal.gap": nearest,
        "goal.doubling": later if doubling else 0,
        **means(Survey(state), standing, later),
    }
    return {
        "time.any": 1,
        "goal.race": _race(nearest, left, state.options.choices),
        **{name: groups / sqrt(left + 1) for name, groups in gains.items()},
    }


def _means(survey: Survey, standing: list[Progress], later: float) -> Features:
    """The captures to be expected beyond the usual, over this turn and the `later` ones."""
    state, player = survey.state, survey.state.active
    structure, ahead = player.structure, prospects(survey, standing)
    able = [card for card in structure.nodes if not tokens.refusal(survey, card)]
    with_arrows = [card for card in able if structure.nodes[card].arrows]
    at_best, with_tokens = ahead.chance(able, with_arrows), ahead.chance(able, structure.with_room)
    now = ahead.chance([card for card in able if card in state.tokens], structure.with_room)
    boosts = sum(appraisal.plot_worth(survey, plot) for plot in player.plots)
    boosts = (boosts - appraisal.SPARE_PLOT * len(player.plots)) / appraisal.STRONG_PLOT
    # A Plot is a token wherever it is wanted, but the last place in the hand is soon needed.
    spare = 1.3 * min(len(player.plots), hands.plot_limit(survey, state.turn.seat) - 1)
    spare += sum(min(state.tokens.get(card, 0), 2) for card in structure.groups)
    stricken = sum(tokens.stricken(state, card) for card in structure.groups)
    return {
        "strength.captures": (at_best - _USUAL) * (1 + later),
        "room.captures": (with_tokens - at_best) * (1 + 0.7 * later),
        "tokens.captures": now - with_tokens + 0.012 * spare * min(later, 2),
        "cards.captures": 0.6 * (1 - 0.5**boosts) * (_CEILING - with_tokens) * (1 + later),
        "prey.captures": 0.3 * min(len(player.waiting), 3) * with_tokens * min(1 + later, 3),
        "safety.captures": 0.4 * stricken * min(later, 1),  # Relief may bring them back
    }


def _means_forewarned(survey: Survey, standing: list[Progress], later: float) -> Features:
    """The same with the next Targets on show. Tokens are scarce, and Plots that suit are not."""
    state, player = survey.state, survey.state.active
    structure, ahead = player.structure, prospects(survey, standing)
    able = [card for card in structure.nodes if not tokens.refusal(survey, card)]
    with_arrows = [card for card in able if structure.nodes[card].arrows]
    at_best = ahead.chance_forewarned(able, with_arrows)
    with_room = ahead.chance_forewarned(able, structure.with_room)
    ready = [card for card in able if card in state.tokens]
    now = ComingTargets(state, standing).chance(ready, structure.with_room)
    plots = sum(appraisal.plot_worth(survey, plot) for plot in player.plots) / appraisal.STRONG_PLOT
    plots = min(plots, hands.plot_limit(survey, state.turn.seat) - _PLACE_SOON_NEEDED)
    spare = sum(min(state.tokens.get(card, 0), 2) for card in structure.groups)
    stricken = sum(tokens.stricken(state, card) for card in structure.groups)
    return {
        "strength.captures": 0.8 * (at_best - _USUAL) * later,
        "room.captures": 0.6 * (with_room - at_best) * later,
        "tokens.captures": now - _USUAL + 0.03 * spare * min(later, 2),
        "cards.captures": 0.25 * plots * min(later, 1),
        "prey.captures": 0.3 * min(len(player.waiting), 3) * with_room * min(1 + later, 3),
        "safety.captures": 0.4 * stricken * min(later, 1),
    }


def _race(gap: float, turns: int, choices: bool) -> float:
    """The log of the odds that usual turns close a gap in time."""
    whole, part = divmod(gap, 1)
    nearer, farther = (_log_odds(int(whole) + more, turns, choices) for more in (0, 1))
    return nearer * (1 - part) + farther * part


def _log_odds(gap: int, turns: int, choices: bool) -> float:
    chance = min(max(_closes(gap, turns, choices), 1 - _CERTAINTY), _CERTAINTY)
    return log(chance / (1 - chance))


@cache
def _closes(gap: int, turns: int, choices: bool) -> float:
    if gap <= 0 or not turns:
        return gap <= 0
    strides = (_STRIDES_WITH_CHOICES if choices else _STRIDES).items()
    return sum(share * _closes(gap - stride, turns - 1, choices) for stride, share in strides)
