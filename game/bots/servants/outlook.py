"""What bears on the chance of beating the Servants."""

from game.bots.search.guide import Features
from game.rules.classic import income
from game.rules.classic.goals import Progress
from game.rules.classic.servants import ending, threat
from game.rules.classic.state import State
from game.rules.core import sums

# How far one turn usually takes a player towards each goal.
_PER_TURN = {"groups": 1.7, "aligned": 1.0, "every_alignment": 1.4, "power": 5, "transferable": 3}
_GAPS = (0, 1, 2, 3, 4.5)
_SLACKS = (-2, -1, 0, 1, 2)


def features(state: State) -> Features:
    earned = sum(income.incomes(state, state.active).values())
    gaps = sorted(_turns_short(each, earned) for each in ending.standing(state))
    left = min(ending.TURNS - state.turn.number, ending.PILE_LIMIT - 1 - state.pile_count)
    # What is only a means to a goal counts for as long as there is a goal to reach with it.
    future = min(gaps[0], left, 3) / 3
    return {
        "time.any": 1,
        "time.left": left,
        "time.none": left <= 0,
        "time.rounds": ending.TURNS - state.turn.number,
        "goal.met": gaps[0] <= 0,
        "goal.second": min(gaps[-1] - gaps[0], 3),
        "goal.groups": len(state.active.structure.groups),
        **{f"goal.gap_{knee}": max(gaps[0] - knee, 0) for knee in _GAPS},
        **{f"goal.slack_{knee}": min(left - gaps[0] - knee, 0) for knee in _SLACKS},
        **_means(state, earned, future),
        **_danger(state, gaps[0]),
    }


def _turns_short(progress: Progress, earned: int) -> float:
    pace = _PER_TURN.get(progress.goal.kind, earned + 2)
    return max(progress.need - progress.have, 0) / pace


def _means(state: State, earned: int, future: float) -> Features:
    player, card = state.active, state.card
    structure, purse = player.structure, state.treasury(player.illuminati)
    able = {arrow.master for arrow in structure.open_arrows}
    leads = [0, 0, *sorted(card(key).power for key in able)]
    resistances = [20, 20, *sorted((card(key).resistance for key in state.pool), reverse=True)]
    return {
        "money.ready": min(purse, 15),
        "money.all": min(state.wealth(player), 40) * future,
        "money.income": earned * future,
        "room.arrows": min(len(structure.open_arrows), 6) * future,
        "room.few": max(2 - len(structure.open_arrows), 0),
        "room.illuminati": (player.illuminati in able) * future,
        "strength.leads": (leads[-1] + leads[-2]) * future,
        "strength.aid": sum(card(key).transferable for key in structure.groups) * future,
        "prey.count": min(len(state.pool), 4),
        "prey.resistance": min(resistances[-1], 8) + min(resistances[-2], 8),
        "cards.held": len(player.hand),
        "cards.useful": sum(not card(key).abilities[0].needs_rival for key in player.hand),
    }


def _danger(state: State, gap: float) -> Features:
    """Each is a mean over the faces of the Servants' die."""
    structure, threats = state.active.structure, threat.forecast(state)
    found = dict.fromkeys(("attack", "hit", "loss", "cost", "bare_loss", "margin"), 0.0)
    for each in (each for each in threats if each.targets):
        size = len(structure.branch(each.targets[0]))
        hit = sums.chance(each.needed_at_best)
        found["attack"] += 1
        found["hit"] += hit
        found["loss"] += hit * size
        found["cost"] += (1 - hit) * min(max(each.needed - 1, 0), 25)
        found["bare_loss"] += sums.chance(each.needed) * size
        found["margin"] += min(max(each.needed_at_best + 6, 0), 20)
    near = max(1 - gap / 2, 0)
    return {
        "safety.strength": threat.strength(state),
        "safety.hit_near": found["hit"] * near / len(threats),
        "safety.hit_met": found["hit"] * (gap <= 0) / len(threats),
        **{f"safety.{name}": total / len(threats) for name, total in found.items()},
    }
