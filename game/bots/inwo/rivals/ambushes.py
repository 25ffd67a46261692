"""The token that a schemer keeps out of its own turn, for a Zap or a Freeze in a rival's."""

from collections.abc import Iterator

from game.bots.inwo import slack
from game.bots.inwo.rivals import hindering, side_effects
from game.bots.inwo.rivals.appraisal import Appraiser
from game.rules.inwo import tokens
from game.rules.inwo.grammar import Play
from game.rules.inwo.state_parts import Viewpoint


def reserves(judge: Appraiser) -> dict[str, float]:
    """A premium on each such token: the most harm that it could pay for."""
    view = judge.view
    if view.shared_turns or view.turn.seat != judge.seat:
        return {}
    found: dict[str, float] = {}
    for card in view.players[judge.seat].plots:
        for play in filter(hindering.is_hindrance, view.card(card).plays):
            if payer := _cheapest_payer(judge, card, play):
                found[payer] = max(found.get(payer, 0), *_harms(judge, card, play))
    return found


def _cheapest_payer(judge: Appraiser, card: str, play: Play) -> str:
    """A card with tokens to spare needs no premium, and Slack that counts has its own."""
    view, at = judge.view, Viewpoint(card, judge.seat)
    ready = tokens.ready(view, view.players[judge.seat].structure.nodes)
    charges = (charge for price in play.prices for charge in price if charge.pay == "action")
    able = [each for charge in charges for each in judge.survey.find(charge.who, at, ready)]
    payer = min(able, key=judge.survey.power, default="")
    return payer if view.tokens.get(payer) == 1 and not slack.is_counted(view, payer) else ""


def _harms(judge: Appraiser, card: str, play: Play) -> Iterator[float]:
    for rival in judge.view.rivals_of(judge.seat):
        weight = side_effects.urgency(judge, rival)
        yield weight * hindering.foreseen(judge.survey, card, play, rival)
