"""What a position is worth to one seat among rivals. One plain Group is worth 10."""

from collections.abc import Mapping
from copy import copy
from functools import cached_property
from typing import NamedTuple, Self

from game.bots.inwo import slack
from game.bots.inwo.rivals import hindering
from game.bots.inwo.rivals.danger import Danger
from game.bots.inwo.rivals.goal_distance import GoalDistance, at_stake
from game.rules.inwo import attack_strength, attacks, freezes
from game.rules.inwo.cards import Card
from game.rules.inwo.grammar import Play
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Attack
from game.rules.inwo.survey import Survey

GROUP = 10.0
PLOT = 1.5
_WIN = 80.0
# Rivals will answer a claim, so each Group beyond the goal is worth having.
_SPARE_GROUP, _ENOUGH_SPARE = 15.0, 2
_RESOURCE = 3.5
_CARD_IN_HAND = 2.5
# A Plot that adds to an attack could win a Group later, or keep one.
_BOOST = 7.0
_ENOUGH_ARROWS = 5
# From this many Groups short, Slack that is spent on a capture only seems to bring the win.
_HOME_STRAIGHT = 2


def token_worth(survey: Survey, card: str) -> float:
    """One that waits for its own turn does less, as the next would come anyway."""
    state = survey.state
    if state.card(card).kind == "resource":
        return 0.3
    in_turn = state.shared_turns or state.controller(card) == state.turn.seat
    return 0.5 + min(survey.power(card), 8) * (0.2 if in_turn else 0.05)


def card_worth(card: Card) -> float:
    """Of a card in hand, by print alone."""
    if card.kind == "group":
        return 2 + 0.6 * card.power + 0.9 * len(card.exits) + 0.2 * card.global_power
    if card.kind != "plot":
        return _RESOURCE if card.kind == "resource" else 0
    kinds = {kind for play in card.plays for kind in play.kinds}
    worth: float = PLOT
    if kinds & {"cancel_plot", "set_roll", "paralyze", "strike", "rivals_discard"}:
        worth += 1
    if any(play.lasts == "action" for play in card.plays):
        worth += 1
    if card.goals or kinds & {"raise", "token"}:
        worth += 0.5
    return worth


class Breadth(NamedTuple):
    """How widely a turn is planned, as multiples of the usual."""

    # The targets, and the leaders for each, that are worked out.
    options: int = 1
    # The sets of attacks that are kept at each step of the search.
    beam: int = 1


class Appraiser:
    """Weighs each rival by how near it stood to winning when the question was asked."""

    # A Group that it can expect to lose, with what that does for the taker.
    group_lost = 19.0
    # As in `Leanings`. It expects no answer to what it does, but from a target's owner.
    meddling = riposte = drain = 0.0
    breadth = Breadth()

    def __init__(self, view: State, seat: int) -> None:
        self.view, self.seat, self.survey = view, seat, Survey(view)
        self.danger = Danger()
        self.races = {each: GoalDistance(view, each) for each in view.in_order(seat)}
        self.short = {each: race.short for each, race in self.races.items()}
        self.weights: dict[int, float] = {
            each: -0.17 - 0.83 / (1 + max(gap, 0)) ** 1.5 for each, gap in self.short.items()
        }
        self.weights[seat] = 1
        self.leader = min(view.rivals_of(seat), key=self.short.__getitem__)
        self.alarmed = self.short[self.leader] <= 0 and view.turn.round > 1
        # What a Group's token, or a Plot, is worth beyond the usual, as it has a use in this turn.
        self.premiums: dict[str, float] = {}
        self.swings: dict[tuple[str, int, str], float] = {}

    def nearness(self, _seat: int, short: float, /) -> float:
        """What it is worth to a seat to be so many Groups short of a goal."""
        return -GROUP * short if short > 0 else _WIN + _SPARE_GROUP * min(-short, _ENOUGH_SPARE)

    def group_worth(self, card: str) -> float:
        """In play, apart from what it does for a goal."""
        return card_worth(self.view.card(card))

    def token_worth(self, card: str) -> float:
        return token_worth(self.survey, card)

    @cached_property
    def card_at_stake(self) -> float:
        """A Group that is attacked from hand leaves it, one way or the other."""
        return _CARD_IN_HAND

    def plot_worth(self, _card: str, /) -> float:
        """What the worth of a position counts for it, while it is in hand."""
        return PLOT

    def boost_worth(self, _card: str, /) -> float:
        return _BOOST

    def reserve(self, key: str, /) -> float:
        """A card that can stop a win is worth holding until somebody is near one."""
        card, crowded = self.view.card(key), len(self.view.players[self.seat].plots) > 5
        if card.kind != "plot" or crowded or self.alarmed:
            return 0
        return 2.5 * max(card_worth(card) - PLOT - 0.5, 0)

    def correction(self, _play: Play, /) -> float:
        """To the rules of thumb for a play that cannot be tried out."""
        return 0

    def with_premiums(self, premiums: Mapping[str, float]) -> Self:
        twin = copy(self)
        twin.premiums = {**self.premiums}
        for card, premium in premiums.items():
            twin.premiums[card] = max(premium, self.premiums.get(card, premium))
        return twin

    def with_breadth(self, breadth: Breadth) -> Self:
        twin = copy(self)
        twin.breadth = breadth
        return twin

    def price(self, card: str) -> float:
        """Of spending a card's token, or a Plot that adds to an attack."""
        kind = self.view.card(card).kind
        usual = self.boost_worth(card) if kind == "plot" else self.token_worth(card)
        if kind == "illuminati":
            usual = 0 if freezes.leads_free(self.view, card) else usual + self._as_slack(card)
        return usual + self.premiums.get(card, 0)

    def _as_slack(self, illuminati: str) -> float:
        """Far from the goal it is worth less than a Group, as there is time to gather more."""
        view, seat = self.view, self.view.controller(illuminati)
        if not slack.is_counted(view, illuminati):
            return 0
        if self.short[seat] > _HOME_STRAIGHT:
            return GROUP / 2
        return GROUP + _WIN if view.shared_turns or view.turn.seat == seat else GROUP

    def worth(self, state: State) -> float:
        survey = Survey(state)
        found = sum(weight * self._position(survey, seat) for seat, weight in self.weights.items())
        for card, premium in self.premiums.items():
            found += premium * state.tokens.get(card, 0)
        return found + (odds(state) * self.swing(state.attack) if state.attack else 0)

    def with_swing(self, attack: Attack, swing: float) -> Self:
        twin = copy(self)
        twin.swings = {**self.swings, (attack.kind, attack.seat, attack.target): swing}
        return twin

    def swing(self, attack: Attack) -> float:
        """What an attack's success would be worth."""
        if attack.sparing:  # nobody gains or loses the target
            return 0
        key = attack.kind, attack.seat, attack.target
        if key not in self.swings:
            self.swings[key] = self.spoils(attack) + self.advance(attack.seat, [attack])
        return self.swings[key]

    def advance(self, seat: int, successes: list[Attack]) -> float:
        """What some successes would be worth, for taking one seat nearer its goal or further."""
        if (race := self.races.get(seat)) is None:
            return 0
        then = self.nearness(seat, race.short_after(successes))
        return self.weights[seat] * (then - self.nearness(seat, race.short))

    def spoils(self, attack: Attack) -> float:
        """The rest of a swing: the cards themselves, and their owner's setback."""
        view, owner = self.view, self.view.controller(attack.target)
        cards = sum(map(self.group_worth, at_stake(view, attack.target)))
        found = self.weights.get(attack.seat, 0) * cards if attack.kind == "control" else 0
        if owner != NOBODY and attack.target not in view.devastated:
            found -= self.weights.get(owner, 0) * cards
        return found + (0 if owner == attack.seat else self.advance(owner, [attack]))

    def _position(self, survey: Survey, seat: int) -> float:
        state, player = survey.state, survey.state.players[seat]
        if player.out:
            return 0
        structure = player.structure
        held = (card for card in player.in_play if card in state.tokens)
        return (
            self.nearness(seat, GoalDistance(state, seat).short)
            + 0.2 * GROUP * len(structure.groups)
            + 0.6 * sum(min(survey.power(card), 12) for card in structure.nodes)
            + 0.8 * min(len(structure.open_arrows), _ENOUGH_ARROWS)
            + sum(state.tokens[card] * token_worth(survey, card) for card in held)
            + PLOT * min(len(player.plots), 5)
            + min(len(player.waiting), 5)
            + _RESOURCE * len(player.resources)
            - hindering.harm(survey, seat)
        )


def odds(state: State) -> float:
    """The chance that the attack under way succeeds."""
    attack = state.current_attack
    if attack.won or attack.rolled:
        return attack.won or attacks.succeeds(state)
    return attack_strength.chance(Survey(state), attack)
