"""Tries out plays and links on a copy of the game, to see what each leaves behind."""

from game.bots.inwo.solitaire import appraisal
from game.bots.inwo.solitaire.appraisal import Gain
from game.rules.core.decisions import Choice, Decision
from game.rules.inwo import goals, windows
from game.rules.inwo.cards import Goal
from game.rules.inwo.grammar import Play
from game.rules.inwo.solitaire import choosing, foresight
from game.rules.inwo.state import State

REALIGNING = frozenset(("gain", "realign", "flip"))
_BUILDING = appraisal.STRENGTHENING | {"add_arrow", "all_arrows", "goal_limit"}
_GIVING = frozenset(("take_over", "revive", "relieve", "token"))
_FOR_GOOD = ("linked", "switched", "for_good")
# Within so many attacks of a goal, any change of alignment is looked at too.
_NEAR = 2


def improvements(view: State, decision: Decision) -> list[Gain]:
    """The best way to make each play, link, Relief or pick that could be worth making."""
    offers = [offer for offer in decision.choices if is_promising(view, offer)]
    now = appraisal.worth(view) if offers else 0
    tried = (
        [(appraisal.worth(end) - now, plan) for plan, end in foresight.ways(view, decision, offer)]
        for offer in offers
    )
    return [max(gains, key=lambda each: each[0]) for gains in tried if gains]


def free_resources(view: State, decision: Decision) -> list[Choice]:
    """The offers to take one that do not cost the other Target."""
    return [o for o in decision.offers("take") if o.card not in choosing.alternatives(view)]


def is_promising(view: State, offer: Choice) -> bool:
    if offer.verb == "play":
        return _builds(view, windows.play_of(view, offer))
    return offer.verb in ("relief", "take") or (
        offer.verb == "link" and offer.card not in view.links
    )


def _builds(view: State, play: Play) -> bool:
    if play.kinds & _GIVING or (play.kinds & _BUILDING and play.lasts in _FOR_GOOD):
        return True
    if "table" in play.among:  # it may be rid of a New World Order
        return True
    return bool(play.kinds & REALIGNING) and any(
        (each.goal.double and play.lasts in _FOR_GOOD)
        or (_goes_by_alignment(each.goal) and appraisal.gap(each) <= _NEAR)
        for each in goals.standing(view, view.turn.seat)
    )


def _goes_by_alignment(goal: Goal) -> bool:
    return bool(goal.double or goal.who or goal.every_alignment or goal.kind == "alignments")
