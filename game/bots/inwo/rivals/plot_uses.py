"""The kinds of Plot that are worth more in a hand than any other."""

from collections.abc import Sequence

from game.bots.search.guide import Features
from game.rules.inwo.cards import FACE_DOWN, Card
from game.rules.inwo.survey import Survey

_BY_EFFECT = {
    "cards.vetoes": {"raise_goal", "basic_only"},
    "cards.strikes": {"strike"},
    "cards.cancels": {"cancel_plot"},
    "cards.second_chances": {"reroll", "set_roll", "shift_roll", "token"},
}
_BOOSTS, _ANY = "cards.boosts", "cards.plots"
# A Plot that cannot be seen is worth about this share of a boost, on the average of the decks.
_UNSEEN = 0.4
_MOST_KEPT = 5


def features(survey: Survey, seat: int, plots: Sequence[str]) -> Features:
    found: Features = dict.fromkeys((_BOOSTS, *_BY_EFFECT), 0)
    for key in plots:
        if key == FACE_DOWN:
            found[_BOOSTS] += _UNSEEN
        elif kind := use(survey, seat, survey.state.card(key)):
            found[kind] += 1
    return found | {_ANY: min(len(plots), _MOST_KEPT)}


def use(survey: Survey, seat: int, card: Card) -> str:
    """The feature that counts a Plot, if it is of a special kind."""
    if _is_boost(survey, seat, card):
        return _BOOSTS
    kinds = {kind for play in card.plays for kind in play.kinds}
    return next((name for name, effects in _BY_EFFECT.items() if kinds & effects), "")


def _is_boost(survey: Survey, seat: int, card: Card) -> bool:
    """Whether it could add to the action of any leader, or of a Group that the seat has."""
    if any(play.during.leader and play.effect("add") for play in card.plays):
        return True
    nodes = survey.state.players[seat].structure.nodes
    clauses = (clause for play in card.plays if play.lasts == "action" for clause in play.pick)
    return any(set(c.traits).issubset(survey.traits(each)) for c in clauses for each in nodes)
