"""The attacks that could replace one that is set up but not yet declared."""

from collections.abc import Collection

from game.gate.inwo.attack_plans import AttackPlanner
from game.gate.moves import WholeMove
from game.gate.policy import Question
from game.rules.core.decisions import CANCEL, Choice
from game.rules.inwo.rivals import targets
from game.rules.inwo.solitaire import targets as lone_targets
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import AttackKind


def _before_the_attack(view: State) -> State:
    before = view.copy()
    before.attack = None
    return before


def able_leads(question: Question[State], kind: AttackKind) -> list[str]:
    """The Groups that could lead an attack of this kind in place of the undeclared one."""
    seat, view, _ = question
    before, target = _before_the_attack(view), view.current_attack.target
    survey, rules = Survey(before), lone_targets if view.solo else targets
    ready = targets.leaders(before, seat)
    return [card for card in ready if not rules.attack_refusal(survey, kind, card, target)]


def other_ways(
    question: Question[State], kind: AttackKind, spared: Collection[str] = ()
) -> list[WholeMove]:
    """The attacks of one kind that could replace the undeclared one, each by another lead."""
    seat, view, decision = question
    before, target = _before_the_attack(view), view.current_attack.target
    leads = [card for card in able_leads(question, kind) if card not in spared]
    offers = [Choice("attack", card, target, kind) for card in leads]
    # Among rivals the leader is named first, so no attack is on offer straight away.
    called_off = decision._replace(choices=tuple(offers) if view.solo else ())
    found = AttackPlanner(Question(seat, before, called_off), spared).by_each_lead(offers)
    return [move._replace(choices=(CANCEL, *move.choices)) for move in found]
