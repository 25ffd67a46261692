"""How far a player is from each goal that would win (N21)."""

from typing import NamedTuple

from game.rules.inwo import tokens
from game.rules.inwo.cards import Goal
from game.rules.inwo.records import Viewpoint
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import Selector

MOST_DOUBLED = 3
# Groups destroyed and Groups controlled, any pair of which wins.
PAIRS = ((2, 6), (3, 5), (4, 4), (5, 3), (6, 1))
BASIC = Goal("count")


class Count(NamedTuple):
    what: str
    have: int
    need: int


class Progress(NamedTuple):
    # The card that offers the goal; empty for the Basic Goal.
    card: str
    goal: Goal
    counts: tuple[Count, ...]

    @property
    def met(self) -> bool:
        return all(count.have >= count.need for count in self.counts)

    @property
    def share(self) -> float:
        return sum(min(each.have / each.need, 1) for each in self.counts) / len(self.counts)


def standing(state: State, seat: int) -> list[Progress]:
    """An Illuminati that changes the count does so for every goal that counts (N21.11)."""
    survey, player = Survey(state, "goals"), state.players[seat]
    own = state.card(player.illuminati).goals
    counting = [goal for goal in own if goal.kind == "count"]
    goals = [(player.illuminati, counting[0]) if counting else ("", BASIC)]
    goals += [(player.illuminati, goal) for goal in own if goal.kind not in ("count", "goal_cards")]
    goals += [(card, goal) for card in player.goals for goal in state.card(card).goals]
    return [
        Progress(card, goal, _counts(survey, goal, counting, Viewpoint(card, seat)))
        for card, goal in goals
    ]


def _in_good_order(survey: Survey, seat: int) -> list[str]:
    """N21.10"""
    player = survey.state.players[seat]
    cards = (*player.structure.nodes, *player.aside)
    return [card for card in cards if not tokens.stricken(survey.state, card)]


def kills(state: State, seat: int) -> list[str]:
    return [e.card for e in state.fallen if e.credit == seat and state.card(e.card).kind == "group"]


def missing_alignments(state: State, seat: int) -> list[str]:
    survey = Survey(state, "goals")
    held = {name for card in _in_good_order(survey, seat) for name in survey.alignments(card)}
    return [name for name in state.pack.alignments if name not in held]


def _counts(survey: Survey, goal: Goal, counting: list[Goal], at: Viewpoint) -> tuple[Count, ...]:
    state, seat = survey.state, at.seat
    match goal.kind:
        case "count":
            modifiers = list(dict.fromkeys((goal, *counting)))
            return (Count("groups", _group_count(survey, modifiers, at), state.options.basic_goal),)
        case "power":
            everyone = (
                c for other in range(len(state.players)) for c in _in_good_order(survey, other)
            )
            cards = (
                survey.find(goal.who, at, everyone) if goal.who else _in_good_order(survey, seat)
            )
            power = Count("power", sum(map(survey.power, cards)), goal.amount)
            every = len(state.pack.alignments)
            if not goal.every_alignment:
                return (power,)
            return power, Count("alignments", every - len(missing_alignments(state, seat)), every)
        case "pairs":
            return _nearest_pair(survey, goal, at)
        case "destroyed":
            return (Count("destroyed", len(kills(state, seat)), goal.amount),)
    return (Count("rivals", 0, goal.amount),)


def _group_count(survey: Survey, modifiers: list[Goal], at: Viewpoint) -> int:
    cards = _in_good_order(survey, at.seat)
    doubled = {c for goal in modifiers if goal.double for c in survey.find(goal.double, at, cards)}
    extra = sum(len(survey.find(goal.extra, at)) for goal in modifiers if goal.extra)
    killed = len(kills(survey.state, at.seat)) * any(goal.kills_count for goal in modifiers)
    return len(cards) + min(len(doubled), MOST_DOUBLED) + extra + killed


def _nearest_pair(survey: Survey, goal: Goal, at: Viewpoint) -> tuple[Count, ...]:
    def tally(selector: Selector, cards: list[str]) -> int:
        found = survey.find(selector, at, cards)
        wanted = {trait for clause in selector for trait in clause.traits}
        twice = (survey.state.card(card).ability("count_twice") for card in found)
        return len(found) + sum(bool(each and wanted & set(each.traits)) for each in twice)

    victims = tally(goal.victims, kills(survey.state, at.seat))
    held = tally(goal.who, _in_good_order(survey, at.seat))
    gaps = {pair: (max(pair[0] - victims, 0), max(pair[1] - held, 0)) for pair in PAIRS}
    to_kill, to_hold = min(PAIRS, key=lambda pair: (sum(gaps[pair]), max(gaps[pair])))
    return Count("victims", victims, to_kill), Count("held", held, to_hold)
