"""When a Special is worth playing, rather than keeping for privilege or against it."""

from game.bots.bot import Plan
from game.bots.classic.rivals import attacking, bidding, race
from game.bots.classic.rivals.appraisal import GROUP, SPECIAL, WIN, Appraiser
from game.bots.classic.rivals.attacking import plays
from game.rules.core import sums
from game.rules.core.decisions import Choice, Decision

_DANGEROUS = 0.5
# A Bribery that is kept can win the game, and nobody can pay against it.
_BRIBE_KEPT = 2


def cash(mind: Appraiser, decision: Decision) -> Plan:
    for play in plays(mind.view, decision, "gain_money"):
        gain = mind.view.card(play.card).amount_of("gain_money") * mind.money
        if mind.wants(mind.seat, "money") or gain >= mind.special - SPECIAL:
            return (play,)
    return ()


def double_income(mind: Appraiser, decision: Decision) -> Plan:
    gain = race.income(mind.view, mind.player) * mind.money
    return tuple(plays(mind.view, decision, "double_income")[: gain >= mind.special + SPECIAL])


def _prize(mind: Appraiser, play: Choice) -> float:
    worth = mind.group(play.target, mind.seat)
    return worth + WIN if mind.wins_with([play.target], mind.seat) else worth


def bribe(mind: Appraiser, decision: Decision, to_beat: float) -> Plan:
    """If it does better than the best attack."""
    bribes = plays(mind.view, decision, "bribe")
    play = max(bribes, key=lambda each: _prize(mind, each), default=None)
    if play is None:
        return ()
    prize = _prize(mind, play)
    return (play,) if prize >= WIN or prize - _BRIBE_KEPT * mind.special > to_beat else ()


def revive(mind: Appraiser, decision: Decision) -> Plan:
    """If the Group could then be attacked to good effect."""
    revivals = plays(mind.view, decision, "revive")
    play = max(revivals, key=lambda each: _prize(mind, each), default=None)
    if play is None:
        return ()
    trial = mind.view.copy()
    trial.pool.append(play.target)
    return _if_it_opens_an_attack(mind, play, Appraiser(trial, mind.seat))


def extra_action(mind: Appraiser, decision: Decision) -> Plan:
    warps = plays(mind.view, decision, "extra_action")
    if not warps:
        return ()
    trial = mind.view.copy()
    trial.turn.actions += 1
    return _if_it_opens_an_attack(mind, warps[0], Appraiser(trial, mind.seat))


def _if_it_opens_an_attack(mind: Appraiser, play: Choice, afterwards: Appraiser) -> Plan:
    afterwards.player.hand.remove(play.card)
    prospect = attacking.best(afterwards)
    return (play,) if prospect and prospect.worth > mind.special else ()


def before_turn(mind: Appraiser, decision: Decision) -> Plan:
    """Take away the turn of a likely winner, or else the uncontrolled Group that they need."""
    view, seat = mind.view, mind.view.turn.seat
    if seat == mind.seat:
        return ()
    skips = (play for play in plays(view, decision, "skip_turn") if mind.danger(seat) > _DANGEROUS)
    removals = plays(view, decision, "remove_group")
    return (*skips, *(play for play in removals if mind.wins_with([play.target], seat)))[:1]


def change_roll(mind: Appraiser, decision: Decision) -> Plan:
    view, attack = mind.view, mind.view.current_attack
    changes = plays(view, decision, "set_roll")
    if not changes:
        return ()
    stake = bidding.stake(mind)
    if abs(stake) < mind.special + GROUP or sums.succeeds(attack.roll, attack.needed) == (
        stake > 0
    ):
        return ()
    rolls = ((play, view.card(play.card).amount_of("set_roll")) for play in changes)
    return tuple(p for p, roll in rolls if sums.succeeds(roll, attack.needed) == (stake > 0))[:1]


def veto(mind: Appraiser, decision: Decision) -> Plan:
    vetoes = plays(mind.view, decision, "cancel_special")
    return (vetoes[0],) if vetoes and _harms(mind) else ()


def _harms(mind: Appraiser) -> bool:
    """Whether the Special just used harms us in an attack that matters, or helps a leader."""
    view, made = mind.view, mind.view.pending[-1]
    card, attack = view.card(made.cards[0]), view.attack
    for_its_text = made.purpose == "text"
    if attack and abs(stake := bidding.stake(mind)) > GROUP:
        if attack.roll and card.ability("set_roll"):
            return sums.succeeds(card.amount_of("set_roll"), attack.needed) != (stake > 0)
        return (made.seat == view.turn.seat) == (stake < 0)
    if for_its_text and card.ability("skip_turn"):
        return view.turn.seat == mind.seat
    if for_its_text and card.ability("bribe") and mind.wins_with([made.target], made.seat):
        return True
    return mind.danger(made.seat) > _DANGEROUS


def part_with(mind: Appraiser, decision: Decision) -> Plan:
    offers = [offer for offer in decision.choices if offer.card]
    return (min(offers, key=lambda offer: mind.usefulness(offer.card)),)
