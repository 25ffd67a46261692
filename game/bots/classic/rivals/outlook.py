"""What bears on a seat's chance of winning, as a turn ends and before new Groups are drawn."""

from math import sqrt

from game.bots.classic.rivals import holdings, race, threats
from game.bots.classic.rivals.holdings import Holdings
from game.bots.search.guide import Features
from game.rules.classic.cards import Effect
from game.rules.classic.goals import Progress
from game.rules.classic.rivals import ending
from game.rules.classic.state import Player, State

_STRONG_SPECIALS: frozenset[Effect] = frozenset(
    (
        "bribe",
        "cancel_special",
        "double_income",
        "extra_action",
        "gain_money",
        "set_roll",
        "skip_turn",
    )
)
_NO_GOAL = 99.0
_LAST_ROUNDS = 3
# Beyond so many actions from a goal, no Group still to be drawn could complete it.
_ONE_CARD = 2


def features(state: State, seat: int) -> Features:
    player, order = state.players[seat], state.in_order(state.turn.seat + 1)
    rivals = [state.players[other] for other in order if other != seat]
    standing, wait = ending.standing(state, seat), order.index(seat)
    gaps = [race.actions_short(state, player, each) for each in standing]
    gap = min(gaps, default=_NO_GOAL)
    near = holdings.nearness(gap)
    nearest = standing[gaps.index(gap)] if standing else None
    threat, raid = _reach(state, player, rivals, nearest)
    return {
        **holdings.features(state, Holdings.of(state, seat)),
        "goal.met": gap <= 0,
        "goal.secret": near if player.secret_goal else 0,
        "goal.threat": threat / (1 + wait),
        "goal.score": ending.score(state, seat) * _closeness_of_count(state),
        "prey.raid": raid,
        "cards.strong": sum(
            [not _STRONG_SPECIALS.isdisjoint(state.card(key).effects) for key in player.hand]
        ),
        **_danger(state, player, rivals, nearest, near),
    }


def _closeness_of_count(state: State) -> float:
    """Scores count in a marathon, and as the limit of rounds comes near (C4.11, C17.2)."""
    left: float = state.options.round_limit - state.turn.round
    if state.options.marathon:
        left = min(left, len(state.deck) / (2 * len(state.players)))
    elif left >= _LAST_ROUNDS:
        return 0
    return 1 / sqrt(1 + max(left, 0))


def _reach(
    state: State, player: Player, rivals: list[Player], nearest: Progress | None
) -> tuple[float, float]:
    """The chance of a winning attack next turn, and what a raid may do for the nearest goal."""
    if nearest is None:
        return 0, 0
    if nearest.goal.kind == "money":
        by_passing = race.income(state, player) + state.options.pass_reward
        return (1.0 if nearest.have + by_passing >= nearest.need else 0.0), 0
    destroying = nearest.goal.kind == "destroyed"
    force = threats.force(state, player, destroying=destroying)
    private = race.can_claim_privilege(state, player)
    purses = sum([state.treasury(rival.illuminati) for rival in rivals])
    prizes = [
        p for each in rivals for p in threats.exposed(state, each, force, destroying=destroying)
    ]
    raid = threat = 0.0
    for cards, edge, purse in prizes:
        share = threats.share_of_gap(state, player, nearest, cards)
        raid = max(raid, share * threats.chance(edge))
        if share >= 1:
            threat = max(threat, threats.chance(edge if private else edge + purse - purses))
    if race.actions_short(state, player, nearest) <= _ONE_CARD:
        force -= 0 if private else purses
        threat = max(threat, _threat_on_pool(state, player, nearest, force))
    return threat, raid


def _threat_on_pool(state: State, player: Player, goal: Progress, force: int) -> float:
    """Through a Group that is uncontrolled now, or one that may be drawn."""
    prizes = threats.uncontrolled(state, force, destroying=goal.goal.kind == "destroyed")
    winning = (p for p in prizes if threats.share_of_gap(state, player, goal, p.cards) >= 1)
    present = max((threats.chance(prize.edge) for prize in winning), default=0)
    groups = [key for key in state.deck if state.card(key).kind == "group"]
    useful = sum([threats.share_of_gap(state, player, goal, [key]) >= 1 for key in groups])
    draws = max(state.options.refill - len(state.pool), 0) + 1
    drawn = 1 - (1 - useful / max(len(groups), 1)) ** draws
    return max(present, drawn * threats.chance(threats.fresh_edge(force)))


def _danger(
    state: State, player: Player, rivals: list[Player], nearest: Progress | None, near: float
) -> Features:
    """What the strongest rival may expect to take, of our Groups and of our progress."""
    strongest = max([threats.force(state, rival) for rival in rivals], default=0)
    groups = setback = 0.0
    for cards, edge, _ in threats.exposed(state, player, strongest):
        chance = threats.chance(edge)
        groups = max(groups, chance * len(cards))
        if nearest:
            steps = race.steps_towards(state, nearest.goal, player, cards)
            setback = max(setback, chance * steps / max(nearest.need, 1))
    return {
        "safety.groups": groups,
        "safety.setback": setback * sqrt(near),
        "safety.bare": not player.structure.groups
        and player.turns + 2 >= state.options.grace_turns,
    }
