"""What a seat could do next, each with what it would gain by that one step."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from game.bots.bot import Plan
from game.bots.inwo import slack, sure_wins
from game.bots.inwo.rivals import hindering, lookahead, planned_attacks, side_effects
from game.bots.inwo.rivals.appraisal import GROUP, Appraiser
from game.bots.inwo.rivals.attack_options import AttackOptions
from game.bots.inwo.rivals.planned_attacks import PlannedAttack
from game.rules.core.decisions import Choice, Decision
from game.rules.core.events import BANK
from game.rules.inwo import attack_strength, joining, relief, tokens, windows, zones
from game.rules.inwo.rivals import targets
from game.rules.inwo.rivals.main_phase import BUY_GROUP
from game.rules.inwo.state import State

WORTH_DOING = 0.2
# What each point of Power is worth beyond the usual, in a Group that could yet lead an attack.
_PER_LEADING_POWER = 0.6


class Move(NamedTuple):
    gain: float
    plan: Plan
    # Where it leads, as far as that can be known.
    state: State | None = None


NOTHING = Move(0, ())


def best(moves: Iterable[Move]) -> Move:
    found = max(moves, key=lambda move: move.gain, default=NOTHING)
    return found if found.gain > WORTH_DOING else NOTHING


def leaders_premiums(judge: Appraiser) -> dict[str, float]:
    """While a seat has Groups to attack in its turn, a token that could lead is dear."""
    view, player = judge.view, judge.view.players[judge.seat]
    loose = len(_usable(view, (*player.waiting, *view.uncontrolled)))
    if loose < 2 or not (view.shared_turns or view.turn.seat == judge.seat):
        return {}
    able = (arrow.master for arrow in player.structure.open_arrows)
    return {card: leading_worth(judge, card) for card in able}


def leading_worth(judge: Appraiser, card: str) -> float:
    return _PER_LEADING_POWER * min(judge.survey.power(card), 8)


def attacks(judge: Appraiser, attack_options: AttackOptions) -> Iterator[Move]:
    """The best on each target."""
    free = attack_options.means(judge.view)
    prices = {card: judge.price(card) for card in free}
    # With a win in sight there may be no later turn to fear.
    careful = judge.view.turn.round < 2 or judge.short[judge.seat] > 0.7 * len(free)

    def gain(planned: PlannedAttack) -> float:
        cost = sum(prices[card] for card in planned.spent) - judge.premiums.get(planned.leader, 0)
        prize = judge.swing(planned.objective.attack) - (planned.risk if careful else 0)
        return planned.chance * prize - planned.objective.stake - cost

    for objective in attack_options.objectives:
        if found := max(planned_attacks.on(objective, free), key=gain, default=None):
            yield Move(gain(found), found.plan)


def plays(judge: Appraiser, decision: Decision) -> Iterator[Move]:
    offers = [offer for offer in decision.offers("play") if _is_timely(judge.view, decision, offer)]
    now = judge.worth(lookahead.if_nothing_is_done(judge)) if offers else 0
    for offer in offers:
        for plan, state, guess in lookahead.ways(judge, offer):
            yield Move(judge.worth(state) + guess - now - judge.reserve(offer.card), plan, state)


def finish_play(judge: Appraiser) -> Plan:
    ways = lookahead.ways_to_finish(judge)
    return max(ways, key=lambda way: judge.worth(way[1]) + way[2], default=((),))[0]


def gives_tokens(view: State, move: Move) -> bool:
    """Such a play does most once the tokens of the turn have been spent."""
    return move.plan[0].verb == "play" and "token" in windows.play_of(view, move.plan[0]).kinds


def _is_timely(view: State, decision: Decision, offer: Choice) -> bool:
    play = windows.play_of(view, offer)
    if decision.kind == "allowance":
        return "start" in play.when and "forgo_groups" not in play.kinds
    only_moves = play.kinds & {"rearrange", "move"} and play.lasts != "for_good"
    return not (play.lasts in ("action", "next_action") or only_moves)


def _usable(view: State, cards: Iterable[str]) -> list[str]:
    return [c for c in cards if view.card(c).kind == "group" and not zones.entry_refusal(view, c)]


def upkeep(judge: Appraiser, decision: Decision) -> Iterator[Move]:
    """Relief, cures, Resources, and more Groups to attack."""
    view, player = judge.view, judge.view.players[judge.seat]
    for offer in (*decision.offers("relief"), *decision.offers("cure")):
        means = sum(relief.worth(judge.survey, card) for card in targets.leaders(view, judge.seat))
        due = relief.due(view, offer.card) if offer.verb == "relief" else 1
        if offer.card == player.illuminati:
            harm = hindering.of_zaps(judge.survey, judge.seat)
            yield Move(harm - max(judge.price(offer.card), GROUP / 2), (offer,))
        elif offer.card in player.structure and means >= due:
            count = len(player.structure.branch(offer.card)) if offer.verb == "relief" else 1
            yield Move(GROUP * count - due / 4, (offer,))
    for offer in decision.offers("bring_out"):
        if not offer.option:
            state = lookahead.after(judge, decision, offer)
            yield Move(judge.worth(state) - judge.worth(view), (offer,), state)
    yield from _sure_captures(judge, decision)
    # Slack that can be spared is better spent on a Group that is already in hand.
    hoards = slack.most_counted(view, player.illuminati) and _usable(view, player.waiting)
    if decision.allows(BUY_GROUP) and judge.short[judge.seat] > 0 and not hoards:
        state = view.copy()
        tokens.move(state, player.illuminati, BANK, "spent")
        gain = 0.7 * GROUP / (1 + len(_usable(view, player.waiting)))
        yield Move(gain - judge.price(player.illuminati), (BUY_GROUP,), state)


def _sure_captures(judge: Appraiser, decision: Decision) -> Iterator[Move]:
    """Attacks that a Plot wins without a roll, at the price of the rest of the turn."""
    if not any(sure_wins.in_hand(judge.view, judge.seat)):
        return
    survey, race = judge.survey, judge.races[judge.seat]
    leaders = [c for c in side_effects.able_leaders(judge) if decision.allows(Choice("lead", c))]
    for leader, target in product(leaders, side_effects.loose_groups(judge)):
        attack = joining.draft(survey, "control", leader, target)
        play = sure_wins.for_attack(survey, attack)
        if play and not joining.attack_refusal(survey, attack):
            cost = side_effects.cost_of_ending_turn(judge, race.short_after([attack]), leader)
            cost += judge.price(leader) + judge.price(play.card)
            by_luck = attack_strength.chance(survey, attack)
            plan = Choice("lead", leader), Choice("attack", leader, target, "control"), play
            yield Move((1 - by_luck) * judge.swing(attack) - cost, plan)
