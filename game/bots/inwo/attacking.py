"""Which attack to make, and what to put into one, on either side."""

from collections.abc import Collection, Iterator

from game.bots.inwo import lookahead
from game.bots.inwo.appraisal import PLOT, Appraiser, odds, token_worth
from game.bots.inwo.lookahead import Plan
from game.rules.core import sums
from game.rules.core.decisions import Choice, Decision
from game.rules.inwo import attacks, joining, tally, values, windows
from game.rules.inwo.joining import Side
from game.rules.inwo.records import NOBODY, Attack, Viewpoint
from game.rules.inwo.rivals import targets
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import ORDINARY_ATTACKS

Gain = tuple[float, Plan]

_WORKED_OUT = 8
_WORTH_DOING = 0.3
# What a failure from hand costs: the card.
_LOST_CARD = 2.5


def _boost(survey: Survey, seat: int, leader: str) -> int:
    """What the best Plot in hand could add to a leader's action."""
    state = survey.state
    amounts = (
        effect.amount
        for card in state.players[seat].plots
        for play in state.card(card).plays
        if play.lasts == "action" and survey.matches(play.pick, leader, Viewpoint(card, seat))
        for effect in play.does
        if effect.kind == "add"
    )
    return max(amounts, default=0)


def _rough_total(survey: Survey, offer: Choice, seat: int) -> int:
    """Quick to work out, for finding the few attacks that deserve a closer look."""
    shared = len(set(survey.alignments(offer.card)) & set(survey.alignments(offer.target)))
    control = offer.option == "control"
    defence = values.current(survey, offer.target, "resistance" if control else "power")
    closeness = tally.closeness(survey, offer.target, seat)
    return survey.power(offer.card) + 4 * shared * (1 if control else -1) - defence - closeness


def _with_support(
    survey: Survey, attack: Attack, seat: int, side: Side
) -> Iterator[tuple[str, int]]:
    """A seat's Groups as they join, the strongest first, each with the total that it leaves."""
    cards = targets.leaders(survey.state, seat)
    for card in sorted(cards, key=lambda card: -survey.power(card) * (1 + (card == attack.target))):
        if joining.support_refusal(survey, attack, card, side) is None:
            attack = joining.with_support(attack, card, side, seat)
            yield card, tally.needed(survey, attack)


def _best_support(
    survey: Survey, attack: Attack, seat: int, swing: float, head_start: int = 0
) -> tuple[float, list[str]]:
    """The attack's worth with the support that pays best, and that support."""
    side: Side = "aid" if swing > 0 else "oppose"
    chance = sums.chance(tally.needed(survey, attack) + head_start)
    best, cards, cost = (chance * swing, list[str]()), list[str](), 0.0
    settled = sums.chance(sums.HIGHEST_SUCCESS) if side == "aid" else 0
    if side not in attacks.side_of(survey.state, seat, attack):
        return best
    joiners = _with_support(survey, attack, seat, side)
    while chance != settled and (joined := next(joiners, None)):
        cards, cost = [*cards, joined[0]], cost + token_worth(survey, joined[0])
        chance = sums.chance(joined[1] + head_start)
        best = max(best, (chance * swing - cost, cards), key=lambda each: each[0])
    return best


def best_attack(
    judge: Appraiser, leaders: list[str], cards: list[str], tried: Collection[Choice]
) -> tuple[float, Choice | None]:
    view, seat, survey = judge.view, judge.seat, Survey(judge.view)
    boosts = {leader: _boost(survey, seat, leader) for leader in leaders}
    roomy = [each for each in leaders if view.players[seat].structure.open_arrows_of(each)]
    swings = {
        (kind, card): swing
        for kind in ORDINARY_ATTACKS
        for card in cards
        if view.controller(card) != seat and (kind == "control" or view.holder(card) == NOBODY)
        if (swing := judge.swing(view, Attack(kind, seat, card))) > 2
    }
    offers = [
        Choice("attack", leader, card, kind)
        for kind, card in swings
        for leader in (roomy if kind == "control" else leaders)
    ]

    def promise(offer: Choice) -> float:
        total = min(_rough_total(survey, offer, seat) + 0.7 * boosts[offer.card], 11)
        swing = swings[attacks.kind_of(offer), offer.target]
        return total + min(swing / 5, 12) - token_worth(survey, offer.card)

    ranked = sorted((offer for offer in offers if offer not in tried), key=promise, reverse=True)
    legal = (
        o
        for o in ranked
        if not targets.attack_refusal(survey, attacks.kind_of(o), o.card, o.target)
    )
    best: tuple[float, Choice | None] = (_WORTH_DOING, None)
    for offer, _ in zip(legal, range(_WORKED_OUT * (1 + judge.alarmed)), strict=False):
        gain = _attack_gain(
            survey, offer, swings[attacks.kind_of(offer), offer.target], boosts[offer.card]
        )
        best = max(best, (gain, offer), key=lambda each: each[0])
    return best


def _attack_gain(survey: Survey, offer: Choice, swing: float, boost: int) -> float:
    """A rival's Group is expected to spend its own token in defence."""
    state, attack = survey.state, attacks.of_choice(survey, offer)
    at_risk = _LOST_CARD * (
        state.holder(offer.target) != NOBODY and offer.target not in state.turn.tried
    )
    resistance = 2 * survey.power(offer.target) * (offer.target in state.tokens)
    gains = (
        _best_support(survey, attack, attack.seat, swing + at_risk, extra - resistance)[0]
        - PLOT * bool(extra)
        for extra in {0, boost}
    )
    return max(gains) - at_risk - token_worth(survey, offer.card)


def _prospect(judge: Appraiser, state: State) -> float:
    """What a position is worth once the seat has added the tokens that pay."""
    attack = state.attack
    if attack is None or attack.rolled:
        return judge.worth(state)
    swing = judge.swing(state, attack)
    supported, _ = _best_support(Survey(state), attack, judge.seat, swing)
    return judge.worth(state) - odds(state) * swing + supported


def in_attack(judge: Appraiser, decision: Decision) -> Plan:
    view, survey, attack = judge.view, Survey(judge.view), judge.view.current_attack
    swing = judge.swing(view, attack)
    room = (sums.chance(sums.HIGHEST_SUCCESS) if not attack.rolled else 1) - odds(view)
    if abs(swing) * (room if swing > 0 else odds(view)) < 1:
        return ()
    gain, plan = max(_card_gains(judge, decision, swing), key=lambda g: g[0], default=(0, ()))
    if gain > _WORTH_DOING:
        return plan
    _, cards = _best_support(survey, attack, judge.seat, swing) if not attack.rolled else (0, [])
    joins = (Choice("aid" if swing > 0 else "oppose", card) for card in cards)
    return tuple(filter(decision.allows, joins))


def _card_gains(judge: Appraiser, decision: Decision, swing: float) -> Iterator[Gain]:
    view = judge.view
    offers = [o for o in decision.offers("play") if windows.bears_on_attack(view, o)]
    agents = [o for o in decision.offers("agents") if (o.option == "aid") == (swing > 0)]
    now = _prospect(judge, view) if offers or agents else 0
    for offer in agents:
        trial = view.copy()
        attacks.send_agents(trial, trial.steps[-1], offer)
        yield _prospect(judge, trial) - now + 1, (offer,)
    for offer in offers:
        if windows.play_of(view, offer).kinds & {"reroll", "final_reroll"}:
            again = sums.chance(tally.needed(Survey(view), view.current_attack))
            yield (again - odds(view)) * swing - 2 * PLOT, (offer,)
        elif windows.play_of(view, offer).lasts not in ("linked", "for_good") or view.roll:
            for plan, state, _ in lookahead.ways(judge, offer):
                yield _prospect(judge, state) - now - PLOT / 3, plan
