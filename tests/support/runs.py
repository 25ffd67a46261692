"""Runs of the campaign whose games are decided without being played."""

from game.campaign.run import Run
from game.campaign.start import Start
from game.campaign.stock import most_unlocks
from game.campaign.visits import GameResult, HeldGroup

GROUPS = tuple(
    HeldGroup(*each)
    for each in (
        *(("Texas", 6), ("California", 5), ("Loan Sharks", 5), ("Hollywood", 2)),
        *(("Libertarians", 1), ("Gun Lobby", 1), ("Airlines", 1), ("Men in Black", 0)),
    )
)
WIN = GameResult("goal", turns=3, spare_turns=1, spare_pile=2, groups=GROUPS)
LOSS = GameResult("time", turns=4, spare_turns=0, spare_pile=1, groups=GROUPS)


def begun(seed=1, **start):
    return Run.begin(Start(seed, **{"unlocked": most_unlocks(), **start}), identity=f"run{seed}")


def visit(run, result, danger=None):
    """Plays the first open stop, or the first of that danger."""
    stop = next(each for each in run.open_stops if danger in (None, each.danger))
    run.choose_stop(stop.number)
    run.record_result(result)
    return stop


def take(run, kind):
    """Every pick, of that kind where it is offered."""
    while run.rewards:
        run.choose_reward(min(run.rewards, key=lambda each: each.kind != kind))


def played(results, seed=1, kind="perk"):
    run = begun(seed)
    for result in results:
        visit(run, result)
        take(run, kind)
    return run
