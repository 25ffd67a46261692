"""What bears on the chance of beating the Servants."""

from math import exp, log

from game.bots.classic.servants.appraisal import exposed_wings
from game.bots.search.guide import Features
from game.rules.classic import allowances, income
from game.rules.classic.goals import Progress
from game.rules.classic.options import AS_WRITTEN
from game.rules.classic.servants import ending, threat
from game.rules.classic.state import State
from game.rules.core import sums

# How far one turn, with its actions as written, usually takes a player towards each goal.
_PER_TURN = {"groups": 1.7, "aligned": 1.0, "every_alignment": 1.4, "power": 5, "transferable": 3}
# With Power on one wing, two of the five faces that count find a target.
_ONE_WING = 0.4
# What each of a turn's cult moves usually adds: to the turns that a goal takes, and to the pile.
_DELAY_PER_MOVE, _PILE_PER_MOVE = 0.15, 0.2

# The chances that the Servants attack in a turn, and that they attack and succeed.
Odds = tuple[float, float]


def features(state: State) -> Features:
    earned = sum(income.incomes(state, state.active).values())
    tempo = allowances.actions(state) / AS_WRITTEN.actions_per_turn
    gaps = sorted(_turns_short(each, earned, tempo) for each in ending.standing(state))
    rounds, spare = ending.turns_left(state), ending.room_on_pile(state)
    # What is only a means to a goal counts for as long as there is a goal to reach with it.
    future, danger = min(gaps[0], rounds, 3) / 3, _danger(state, gaps[0])
    attack, hit = danger["safety.attack"], danger["safety.hit"]
    # One wing holds only so many Groups, so a player with far to go must expose another.
    cramped = max(2 * gaps[0] - _sheltered_room(state), 0) / max(2 * gaps[0], 1)
    later = min(max(attack, _ONE_WING if gaps[0] > 1 else 0) + 0.2 * cramped, 1)
    usual = (later, later * (0.15 + 0.6 * hit / max(attack, 0.2)))
    return {
        "time.any": 1,
        "time.spare": spare,
        "time.none": spare <= 0,
        "time.rounds": rounds,
        "goal.met": gaps[0] <= 0,
        "goal.second": min(gaps[-1] - gaps[0], 3),
        "goal.groups": len(state.active.structure.groups),
        "goal.gap": gaps[0],
        "goal.near": min(gaps[0], 1),
        "goal.late": max(gaps[0] - rounds, 0),
        "goal.race": _race(gaps[0], rounds, spare, usual),
        "goal.race_after_attack": _race(gaps[0], rounds, spare, usual, (attack, hit)),
        "room.cramped": cramped,
        **_means(state, earned, future),
        **danger,
        **(_cult(state, gaps[0], usual, (attack, hit)) if state.options.cultists else {}),
    }


def _cult(state: State, gap: float, usual: Odds, next_attack: Odds) -> Features:
    """Moves to come cost actions and fill the pile, so the race is longer than it looks."""
    options, rounds, spare = state.options, ending.turns_left(state), ending.room_on_pile(state)
    slowed = gap * (1 + _DELAY_PER_MOVE * options.cult_moves)
    turns = min(slowed, rounds)
    left = max(spare - round(_PILE_PER_MOVE * options.cult_moves * turns), 0)
    return {
        "time.moves": options.cult_moves * turns,
        "time.zeal": options.cult_zeal * turns,
        "time.last_places": min(spare, 3),
        "goal.race_with_cult": _race(slowed, rounds, left, usual),
        "goal.race_with_both": _race(slowed, rounds, left, usual, next_attack),
        "safety.fatal": next_attack[0] if spare <= 0 else next_attack[1] if spare == 1 else 0,
    }


def _race(gap: float, rounds: int, spare: int, usual: Odds, first: Odds | None = None) -> float:
    """The log of the odds of reaching a goal before the pile or the turns run out."""
    piles, chance, reached = [1.0] + [0.0] * spare, 0.0, 0.0
    for turns in range(rounds + 1):
        if turns or first:
            attack, hit = usual if turns or not first else first
            behind = zip(piles, [0.0, *piles], [0.0, 0.0, *piles], strict=False)
            piles = [(1 - attack) * a + (attack - hit) * b + hit * c for a, b, c in behind]
        if turns:
            by_now = 1 / (1 + exp((gap - turns - 0.1) / (0.15 + 0.12 * gap)))
        else:
            by_now = 1 if gap <= 0 else 0
        chance += max(by_now - reached, 0) * sum(piles)
        reached = max(by_now, reached)
    return log((chance + 0.01) / (1.01 - chance))


def _sheltered_room(state: State) -> int:
    """The open arrows on wings that the Servants can hit already."""
    structure, exposed = state.active.structure, exposed_wings(state)
    return sum(
        not exposed or structure.wing_at(arrow) in exposed for arrow in structure.open_arrows
    )


def _turns_short(progress: Progress, earned: int, tempo: float) -> float:
    kind = progress.goal.kind
    pace = _PER_TURN[kind] * tempo if kind in _PER_TURN else max(earned + 2, 1)
    building = progress.groups_short / (_PER_TURN["groups"] * tempo)
    return max((progress.need - progress.have) / pace, building)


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
        "safety.hit_met": found["hit"] / len(threats) if gap <= 0 else 0,
        **{f"safety.{name}": total / len(threats) for name, total in found.items()},
    }
