"""Getting ready for the next Target: where Groups hang, and where tokens lie."""

from collections.abc import Callable, Iterator

from game.bots.bot import Plan
from game.bots.inwo.solitaire import appraisal
from game.bots.inwo.solitaire.appraisal import Gain
from game.rules.core.branches import arrow_of, placement
from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import Step
from game.rules.inwo import card_figures, hands, moving, tokens, vacancies
from game.rules.inwo.solitaire import closing
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey

TokenWorth = Callable[[Survey, str], float]

# A token is better on any Group than on the Illuminati, even where the next turn's would go.
_SCRAP = 0.1


def place(view: State, decision: Decision) -> Plan:
    survey, card, structure = Survey(view), decision.card, view.active.structure
    rest = structure.without_branch(card) if card in structure else structure
    exits = card_figures.exits(survey, card)
    return appraisal.best(
        (1 + appraisal.reach(survey, rest.with_puppet(card, exits, arrow_of(offer))), (offer,))
        for offer in decision.offers("place")
    )


def moves(view: State, decision: Decision) -> Iterator[Gain]:
    """For each full Group, the best way to move a puppet off it, so that it can lead again."""
    survey, structure = Survey(view), view.active.structure
    masters = {node.master for node in structure.nodes.values()}
    for offer in decision.offers("move"):
        master = structure.nodes[offer.card].master
        if offer.card not in masters and master not in structure.with_room:
            yield from sorted(_moves_of(survey, offer), key=lambda each: -each[0])[:1]


def _moves_of(survey: Survey, offer: Choice) -> Iterator[Gain]:
    view, card, structure = survey.state, offer.card, survey.state.active.structure
    rest, exits = structure.without_branch(card), card_figures.exits(survey, card)
    now = appraisal.reach(survey, structure)
    for arrow in {a.master: a for a in vacancies.open_arrows(view, view.turn.seat, card)}.values():
        payers = moving.payers(view, card, arrow)
        if payers and arrow.master != card:
            payer = min(payers, key=lambda each: mover_cost(survey, each))
            gain = appraisal.reach(survey, rest.with_puppet(card, exits, arrow)) - now
            plan = offer, placement(card, arrow), Choice("pay", payer)
            yield (gain - mover_cost(survey, payer)) * appraisal.future(view), plan


def mover_cost(survey: Survey, card: str) -> float:
    """While there is a Target, an attack on it needs the Illuminati's token most."""
    needed = card == survey.state.active.illuminati and survey.state.targets
    return 1 if needed else appraisal.token_cost(survey, card)


def close_turn(
    view: State, worth: TokenWorth = appraisal.token_worth, thrift: float = 1
) -> tuple[Plan, State]:
    """Moves tokens and trades Plots for as long as that gains; `thrift` scales a Plot's price."""
    trial, plan = view.copy(), list[Choice]()
    while trial.group_deck and (step := appraisal.best(_closings(Survey(trial), worth, thrift))):
        answer = closing.shift if step[0].verb == "shift" else closing.trade
        answer(trial, Step("turn"), step[0])
        plan += step
    return tuple(plan), trial


def _closings(survey: Survey, worth: TokenWorth, thrift: float) -> Iterator[Gain]:
    offers, player = closing.offers(survey), survey.state.active
    if not offers:
        return
    worths = {card: worth(survey, card) for card in player.structure.nodes}
    # The best place is left for the token that the next turn gives.
    wanting = [card for card in player.structure.groups if tokens.room(survey, card)]
    spared = max(wanting, key=worths.__getitem__, default="")
    gains = worths | {spared: _SCRAP} if spared and tokens.room(survey, spared) == 1 else worths
    prices = {plot: thrift * appraisal.plot_worth(survey, plot) for plot in player.plots}
    if prices and len(prices) >= hands.plot_limit(survey, survey.state.turn.seat):
        prices[min(prices, key=prices.__getitem__)] /= 4  # the next Plot may push it out
    for offer in offers:
        yield gains[offer.target] - (worths | prices)[offer.card], (offer,)
