"""What a deal is worth to one of its two seats, where one plain Group is worth 10."""

from functools import cached_property
from math import inf

from game.bots.inwo.rivals import contest, holdings
from game.bots.inwo.rivals.appraisal import GROUP, card_worth, odds
from game.bots.inwo.rivals.expected_losses import ExpectedLosses
from game.bots.inwo.rivals.rivalry import Rivalry
from game.rules.core import sums
from game.rules.core.pledges import NO_PLEDGE, Pledge
from game.rules.inwo import attack_strength, hands, shields
from game.rules.inwo.joining import Side
from game.rules.inwo.rivals import deals, targets
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Deal

SIDES: dict[str, Side] = {"aid": "aid", "oppose": "oppose"}
# What the least and the most greedy must gain by a deal.
_LEAST_MARGIN, _MOST_MARGIN = 0.2, 2.0
# The share of what it gives up that the greediest wants on top of that.
_PROFIT = 0.75
# A rival this near a goal is given nothing.
_TOO_NEAR = 1
_DEAREST_PEACE = 6.0
# A seat that is cowed into peace also keeps its tokens and Plots off its tormentor's attacks.
_COWED = GROUP / 2
# The easy captures that a promise of peace forgoes, even from a harmless rival.
_SPOILS_FORGONE = 1.0
# The chance that a seat which could hinder an attack would do so.
WOULD_HINDER = 0.5


def _is_idle_peace(view: State, maker: int, to: int) -> bool:
    """Whether the rules forbid an attack anyway, until the promise ends (N2.8, N23.2)."""
    if maker == view.turn.seat or not shields.in_truce(view, to, maker):
        return False
    order = view.in_order(view.turn.seat)
    is_duel = view.options.players == 2 and not view.players[maker].turns_done
    return is_duel or order.index(maker) < order.index(to)


class Pricing:
    def __init__(self, judge: Rivalry, partner: int) -> None:
        self.judge, self.partner = judge, partner
        self._view, self._seat, self._manners = judge.view, judge.seat, judge.manners

    def is_good(self, deal: Deal) -> bool:
        """A gift need only do no harm. For anything else it wants its margin."""
        if self.is_gift(deal):
            return self.worth(deal) >= 0
        return self._pays(self.worth(deal), deal)

    def ransom(self, deal: Deal) -> float:
        """What it gains by being paid to stay out of an attack, over what hindering would gain."""
        gained = self._cards(deal) - self.gain_unbound
        if deal.pledge_of(self.partner).kind == "peace":
            cowed = self._manners.credit(self.partner) * _COWED
            gained += max(self._peace(NO_PLEDGE, deal.pledge_of(self.partner)), cowed)
        return gained

    def is_good_ransom(self, deal: Deal) -> bool:
        is_a_toll = deal.pledge_of(self._seat).kind == "stay_out"
        if not is_a_toll or self.judge.is_winning(self.partner):
            return False
        return self.ransom(deal) >= self._margin(self.gain_unbound)

    def lacks_only_a_plot(self, deal: Deal) -> bool:
        """Whether a good one would do, from a hand into which it cannot see to ask for it."""
        unseen = self._view.hidden(self._view.players[self.partner].plots)
        heap = sum(not self.is_own(card) for card in deal.cards)
        sweetened = self.worth(deal) + holdings.GOOD_PLOT / 2**heap
        return bool(unseen) and self._room_for_plots > 0 and self._pays(sweetened, deal)

    def _pays(self, worth: float, deal: Deal) -> bool:
        """The margin takes as long to work out as the worth, so a poor deal is spared it."""
        return worth >= self._margin(0) and worth >= self.margin_for(deal)

    def _margin(self, outlay: float) -> float:
        greed = self._manners.temperament.greed
        margin = _LEAST_MARGIN + (_MOST_MARGIN - _LEAST_MARGIN + _PROFIT * outlay) * greed
        return margin * self._manners.markup(self.partner)

    def margin_for(self, deal: Deal) -> float:
        """It grows with what its own side of the deal costs it."""
        own = deal._replace(cards=tuple(filter(self.is_own, deal.cards)))
        return self._margin(max(-self.worth(own.with_pledge(self.partner, NO_PLEDGE)), 0))

    def is_gift(self, deal: Deal) -> bool:
        return not (deal.pledge_of(self._seat).kind or any(map(self.is_own, deal.cards)))

    def is_own(self, card: str) -> bool:
        return self._seat in (self._view.holder(card), self._view.controller(card))

    def worth(self, deal: Deal) -> float:
        if self.judge.short[self.partner] <= _TOO_NEAR and not self.is_gift(deal):
            return -inf
        own, theirs = deal.pledge_of(self._seat), deal.pledge_of(self.partner)
        return self._cards(deal) + self._peace(own, theirs) + self._attack(own, theirs)

    # Cards.

    @cached_property
    def cards_in_sight(self) -> list[str]:
        """Those of the partner's hand that lie face up, the least valuable first."""
        wares = deals.wares(self._view, self._seat, self.partner)
        theirs = [card for card in wares if self._view.holder(card) == self.partner]
        return sorted(theirs, key=lambda card: holdings.worth(self.judge, card))

    def _cards(self, deal: Deal) -> float:
        """A heap of cards counts for little more than its best, as few of them would be used."""
        given = [card for card in deal.cards if self.is_own(card)]
        gains = sorted((self._gain(c) for c in deal.cards if c not in given), reverse=True)
        gained = sum(gain / 2**place for place, gain in enumerate(gains))
        return gained - sum(map(self._loss, given))

    def _gain(self, card: str) -> float:
        """A card in play may be lost again, or never arrive."""
        if self._view.controller(card) != NOBODY:
            return card_worth(self._view.card(card)) / 2
        worth = holdings.worth(self.judge, card)
        if self._view.card(card).deck == "plots" and self._room_for_plots <= 0:
            return max(worth - min(self._plot_worths.values(), default=0), 0)
        return worth

    def _loss(self, card: str) -> float:
        if self._view.controller(card) != NOBODY:
            return inf
        boon = -self.judge.weights[self.partner] * holdings.at_most(self._view.card(card))
        worths = self._plot_worths
        is_surplus = self._room_for_plots < 0 and card == min(worths, key=worths.__getitem__)
        return boon + (0 if is_surplus else holdings.worth(self.judge, card))

    @cached_property
    def _plot_worths(self) -> dict[str, float]:
        return {c: holdings.worth(self.judge, c) for c in self._view.players[self._seat].plots}

    @cached_property
    def _room_for_plots(self) -> int:
        survey = self.judge.survey
        return hands.plot_limit(survey, self._seat) - len(hands.counted(survey, self._seat))

    # Promises.

    def _peace(self, own: Pledge, theirs: Pledge) -> float:
        """It cannot tell what it will have for an attack to come, so it promises no support."""
        judge, found = self.judge, 0.0
        if own.kind == "support" or (own.kind == "peace" and judge.is_well_ahead(self.partner)):
            return -inf
        if own.kind == "peace":
            if _is_idle_peace(self._view, self._seat, self.partner):
                return -inf
            forgone = _SPOILS_FORGONE - judge.weights[self.partner] * GROUP / 2
            found -= forgone * (0.5 + self._manners.temperament.aggression)
        is_idle = judge.is_winning(self._seat) or _is_idle_peace(
            self._view, self.partner, self._seat
        )
        if theirs.kind == "peace" and not is_idle:
            found += self._manners.credit(self.partner) * min(self._danger, _DEAREST_PEACE)
        return found

    @cached_property
    def _danger(self) -> float:
        """The partner's share of what it can expect to lose."""
        view, seat = self._view, self._seat
        losses = ExpectedLosses(self.judge.danger, self.judge.survey, view.players[seat].structure)
        loss = self.judge.group_lost * losses.loss(targets.leaders(view, seat))
        return loss / len(view.rivals_of(seat))

    def _attack(self, own: Pledge, theirs: Pledge) -> float:
        """Its own promise is measured against what it would have done unbound."""
        judge, attack = self.judge, self._view.attack
        if attack is None:
            return 0
        swing, terms = judge.swing(attack), attack_strength.terms(judge.survey, attack)
        needed, odds_at = sums.needed(terms), sums.odds_by_total(terms)
        found = 0.0
        if own.kind in SIDES:
            backing = contest.backing(judge, self._seat, SIDES[own.kind], own.amount)
            if backing.amount < max(own.amount, 1):
                return -inf
            then = needed + backing.shift
            found = swing * (odds_at(then) - odds_at(needed)) - self.gain_unbound
            found, needed = found - sum(map(judge.price, backing.cards)), then
        elif own.kind == "stay_out" and self.would_hinder:
            found = -max(self.gain_unbound, WOULD_HINDER * abs(swing) * self._room(swing) / 2)
        credit = self._manners.credit(self.partner)
        if theirs.kind in SIDES:
            backing = contest.backing(judge, self.partner, SIDES[theirs.kind], theirs.amount)
            shift = max(min(backing.shift, theirs.amount), -theirs.amount)
            effect = swing * (odds_at(needed + shift) - odds_at(needed))
            found += min(effect, credit * effect)
        elif theirs.kind == "stay_out":
            shift = contest.backing(judge, self.partner, "oppose" if swing > 0 else "aid").shift
            harm = swing * (odds_at(needed) - odds_at(needed + shift))
            found += credit * WOULD_HINDER * harm
        return found

    def _room(self, swing: float) -> float:
        """How far the odds could yet be moved its way, by cards that it holds or may buy."""
        chance = odds(self._view)
        return sums.chance(sums.HIGHEST_SUCCESS) - chance if swing > 0 else chance

    @cached_property
    def would_hinder(self) -> bool:
        """Whether it wants the attack to go otherwise than the partner does."""
        attack = self._view.current_attack
        return (self.judge.swing(attack) > 0) != (attack.seat == self.partner)

    @cached_property
    def gain_unbound(self) -> float:
        return contest.gain_by_tokens(self.judge)
