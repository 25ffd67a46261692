"""What each of two Plots would do for the attack on the Targets that lie beside them."""

from typing import NamedTuple

from game.bots.inwo.solitaire import attacking, picking
from game.gate.inwo import saved_tokens
from game.rules.inwo import attacks, goals, hands
from game.rules.inwo.cards import Card
from game.rules.inwo.goal_progress import Progress
from game.rules.inwo.grammar import Selector
from game.rules.inwo.solitaire import targets
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Viewpoint
from game.rules.inwo.survey import Survey


class Lift(NamedTuple):
    target: str
    odds: float


class BestAttack(NamedTuple):
    odds: float = 0
    tokens: int = 0
    needs_plot: bool = False
    # How many of its tokens are Slack (A4).
    slack: int = 0


class OrderChange(NamedTuple):
    replaces: str
    # Each Group's Power, before and after.
    powers: dict[str, tuple[int, int]]


def wanted(plot: Card) -> Selector:
    """The sort of card that it is played on, whoever has that card and whatever it is doing."""
    return tuple(clause._replace(relations=()) for play in plot.plays[:1] for clause in play.pick)


def paying_sort(plot: Card) -> Selector:
    """The sort of Group whose token it costs, if the Illuminati's will not do."""
    prices = [price for play in plot.plays for price in play.prices or ((),)]
    if not all(any(charge.who for charge in price) for price in prices):
        return ()
    charges = [charge for price in prices for charge in price]
    clauses = [clause._replace(relations=()) for charge in charges for clause in charge.who]
    is_particular = all(each.traits and "Illuminati" not in each.traits for each in clauses)
    return tuple(dict.fromkeys(clauses)) if is_particular else ()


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


def order_change(view: State, order: str) -> OrderChange:
    """What a New World Order would do to the Groups in sight, and which it would replace."""
    before, after = Survey(view), Survey(picking.in_main_phase(view, order))
    colour = view.card(order).colour
    ousted = (card for card in view.table if card != order and view.order_colour(card) == colour)
    powers = {card: (before.power(card), after.power(card)) for card in fits(view, order)}
    return OrderChange(next(ousted, ""), powers)


def best_attacks(view: State, plot: str = "") -> dict[str, BestAttack]:
    """The cheapest way to the best odds on each Group among the Targets, useful kills included."""
    survey = Survey(picking.in_main_phase(view, plot))
    ways = {card: [BestAttack()] for card in view.targets if view.card(card).kind == "group"}
    victims = attacking.worth_destroying(view)
    for offer in targets.attack_offers(survey):
        if offer.target in ways and (offer.option == "control" or offer.target in victims):
            teams = attacking.teams(survey, attacks.of_choice(survey, offer))
            for chance, _, helpers, boosted in teams:
                slack = len(saved_tokens.with_slack(view, (offer.card, *helpers)))
                ways[offer.target].append(BestAttack(chance, 1 + len(helpers), boosted, slack))
    return {
        card: min(found, key=lambda way: (-way.odds, way.needs_plot, way.tokens, way.slack))
        for card, found in ways.items()
    }


def lift(view: State, plot: str, now: dict[str, BestAttack]) -> Lift | None:
    """The Target whose odds the Plot would raise most, if any."""
    after = best_attacks(view, plot)
    raised = [card for card in now if after[card].odds > now[card].odds]
    target = max(raised, key=lambda card: after[card].odds - now[card].odds, default="")
    return Lift(target, after[target].odds) if target else None
