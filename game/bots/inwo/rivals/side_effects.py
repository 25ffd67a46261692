"""Rules of thumb for a seat's own play, which go by its cards and what the play picks."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.bots.inwo import slack
from game.bots.inwo.rivals import hindering
from game.bots.inwo.rivals.appraisal import GROUP, PLOT, Appraiser, card_worth, odds
from game.bots.inwo.rivals.goal_distance import GoalDistance
from game.rules.inwo import card_numbers, tokens, zaps, zones
from game.rules.inwo.cards import FACE_DOWN
from game.rules.inwo.grammar import Effect, Play
from game.rules.inwo.rivals import targets
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey

_IDLE_TOKEN = GROUP / 2
# A goal that cannot be claimed until the next turn is mostly lost by then.
_CLAIM_PUT_OFF = 0.7
_FETCHED_RESOURCE = 6.0
_PER_RESISTANCE = 0.6
# A drawn Plot is likely to be better than a plain one that has sat in the hand.
_FRESH_PLOT = PLOT + 0.7
# A rival so few Groups short may win in one turn.
_WITHIN_REACH = 2


class Outcome(NamedTuple):
    judge: Appraiser
    play: Play
    # Where the play leads, as far as that can be known.
    state: State


def guess(judge: Appraiser, card: str, play: Play, state: State) -> float:
    """What the state that a play leads to does not show."""
    outcome = Outcome(judge, play, state)
    found = sum(_RULES[e.kind](outcome, e) for e in play.does if e.kind in _RULES)
    found += judge.correction(play)
    if play.lasts == "zap":  # it has no other use, so its place in the hand is no loss
        found += PLOT
    elif play.lasts == "linked":
        found += _remedy(outcome, card)
    elif state.attack and state.attack.sparing and not judge.view.attack:
        found -= _IDLE_TOKEN  # its leader has yet to pay, and will capture nothing
    return found


def in_attack(judge: Appraiser, card: str, play: Play, state: State) -> float:
    """What the odds do not show, of a play in an attack."""
    attack, refund = judge.view.current_attack, judge.boost_worth(card) - judge.plot_worth(card)
    if any("freeze" in each.kinds for each in judge.view.card(card).plays):
        # It would win no Group later, as a boost might, so its place in the hand is no loss.
        return judge.boost_worth(card) + _chill(judge, state, attack.seat)
    if stripping := next(filter(strips_a_branch, play.does), None):
        return refund + _strip(Outcome(judge, play, state), stripping)
    if play.lasts == "zap":
        is_barred = attack.kind == "control" and zaps.entry_refusal(
            state, attack.target, attack.seat
        )
        stopped = -odds(judge.view) * judge.swing(attack) if is_barred else 0  # A3
        return refund + stopped
    if attack.seat != judge.seat:
        return 0
    if "end_turn" in play.kinds:
        return -cost_of_ending_turn(judge, judge.races[judge.seat].short_after([attack]))
    if (reprieve := play.effect("reprieve")) and reprieve.wholly and state.attack:
        # The owner loses the Group, but the attacker neither gains it nor has the credit.
        return -odds(state) * max(judge.advance(judge.seat, [attack]), 0)
    return 0


def urgency(judge: Appraiser, rival: int) -> float:
    """What a seat gains by each point that a rival loses from its turn."""
    return 1 if judge.short[rival] <= _WITHIN_REACH else -judge.weights[rival]


def _chill(judge: Appraiser, state: State, rival: int) -> float:
    """What a Freeze is worth beyond the usual, as its victim may be about to win."""
    if rival == judge.seat:
        return 0
    added = hindering.harm(Survey(state), rival) - hindering.harm(judge.survey, rival)
    return added * (urgency(judge, rival) + judge.weights[rival])


def cost_of_ending_turn(judge: Appraiser, short: float, leader: str = "") -> float:
    """The tokens and captures that it forgoes, and its claim if it would not be `short`."""
    view = judge.view
    idle = set(tokens.ready(view, view.players[judge.seat].structure.nodes)) - {leader}
    claim = _CLAIM_PUT_OFF * judge.nearness(judge.seat, short) if short <= 0 else 0
    leaders, other_targets = idle.intersection(able_leaders(judge)), [*loose_groups(judge)][1:]
    captures = GROUP * min(len(leaders), len(other_targets))
    return _IDLE_TOKEN * sum(not slack.is_counted(view, card) for card in idle) + captures + claim


def _end_turn(outcome: Outcome, effect: Effect) -> float:
    judge, state = outcome.judge, outcome.state
    if not effect.drawback:
        return 0
    spent = [card for card in judge.view.tokens if card not in state.tokens]
    short = min(GoalDistance(state, judge.seat).short, judge.short[judge.seat])
    return -cost_of_ending_turn(judge, short, spent[0] if spent else "")


def loose_groups(judge: Appraiser) -> Iterator[str]:
    view = judge.view
    for card in (*view.players[judge.seat].waiting, *view.uncontrolled):
        if view.card(card).kind == "group" and not zones.entry_refusal(view, card, judge.seat):
            yield card


def able_leaders(judge: Appraiser) -> list[str]:
    """Those that could lead an attack to control."""
    roomy = judge.view.players[judge.seat].structure.with_room
    return [card for card in targets.leaders(judge.view, judge.seat) if card in roomy]


def _free_lead(outcome: Outcome, effect: Effect) -> float:
    """An attack that takes no token saves one that counts toward the goal."""
    judge = outcome.judge
    root = judge.view.players[judge.seat].illuminati
    is_wanted = effect.amount and slack.is_counted(judge.view, root) and root in able_leaders(judge)
    return GROUP if is_wanted and any(loose_groups(judge)) else 0


def _soften(outcome: Outcome, effect: Effect) -> float:
    """A Group that it is about to attack loses its Resistance, and no token pays for that."""
    judge = outcome.judge
    if outcome.play.prices or "resistance" not in effect.stats or not able_leaders(judge):
        return 0

    def resistance(survey: Survey) -> int:
        return sum(card_numbers.current(survey, card, "resistance") for card in loose_groups(judge))

    return _PER_RESISTANCE * (resistance(judge.survey) - resistance(Survey(outcome.state)))


def _fetch(outcome: Outcome, effect: Effect) -> float:
    judge = outcome.judge
    view, player = judge.view, judge.view.players[judge.seat]
    if effect.source == "hand":
        held = outcome.state.players[judge.seat].waiting
        return _FETCHED_RESOURCE / 2 * any(view.card(card).kind == "resource" for card in held)
    # Where some Resources count toward its goal, it has built its deck of those.
    counted = (clause for goal in view.card(player.illuminati).goals for clause in goal.extra)
    sought = {trait for clause in effect.who for trait in clause.traits}
    is_counted = any(sought.issuperset(clause.traits) for clause in counted)
    return _FETCHED_RESOURCE + GROUP * is_counted if player.group_deck else 0


def _draw_until(outcome: Outcome, effect: Effect) -> float:
    """Beyond the two Plots that any draw is taken to bring."""
    held = len(outcome.state.players[outcome.judge.seat].plots)
    drawn = outcome.judge.plot_worth(FACE_DOWN) * max(effect.until - held, 0)
    return drawn - 2 * PLOT if effect.until else 0


def _redraw(outcome: Outcome, effect: Effect) -> float:
    """A hand that is paid for a new one."""
    view, seat = outcome.judge.view, outcome.judge.seat
    if effect.source != "paid":
        return 0
    lost = [card_worth(view.card(card)) - PLOT for card in view.players[seat].plots]
    fresh = max(_FRESH_PLOT, outcome.judge.plot_worth(FACE_DOWN))
    return fresh * min(len(lost) - 1, effect.until) - 2 * sum(lost)


def strips_a_branch(effect: Effect) -> bool:
    return effect.kind == "strip" and effect.further


def _strip(outcome: Outcome, effect: Effect) -> float:
    """In a rival's own turn, a branch without tokens is as good as frozen."""
    judge, view = outcome.judge, outcome.judge.view
    rival = view.turn.seat
    if not strips_a_branch(effect) or rival == judge.seat:
        return 0
    ready = tokens.ready(view, view.players[rival].structure.groups)
    stripped = (card for card in ready if card not in outcome.state.tokens)
    return urgency(judge, rival) * hindering.of_idling(judge.survey, stripped)


def _remedy(outcome: Outcome, card: str) -> float:
    """A link that lets a Group of its own clear Zaps."""
    judge, view = outcome.judge, outcome.judge.view
    clears = any(play.granted and "unzap" in play.kinds for play in view.card(card).plays)
    hosts = (
        host for each in outcome.state.lasting if each.at.source == card for host in each.at.cards
    )
    if clears and any(view.controller(host) == judge.seat for host in hosts):
        return hindering.of_zaps(judge.survey, judge.seat) / 2
    return 0


_RULES: dict[str, Callable[[Outcome, Effect], float]] = {
    "end_turn": _end_turn,
    "freeze": _free_lead,
    "strip": _strip,
    "set": _soften,
    "fetch": _fetch,
    "draw": _draw_until,
    "redraw": _redraw,
}
