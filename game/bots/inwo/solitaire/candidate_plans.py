"""The plans that are worth playing out, the most promising first."""

from collections.abc import Callable, Iterable, Iterator
from heapq import nlargest
from itertools import islice

from game.bots.bot import Plan
from game.bots.inwo.solitaire import (
    appraisal,
    attacking,
    forewarned_bot,
    housekeeping,
    trials,
)
from game.bots.inwo.solitaire.appraisal import Gain
from game.bots.inwo.solitaire.attacking import AttackTeam
from game.rules.core.branches import arrow_of
from game.rules.core.decisions import DONE, Choice, Decision
from game.rules.core.engine import Game
from game.rules.inwo import moving, windows
from game.rules.inwo.solitaire import choosing, closing, foresight
from game.rules.inwo.solitaire.rulebook import RULEBOOK
from game.rules.inwo.solitaire.turn import END_TURN
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey

# The chance of winning from a state, if its turn ended there.
Judge = Callable[[State], float]

# How many plans of each sort are tried.
_ATTACKS, _TEAMS, _LEADERS, _MOVES, _PLAYS, _EXPERIMENTS = 5, 4, 4, 2, 2, 20
_ATTACKS_ON_EACH = 2
# A plan that greedy rates this far below its best is not played out.
_HOPELESS = 4.0
# A Plot that may be traded is taken to be worth what greedy thinks, much less, and much more.
_THRIFTS = (1, 0.2, 4)


def _top(count: int, gains: Iterable[Gain]) -> list[Plan]:
    found = nlargest(count, gains, key=lambda each: each[0])
    return [plan for gain, plan in found if gain > found[0][0] - _HOPELESS]


def turn(view: State, decision: Decision, judge: Judge) -> Iterator[Plan]:
    """A move or a play may come before the attack, and so make a better one possible."""
    if trials.free_resources(view, decision):  # a Resource is free, and all else can follow it
        return
    openings = attacking.openings(view, decision.offers("attack"))
    yield from _top(_ATTACKS, openings)
    for target in choosing.alternatives(view):  # the poorer catch today may be the better later
        yield from _top(
            _ATTACKS_ON_EACH, (each for each in openings if each[1][0].target == target)
        )
    yield from ((offer,) for offer in decision.offers("take"))
    moves = list(housekeeping.moves(view, decision))
    yield from _ways_clear(view, moves)
    yield from _top(_MOVES, moves)
    yield from _top(_PLAYS, trials.improvements(view, decision))
    if decision.allows(END_TURN) and all(gain < _HOPELESS for gain, _ in openings):
        yield from _closings(view)
    yield from _experiments(view, decision, judge)


def _ways_clear(view: State, moves: list[Gain]) -> Iterator[Plan]:
    """Moves that let a full Group lead now, paid for with a token that the attack can spare."""
    if not any(view.card(card).kind == "group" for card in view.in_hand(view.turn.seat)):
        return
    survey, root = Survey(view), view.active.illuminati
    best = {view.master_of(plan[0].card): plan for _, plan in sorted(moves, key=lambda m: m[0])}
    for leader in nlargest(_LEADERS, filter(view.tokens.get, best), key=survey.power):
        move, place, pay = best[leader]
        payers = moving.payers(view, move.card, arrow_of(place))
        if spare := [card for card in payers if card != leader]:
            payer = min(spare, key=lambda card: (card == root, survey.power(card)))
            yield move, place, pay._replace(card=payer)


def _experiments(view: State, decision: Decision, judge: Judge) -> Iterator[Plan]:
    """Changes whose good shows only against a later Target: a link moved, an alignment gained."""
    offers = (offer for offer in decision.choices if not trials.is_promising(view, offer))
    changes = (offer for offer in offers if _is_change(view, offer))
    ways = (way for offer in changes for way in foresight.ways(view, decision, offer))
    yield from _top(_PLAYS, ((judge(state), plan) for plan, state in islice(ways, _EXPERIMENTS)))


def _is_change(view: State, offer: Choice) -> bool:
    if offer.verb != "play":
        return offer.verb == "link" and bool(offer.target)
    play = windows.play_of(view, offer)
    return bool(play.kinds & trials.REALIGNING) and play.lasts == "linked"


def _closings(view: State) -> Iterator[Plan]:
    """Tokens go where they add most to the chance against the next Target."""
    if not closing.offers(Survey(view)):
        return
    worth = forewarned_bot.token_worths(view)
    for thrift in _THRIFTS:
        plan, after = housekeeping.close_turn(view, worth, thrift)
        # With nothing else on offer, the turn ends unasked.
        yield (*plan, END_TURN) if closing.offers(Survey(after)) else plan


def attack(view: State, decision: Decision) -> Iterator[Plan]:
    """The cheapest way to reach each chance of success, with a Plot and without."""
    teams = list(attacking.teams(Survey(view), view.current_attack))
    if len(teams) == 1 and not decision.offers("play"):
        return
    stake = appraisal.prize(view, view.current_attack)
    teams.sort(key=lambda team: -team.cost)
    cheapest = {(team.chance, team.boosted): team for team in teams}.values()
    plain = (
        (team.gain(stake), (*attacking.pledges(view, team), DONE))
        for team in cheapest
        if not team.boosted
    )
    yield from _top(_TEAMS, plain)
    for team in nlargest(1, (t for t in cheapest if t.boosted), key=lambda t: t.gain(stake)):
        yield from _with_play(view, decision, team, stake)
    yield from _top(1, attacking.plays(view, decision, stake))


def _with_play(view: State, decision: Decision, team: AttackTeam, stake: float) -> Iterator[Plan]:
    """A pledge reveals nothing, so it can be made on a view."""
    game, pledges = Game(RULEBOOK, view.copy()), attacking.pledges(view, team)
    game.decision = decision
    for pledge in pledges:
        game.apply(pledge)
    for plan in _top(1, attacking.plays(game.state, game.decision, stake)):
        yield *pledges, *plan


def rolled(view: State, decision: Decision) -> Iterator[Plan]:
    if view.attack and view.attack.rolled and not appraisal.odds(view):
        yield (DONE,)
        yield from _top(_PLAYS, attacking.plays(view, decision, appraisal.prize(view, view.attack)))
