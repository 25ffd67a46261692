"""An appraisal by the fitted estimate, so that points are a measure of the odds of winning."""

from functools import cached_property
from math import ceil, exp, log
from typing import NamedTuple

from game.bots.inwo.rivals import hindering, outlook, plot_uses
from game.bots.inwo.rivals.appraisal import PLOT, Appraiser
from game.bots.inwo.rivals.goal_distance import GoalDistance
from game.bots.inwo.rivals.lures import MOST_POWER, FittedDanger
from game.bots.search import estimate
from game.bots.search.guide import Features
from game.rules.inwo.cards import FACE_DOWN
from game.rules.inwo.effects import sending
from game.rules.inwo.grammar import Effect, Play
from game.rules.inwo.rivals import targets
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Attack
from game.rules.inwo.survey import Survey

# The points for odds that are e times as good. A plain Group then comes to about `GROUP`.
POINTS = 35.0
# What a Plot that it picks from a rival's hand is worth, in Plots that it draws.
_PICKED = 1.7
# The chances that a rival's claim stands, and that it makes one more capture with a token to spare.
_CLAIM_STANDS, _NEXT_CAPTURE = 0.8, 0.5
_THEFTS = ("audit", "steal_seen_plot")


def points(features: Features) -> float:
    weights = estimate.weights("inwo")["failures"]
    return POINTS * sum([weights.get(name, 0) * value for name, value in features.items()])


class Thrift(NamedTuple):
    """How dear a seat holds what it could spend, against what that is worth to `greedy`."""

    tokens: float = 1
    cards: float = 1


AS_FITTED = Thrift()


class Field(NamedTuple):
    """A seat's rivals."""

    # Each one's share of the chance that a rival wins.
    threats: dict[int, float]
    # The points that the seat needs to be as likely to win as all of them together.
    strength: float


def field_of(view: State, seat: int) -> Field:
    scores = {rival: points(outlook.features(view, rival)) for rival in view.rivals_of(seat)}
    best = max(scores.values())
    odds = {rival: exp((score - best) / POINTS) for rival, score in scores.items()}
    whole = sum(odds.values())
    return Field({rival: each / whole for rival, each in odds.items()}, best + POINTS * log(whole))


class FittedAppraiser(Appraiser):
    heeds_bystanders = True

    def __init__(
        self, view: State, seat: int, thrift: Thrift = AS_FITTED, field: Field | None = None
    ) -> None:
        super().__init__(view, seat)
        self.thrift = thrift
        self.field = field or field_of(view, seat)
        self.danger = FittedDanger(self.survey, seat)
        self.group_lost = -points({"safety.loss": 1})

    def of(self, state: State) -> "FittedAppraiser":
        """The same seat's appraisal of another position."""
        other = FittedAppraiser(state, self.seat, self.thrift, self.field)
        return other.with_premiums(self.premiums)

    @cached_property
    def lead(self) -> float:
        """Its points against the field's, if it ended its turn now and lost no Group."""
        circumstances = points(outlook.of_circumstances(self.survey, self.seat))
        return self._position(self.survey, self.seat) + circumstances - self.field.strength

    def nearness(self, seat: int, short: float, /) -> float:
        return points(outlook.of_race(self.view, seat, short))

    def advance(self, seat: int, successes: list[Attack]) -> float:
        """The estimate is for a turn's end. A rival that still has leaders may win before that."""
        usual, view = super().advance(seat, successes), self.view
        may_win = view.turn.round > 1 and not view.options.hold_to_win
        is_attacking = all(each.seat == seat == view.turn.seat for each in successes)
        if seat == self.seat or not (may_win and is_attacking) or self.short.get(seat, 0) <= 0:
            return usual
        busy = view.attack.on_side("lead", "aid") if view.attack else ()
        tokens = sum(card not in busy for card in targets.leaders(view, seat))
        before, after = self.short[seat], self.races[seat].short_after(successes)
        return min(usual, _survival(after, tokens) - _survival(before, tokens))

    def group_worth(self, card: str) -> float:
        """Its arrows count only as far as the seat is short of them."""
        spare = len(self.view.players[self.seat].structure.open_arrows) - outlook.ENOUGH_ARROWS
        arrows = min(spare + len(self.view.card(card).exits) - 1, 0) - min(spare, 0)
        return points(
            {
                "strength.groups": 1,
                "strength.power": min(self.survey.power(card), MOST_POWER),
                "room.arrows": arrows,
            }
        )

    def token_worth(self, card: str) -> float:
        kind = self.view.card(card).kind
        if kind == "resource":
            return super().token_worth(card)
        return self._own_points({"tokens.kept": 2 if kind == "illuminati" else 1})

    def plot_worth(self, card: str) -> float:
        return self._own_points(plot_uses.features(self.survey, self.seat, [card]))

    def boost_worth(self, card: str) -> float:
        return self.plot_worth(card)

    def reserve(self, key: str, /) -> float:
        """What a Plot of no special kind is worth in hand is the very play that is in question."""
        card = self.view.card(key)
        is_plain = card.kind == "plot" and not plot_uses.use(self.survey, self.seat, card)
        return PLOT - self.plot_worth(key) if is_plain else 0

    def correction(self, play: Play) -> float:
        """The rules of thumb take any draw for two plain Plots, and overlook a hand's size."""
        gains = (plots for plots in map(_plots_gained, play.does) if plots)
        found = sum(self.plot_worth(FACE_DOWN) * plots - 2 * PLOT for plots in gains)
        if any(effect.kind == "send" and effect.half for effect in play.does):
            hand = self.view.players[self.leader].plots
            halved = plot_uses.features(self.survey, self.leader, hand[: ceil(len(hand) / 2)])
            found -= self.weights[self.leader] * points(halved)
        return found

    def _own_points(self, features: Features) -> float:
        by_topic = {"tokens": self.thrift.tokens, "cards": self.thrift.cards}
        return points({n: x * by_topic.get(n.partition(".")[0], 1) for n, x in features.items()})

    def _position(self, survey: Survey, seat: int) -> float:
        if survey.state.players[seat].out:
            return 0
        nearness = self.nearness(seat, GoalDistance(survey.state, seat).short)
        means = (self._own_points if seat == self.seat else points)(outlook.of_means(survey, seat))
        return nearness + means - hindering.harm(survey, seat)


def _survival(short: float, tokens: int) -> float:
    """The points for the chance that a rival, with so many tokens left, does not win this turn."""
    captures = max(ceil(short), 0)
    reaches_goal = _NEXT_CAPTURE**captures if captures <= tokens else 0
    return POINTS * log(1 - _CLAIM_STANDS * reaches_goal)


def _plots_gained(effect: Effect) -> float:
    if effect.kind == "send":
        return _PICKED if sending.question(effect) in _THEFTS else 0
    is_draw = effect.kind in ("draw", "steal_top_plots") and effect.deck == "plots"
    return effect.amount if is_draw and not effect.until else 0
