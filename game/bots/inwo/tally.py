"""An INWO seat's position in a player's terms."""

from game.bots.search.tally import Figure, GoalCount, Tally
from game.rules.inwo import goals
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey


def of_seat(state: State, seat: int) -> Tally:
    player, survey = state.players[seat], Survey(state)
    if not player.in_play:
        return Tally({}, {}, None, goal_met=False, hand=())
    structure = player.structure
    groups: dict[str, dict[Figure, int]] = {
        card: {"arrows": len(state.card(card).exits), "power": survey.power(card)}
        for card in structure.groups
    }
    figures: dict[Figure, int] = {
        "groups": len(groups),
        "arrows": len(structure.open_arrows),
        "power": sum(each["power"] for each in groups.values()),
        "tokens": sum(state.tokens.get(card, 0) for card in player.in_play),
        "hand": len(player.plots),
        "waiting": len(player.waiting),
        "resources": len(player.resources),
    }
    winning = (each for each in goals.standing(state, seat) if not each.goal.discount)
    nearest = max(winning, key=lambda each: each.share)
    keepers = (force.at.source for force in survey.of_seat("keep_failures", seat))
    return Tally(
        figures,
        groups,
        GoalCount(*min(nearest.counts, key=lambda count: count.have / count.need)),
        nearest.met,
        tuple(player.plots),
        tuple(player.waiting),
        next(keepers, ""),
        tuple(card for card in structure.nodes if state.tokens.get(card)),
        state.targets,
        state.attack.target if state.attack else "",
    )
