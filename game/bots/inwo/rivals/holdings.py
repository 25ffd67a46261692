"""What a card in hand is worth to one seat, given its Groups, its goals and the race."""

from game.bots.inwo.rivals.appraisal import GROUP, PLOT, Appraiser, card_worth
from game.bots.inwo.rivals.goal_distance import GoalDistance
from game.rules.inwo import zones
from game.rules.inwo.cards import Card
from game.rules.inwo.grammar import Play

_STOPPING = {"paralyze", "rivals_discard", "raise_goal", "strike", "basic_only"}
GOOD_PLOT = 5.0
# A Group in hand has yet to be taken, and with many others waiting it may never be.
_GROUP_IN_HAND = 0.6 * GROUP


def stopping_plays(card: Card) -> list[Play]:
    """Those that could undo a claim."""
    return [play for play in card.plays if "any" in play.when and play.kinds & _STOPPING]


def cancelling_plays(card: Card) -> list[Play]:
    """Those that could undo a rival's boost, defence or stopper."""
    return [play for play in card.plays if "cancel_plot" in play.kinds]


def at_most(card: Card) -> float:
    """What it might be worth to a seat whose hand is unknown."""
    if card.kind != "plot":
        return card_worth(card) + (_GROUP_IN_HAND if card.kind == "group" else 0)
    if card.goals:
        return GROUP
    if any(play.lasts == "action" or play.during.leader for play in card.plays):
        return GROUP
    return GOOD_PLOT if stopping_plays(card) or cancelling_plays(card) else card_worth(card)


def worth(judge: Appraiser, key: str) -> float:
    view, card = judge.view, judge.view.card(key)
    if card.kind == "plot":
        return _plot_worth(judge, key)
    if card.kind == "illuminati" or zones.entry_refusal(view, key, judge.seat):
        return PLOT / 2
    others = sum(each != key for each in view.players[judge.seat].waiting)
    return at_most(card) / (1 + others)


def _plot_worth(judge: Appraiser, key: str) -> float:
    """The estimate comes from bots that never keep a token for a stopper, so it finds them idle."""
    card = judge.view.card(key)
    if card.goals:
        return PLOT + GROUP * _groups_saved(judge, key)
    return max(judge.plot_worth(key), GOOD_PLOT if stopping_plays(card) else card_worth(card))


def _groups_saved(judge: Appraiser, goal: str) -> float:
    def short(*plots: str) -> float:
        trial = judge.view.copy()
        player = trial.players[judge.seat]
        player.plots = (*(card for card in player.plots if card != goal), *plots)
        return GoalDistance(trial, judge.seat).short

    return short() - short(goal)
