"""What to put into the attack that is under way, on either side."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.bots.bot import Plan
from game.bots.inwo.rivals import hindering, lookahead, side_effects
from game.bots.inwo.rivals.appraisal import PLOT, Appraiser, odds
from game.bots.inwo.rivals.riposte import Riposte
from game.rules.core import sums
from game.rules.core.decisions import Choice, Decision
from game.rules.core.sums import Term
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
) -> Iterator[tuple[str, list[Term]]]:
    """A seat's Groups as they join, the strongest first, each with the sum that it leaves."""

    def strength(card: str) -> int:
        return survey.power(card) * (2 if card == attack.target else 1)

    for card in sorted(targets.leaders(survey.state, seat), key=strength, reverse=True):
        if joining.support_refusal(survey, attack, card, side) is None:
            attack = joining.with_support(attack, card, side, seat)
            yield card, attack_strength.terms(survey, attack)


def _best_chance(terms: list[Term]) -> float:
    """However strong the attack were made."""
    return sums.odds_by_total(terms)(sums.ROLLS[-1])


def _is_settled(terms: list[Term], side: Side) -> bool:
    """Whether no more tokens on that side could move the odds."""
    return sums.chance_of(terms) == (_best_chance(terms) if side == "aid" else 0)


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
    for card, terms in _with_support(survey, attack, seat, side):
        found = Backing((*found.cards, card), sums.needed(terms) - needed)
        if _is_settled(terms, side) if enough is None else found.amount >= enough:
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
    terms = attack_strength.terms(survey, attack)
    best, cards, cost = (sums.chance_of(terms) * swing, list[str]()), list[str](), 0.0
    if side not in attacks.side_of(survey.state, judge.seat, attack):
        return best
    joiners = _with_support(survey, attack, judge.seat, side)
    riposte = None
    if judge.riposte and swing < 0:
        answers = (each for _, each in _with_support(survey, attack, attack.seat, "aid"))
        riposte = Riposte(judge, attack.seat, swing, [*map(sums.needed, (terms, *answers))])
    is_settled = riposte.is_too_weak if riposte else partial(_is_settled, side=side)
    while not is_settled(terms) and (joined := next(joiners, None)):
        card, terms = joined
        cards, cost = [*cards, card], cost + judge.price(card)
        worth = riposte.worth(terms) if riposte else sums.chance_of(terms) * swing
        best = max(best, (worth - cost, cards), key=lambda each: each[0])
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
    room = (1 if attack.rolled else _best_chance(attack_strength.terms(survey, attack))) - odds(
        view
    )
    if abs(swing) * (room if swing > 0 else odds(view)) < 1:
        return ()
    gain, plan = max(_card_gains(judge, decision, swing), key=lambda g: g[0], default=(0, ()))
    if gain > _WORTH_DOING:
        return plan
    _, cards = _best_support(judge, survey, attack, swing) if not attack.rolled else (0, [])
    joins = (Choice("aid" if swing > 0 else "oppose", card) for card in cards)
    return tuple(filter(decision.allows, joins))


def bears_on_attackers(view: State, offer: Choice) -> bool:
    """A Freeze or lost tokens stop the attacks to follow, and a Zap may make this one illegal."""
    if windows.bears_on_attack(view, offer):
        return True
    play = windows.play_of(view, offer)
    hinders = hindering.is_hindrance(play) or any(map(side_effects.strips_a_branch, play.does))
    return hinders and view.holder(offer.card) != view.current_attack.seat


def _card_gains(judge: Appraiser, decision: Decision, swing: float) -> Iterator[Gain]:
    view = judge.view
    offers = [o for o in decision.offers("play") if bears_on_attackers(view, o)]
    agents = [o for o in decision.offers("agents") if (o.option == "aid") == (swing > 0)]
    now = _prospect(judge, view) if offers or agents else 0
    for offer in agents:
        trial = view.copy()
        attacks.send_agents(trial, trial.steps[-1], offer)
        yield _prospect(judge, trial) - now + 1, (offer,)
    for offer in offers:
        if windows.play_of(view, offer).kinds & {"reroll", "final_reroll"}:
            again = attack_strength.chance(judge.survey, view.current_attack)
            yield (again - odds(view)) * swing - 2 * PLOT, (offer,)
        elif windows.play_of(view, offer).lasts not in ("linked", "for_good") or view.roll:
            # Its place in the hand is counted in the prospect.
            is_plot = view.card(offer.card).kind == "plot"
            cost = judge.price(offer.card) - judge.plot_worth(offer.card) if is_plot else 0.5
            for plan, state, _ in lookahead.ways(judge, offer):
                aside = side_effects.in_attack(
                    judge, offer.card, windows.play_of(view, offer), state
                )
                yield _prospect(judge, state) - now - cost + aside, plan
