"""The bidding on the attack under way, as one schemer sees it."""

from functools import cached_property
from typing import NamedTuple

from game.bots.bot import Plan
from game.bots.classic.rivals import bidding
from game.bots.classic.rivals.appraisal import WIN
from game.bots.classic.rivals.scheming.raids import FAIR_ODDS
from game.bots.classic.rivals.scheming.strategist import Strategist
from game.diplomacy.promises import Side
from game.rules.classic.modifiers import OWN_TREASURY_WORTH
from game.rules.classic.rivals import contest
from game.rules.core import sums
from game.rules.core.decisions import Decision

# The share of its money that it risks to learn if the table will really outbid a winning attack.
_CALL = 1 / 3
# What it puts in when it has promised support and named no sum.
USUAL_SUPPORT = 3
# It weighs bids that stop so far short of the best odds.
_SAVINGS = (0, 1, 2, 4)
# The sums that it may threaten to put in, and what the most warlike would lose to keep a threat.
_THREATS, _PRIDE = (3, 4, 6), 7.0


class Bid(NamedTuple):
    worth: float
    # In all, if the other side answers with all that it has.
    amount: int


class Auction:
    def __init__(self, mind: Strategist) -> None:
        view = mind.view
        self.mind, self._attack = mind, view.current_attack
        self.total = bidding.needed(mind, self._attack)
        self._is_ours = mind.seat == view.turn.seat
        purses = {card for card, _ in contest.purses(view, mind.seat)}
        self.funds = sum(map(mind.treasury, purses))
        self._on_group = sum(map(mind.treasury, purses - {mind.player.illuminati}))

    @cached_property
    def stake(self) -> float:
        return bidding.stake(self.mind)

    @property
    def side(self) -> Side:
        return "aid" if self.stake > 0 else "oppose"

    @property
    def room(self) -> int:
        return bidding.room(self.total, self.stake)

    @cached_property
    def opponent(self) -> int | None:
        """The party to the attack who wants the other result."""
        view = self.mind.view
        other = contest.defender(view) if self.stake > 0 else view.turn.seat
        return None if other == self.mind.seat else other

    @cached_property
    def _reply(self) -> int:
        """What the other side will answer with. A defender who can be outbid seldom tries."""
        reply = bidding.answer(self.mind, self._attack, self.stake)
        defence = self.mind.defence(self._attack.target)
        return max(reply, defence) if self._is_ours and self.funds < self.room + defence else reply

    def _cost(self, amount: int) -> float:
        if abs(self.stake) >= WIN:  # there is no later to save for
            return amount * min(self.mind.money, 1)
        on_group = min(amount, self._on_group)
        return self.mind.price(on_group, amount - on_group)

    def _worth(self, amount: int, shift: int) -> float:
        """Of paying so much, when others move the roll needed so far our way besides."""
        push = amount + max(shift, 0)
        moved = max(push - self._reply, 0) + min(shift, 0)
        worth = self._chance(moved) * self.stake - self._cost(amount)
        if 0 < push <= self._reply and self.opponent is not None:
            # A bid that is answered still costs the other side as much, if they care to answer.
            pressure = (self._chance(push) - self._chance(0)) * self.stake
            worth += min(self.mind.pain(self.opponent, push), pressure)
        return worth

    def _chance(self, moved: int) -> float:
        return sums.chance(self.total + (moved if self.stake > 0 else -moved))

    def best(self, shift: int = 0, at_least: int = 0) -> Bid:
        least = min(at_least, self.funds)
        unanswered = min(self.funds, self.room - shift)
        most = min(self.funds, self.room - shift + self._reply)
        amounts = {least, unanswered, *(most - short for short in _SAVINGS)}
        bids = (Bid(self._worth(each, shift), each) for each in sorted(amounts) if each >= least)
        return max(bids, key=lambda bid: bid.worth)

    def idle(self, shift: int = 0) -> float:
        """What the attack is worth to us if we pay nothing more."""
        return self._worth(0, shift)

    def against_our_wish(self, amount: int) -> float:
        """What it is worth if we pay so much for the result that we do not want."""
        return self._worth(0, -amount) - self._cost(amount)

    def wish(self) -> int:
        """What we would pay just now, promises aside."""
        if not self.funds or self.room <= 0:
            return 0
        amount = self.best().amount
        if self.stake <= -WIN and self._table_can_stop_it():
            amount = self.funds
        elif self.stake >= WIN and self.spent + self.room <= _CALL * (self.spent + self.funds):
            amount = self.funds  # together they could outbid it, but each may leave it to the next
        return min(amount, self.room)

    @cached_property
    def threat(self) -> int:
        """What it would put in against an attacker who refused its toll: a little out of pride."""
        mind = self.mind
        if self.stake >= 0 or mind.seat not in mind.outsiders(self._attack.target):
            return 0
        bearable = self.idle() - _PRIDE * mind.temperament.aggression
        amounts = (each for each in _THREATS if each <= min(self.funds, self.room))
        return max((each for each in amounts if self._worth(each, 0) >= bearable), default=0)

    @property
    def has_threatened(self) -> bool:
        """Whether we have put terms to the attacker, and no money in since."""
        ledger = self.mind.manners.ledger
        if ledger.contest is None or self.spent:
            return False
        offers = ledger.offers(self.mind.seat, ledger.contest.attacker)
        return any(each.attack == ledger.contest.number and not each.is_counter for each in offers)

    def _table_can_stop_it(self) -> bool:
        view = self.mind.view
        rivals = view.in_order(view.turn.seat)[1:]
        purses = {card for seat in rivals for card, _ in contest.purses(view, seat)}
        return self.total - sum(map(self.mind.treasury, purses)) < sums.HIGHEST_SUCCESS

    @property
    def spent(self) -> int:
        own = self.mind.player.structure.nodes
        return sum(each.amount for each in self._attack.payments if each.card in own)

    def plan(self, decision: Decision) -> Plan:
        """What we have promised, unless it pays too well to do otherwise; then what we wish."""
        mind, target = self.mind, self._attack.target
        if self._shirks():
            return ()
        if owed := self._owed(decision):
            return owed
        if not any(choice.verb in ("pay", "play", "abolish") for choice in decision.choices):
            return ()
        if self._needs_the_table() and (breach := bidding.breach(mind, decision)):
            return breach
        offers = bidding.payments(mind, decision, wanted=self.stake > 0)
        if not offers:
            allowed = mind.may(self.side, abs(self.stake))
            return bidding.spend(mind, decision) if allowed else ()
        # One who has paid the toll has our word, which only a liar breaks for so little.
        pride = self.threat if self.has_threatened else 0
        if offers[0].card == target and self.room > 0:  # it counts double, and would be lost
            amount = -(-self.room // OWN_TREASURY_WORTH)
        else:
            amount = max(self.wish(), pride, self._opening_bid)
        if not amount or not mind.may(self.side, max(self.temptation(), pride)):
            return ()
        return (offers[0].with_amount(min(amount, offers[0].amount)),)

    def _needs_the_table(self) -> bool:
        """We defend for the game and will be outbid, while privilege shuts others' money out."""
        mind, attack = self.mind, self._attack
        if self.stake > -WIN or not attack.privileged or contest.defender(mind.view) != mind.seat:
            return False
        answer = sum(map(mind.treasury, {attack.lead, mind.view.active.illuminati}))
        is_outbid = mind.defence(attack.target) < self.room + answer
        return self.room > 0 and is_outbid and any(map(mind.purse, mind.outsiders(attack.target)))

    @property
    def _opening_bid(self) -> int:
        """An attack of our own was planned with fair odds, so it is not left without them."""
        lacking = FAIR_ODDS - self.total
        is_opening = self._is_ours and not self._attack.payments
        return max(lacking, 0) if is_opening and lacking <= self.funds else 0

    def temptation(self) -> float:
        """What we gain by bidding as we please, rather than not at all."""
        return WIN if abs(self.stake) >= WIN else self.best().worth - self.idle()

    def _shirks(self) -> bool:
        """A liar leaves a partner to pay for both, unless the game or its own Group is at stake."""
        manners = self.mind.manners
        due = manners.ledger.would_break(self.mind.seat, "pass")
        is_safe = abs(self.stake) < WIN and contest.defender(self.mind.view) != self.mind.seat
        return bool(due) and is_safe and all(map(manners.is_lie, due))

    def _owed(self, decision: Decision) -> Plan:
        ledger = self.mind.manners.ledger
        for promise in ledger.would_break(self.mind.seat, "pass"):
            side = promise.side_due(ledger.contest)
            sign = 1 if side == "aid" else -1
            if promise.kind == "support" and bidding.room(self.total, sign) <= 0:
                continue  # it is not needed yet
            offers = bidding.payments(self.mind, decision, wanted=side == "aid")
            amount = promise.owed if promise.amount else USUAL_SUPPORT
            if offers and not self.mind.may("pass", self._loss_by_keeping(side, amount)):
                return (offers[0].with_amount(min(amount, offers[0].amount)),)
        return ()

    def _loss_by_keeping(self, side: Side | None, amount: int) -> float:
        if side == self.side:
            return self.best().worth - self.best(at_least=amount).worth
        return WIN if abs(self.stake) >= WIN else self.best().worth - self.against_our_wish(amount)
