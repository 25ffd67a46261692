"""An appraisal by the fitted estimate, so that points are a measure of the odds of winning."""

from functools import cached_property
from math import ceil, exp, log
from typing import NamedTuple

from game.bots.inwo.rivals import hindering, outlook, plot_uses
from game.bots.inwo.rivals.appraisal import PLOT, Appraiser
from game.bots.inwo.rivals.goal_distance import GoalDistance
from game.bots.inwo.rivals.leanings import AS_FITTED, Leanings, own_weights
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
# The Groups toward a goal for which a leaning to progress counts.
_LAST_FEW = 4
# The share of its worth for which a Group in hand counts, where it will hardly be missed.
_SELDOM_MISSED = 0.3
_THEFTS = ("audit", "steal_seen_plot")


def points(features: Features) -> float:
    return _weighed(features, estimate.weights("inwo")["failures"])


def _weighed(features: Features, weights: dict[str, float]) -> float:
    return POINTS * sum([weights.get(name, 0) * value for name, value in features.items()])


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
    def __init__(
        self, view: State, seat: int, leanings: Leanings = AS_FITTED, field: Field | None = None
    ) -> None:
        super().__init__(view, seat)
        self.leanings, self._own_weights = leanings, own_weights(leanings, view.turn.round == 1)
        self.field = field or field_of(view, seat)
        self.danger = FittedDanger(self.survey, seat)
        self.danger.surprise *= leanings.surprise
        self.group_lost = -self._own_points({"safety.loss": 1})
        self.meddling = leanings.meddling
        self.riposte, self.drain = leanings.riposte, leanings.drain

    def of(self, state: State) -> "FittedAppraiser":
        """The same seat's appraisal of another position."""
        other = FittedAppraiser(state, self.seat, self.leanings, self.field)
        return other.with_premiums(self.premiums).with_breadth(self.breadth)

    @cached_property
    def lead(self) -> float:
        """Its points against the field's, if it ended its turn now and lost no Group."""
        survey, seat = self.survey, self.seat
        race = outlook.of_race(self.view, seat, self.short[seat])
        own = points(race | outlook.of_means(survey, seat) | outlook.of_circumstances(survey, seat))
        return own - hindering.harm(survey, seat) + self.leanings.confidence - self.field.strength

    def nearness(self, seat: int, short: float, /) -> float:
        race, gained = outlook.of_race(self.view, seat, short), _LAST_FEW - max(short, 0)
        if seat == self.seat:
            return self._own_points(race) + self.leanings.progress * max(gained, 0)
        return points(race) + self.leanings.rivals_progress * max(gained, 0)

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
        return self._own_points(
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
        if kind == "illuminati":
            return self._own_points({"tokens.kept": 2}) + self.leanings.root_token
        return self._own_points({"tokens.kept": 1})

    @cached_property
    def card_at_stake(self) -> float:
        """The Adepts lose nothing by a failure, and a full hand has Groups to spare."""
        kept = len(outlook.prey(self.view, self.seat)) > outlook.ENOUGH_IN_HAND
        kept = kept or bool(self.survey.of_seat("keep_failures", self.seat))
        return self._own_points({"prey.in_hand": _SELDOM_MISSED if kept else 1})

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
        return _weighed(features, self._own_weights)

    def _position(self, survey: Survey, seat: int) -> float:
        if survey.state.players[seat].out:
            return 0
        nearness = self.nearness(seat, GoalDistance(survey.state, seat).short)
        found, means = nearness - hindering.harm(survey, seat), outlook.of_means(survey, seat)
        if seat != self.seat:
            return found + points(means)
        root_token = survey.state.players[seat].illuminati in survey.state.tokens
        return found + self._own_points(means) + self.leanings.root_token * root_token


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
