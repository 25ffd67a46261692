"""Counts what each kind of goal asks for: Groups, Power, alignments and kills (N21)."""

from collections.abc import Iterable

from game.rules.core.memo import remembered
from game.rules.inwo import tokens
from game.rules.inwo.cards import Goal
from game.rules.inwo.goal_progress import Count, GroupSum
from game.rules.inwo.grammar import Selector, is_only
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Viewpoint
from game.rules.inwo.survey import Survey

MOST_DOUBLED = 3


def _in_good_order(survey: Survey, seat: int) -> list[str]:
    """N21.10"""
    state, player = survey.state, survey.state.players[seat]
    cards = [] if player.out else [*player.structure.nodes, *player.aside]
    if not (state.devastated or survey.in_force("uncounted")):
        return cards
    return [c for c in cards if not (tokens.stricken(state, c) or survey.has("uncounted", c))]


def _undone(state: State, seat: int, *, helping: bool) -> int:
    """The rivals who are out because a seat removed their last puppet, or helped to."""
    blamed = (p.undone_by for p in state.players if p.out and p is not state.players[seat])
    return sum(seat in seats[: None if helping else 1] for seats in blamed if seats)


def _factions_undone(state: State, seat: int) -> int:
    own = state.players[seat]
    undone = (p for p in state.players if p.out and seat in (p.undone_by or ())[:1])
    name = state.card(own.illuminati).name
    return sum(p is not own and state.card(p.illuminati).name == name for p in undone)


def is_undone_by_a_rival(state: State, seat: int) -> bool:
    player = state.players[seat]
    blamed = (player.undone_by or ())[:1]
    return not player.structure.groups and any(each not in (seat, NOBODY) for each in blamed)


def _destroyed(state: State, seat: int) -> int:
    return len(kills(state, seat)) + _undone(state, seat, helping=False)


def kills(state: State, seat: int) -> list[str]:
    return [e.card for e in state.fallen if e.credit == seat and state.card(e.card).kind == "group"]


def _discredited(state: State, card: str) -> tuple[str, ...]:
    """The traits that count for no goal on this card, whether printed or gained."""
    ability = state.card(card).ability("no_credit")
    return tuple(state.pack.alignments) if ability and ability.except_goals else ()


def fitting(survey: Survey, selector: Selector, at: Viewpoint, cards: Iterable[str]) -> list[str]:
    """The cards that a goal's selector counts."""
    found = []
    for card in survey.find(selector, at, cards):
        if void := set(_discredited(survey.state, card)):
            rest = tuple(clause for clause in selector if void.isdisjoint(clause.traits))
            if not (rest and survey.matches(rest, card, at)):
                continue
        found.append(card)
    return found


def _victims(survey: Survey, goal: Goal, at: Viewpoint) -> list[str]:
    spoilt = {
        each.card
        for each in survey.state.fallen
        if each.amid and goal.unless and survey.find(goal.unless, at, each.amid)
    }
    cards = (card for card in kills(survey.state, at.seat) if card not in spoilt)
    return fitting(survey, goal.victims, at, cards)


def missing_alignments(state: State, seat: int) -> list[str]:
    survey = Survey(state, "goals")
    held = {
        name
        for card in _in_good_order(survey, seat)
        for name in survey.alignments(card)
        if name not in _discredited(state, card)
    }
    return [name for name in state.pack.alignments if name not in held]


def special_counts(survey: Survey, goal: Goal, at: Viewpoint) -> tuple[Count, ...]:
    state, seat = survey.state, at.seat
    match goal.kind:
        case "power":
            everyone = (
                c for other in range(len(state.players)) for c in _in_good_order(survey, other)
            )
            cards = (
                fitting(survey, goal.who, at, everyone)
                if goal.who
                else _in_good_order(survey, seat)
            )
            power = Count("power", sum(map(survey.power, cards)), goal.amount)
            every = len(state.pack.alignments)
            if goal.groups:
                return power, Count("held", len(cards), goal.groups)
            if not goal.every_alignment:
                return (power,)
            return power, Count("alignments", every - len(missing_alignments(state, seat)), every)
        case "alignments":
            held = len(state.pack.alignments) - len(missing_alignments(state, seat))
            return (Count("alignments", held, goal.amount),)
        case "pairs":
            return _nearest_pair(survey, goal, at)
        case "destroyed" if goal.victims:
            return (Count("victims", len(_victims(survey, goal, at)), goal.amount),)
        case "undone":
            return (Count("undone", int(is_undone_by_a_rival(state, seat)), 1),)
        case "rivals" if goal.faction:
            return (Count("rivals", _factions_undone(state, seat), goal.amount),)
        case "destroyed":
            return (Count("destroyed", _destroyed(state, seat), goal.amount),)
    return (Count("rivals", _undone(state, seat, helping=True), goal.amount),)


def group_sum(survey: Survey, modifiers: list[Goal], card: str, seat: int) -> GroupSum:
    cards = _in_good_order(survey, seat)
    doubled, extra, killed = set[str](), 0, 0
    for goal in modifiers:
        if goal.double:
            doubled.update(_doubled(survey, goal, Viewpoint(card, seat), cards))
        if goal.extra:
            extra += len(survey.find(goal.extra, Viewpoint(card, seat)))
        if goal.kills_count:
            killed = _destroyed(survey.state, seat)
    if modifiers and modifiers[0].victims:  # these count twice, and no other kill counts at all
        trophies = _victims(survey, modifiers[0], Viewpoint(card, seat))[:MOST_DOUBLED]
        doubled, killed = doubled.union(trophies), len(trophies)
    return GroupSum(tuple(cards), tuple(sorted(doubled)[:MOST_DOUBLED]), extra, killed)


def _doubled(survey: Survey, goal: Goal, at: Viewpoint, cards: list[str]) -> list[str]:
    found, state = fitting(survey, goal.double, at, cards), survey.state
    if not goal.unrivalled:
        return found
    theirs = (card for card in survey.find(goal.double, at) if state.controller(card) != at.seat)
    strongest = max(map(survey.power, theirs), default=0)
    return [card for card in found if survey.power(card) >= strongest]


def _nearest_pair(survey: Survey, goal: Goal, at: Viewpoint) -> tuple[Count, ...]:
    def tally(selector: Selector, cards: list[str]) -> int:
        """A card that counts as two of an alignment does so whatever it has been turned into."""
        wanted = {trait for clause in selector for trait in clause.traits}
        twice = [
            card
            for card in cards
            if (ability := survey.state.card(card).ability("count_twice"))
            and not wanted.isdisjoint(ability.traits)
        ]
        return len({*fitting(survey, selector, at, cards), *twice}) + len(twice)

    own = [each.card for each in survey.state.fallen if each.own]
    spared = own if is_only(goal.victims, "hostile") else []
    victims = tally(goal.victims, [c for c in kills(survey.state, at.seat) if c not in spared])
    held = tally(goal.who, _in_good_order(survey, at.seat))
    return _gaps_to_pair(victims, held, goal.pairs)


@remembered
def _gaps_to_pair(victims: int, held: int, pairs: tuple[tuple[int, int], ...]) -> tuple[Count, ...]:
    gaps = {pair: (max(pair[0] - victims, 0), max(pair[1] - held, 0)) for pair in pairs}
    to_kill, to_hold = min(pairs, key=lambda pair: (sum(gaps[pair]), max(gaps[pair])))
    return Count("victims", victims, to_kill), Count("held", held, to_hold)
