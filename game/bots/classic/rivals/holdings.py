"""What a seat has, as features that are cheap enough to try out for every Group and every deal."""

from collections.abc import Sequence
from math import exp, log, sqrt
from typing import NamedTuple

from game.bots.classic.rivals import race
from game.bots.search.guide import Features
from game.rules.classic.cards import Goal
from game.rules.classic.effects_in_force import ability_of
from game.rules.classic.goals import Progress
from game.rules.classic.rivals import ending
from game.rules.classic.state import State

# Being so many actions further from a goal makes it 1/e as near.
_NEARNESS = 2.5
# Added to a treasury, so that its logarithm does not make too much of the first MB.
_SMALL_CHANGE = 8
_AMPLE_ARROWS = 6
_AMPLE_SPECIALS = 4


class Holdings(NamedTuple):
    illuminati: str
    groups: tuple[str, ...]
    goal: Goal | None
    # The money on the Illuminati, and that on all the Groups.
    purse: int
    spread: int
    specials: int
    kills: int
    arrows: int
    # The share of a round that passes, after this turn, before the seat's next.
    wait: float

    @staticmethod
    def of(state: State, seat: int) -> "Holdings":
        player, order = state.players[seat], state.in_order(state.turn.seat + 1)
        structure, purse = player.structure, state.treasury(player.illuminati)
        return Holdings(
            structure.root,
            structure.groups,
            player.goal,
            purse,
            state.wealth(player) - purse,
            len(player.hand),
            player.destroyed,
            len(structure.open_arrows),
            order.index(seat) / len(order) if seat in order else 1,
        )

    def with_branch(self, state: State, cards: Sequence[str], money: int) -> "Holdings":
        return self._replace(
            groups=(*self.groups, *cards),
            spread=self.spread + money,
            arrows=max(self.arrows + _arrows_added(state, cards), 0),
        )

    def without_branch(self, state: State, cards: Sequence[str], money: int) -> "Holdings":
        return self._replace(
            groups=tuple([card for card in self.groups if card not in cards]),
            spread=max(self.spread - money, 0),
            arrows=max(self.arrows - _arrows_added(state, cards), 1),
        )


def _arrows_added(state: State, cards: Sequence[str]) -> int:
    """Each card takes one arrow, and brings its own."""
    return sum([len(state.card(card).exits) - 1 for card in cards])


def standing(state: State, held: Holdings) -> list[Progress]:
    """As the rules would count: the basic goal, and then the special one, if there is any."""
    if state.options.marathon:
        return []
    basic = ending.basic_goal(len(state.players), state.options.goal_change)
    found = [Progress(basic, len(held.groups) + state.options.illuminati_counts, basic.amount)]
    if goal := held.goal:
        need = len(state.pack.alignments) if goal.kind == "every_alignment" else goal.amount
        found.append(Progress(goal, _towards(state, held, goal), need))
    return found


def _towards(state: State, held: Holdings, goal: Goal) -> int:
    cards = [state.pack.cards[key] for key in (held.illuminati, *held.groups)]
    match goal.kind:
        case "power":
            return sum([card.power for card in cards])
        case "transferable":
            return sum([card.transferable for card in cards])
        case "money":
            return held.purse + held.spread
        case "aligned":
            return sum([goal.alignment in card.alignments for card in cards])
        case "every_alignment":
            return len({name for card in cards for name in card.alignments})
        case "destroyed":
            return held.kills
    return len(held.groups) + state.options.illuminati_counts


def nearness(actions_short: float) -> float:
    return exp(-actions_short / _NEARNESS)


def features(state: State, held: Holdings) -> Features:
    """Those that are left out are 0."""
    cards = state.pack.cards
    root, groups = cards[held.illuminati], [cards[key] for key in held.groups]
    income = max(root.income + sum([card.income for card in groups]), 1)
    found: Features = {}
    near = 0.0
    for progress in standing(state, held):
        kind = progress.goal.kind
        found[f"goal.near_{kind}"] = nearness(race.actions_at(income, progress))
        near = max(near, found[f"goal.near_{kind}"])
        found[f"goal.is_{kind}"] = 1
        found[f"goal.share_{kind}"] = min(progress.share, 1)
    leads = sorted([0, 0, *[card.power for card in groups]])
    ready = log(1 + held.purse / _SMALL_CHANGE)
    buys_privilege = ability_of(state, held.illuminati, "buy_privilege")
    return found | {
        "time.wait": held.wait,
        "time.wait_near": held.wait * near,
        "money.ready": ready,
        "money.ready_near": ready * near,
        "money.spread": log(1 + held.spread / _SMALL_CHANGE),
        "money.income": log(income),
        "room.arrows": sqrt(min(held.arrows, _AMPLE_ARROWS)),
        "strength.leads": leads[-1] + leads[-2],
        "strength.aid": sqrt(root.transferable + sum([card.transferable for card in groups])),
        "cards.held": min(held.specials, _AMPLE_SPECIALS),
        "cards.privilege": near if held.specials or buys_privilege else 0,
    }
