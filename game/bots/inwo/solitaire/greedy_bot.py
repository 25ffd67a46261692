"""Takes whatever looks best right now, by the appraisal of one step."""

from collections.abc import Callable

from game.bots.bot import Plan, PlanningBot
from game.bots.inwo.solitaire import appraisal, attacking, housekeeping, picking, preparing, trials
from game.rules.core.decisions import CANCEL, Choice, Decision
from game.rules.core.verbs import DecisionKind
from game.rules.inwo import hands, windows
from game.rules.inwo.solitaire import foresight, plots
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey


class GreedyBot(PlanningBot[State]):
    def _make_plan(self, view: State, decision: Decision, /) -> Plan:
        if decision.kind == "token":
            return self._token(view, decision)
        if decision.kind == "turn":
            return _action(view, decision) or self._close(view, decision)
        tactic = _TACTICS.get(decision.kind)
        return tactic(view, decision) if tactic else ()

    def _token_worth(self, _view: State, /) -> housekeeping.TokenWorth:
        return appraisal.token_worth

    def _token(self, view: State, decision: Decision) -> Plan:
        survey, worth = Survey(view), self._token_worth(view)
        return (max(decision.choices, key=lambda offer: worth(survey, offer.card)),)

    def _close(self, view: State, decision: Decision) -> Plan:
        closable = any(offer.verb in ("shift", "trade") for offer in decision.choices)
        return housekeeping.close_turn(view, self._token_worth(view))[0] if closable else ()


def _action(view: State, decision: Decision) -> Plan:
    """What costs nothing, then the best attack or play, and then moves."""
    if resources := trials.free_resources(view, decision):
        return (resources[0],)
    gains = trials.improvements(view, decision)
    if free := appraisal.best(each for each in gains if _is_free(view, each[1][0])):
        return free
    openings = attacking.openings(view, decision.offers("attack"))
    if preparation := preparing.best(view, decision, openings):
        return preparation
    if appraisal.best(openings) and not foresight.has_won(view):
        return appraisal.best((*openings, *gains))
    return appraisal.best((*gains, *housekeeping.moves(view, decision)))


def _is_free(view: State, offer: Choice) -> bool:
    return offer.verb == "link" or (
        offer.verb == "play" and not windows.play_of(view, offer).prices
    )


def _plot(view: State, decision: Decision) -> Plan:
    """With a full hand, a play that is worth making is made before a card is lost."""
    survey = Survey(view)
    if len(hands.counted(survey, view.turn.seat)) < hands.plot_limit(survey, view.turn.seat):
        return ()
    gains = trials.improvements(view, decision)
    if play := appraisal.best(each for each in gains if _is_free(view, each[1][0])):
        return play
    worst = min((*view.active.plots, decision.card), key=lambda c: appraisal.plot_worth(survey, c))
    return (Choice("discard", worst),) if worst == decision.card else ()


def _hand_limit(view: State, decision: Decision) -> Plan:
    survey = Survey(view)
    return (min(decision.choices, key=lambda offer: appraisal.plot_worth(survey, offer.card)),)


def _victim(view: State, decision: Decision) -> Plan:
    def loss(offer: Choice) -> float:
        trial = plots.preview(view, decision.card, offer.card)
        return (1 - appraisal.odds(trial)) * appraisal.prize(view, trial.current_attack)

    return (min(decision.choices, key=loss),)


def _turn_up(view: State, decision: Decision) -> Plan:
    """Of the cards on show, the best comes first: the game may be over before the others do."""
    survey = Survey(view)

    def appeal(offer: Choice) -> float:
        card = view.card(offer.card)
        if card.kind == "plot":
            return -1 if card.is_strike or card.colour else appraisal.plot_worth(survey, offer.card)
        return card.power + len(card.exits) - card.resistance if card.kind == "group" else -3

    return tuple(sorted(decision.offers("take"), key=appeal)[-1:])


def _best_outcome(view: State, decision: Decision) -> Plan:
    """For a question that has no tactic of its own, such as the next one of a half-made play."""
    stake = appraisal.prize(view, view.attack) if view.attack else 0
    outcomes = (
        (appraisal.worth(state) + stake * appraisal.odds(state), plan)
        for offer in decision.choices
        if offer != CANCEL
        for plan, state in foresight.ways(view, decision, offer)
    )
    return max(outcomes, key=lambda each: each[0], default=(0, ()))[1]


_BY_OUTCOME: tuple[DecisionKind, ...] = (
    "goal",
    "goal_limit",
    "scapegoat",
    "response",
    "mover",
    "relief",
)
_DRAFTING: tuple[DecisionKind, ...] = ("pick", "partner", "option", "price", "pay")
_TACTICS: dict[DecisionKind, Callable[[State, Decision], Plan]] = {
    "draw": lambda _, decision: tuple(o for o in decision.offers("draw") if o.option == "plots"),
    "turn_up": _turn_up,
    "two_plots": picking.plot,
    "plot": _plot,
    "victim": _victim,
    "hand_limit": _hand_limit,
    "attack": attacking.before_roll,
    "rolled": attacking.after_roll,
    "place": housekeeping.place,
    "shift": housekeeping.place,
    **dict.fromkeys((*_BY_OUTCOME, *_DRAFTING), _best_outcome),
}
