"""How far a player is from each goal that would win (N21)."""

from game.rules.inwo import hands
from game.rules.inwo.cards import Goal
from game.rules.inwo.goal_counts import (
    MOST_DOUBLED,
    group_sum,
    is_undone_by_a_rival,
    special_counts,
)
from game.rules.inwo.goal_progress import Count, Progress
from game.rules.inwo.grammar import OF_THE_LAYOUT
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Viewpoint
from game.rules.inwo.survey import Survey

# The turns that a seat has before its goal falls (H2). Moving first is paid for with one more.
_EARLY_SEATS_GRACE, _LATE_SEATS_GRACE = 3, 2
# Among so many seats it falls twice as fast, as rounds are long and a goal is hard to hold.
_CROWD = 5
BASIC = Goal("count")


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
            special[place] = Progress(
                card, goal, special_counts(survey, goal, Viewpoint(card, seat))
            )
            if goal.discount > discount and special[place].met:  # X1
                discount = goal.discount
    need = max(basic_goal(survey, seat) - discount, 1)

    def count(card: str, goal: Goal) -> Progress:
        if goal.tokens:
            slack = min(survey.state.tokens.get(root, 0), goal.tokens)
            alone = group_sum(survey, [goal], card, seat)._replace(slack=slack)
            whole = max(basic_goal(survey, seat), 1)
            return Progress(card, goal, (Count("groups", alone.total, whole),), alone)
        modifiers = counting if goal in counting else [goal, *counting]
        groups = group_sum(survey, modifiers, card, seat)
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
    if state.turn.used:
        cards += hands.copied_goals(state, seat)
    if not (survey.in_force("slack") and _lacks_slack(survey, root)):
        cards.insert(0, root)
    return [(c, goal) for c in cards for goal in state.card(c).goals if goal.kind != "goal_cards"]


def _lacks_slack(survey: Survey, root: str) -> bool:
    state = survey.state
    sultans = (state.players[force.at.seat].illuminati for force in survey.in_force("slack"))
    return any(state.tokens.get(root, 0) < state.tokens.get(other, 0) for other in sultans)


def has_won(state: State, seat: int) -> bool:
    return not _is_far_behind(state, seat) and any(each.wins for each in standing(state, seat))


def _is_far_behind(state: State, seat: int) -> bool:
    """A quick test: no special goal is met, and no doubling could bring a count to the goal."""
    survey, player = Survey(state, "goals"), state.players[seat]
    most = len(player.structure.nodes) + len(player.aside) + MOST_DOUBLED
    if most >= basic_goal(survey, seat):
        return False
    for card, goal in _open_goals(survey, seat):
        if goal.kind != "count":
            counts = special_counts(survey, goal, Viewpoint(card, seat))
            if Progress(card, goal, counts).met:
                return False
        elif goal.extra or goal.kills_count or goal.victims or goal.tokens:
            return False
    return True


def risen_by(state: State, seat: int) -> str:
    """The Goal card, if any, by which a seat would win for having lost its last puppet."""
    if not is_undone_by_a_rival(state, seat):
        return ""
    return next((each.card for each in standing(state, seat) if each.goal.kind == "undone"), "")
