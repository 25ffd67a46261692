"""Who is really winning, from weights that were fitted to bots' games."""

from functools import cached_property
from math import exp, log

from game.bots.classic.rivals import holdings
from game.bots.classic.rivals.appraisal import Appraiser
from game.bots.classic.rivals.holdings import Holdings
from game.bots.classic.rivals.scheming import reach, reading, suspecting
from game.bots.search import estimate
from game.rules.classic.cards import Goal
from game.rules.classic.goals import Progress
from game.rules.classic.state import State

# Having so many times an even share of the rivals' chances makes one the leader.
CLEAR_LEAD = 1.4
# What a point adds to the log of a seat's odds, where points decide.
_PER_POINT = 0.35
# What being one action from a goal adds to it: the weights know mostly of the usual goals.
_IN_SIGHT = 1.0
# And the whole way to a goal of money, which has no last attack that the table could fight.
_HOARD = 1.5
# And an extra draw a turn: the first pick of more Groups, and Specials that are not yet in hand.
_PER_DRAW = 0.6
_LARGEST_EXPONENT = 50
# The weights come from games in which few fight the last kill or put a destroyer out. Here kills
# count for this share of that, and for more with each Group, up to a base that can be held.
_KILLS = "goal.share_destroyed"
_BARE_KILLS, _PER_GROUP, _BASE = 0.4, 0.1, 4


class Watcher(Appraiser):
    def __init__(self, view: State, seat: int, as_seen_by: int | None = None) -> None:
        super().__init__(view, seat, as_seen_by)
        self._weights = estimate.weights("classic")[estimate.GLANCE]
        self._held: dict[int, Holdings] = {}
        self._suspicions: dict[int, list[suspecting.Suspicion]] = {}
        self._scores: dict[Holdings, float] = {}

    @cached_property
    def table(self) -> State:
        """The view, with our guesses in place of hidden treasuries."""
        if not self.view.options.hidden_money:
            return self.view
        guessed = self.view.copy()
        guessed.money = self._treasuries
        return guessed

    def held(self, seat: int) -> Holdings:
        if seat not in self._held:
            held, purse = Holdings.of(self.view, seat), self.purse(seat)
            if self.view.options.hidden_money:
                others = (self.purse(each) for each in self.view.in_order(0) if each != seat)
                spread, richest = self.wealth(seat) - purse, max(others, default=0)
                held = held._replace(purse=purse, spread=spread, rivals_purse=richest)
            if self._is_secret(seat):
                suspected = self._suspicions[seat] = suspecting.suspicions(self.view, held)
                held = suspected[0].held if suspected else held.with_goal(self.view, None)
            self._held[seat] = held
        return self._held[seat]

    def _is_secret(self, seat: int) -> bool:
        return self.view.players[seat].secret_goal and seat != self._knower

    def goal(self, seat: int) -> Goal | None:
        """For a secret one, the nearest that it could be."""
        return self.held(seat).build.goal

    def standing(self, seat: int) -> list[Progress]:
        """Each goal that a rival is suspected of is taken to be theirs."""
        if not self._is_secret(seat):
            return super().standing(seat)
        basic = holdings.standing(self.view, self.held(seat))[:1]
        return basic + suspecting.nearest(self._suspicions[seat])

    def suspicions(self, seat: int) -> list[suspecting.Suspicion]:
        """Empty if we know the goal."""
        self.held(seat)  # which works them out
        return self._suspicions.get(seat, [])

    def _cases(self, seat: int) -> list[tuple[float, Holdings]]:
        """A seat's holdings under each goal that it may have, and the chance of each."""
        cases = [(each.chance, each.held) for each in self.suspicions(seat)]
        return cases or [(1, self.held(seat))]

    def danger(self, seat: int) -> float:
        """Of the goals that a secret one may be, only one is real."""
        if seat not in self._dangers:
            view, cases = self.table, self._cases(seat)
            usual = sum([chance * reach.usual_danger(view, held) for chance, held in cases])
            known = self.standing(seat)[: 1 if self._is_secret(seat) else 2]
            self._dangers[seat] = max(usual, reach.sudden_danger(view, view.players[seat], known))
        return self._dangers[seat]

    def score(self, held: Holdings) -> float:
        """The log of the odds that these holdings give, but for a term that all seats share."""
        score = self._scores.get(held)
        if score is None:
            found, weights = holdings.features(self.view, held), self._weights
            if _KILLS in found:
                found[_KILLS] *= _BARE_KILLS + _PER_GROUP * min(len(held.build.groups), _BASE)
            for_goal = sum([weights[name] * value for name, value in found.items()])
            for_points, share = _PER_POINT * held.build.points, reading.weight_of_points(self.view)
            score = self._scores[held] = (1 - share) * for_goal + share * for_points
        return score

    def _prospects(self, seat: int) -> float:
        odds = sum([chance * exp(self._outlook(held)) for chance, held in self._cases(seat)])
        return log(odds) + _IN_SIGHT * self.danger(seat)

    def _outlook(self, held: Holdings) -> float:
        """The score, with what the weights overlook."""
        standing = holdings.standing(self.view, held)
        hoard = sum([each.share for each in standing if each.goal.kind == "money"])
        draws = self.view.card(held.build.illuminati).amount_of("extra_draw")
        return self.score(held) + _HOARD * hoard + _PER_DRAW * draws

    @cached_property
    def _odds(self) -> dict[int, float]:
        scores = {seat: self._prospects(seat) for seat in (self.seat, *self.rivals)}
        best = max(scores.values())
        return {seat: exp(max(each - best, -_LARGEST_EXPONENT)) for seat, each in scores.items()}

    @cached_property
    def _menaces(self) -> dict[int, float]:
        """Each rival's share of all the rivals' chances."""
        whole = sum([self._odds[seat] for seat in self.rivals])
        return {seat: self._odds[seat] / whole for seat in self.rivals}

    @cached_property
    def leader(self) -> int | None:
        """The rival who is clearly ahead of us and of the others, if there is one."""
        top = max(self._odds, key=self._odds.__getitem__)
        if top == self.seat or len(self.rivals) < 2:
            return None
        return top if self._menaces[top] * len(self.rivals) >= CLEAR_LEAD else None
