"""A classic seat's position in a player's terms."""

from game.bots.search.tally import Figure, GoalCount, Tally
from game.rules.classic import income
from game.rules.classic.goals import Progress
from game.rules.classic.state import State


def of_seat(state: State, seat: int, standing: list[Progress]) -> Tally:
    player = state.players[seat]
    structure, earned = player.structure, income.incomes(state, player)
    groups: dict[str, dict[Figure, int]] = {
        card: {
            "income": earned[card],
            "arrows": len(state.card(card).exits),
            "power": state.card(card).power,
        }
        for card in structure.groups
    }
    figures: dict[Figure, int] = {
        "groups": len(groups),
        "income": sum(earned.values()),
        "money": state.wealth(player),
        "ready": state.treasury(player.illuminati),
        "arrows": len(structure.open_arrows),
        "power": sum(each["power"] for each in groups.values()),
        "hand": len(player.hand),
    }
    nearest = max(standing, key=lambda each: each.share, default=None)
    goal = GoalCount(nearest.goal.kind, nearest.have, nearest.need) if nearest else None
    return Tally(
        figures,
        groups,
        goal,
        any(each.met for each in standing),
        tuple(player.hand),
        uncontrolled=tuple(state.pool),
        target=state.attack.target if state.attack else "",
    )
