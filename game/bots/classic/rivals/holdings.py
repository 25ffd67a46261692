"""What a seat has, as features that are cheap enough to try out for every Group and every deal."""

from collections.abc import Sequence
from math import exp, log, sqrt, tanh
from typing import NamedTuple

from game.bots.classic.rivals import race
from game.bots.search.guide import Features
from game.rules.classic.cards import Card, Goal
from game.rules.classic.goals import Progress
from game.rules.classic.rivals import ending
from game.rules.classic.state import State

# Being so many actions further from a goal makes it 1/e as near.
_NEARNESS = 2.5
# Added to a treasury, so that its logarithm does not make too much of the first MB.
_SMALL_CHANGE = 8
# About so much money may come or go between two turns, besides the income.
_USUAL_LOSS = 20
_AMPLE_ARROWS = 6
_AMPLE_SPECIALS = 4


class Build(NamedTuple):
    """A structure's cards, and what follows from them alone."""

    illuminati: str
    groups: tuple[str, ...]
    goal: Goal | None
    income: int
    towards_goal: int
    # The Power of the two strongest Groups.
    leads: int
    aid: int
    buys_privilege: bool
    # What decides a game that reaches its limit (C17.2).
    points: int

    @staticmethod
    def of(state: State, illuminati: str, groups: tuple[str, ...], goal: Goal | None) -> "Build":
        cards = [state.pack.cards[key] for key in (illuminati, *groups)]
        return Build(
            illuminati,
            groups,
            goal,
            max(sum([card.income for card in cards]), 1),
            _towards(goal, cards) if goal else 0,
            sum(sorted([card.power for card in cards[1:]])[-2:]),
            sum([card.transferable for card in cards]),
            "buy_privilege" in cards[0].effects,
            sum([card.power + 1 for card in cards]),
        )


class Holdings(NamedTuple):
    build: Build
    # The money on the Illuminati, and that on all the Groups.
    purse: int
    spread: int
    specials: int
    kills: int
    arrows: int
    # The share of a round that passes, after this turn, before the seat's next.
    wait: float
    # The most money that any rival has on their Illuminati.
    rivals_purse: int

    @staticmethod
    def of(state: State, seat: int) -> "Holdings":
        player, order = state.players[seat], state.in_order(state.turn.seat + 1)
        structure, purse = player.structure, state.treasury(player.illuminati)
        return Holdings(
            Build.of(state, structure.root, structure.groups, player.goal),
            purse,
            state.wealth(player) - purse,
            len(player.hand),
            player.destroyed,
            len(structure.open_arrows),
            order.index(seat) / len(order) if seat in order else 1,
            max([state.treasury(each.illuminati) for each in state.players if each is not player]),
        )

    def with_goal(self, state: State, goal: Goal | None) -> "Holdings":
        return self._replace(build=Build.of(state, self.build.illuminati, self.build.groups, goal))

    def with_purse(self, purse: int) -> "Holdings":
        build, _, spread, specials, kills, arrows, wait, rivals_purse = self
        return Holdings(build, purse, spread, specials, kills, arrows, wait, rivals_purse)

    def with_branch(self, state: State, cards: Sequence[str], money: int) -> "Holdings":
        arrows = max(self.arrows + _arrows_added(state, cards), 0)
        return self._with(state, (*self.build.groups, *cards), self.spread + money, arrows)

    def without_branch(self, state: State, cards: Sequence[str], money: int) -> "Holdings":
        groups = tuple([card for card in self.build.groups if card not in cards])
        arrows = max(self.arrows - _arrows_added(state, cards), 1)
        return self._with(state, groups, max(self.spread - money, 0), arrows)

    def _with(self, state: State, groups: tuple[str, ...], spread: int, arrows: int) -> "Holdings":
        build = Build.of(state, self.build.illuminati, groups, self.build.goal)
        return self._replace(build=build, spread=spread, arrows=arrows)


def _arrows_added(state: State, cards: Sequence[str]) -> int:
    """Each card takes one arrow, and brings its own."""
    return sum([len(state.card(card).exits) - 1 for card in cards])


def _towards(goal: Goal, cards: list[Card]) -> int:
    match goal.kind:
        case "power":
            return sum([card.power for card in cards])
        case "transferable":
            return sum([card.transferable for card in cards])
        case "aligned":
            return sum([goal.alignment in card.alignments for card in cards])
        case "every_alignment":
            return len({name for card in cards for name in card.alignments})
    return 0


def standing(state: State, held: Holdings) -> list[Progress]:
    """As the rules would count: the basic goal, and then the special one, if there is any."""
    if state.options.marathon:
        return []
    basic = ending.basic_goal(len(state.players), state.options.goal_change)
    groups = len(held.build.groups) + state.options.illuminati_counts
    found = [Progress(basic, groups, basic.amount)]
    if goal := held.build.goal:
        counts = {"money": held.purse + held.spread, "destroyed": held.kills, "groups": groups}
        need = len(state.pack.alignments) if goal.kind == "every_alignment" else goal.amount
        found.append(Progress(goal, counts.get(goal.kind, held.build.towards_goal), need))
    return found


def nearness(actions_short: float) -> float:
    return exp(-actions_short / _NEARNESS)


def features(state: State, held: Holdings) -> Features:
    """Those that are left out are 0."""
    build = held.build
    # Whoever can outbid the others is safe from raids, and free to make them.
    cover = (1 + tanh((held.purse - held.rivals_purse) / _USUAL_LOSS)) / 2
    found = {
        "time.wait": held.wait,
        "money.ready": log(1 + held.purse / _SMALL_CHANGE),
        "money.cover": cover,
        "money.spread": log(1 + held.spread / _SMALL_CHANGE),
        "money.income": log(build.income),
        "room.arrows": sqrt(min(held.arrows, _AMPLE_ARROWS)),
        "strength.leads": build.leads,
        "strength.aid": sqrt(build.aid),
        "cards.held": min(held.specials, _AMPLE_SPECIALS),
    }
    near = 0.0
    for progress in standing(state, held):
        kind, close = progress.goal.kind, nearness(race.actions_at(build.income, progress))
        near = max(near, close)
        found["goal.is_" + kind] = 1
        found["goal.share_" + kind] = min(progress.share, 1)
        found["goal.near_" + kind] = close
        if kind == "money":  # nobody can bid against an income
            spare = progress.have + build.income + state.options.pass_reward - progress.need
            found["goal.due"] = (1 + tanh(spare / _USUAL_LOSS)) / 2
    found["time.wait_near"] = held.wait * near
    found["money.cover_near"] = cover * near
    found["cards.privilege"] = near if held.specials or build.buys_privilege else 0
    return found
