"""What each of two Plots would do for the attack on the Targets that lie beside them."""

from typing import NamedTuple

from game.bots.inwo.solitaire import attacking, picking
from game.rules.inwo import attacks, goals, hands
from game.rules.inwo.cards import Card
from game.rules.inwo.goals import Progress
from game.rules.inwo.grammar import Selector
from game.rules.inwo.solitaire import targets
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Viewpoint
from game.rules.inwo.survey import Survey


class Lift(NamedTuple):
    target: str
    odds: float


def wanted(plot: Card) -> Selector:
    """The sort of card that it is played on, whoever has that card and whatever it is doing."""
    return tuple(clause._replace(relations=()) for play in plot.plays[:1] for clause in play.pick)


def fits(view: State, plot: str) -> list[str]:
    """The Groups in sight that it could be played on, or whose Power it changes."""
    survey, card = Survey(view), view.card(plot)
    in_sight = (*view.active.structure.groups, *view.targets, *view.coming)
    groups = [each for each in in_sight if view.card(each).kind == "group"]
    if card.colour:
        after = Survey(picking.in_main_phase(view, plot))
        return [each for each in groups if after.power(each) != survey.power(each)]
    sort = wanted(card)
    return list(survey.find(sort, Viewpoint(plot, view.turn.seat), groups)) if sort else []


def goals_compared(view: State, goal_card: str) -> list[Progress]:
    """A new Goal as it would stand, and those held if one of them would have to make room."""
    seat, held = view.turn.seat, view.active.goals
    after = goals.standing(picking.in_main_phase(view, goal_card), seat)
    found = [each for each in after if each.card == goal_card]
    if len(held) >= hands.goal_limit(Survey(view), seat):
        found += [each for each in goals.standing(view, seat) if each.card in held]
    return found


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
