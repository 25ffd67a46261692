"""What to put into the attack that is under way, on either side."""

from collections.abc import Iterator
from typing import NamedTuple

from game.bots.bot import Plan
from game.bots.inwo.rivals import lookahead, side_effects
from game.bots.inwo.rivals.appraisal import PLOT, Appraiser, odds
from game.rules.core import sums
from game.rules.core.decisions import Choice, Decision
from game.rules.inwo import attack_strength, attacks, joining, windows
from game.rules.inwo.joining import Side
from game.rules.inwo.rivals import targets
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Attack
from game.rules.inwo.survey import Survey

Gain = tuple[float, Plan]

_WORTH_DOING = 0.3


def _with_support(
    survey: Survey, attack: Attack, seat: int, side: Side
) -> Iterator[tuple[str, int]]:
    """A seat's Groups as they join, the strongest first, each with the total that it leaves."""

    def strength(card: str) -> int:
        return survey.power(card) * (2 if card == attack.target else 1)

    for card in sorted(targets.leaders(survey.state, seat), key=strength, reverse=True):
        if joining.support_refusal(survey, attack, card, side) is None:
            attack = joining.with_support(attack, card, side, seat)
            yield card, attack_strength.needed(survey, attack)


class Backing(NamedTuple):
    cards: tuple[str, ...]
    # What they do to the total that is needed.
    shift: int

    @property
    def amount(self) -> int:
        return abs(self.shift)


def backing(judge: Appraiser, seat: int, side: Side, enough: int | None = None) -> Backing:
    """A seat's tokens for one side: so many as give `enough`, or else as move the odds."""
    survey, attack = judge.survey, judge.view.current_attack
    needed, found = attack_strength.needed(survey, attack), Backing((), 0)
    settled = sums.chance(sums.HIGHEST_SUCCESS) if side == "aid" else 0
    for card, total in _with_support(survey, attack, seat, side):
        found = Backing((*found.cards, card), total - needed)
        if sums.chance(total) == settled if enough is None else found.amount >= enough:
            break
    return found


def gain_by_tokens(judge: Appraiser) -> float:
    """What the seat can gain by joining the attack under way, as it thinks best."""
    attack = judge.view.current_attack
    swing = judge.swing(attack)
    return _best_support(judge, judge.survey, attack, swing)[0] - odds(judge.view) * swing


def _best_support(
    judge: Appraiser, survey: Survey, attack: Attack, swing: float
) -> tuple[float, list[str]]:
    """The attack's worth with the support that pays best, and that support."""
    side: Side = "aid" if swing > 0 else "oppose"
    chance = sums.chance(attack_strength.needed(survey, attack))
    best, cards, cost = (chance * swing, list[str]()), list[str](), 0.0
    settled = sums.chance(sums.HIGHEST_SUCCESS) if side == "aid" else 0
    if side not in attacks.side_of(survey.state, judge.seat, attack):
        return best
    joiners = _with_support(survey, attack, judge.seat, side)
    while chance != settled and (joined := next(joiners, None)):
        cards, cost = [*cards, joined[0]], cost + judge.price(joined[0])
        chance = sums.chance(joined[1])
        best = max(best, (chance * swing - cost, cards), key=lambda each: each[0])
    return best


def _prospect(judge: Appraiser, state: State) -> float:
    """What a position is worth once the seat has added the tokens that pay."""
    attack = state.attack
    if attack is None or attack.rolled:
        return judge.worth(state)
    swing = judge.swing(attack)
    supported, _ = _best_support(judge, Survey(state), attack, swing)
    return judge.worth(state) - odds(state) * swing + supported


def in_attack(judge: Appraiser, decision: Decision) -> Plan:
    view, survey, attack = judge.view, judge.survey, judge.view.current_attack
    swing = judge.swing(attack)
    room = (sums.chance(sums.HIGHEST_SUCCESS) if not attack.rolled else 1) - odds(view)
    if abs(swing) * (room if swing > 0 else odds(view)) < 1:
        return ()
    gain, plan = max(_card_gains(judge, decision, swing), key=lambda g: g[0], default=(0, ()))
    if gain > _WORTH_DOING:
        return plan
    _, cards = _best_support(judge, survey, attack, swing) if not attack.rolled else (0, [])
    joins = (Choice("aid" if swing > 0 else "oppose", card) for card in cards)
    return tuple(filter(decision.allows, joins))


def _bears_on_attackers(view: State, offer: Choice) -> bool:
    """A Freeze stops the attacks that were to follow, and a Zap may make this one illegal."""
    if windows.bears_on_attack(view, offer):
        return True
    play = windows.play_of(view, offer)
    hinders = play.lasts == "zap" or play.kinds == {"freeze"}
    return hinders and view.holder(offer.card) != view.current_attack.seat


def _card_gains(judge: Appraiser, decision: Decision, swing: float) -> Iterator[Gain]:
    view = judge.view
    offers = [o for o in decision.offers("play") if _bears_on_attackers(view, o)]
    agents = [o for o in decision.offers("agents") if (o.option == "aid") == (swing > 0)]
    now = _prospect(judge, view) if offers or agents else 0
    for offer in agents:
        trial = view.copy()
        attacks.send_agents(trial, trial.steps[-1], offer)
        yield _prospect(judge, trial) - now + 1, (offer,)
    for offer in offers:
        if windows.play_of(view, offer).kinds & {"reroll", "final_reroll"}:
            again = sums.chance(attack_strength.needed(judge.survey, view.current_attack))
            yield (again - odds(view)) * swing - 2 * PLOT, (offer,)
        elif windows.play_of(view, offer).lasts not in ("linked", "for_good") or view.roll:
            # Its place in the hand is counted in the prospect.
            cost = judge.price(offer.card) - PLOT if view.card(offer.card).kind == "plot" else 0.5
            for plan, state, _ in lookahead.ways(judge, offer):
                aside = side_effects.in_attack(
                    judge, offer.card, windows.play_of(view, offer), state
                )
                yield _prospect(judge, state) - now - cost + aside, plan
