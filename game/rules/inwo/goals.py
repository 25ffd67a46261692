"""How far a player is from each goal that would win (N21)."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.core.memo import remembered
from game.rules.inwo import hands, tokens
from game.rules.inwo.cards import Goal
from game.rules.inwo.effects_in_force import OF_THE_LAYOUT
from game.rules.inwo.grammar import Selector, is_only
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Viewpoint
from game.rules.inwo.survey import Survey

MOST_DOUBLED = 3
# The turns that a seat has before its goal falls (H2). Moving first is paid for with one more.
_EARLY_SEATS_GRACE, _LATE_SEATS_GRACE = 3, 2
# Among so many seats it falls twice as fast, as rounds are long and a goal is hard to hold.
_CROWD = 5
BASIC = Goal("count")


class Count(NamedTuple):
    what: str
    have: int
    need: int


class GroupSum(NamedTuple):
    """What a count of Groups is made of (N21.10, N21.11)."""

    cards: tuple[str, ...]
    doubled: tuple[str, ...]
    # Other cards that a goal counts as Groups, and kills that it does.
    extra: int
    kills: int
    # The Illuminati's tokens, where they count (A4).
    slack: int = 0

    @property
    def total(self) -> int:
        return len(self.cards) + len(self.doubled) + self.extra + self.kills + self.slack


class Progress(NamedTuple):
    # The card that offers the goal; empty for the Basic Goal.
    card: str
    goal: Goal
    counts: tuple[Count, ...]
    # For a goal that counts Groups.
    groups: GroupSum | None = None

    @property
    def wins(self) -> bool:
        return self.met and not self.goal.discount

    @property
    def met(self) -> bool:
        for count in self.counts:  # noqa: SIM110
            if count.have < count.need:
                return False
        return True

    @property
    def share(self) -> float:
        return sum(min(each.have / each.need, 1) for each in self.counts) / len(self.counts)


def standing(state: State, seat: int) -> list[Progress]:
    """It is kept for as long as the same cards lie where they did, and show the same."""
    survey = Survey(state, "goals")
    cache, open_goals, name = survey.cache, _open_goals(survey, seat), f"standing {seat}"
    facts: list[object] = [cache.layout, cache.showing, cache.traits, state.devastated, open_goals]
    facts += (basic_goal(survey, seat), survey.in_force("uncounted"))
    for player in state.players:
        if player.out:
            facts += (player.illuminati, player.undone_by)
    known, found = state.memo.get(name, (None, []))
    if known != facts:
        found = _standing(survey, seat, open_goals)
        if _can_be_kept(survey, open_goals):
            state.memo[name] = facts, found
    return [*found]


def _can_be_kept(survey: Survey, open_goals: list[tuple[str, Goal]]) -> bool:
    """A pack's own goal could ask about anything, such as tokens."""
    for _, goal in open_goals:
        if goal.tokens or goal.kind == "undone":
            return False
        for clause in (*goal.who, *goal.double, *goal.extra, *goal.victims):
            if not OF_THE_LAYOUT.issuperset(clause.relations):
                return False
    return all(force.steady for force in survey.in_force("uncounted"))


def _standing(survey: Survey, seat: int, open_goals: list[tuple[str, Goal]]) -> list[Progress]:
    """An Illuminati that changes the count does so for every goal that counts (N21.11)."""
    root = survey.state.players[seat].illuminati
    counting = [goal for card, goal in open_goals if card == root and _is_modifier(goal)]
    goals = [(root, counting[0]) if counting else ("", BASIC)]
    goals += [(card, goal) for card, goal in open_goals if card != root or not _is_modifier(goal)]
    special, discount = {}, 0
    for place, (card, goal) in enumerate(goals):
        if goal.kind != "count":
            special[place] = Progress(card, goal, _counts(survey, goal, Viewpoint(card, seat)))
            if goal.discount > discount and special[place].met:  # X1
                discount = goal.discount
    need = max(basic_goal(survey, seat) - discount, 1)

    def count(card: str, goal: Goal) -> Progress:
        if goal.tokens:
            slack = min(survey.state.tokens.get(root, 0), goal.tokens)
            alone = _group_sum(survey, [goal], card, seat)._replace(slack=slack)
            whole = max(basic_goal(survey, seat), 1)
            return Progress(card, goal, (Count("groups", alone.total, whole),), alone)
        modifiers = counting if goal in counting else [goal, *counting]
        groups = _group_sum(survey, modifiers, card, seat)
        return Progress(card, goal, (Count("groups", groups.total, need),), groups)

    return [special.get(place) or count(*each) for place, each in enumerate(goals)]


def _is_modifier(goal: Goal) -> bool:
    return goal.kind == "count" and not goal.tokens


def basic_goal(survey: Survey, seat: int) -> int:
    goal = survey.state.options.basic_goal - _fall(survey.state, seat)
    for force in survey.in_force("raise_goal"):
        if not force.effect.who or survey.is_on(force, survey.state.players[seat].illuminati):
            goal += force.effect.amount
    return goal


def _fall(state: State, seat: int) -> int:
    """H2. It falls as the seat's own turn begins, so that each rival has a turn to answer that."""
    if not state.options.hold_to_win:
        return 0
    turn = state.turn
    place, due = turn.order.index(seat), turn.seat if turn.put_off == NOBODY else turn.put_off
    begun = turn.round if place <= turn.order.index(due) else turn.round - 1
    sits_late = 2 * place >= len(turn.order)
    turns = max(begun - (_LATE_SEATS_GRACE if sits_late else _EARLY_SEATS_GRACE), 0)
    return 2 * turns if len(turn.order) >= _CROWD else turns


def _open_goals(survey: Survey, seat: int) -> list[tuple[str, Goal]]:
    """The Special Goals and Goal cards that a seat may win by."""
    state, root = survey.state, survey.state.players[seat].illuminati
    if survey.in_force("basic_only"):
        return []
    cards = hands.goal_cards(state, seat)
    if not (survey.in_force("slack") and _lacks_slack(survey, root)):
        cards.insert(0, root)
    return [(c, goal) for c in cards for goal in state.card(c).goals if goal.kind != "goal_cards"]


def _lacks_slack(survey: Survey, root: str) -> bool:
    state = survey.state
    sultans = (state.players[force.at.seat].illuminati for force in survey.in_force("slack"))
    return any(state.tokens.get(root, 0) < state.tokens.get(other, 0) for other in sultans)


def has_won(state: State, seat: int) -> bool:
    return any(progress.wins for progress in standing(state, seat))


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


def risen_by(state: State, seat: int) -> str:
    """The Goal card, if any, by which a seat would win for having lost its last puppet."""
    if not is_undone_by_a_rival(state, seat):
        return ""
    return next((each.card for each in standing(state, seat) if each.goal.kind == "undone"), "")


def _destroyed(state: State, seat: int) -> int:
    return len(kills(state, seat)) + _undone(state, seat, helping=False)


def kills(state: State, seat: int) -> list[str]:
    return [e.card for e in state.fallen if e.credit == seat and state.card(e.card).kind == "group"]


def _discredited(state: State, card: str) -> tuple[str, ...]:
    """Those of a card's traits that count for no goal."""
    ability = state.card(card).ability("no_credit")
    return ability.traits if ability else ()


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


def _counts(survey: Survey, goal: Goal, at: Viewpoint) -> tuple[Count, ...]:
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


def _group_sum(survey: Survey, modifiers: list[Goal], card: str, seat: int) -> GroupSum:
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
