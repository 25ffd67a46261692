"""How `greedy` would attack each target that it thinks worth attacking."""

from typing import NamedTuple

from game.bots.inwo.rivals import moves
from game.bots.inwo.rivals.appraisal import Appraiser
from game.bots.inwo.rivals.attack_options import AttackOptions
from game.bots.inwo.solitaire import appraisal, attacking
from game.rules.core.decisions import Choice
from game.rules.inwo import attacks
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey


class Team(NamedTuple):
    attack: Choice
    aids: tuple[str, ...]


def teams(view: State, seat: int, offers: list[Choice]) -> dict[tuple[str, str], Team]:
    """By kind and target, the best first."""
    if not offers:
        return {}
    found = _alone(view, offers) if view.solo else _among_rivals(view, seat, offers)
    return {(team.attack.option, team.attack.target): team for team in found}


def _alone(view: State, offers: list[Choice]) -> list[Team]:
    survey, found = Survey(view), dict[tuple[str, str], Team]()
    for gain, (offer,) in sorted(attacking.openings(view, offers), key=lambda each: -each[0]):
        if gain > 0 and (offer.option, offer.target) not in found:
            attack = attacks.of_choice(survey, offer)
            stake = appraisal.prize(view, attack)
            team = max(attacking.teams(survey, attack), key=lambda each: each.gain(stake))
            found[offer.option, offer.target] = Team(offer, team.helpers)
    return list(found.values())


def _among_rivals(view: State, seat: int, offers: list[Choice]) -> list[Team]:
    judge = Appraiser(view, seat)
    leaders = list(dict.fromkeys(offer.card for offer in offers))
    options = AttackOptions(judge, leaders, list(dict.fromkeys(offer.target for offer in offers)))
    thrifty = judge.with_premiums(moves.leaders_premiums(judge))
    found = []
    for move in sorted(moves.attacks(thrifty, options), key=lambda each: -each.gain):
        _, attack, *rest = move.plan
        if move.gain > 0 and attack in offers:
            found.append(Team(attack, tuple(each.card for each in rest if each.verb == "aid")))
    return found
