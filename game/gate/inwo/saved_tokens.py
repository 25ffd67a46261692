"""Tokens that pile up, and Slack, which counts toward a goal as well (N5.7, A4)."""

from collections.abc import Collection

from game.bots.inwo import slack
from game.gate.moves import WholeMove
from game.rules.core.decisions import Decision
from game.rules.inwo import costs
from game.rules.inwo.grammar import Price
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Viewpoint
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import TOKEN_CURRENCIES


def buyers(view: State, decision: Decision) -> tuple[list[str], list[str]]:
    """The cards that could buy a Plot: those whose tokens do not pile up, and those whose do."""
    survey = Survey(view)
    cards = dict.fromkeys(offer.card for offer in decision.offers("buy"))
    saving = [card for card in cards if survey.has("hoard", card)]
    return [card for card in cards if card not in saving], saving


def with_slack(view: State, cards: Collection[str]) -> list[str]:
    return [card for card in cards if slack.most_counted(view, card)]


def setback(view: State, spenders: Collection[str]) -> int:
    """How many Groups a goal loses when each of these spends a token."""
    return sum(slack.is_counted(view, card) for card in spenders)


def itemised(view: State, move: WholeMove, spenders: Collection[str]) -> WholeMove:
    """The move, telling how many of its tokens are Slack."""
    return move._replace(slack=len(with_slack(view, spenders)), setback=setback(view, spenders))


def slack_due(view: State, price: Price, at: Viewpoint) -> list[str]:
    """The cards with Slack that a price leaves no way to spare."""
    survey = Survey(view)
    charges = (charge for charge in price if charge.pay in TOKEN_CURRENCIES)
    payers = (costs.candidates(survey, charge, at, ()) for charge in charges)
    return with_slack(view, {able[0] for able in payers if len(able) == 1})
