"""Which of two Plots to take, judged by what each would do for this turn's attack."""

from game.bots.bot import Plan
from game.bots.inwo.solitaire import appraisal, attacking
from game.rules.core.decisions import Decision
from game.rules.inwo import hands, zones
from game.rules.inwo.solitaire import setup, targets
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey


def plot(view: State, decision: Decision) -> Plan:
    return (max(decision.choices, key=lambda offer: _appeal(view, offer.card)),)


def in_main_phase(view: State, plot: str = "") -> State:
    """The game as the Targets would be faced, with this Plot taken."""
    trial = view.copy()
    trial.turn.phase = "main"
    if not plot:
        return trial
    if view.card(plot).colour:
        setup.put_in_force(trial, plot)
    elif view.card(plot).goals:
        if len(held := trial.active.goals) >= hands.goal_limit(Survey(view), view.turn.seat):
            zones.put(trial, held[0], "discards", "superseded")
        zones.put(trial, plot, "goals", "adopted")
    else:
        zones.put(trial, plot, "hand", "kept")
    return trial


def _appeal(view: State, plot: str) -> float:
    trial = in_main_phase(view, plot)
    survey = Survey(trial)
    openings = attacking.openings(trial, targets.attack_offers(survey))
    now = max([0, *(gain for gain, _ in openings)])
    later = appraisal.plot_worth(survey, plot) if plot in trial.active.plots else 0
    return appraisal.worth(trial) + now + later * appraisal.future(view)
