"""What each of two Plots would do for the attack on the Targets that lie beside them."""

from typing import NamedTuple

from game.bots.inwo.solitaire import attacking, picking
from game.rules.core.decisions import Choice, Decision
from game.rules.inwo import attacks
from game.rules.inwo.solitaire import targets
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey


class Lift(NamedTuple):
    target: str
    odds: float


def advised(view: State, decision: Decision) -> Choice:
    return picking.plot(view, decision)[0]


def best_odds(view: State, plot: str = "") -> dict[str, float]:
    """For each Target that is a Group, with every token and a boost. Kills count where they do."""
    survey = Survey(picking.in_main_phase(view, plot))
    found = {card: 0.0 for card in view.targets if view.card(card).kind == "group"}
    victims = attacking.worth_destroying(view)
    for offer in targets.attack_offers(survey):
        if offer.target in found and (offer.option == "control" or offer.target in victims):
            teams = attacking.teams(survey, attacks.of_choice(survey, offer))
            found[offer.target] = max(found[offer.target], *(team.chance for team in teams))
    return found


def lift(view: State, plot: str, odds: dict[str, float]) -> Lift | None:
    """The Target whose `odds` the Plot would raise most, if any."""
    after = best_odds(view, plot)
    raised = [card for card in odds if after[card] > odds[card]]
    target = max(raised, key=lambda card: after[card] - odds[card], default="")
    return Lift(target, after[target]) if target else None
