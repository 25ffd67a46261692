"""Plays whose worth a position does not show: those that ease an attack, and those that fetch."""

from collections.abc import Iterator

from game.bots.bot import Plan
from game.bots.inwo.solitaire import appraisal, attacking
from game.bots.inwo.solitaire.appraisal import Gain
from game.rules.core.decisions import Decision
from game.rules.inwo import windows
from game.rules.inwo.grammar import Play
from game.rules.inwo.solitaire import foresight, targets
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey

_FETCHED_RESOURCE = 2.0


def best(view: State, decision: Decision, openings: list[Gain]) -> Plan:
    return appraisal.best(_gains(view, decision, _best_gain(openings)))


def _best_gain(openings: list[Gain]) -> float:
    return max([0, *(gain for gain, _ in openings)])


def _gains(view: State, decision: Decision, now: float) -> Iterator[Gain]:
    for offer in decision.offers("play"):
        play = windows.play_of(view, offer)
        if _eases_an_attack(play):
            kept = appraisal.plot_worth(Survey(view), offer.card) * appraisal.future(view)
            for plan, state in foresight.ways(view, decision, offer):
                openings = attacking.openings(state, targets.attack_offers(Survey(state)))
                yield _best_gain(openings) - now - kept, plan
        elif _fetches(play) and not now and not foresight.has_won(view):
            slack = appraisal.as_slack(view, view.active.illuminati)
            yield _FETCHED_RESOURCE * appraisal.future(view) - slack, (offer,)


def _eases_an_attack(play: Play) -> bool:
    free_lead = play.effect("freeze")
    return appraisal.softens(play) or bool(free_lead and free_lead.amount)


def _fetches(play: Play) -> bool:
    effect = play.effect("fetch")
    return effect is not None and effect.source == "deck"
