"""Takes whatever looks best right now, by the appraisal of one step."""

from collections.abc import Callable, Iterable

from game.bots.bot import PlanningBot
from game.bots.solitaire import appraisal
from game.rules.core import sums
from game.rules.core.branches import arrow_of
from game.rules.core.decisions import Choice, Decision
from game.rules.inwo import attacks, joining, tally, values, windows
from game.rules.inwo.solitaire import foresight, plots
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey

Plan = tuple[Choice, ...]

_WORTH_DOING = 0.05
_EXPLORED = ("play", "relief", "take", "link")


class GreedyBot(PlanningBot[State]):
    def _make_plan(self, view: State, decision: Decision, /) -> Plan:
        tactic = _TACTICS.get(decision.kind)
        return tactic(view, decision) if tactic else ()


def _best(gains: Iterable[tuple[float, Plan]]) -> Plan:
    gain, plan = max(gains, key=lambda each: each[0], default=(0, ()))
    return plan if gain > _WORTH_DOING else ()


def _improvement(view: State, decision: Decision) -> Plan:
    now = appraisal.worth(view)
    return _best(
        (appraisal.worth(state) - now, plan)
        for offer in decision.choices
        if offer.verb in _EXPLORED
        for plan, state in foresight.ways(view, decision, offer)
    )


def _attack_gain(survey: Survey, offer: Choice) -> float:
    view, bare = survey.state, attacks.of_choice(survey, offer)
    attack = foresight.with_all_aid(survey, bare)
    chance = sums.chance(tally.needed(survey, attack))
    if not chance:
        return 0
    spent = attack.on_side("lead", "aid")
    cost = sum(
        appraisal.token_worth(survey, card) for card in spent if card != view.active.illuminati
    )
    return chance * appraisal.prize(view, attack) - cost * bool(view.group_deck)


def _turn(view: State, decision: Decision) -> Plan:
    survey = Survey(view)
    attack = _best((_attack_gain(survey, offer), (offer,)) for offer in decision.offers("attack"))
    if attack and not foresight.has_won(view):
        return attack
    return _improvement(view, decision) or _place_tokens(survey, decision)


def _place_tokens(survey: Survey, decision: Decision) -> Plan:
    view = survey.state

    def worth(card: str) -> float:
        return 0 if card == view.active.illuminati else appraisal.token_worth(survey, card)

    def price(plot: str) -> float:
        return 0 if view.card(plot).needs_rival else 1 if len(view.active.plots) > 2 else 2.2

    shifts = ((worth(o.target) - worth(o.card), (o,)) for o in decision.offers("shift"))
    trades = ((worth(o.target) - price(o.card), (o,)) for o in decision.offers("trade"))
    return _best((*shifts, *trades))


def _in_attack(view: State, decision: Decision) -> Plan:
    survey, attack = Survey(view), view.current_attack
    stake, now, held = appraisal.prize(view, attack), appraisal.odds(view), appraisal.worth(view)
    gains: list[tuple[float, Plan]] = []
    for offer in decision.choices:
        if offer.verb in ("aid", "oppose"):
            trial = view.copy()
            side: joining.Side = "aid" if offer.verb == "aid" else "oppose"
            trial.attack = joining.with_support(attack, offer.card, side, view.turn.seat)
            progress = appraisal.odds(trial) - now or _headway(view, trial)
            gains.append(
                (progress * stake - appraisal.token_worth(survey, offer.card) / 2, (offer,))
            )
        elif offer.verb == "play" and windows.bears_on_attack(view, offer):
            gains += _play_gains(view, decision, offer, stake, held)
    return _best(gains)


def _headway(view: State, trial: State) -> float:
    """Aid for a hopeless attack of one's own is a step towards the aid that was counted on."""
    attack = trial.current_attack
    if attack.seat != view.turn.seat or appraisal.odds(view) or attack.rolled:
        return 0
    survey = Survey(trial)
    return sums.chance(tally.needed(survey, foresight.with_all_aid(survey, attack))) / 2


def _play_gains(
    view: State, decision: Decision, offer: Choice, stake: float, held: float
) -> list[tuple[float, Plan]]:
    now, play = appraisal.odds(view), windows.play_of(view, offer)
    if play.effect("reroll") or play.effect("final_reroll"):
        return [((1 - now) * stake / 3, (offer,))]
    pledged = sum(
        appraisal.token_worth(Survey(view), s.card)
        for s in view.current_attack.supports
        if not s.spent
    )
    return [
        (
            (appraisal.odds(state) - now) * stake
            + min(appraisal.worth(state) + pledged - held, 0)
            - 1,
            plan,
        )
        for plan, state in foresight.ways(view, decision, offer)
    ]


def _after_roll(view: State, decision: Decision) -> Plan:
    return _in_attack(view, decision) if view.attack and view.attack.rolled else ()


def _token(view: State, decision: Decision) -> Plan:
    survey = Survey(view)
    return _best(
        (appraisal.token_worth(survey, offer.card), (offer,)) for offer in decision.choices
    )


def _place(view: State, decision: Decision) -> Plan:
    """Keep as many arrows open as possible."""
    structure, exits = view.active.structure, values.exits(Survey(view), decision.card)
    return _best(
        (1 + len(structure.with_puppet(offer.card, exits, arrow_of(offer)).open_arrows), (offer,))
        for offer in decision.offers("place")
    )


def _victim(view: State, decision: Decision) -> Plan:
    def loss(offer: Choice) -> float:
        trial = plots.preview(view, decision.card, offer.card)
        return (1 - appraisal.odds(trial)) * appraisal.prize(view, trial.current_attack)

    return (min(decision.choices, key=loss),)


def _hand_limit(view: State, decision: Decision) -> Plan:
    return (max(decision.choices, key=lambda offer: view.card(offer.card).needs_rival),)


_TACTICS: dict[str, Callable[[State, Decision], Plan]] = {
    "token": _token,
    "draw": lambda _, decision: tuple(o for o in decision.offers("draw") if o.option == "plots"),
    "victim": _victim,
    "hand_limit": _hand_limit,
    "turn": _turn,
    "attack": _in_attack,
    "rolled": _after_roll,
    "place": _place,
    "shift": _place,
}
