"""What a schemer keeps back against a rival's claim, and what it does once a claim is made."""

from game.bots.bot import Plan
from game.bots.inwo.rivals import holdings, moves
from game.bots.inwo.rivals.rivalry import Rivalry
from game.rules.core.decisions import Decision
from game.rules.inwo import windows
from game.rules.inwo.state import State

_LAST_RESORTS = {"paralyze", "rivals_discard", "raise_goal", "basic_only"}
# A seat's chance to claim in its next turn grows by so much for each Group that it is nearer.
_CLAIM_BY_GROUP, _OUT_OF_REACH = 0.13, 7


def reserves(judge: Rivalry) -> dict[str, float]:
    """A premium on the token that a Plot in hand would need, as some seat nears its goal."""
    view, player = judge.view, judge.view.players[judge.seat]
    if view.turn.claimants:
        return {}
    cards = [view.card(card) for card in player.plots]
    stoppers = (play for card in cards for play in holdings.stopping_plays(card))
    answers = (play for card in cards for play in holdings.cancelling_plays(card))
    if judge.is_winning(judge.seat) and any(play.costs_tokens for play in answers):
        return {player.illuminati: judge.leanings.claim_token}
    if any(play.costs_tokens for play in stoppers):
        return {player.illuminati: judge.leanings.stopper_token * _chance_of_a_claim(judge)}
    return {}


def _chance_of_a_claim(judge: Rivalry) -> float:
    """One that it could stop, before its next turn. Nobody claims in the first round (N21.3)."""
    view, unclaimed = judge.view, 1.0
    if judge.alarmed or view.options.hold_to_win:
        return judge.alarmed
    later = view.turn.order[view.turn.order.index(view.turn.seat) :]
    for rival in view.rivals_of(judge.seat):
        if view.turn.round > 1 or rival not in later:
            unclaimed *= 1 - _CLAIM_BY_GROUP * max(_OUT_OF_REACH - judge.short[rival], 0)
    return 1 - unclaimed


def without_early_stoppers(view: State, decision: Decision) -> Decision:
    """Before a claim a stopper could be undone, or a rival might yet do the work instead."""
    if view.turn.claimants:
        return decision
    early = [
        offer
        for offer in decision.offers("play")
        if (play := windows.play_of(view, offer)).kinds & _LAST_RESORTS and "any" in play.when
    ]
    return decision._replace(choices=tuple(c for c in decision.choices if c not in early))


def at_a_claim(judge: Rivalry, decision: Decision) -> Plan:
    """It mends its own claim or spoils a rival's, and failing that buys Plots in hope."""
    claimants = judge.view.turn.claimants
    own_is_broken = judge.seat in claimants and not judge.is_winning(judge.seat)
    rival_stands = any(judge.is_winning(seat) for seat in claimants if seat != judge.seat)
    if not (own_is_broken or rival_stands):
        return ()
    remedies = moves.upkeep(judge, decision) if own_is_broken else ()
    if found := moves.best((*remedies, *moves.plays(judge, decision))).plan:
        return found
    # The Illuminati's token goes last, as most stoppers need it.
    return tuple(sorted(decision.offers("buy"), key=lambda o: _is_dear(judge, o.card))[:1])


def _is_dear(judge: Rivalry, payer: str) -> tuple[bool, int]:
    return payer == judge.view.players[judge.seat].illuminati, judge.survey.power(payer)
