"""How soon a seat could win: at the usual pace, or by the prizes that are on the table now."""

from game.bots.classic.rivals import holdings, race, threats
from game.bots.classic.rivals.appraisal import danger_at
from game.bots.classic.rivals.holdings import Holdings
from game.rules.classic.goals import Progress
from game.rules.classic.state import Player, State

# Short of this share of a goal, two attacks seldom finish it.
_WORTH_A_LOOK = 0.5


def usual_danger(view: State, held: Holdings) -> float:
    standing = holdings.standing(view, held)
    gaps = (race.actions_at(held.build.income, each) for each in standing)
    return max(map(danger_at, gaps), default=0)


def sudden_danger(view: State, player: Player, standing: list[Progress]) -> float:
    """One fat branch is many usual steps. Without privilege the table could fight the last."""
    by_groups = (each for each in standing if each.goal.kind not in ("money", "destroyed"))
    goals = [each for each in by_groups if each.share >= _WORTH_A_LOOK]
    if not (goals and race.can_claim_privilege(view, player)):
        return 0
    prizes = _prizes(view, player)
    return max([_danger_by(view, player, goal, prizes) for goal in goals])


def _prizes(view: State, player: Player) -> list[list[str]]:
    """The branches that it would more likely take than not."""
    force = threats.force(view, player)
    found = list(threats.uncontrolled(view, force, destroying=False))
    for owner in view.players:
        if owner is not player:
            found += threats.exposed(view, owner, force)
    return [prize.cards for prize in found if threats.chance(prize.edge) > 1 / 2]


def _danger_by(view: State, player: Player, progress: Progress, prizes: list[list[str]]) -> float:
    taken: list[str] = []

    def steps(prize: list[str]) -> int:
        return race.steps_towards(view, progress.goal, player, list({*taken, *prize}))

    for actions in range(1, view.options.actions_per_turn + 1):
        taken += max(prizes, key=steps, default=[])
        if progress.have + steps([]) >= progress.need:
            return danger_at(actions)
    return 0
