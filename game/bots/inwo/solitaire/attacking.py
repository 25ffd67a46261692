"""Which attack to make, and what to spend on an attack or a defence."""

from collections.abc import Iterator
from functools import cache
from heapq import nlargest
from itertools import combinations
from typing import NamedTuple

from game.bots.bot import Plan
from game.bots.inwo import sure_wins
from game.bots.inwo.solitaire import appraisal, trials
from game.bots.inwo.solitaire.appraisal import Gain
from game.rules.core import sums
from game.rules.core.decisions import CANCEL, DONE, Choice, Decision
from game.rules.inwo import (
    attack_strength,
    attacks,
    card_figures,
    freezes,
    goals,
    joining,
    tokens,
    windows,
)
from game.rules.inwo.card_matching import is_kind
from game.rules.inwo.grammar import Play
from game.rules.inwo.solitaire import foresight
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Attack, Support, Viewpoint
from game.rules.inwo.survey import Survey

_MOST_HELPERS = 5
# Where a second roll is paid for with a card off the Target deck.
_PRICE_OF_REROLL = 6


class RollModifier(NamedTuple):
    """A token or a Plot that moves the roll needed."""

    card: str
    amount: int
    cost: float
    # For a Plot: the Group that it boosts, which must take part.
    host: str = ""


class AttackTeam(NamedTuple):
    chance: float
    cost: float
    helpers: tuple[str, ...]
    boosted: bool

    def gain(self, stake: float) -> float:
        return self.chance * stake - self.cost


def openings(view: State, offers: list[Choice]) -> list[Gain]:
    """Each attack that has a chance of doing some good."""
    survey, found = Survey(view), list[Gain]()
    if any(offer.option == "destroy" for offer in offers):
        victims = worth_destroying(view)
        offers = [each for each in offers if each.option == "control" or each.target in victims]
    prizes: dict[tuple[str, str], float] = {}
    for offer in offers:
        attack, aim = attacks.of_choice(survey, offer), (offer.target, offer.option)
        anyway = appraisal.consolation(survey, attack)
        if possible := [team for team in teams(survey, attack) if team.chance or anyway]:
            # Who leads changes the prize only by the arrow that it uses up.
            arrow = _arrow_cost(survey, attack)
            if aim not in prizes:
                prizes[aim] = appraisal.prize(view, attack) + arrow
            gain = anyway + max(team.gain(prizes[aim] - arrow) for team in possible)
            found.append((gain - _token_cost(survey, offer.card), (offer,)))
    return found


def worth_destroying(view: State) -> tuple[str, ...]:
    """Targets, where kills count; and the player's own Groups, where one more kill could win."""
    standing = goals.standing(view, view.turn.seat)
    lacking = [
        need - have
        for each in standing
        for what, have, need in each.counts
        if what in ("destroyed", "victims") and sum(c.need - c.have for c in each.counts) <= 1
    ]
    if any(lacking):
        return (*view.targets, *view.active.structure.groups)
    counted = any(
        each.goal.kind == "destroyed" or each.goal.kills_count or each.goal.victims
        for each in standing
    )
    return view.targets if counted else ()


def _arrow_cost(survey: Survey, attack: Attack) -> float:
    structure = survey.state.active.structure
    if attack.kind != "control" or attack.leader not in structure.with_room:
        return 0
    exits = card_figures.exits(survey, attack.target)
    after = structure.with_puppet(attack.target, exits, structure.open_arrows_of(attack.leader)[0])
    lost = appraisal.reach(survey, structure) - appraisal.reach(survey, after)
    return lost * appraisal.future(survey.state)


def _token_cost(survey: Survey, card: str) -> float:
    if freezes.leads_free(survey.state, card):
        return 0
    usual = appraisal.token_cost(survey, card) * appraisal.future(survey.state)
    return usual + appraisal.as_slack(survey.state, card)


def _sure_win_cost(survey: Survey, attack: Attack) -> float | None:
    """None without a Plot that wins it outright, or without a later turn in which to win."""
    state = survey.state
    if attack.seat != state.turn.seat or not sure_wins.for_attack(survey, attack):
        return None
    return appraisal.STRONG_PLOT if state.group_deck else None


def _side(view: State, attack: Attack) -> joining.Side:
    return "aid" if attack.seat == view.turn.seat else "oppose"


def teams(survey: Survey, attack: Attack) -> Iterator[AttackTeam]:
    """Every set of the best helpers, alone and with each boost that it could use."""
    terms, own = attack_strength.terms(survey, attack), _side(survey.state, attack) == "aid"
    needed, odds_at = sums.needed(terms), sums.odds_by_total(terms)

    def chance(pushed: int) -> float:
        return odds_at(needed + pushed) if own else 1 - odds_at(needed - pushed)

    if chance(0) == chance(sums.ROLLS[-1] + abs(needed)):
        yield AttackTeam(chance(0), 0, (), False)
        return
    if (price := _sure_win_cost(survey, attack)) is not None:
        yield AttackTeam(1, price, (), True)
    helpers = nlargest(_MOST_HELPERS, _helpers(survey, attack), key=lambda push: push.amount)
    joined = attack.on_side("lead", "aid")
    plots = list(boosts(survey, attack, [*joined, *(p.card for p in helpers)])) if own else []
    for places in _subsets(len(helpers)):
        cards, amount, cost = tuple[str, ...](), 0, 0.0
        for place in places:
            push = helpers[place]
            cards, amount, cost = (*cards, push.card), amount + push.amount, cost + push.cost
        yield AttackTeam(chance(amount), cost, cards, False)
        for boost in plots:
            if boost.host in cards or boost.host in joined:
                yield AttackTeam(chance(amount + boost.amount), cost + boost.cost, cards, True)


@cache
def _subsets(count: int) -> list[tuple[int, ...]]:
    return [each for size in range(count + 1) for each in combinations(range(count), size)]


def _helpers(survey: Survey, attack: Attack) -> Iterator[RollModifier]:
    state, side = survey.state, _side(survey.state, attack)
    for card in state.active.structure.nodes:
        if card not in state.tokens or joining.support_refusal(survey, attack, card, side):
            continue
        amount, _ = attack_strength.worth(survey, attack, Support(card, side, state.turn.seat))
        if state.card(card).abilities:  # it may bring a bonus along
            joined = joining.with_support(attack, card, side, state.turn.seat)
            amount = abs(
                attack_strength.needed(survey, joined) - attack_strength.needed(survey, attack)
            )
        again = card == attack.target or survey.has("hoard", card)
        pledged = sum(each.card == card and not each.spent for each in attack.supports)
        count = state.tokens[card] - pledged if again else 1
        yield from [RollModifier(card, amount, _token_cost(survey, card))] * count


def boosts(survey: Survey, attack: Attack, hosts: list[str]) -> Iterator[RollModifier]:
    """The Plots in hand that would add to an attack for nothing."""
    state, survey = survey.state, survey.during(attack)
    for plot in state.players[attack.seat].plots:
        at = Viewpoint(plot, attack.seat)
        for play in state.card(plot).plays:
            if not is_boost(play) or not is_kind(attack, play.during.attacks):
                continue
            if not survey.meets(play.during, attack, at):
                continue
            effect, cost = play.does[0], appraisal.STRONG_PLOT * appraisal.future(state)
            for host in survey.find(play.pick, at, hosts) if play.pick else [attack.leader]:
                if host == attack.leader or joining.uses_full_power(survey, attack, host, "aid"):
                    yield RollModifier(plot, effect.amount, cost, host)


def is_boost(play: Play) -> bool:
    adds = play.does[0].kind in ("add", "attack_bonus") and play.lasts in ("action", "attack")
    return adds and not (play.prices or play.needs_rival)


def pledges(view: State, team: AttackTeam) -> Plan:
    return tuple(Choice(_side(view, view.current_attack), card) for card in team.helpers)


def before_roll(view: State, decision: Decision) -> Plan:
    """Tokens first, and then any play that is still worth making."""
    survey, attack = Survey(view), view.current_attack
    possible = list(teams(survey, attack))
    offers = [offer for offer in decision.offers("play") if _may_sway(view, offer)]
    if not any(team.chance for team in possible) and decision.allows(CANCEL):
        return () if appraisal.consolation(survey, attack) else (CANCEL,)
    if len(possible) == 1 and not offers:
        return ()
    stake = appraisal.prize(view, attack)
    team = max(possible, key=lambda each: each.gain(stake))
    if team.helpers:
        return (*pledges(view, team), *([] if offers or team.boosted else [DONE]))
    return appraisal.best(plays(view, decision, stake))


def after_roll(view: State, decision: Decision) -> Plan:
    if not (view.attack and view.attack.rolled) or appraisal.odds(view):
        return ()
    return appraisal.best(plays(view, decision, appraisal.prize(view, view.attack)))


def _may_sway(view: State, offer: Choice) -> bool:
    """A change of alignment or a reload costs a token that would do more in the attack."""
    play = windows.play_of(view, offer)
    dear = play.prices and (play.kinds <= trials.REALIGNING or "token" in play.kinds)
    return windows.bears_on_attack(view, offer) and not dear


def plays(view: State, decision: Decision, stake: float) -> Iterator[Gain]:
    survey, attack, now = Survey(view), view.current_attack, appraisal.odds(view)
    for offer in decision.choices:
        if offer.verb == "aid":  # after the roll, where a card allows it
            late = joining.with_support(attack, offer.card, "aid", attack.seat)
            roll = view.roll
            if roll and sums.succeeds(roll.total, attack_strength.needed(survey, late)):
                yield stake, (offer,)
        elif offer.verb == "play" and _may_sway(view, offer):
            yield from _play(survey, decision, offer, now, stake)


def _play(
    survey: Survey, decision: Decision, offer: Choice, now: float, stake: float
) -> Iterator[Gain]:
    view, attack = survey.state, survey.state.current_attack
    play, own = windows.play_of(view, offer), _side(view, attack) == "aid"
    if play.kinds & {"reroll", "final_reroll"}:
        again = attack_strength.chance(survey, attack)
        from_deck = any(charge.pay == "top_group" for price in play.prices for charge in price)
        cost = _PRICE_OF_REROLL if from_deck else 0.0
        yield (again if own else 1 - again) * stake - cost, (offer,)
        return
    if sure_wins.is_one(play):
        if (price := _sure_win_cost(survey, attack)) is not None:
            yield (1 - now) * stake - price, (offer,)
        return
    if own and play.kinds & {"cancel_action", "cancel_plot", "silence", "foil"}:
        return
    kept = appraisal.plot_worth(survey, offer.card) if offer.card in view.active.plots else 0
    if any(charge.pay == "itself" for price in play.prices for charge in price):
        kept = appraisal.STRONG_PLOT
    for plan, state in foresight.ways(view, decision, offer):
        if (swing := appraisal.odds(state) - now) > 0:
            paid = [c for c in view.tokens if tokens.free(view, c) > tokens.free(state, c)]
            cost = 0 if play.lasts == "linked" else kept * appraisal.future(view)
            cost += sum(_token_cost(survey, card) for card in paid)
            if "burn_out" in play.kinds:
                cost += appraisal.GROUP
            yield swing * stake - cost, plan
