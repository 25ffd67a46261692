"""What an attack on a rival may bring, given that nobody likes to bid and lose."""

from game.bots.classic.rivals.appraisal import WIN
from game.bots.classic.rivals.prospects import AttackFinder
from game.bots.classic.rivals.scheming.strategist import Strategist
from game.rules.classic.modifiers import OWN_TREASURY_WORTH
from game.rules.classic.state import Attack
from game.rules.core import sums

# The share of its Illuminati's money that a defender is taken to spend though it will be outbid.
_DEFIANCE = 0.25
# What the most warlike temperament adds to a raid's worth, and the most peaceful takes off.
_RELISH = 5.0
# Only for the game does it make an attack that it cannot bring to this roll needed.
FAIR_ODDS = 6


class RaidFinder(AttackFinder):
    _mind: Strategist

    def _defence(self, target: str) -> int:
        """Only the target's own money is sure to be spent, as it would be lost with the Group."""
        if self._mind.view.seat_of(target) in (None, self._mind.seat):
            return 0
        return OWN_TREASURY_WORTH * self._mind.treasury(target)

    def _expected(self, attack: Attack, needed: int, stake: float) -> float:
        mind = self._mind
        owner = mind.view.seat_of(attack.target)
        funds = self._purse + self._on_group(attack.lead)
        if needed + funds < FAIR_ODDS and stake < WIN:
            return -WIN
        if owner is None or owner == mind.seat:
            return super()._expected(attack, needed, stake)
        if not mind.may("attack", stake, owner):
            return -WIN
        purse = mind.purse(owner)
        outbid = needed + funds - purse >= sums.HIGHEST_SUCCESS and stake < WIN
        fought = round(_DEFIANCE * purse) if outbid else purse
        taken = super()._expected(attack, needed - fought, stake)
        if needed + funds - fought < FAIR_ODDS and stake < WIN:
            taken = -WIN
        relish = _RELISH * (2 * mind.temperament.aggression - 1)
        return max(taken, self._bled(attack, needed, stake, owner)) + relish

    def _bled(self, attack: Attack, needed: int, stake: float, owner: int) -> float:
        """A rich owner will buy the attack down, and is the poorer for it, or else loses."""
        mind, on_lead = self._mind, self._on_group(attack.lead)
        push = min(max(sums.HIGHEST_SUCCESS - needed, 0), on_lead + self._purse)

        def worth(spend: int) -> float:
            drained = min(max(needed + spend - 2, 0), mind.purse(owner))
            cost = mind.price(min(spend, on_lead), max(spend - on_lead, 0))
            return min(mind.pain(owner, drained), sums.chance(needed + spend) * stake) - cost

        return max(worth(max(FAIR_ODDS - needed, 0)), worth(push))
