"""The attacks that the active seat could make, and what it may expect of each."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from game.bots.classic.rivals import race
from game.bots.classic.rivals.appraisal import SHELTER, WIN, Appraiser
from game.rules.classic import declaring, modifiers
from game.rules.classic.cards import AttackKind
from game.rules.classic.state import Attack
from game.rules.core import sums

_GOOD_ENOUGH = 9
_LONG_SHOT = 4
_LEADS_TRIED = 2
# The most that alignments and abilities are likely to add to an attack.
_LUCKY_MATCH = 8
_AID_COST_PER_POWER = 0.2
# What a capture loses in worth if it joins a wing that holds all our Groups.
_FRAGILITY = 0.4
# How often rivals with the money to stop a winning attack keep it.
_UNOPPOSED = 0.15


class Prospect(NamedTuple):
    worth: float
    attack: Attack
    stake: float


class AttackFinder:
    def __init__(self, mind: Appraiser) -> None:
        self._mind, self._view = mind, mind.view
        self._structure, self._purse = mind.player.structure, mind.purse(mind.seat)
        self._aid = {
            card: lent
            for card in self._structure.nodes
            if (lent := mind.view.card(card).transferable)
            and not declaring.participation_refusal(mind.view, card)
        }
        self._all_aid = sum(self._aid.values())
        warps = mind.view.pack.having["extra_action"]
        self.attacks_again = mind.view.turn.actions > 1 or any(c in warps for c in mind.player.hand)

    def leads(self, kind: AttackKind) -> list[str]:
        nodes = self._structure.nodes
        return [card for card in nodes if not declaring.lead_refusal(self._view, kind, card)]

    def survey(
        self, kind: AttackKind, leads: Sequence[str], targets: Sequence[str], least_stake: float
    ) -> Iterator[Prospect]:
        """Each attack within reach, valued roughly, as if all who can were to aid it."""
        if not (leads and targets):
            return
        view, mind = self._view, self._mind
        extra = self._all_aid + (modifiers.NEUTRALIZE_BONUS if kind == "neutralize" else 0)
        strengths = {card: view.card(card).power + extra - self._aid.get(card, 0) for card in leads}
        reach = self._purse + max(strengths[card] + self._on_group(card) for card in leads)
        for target in targets:
            defence = self._defence(target)
            if reach + _LUCKY_MATCH - defence - self._bare_defence(kind, target) < _LONG_SHOT:
                continue
            shared = self._whoever_leads(kind, target) - defence - self._aid.get(target, 0)
            found = self._best_led(kind, strengths, target, shared)
            if found and (stake := mind.stake(found[0][1])) > least_stake:
                for needed, attack in found:
                    yield Prospect(self._expected(attack, needed, stake), attack, stake)

    def _best_led(
        self, kind: AttackKind, strengths: dict[str, int], target: str, shared: int
    ) -> list[tuple[int, Attack]]:
        """The likeliest few attacks on one target, each with the roll that it would need."""
        found = []
        for lead, strength in strengths.items():
            attack = Attack(kind, lead, target)
            needed = strength + shared + sums.needed(modifiers.alignment_terms(self._view, attack))
            if (funded := needed + self._on_group(lead)) + self._purse >= _LONG_SHOT:
                found.append((funded, needed, attack))
        found.sort(reverse=True)
        legal = (
            (needed, attack)
            for _, needed, attack in found
            if not declaring.target_refusal(self._view, kind, attack.lead, target)
        )
        return list(islice(legal, _LEADS_TRIED))

    def _defence(self, target: str) -> int:
        """How far the target's owner is expected to buy the attack down."""
        return self._mind.defence(target)

    def _on_group(self, lead: str) -> int:
        return 0 if lead == self._structure.root else self._mind.treasury(lead)

    def _bare_defence(self, kind: AttackKind, target: str) -> int:
        card, owner = self._view.card(target), self._view.owner(target)
        depth = (
            owner.structure.nodes[target].depth if owner and owner is not self._mind.player else 0
        )
        return (card.power if kind == "destroy" else card.resistance) + SHELTER.get(depth, 0)

    def _whoever_leads(self, kind: AttackKind, target: str) -> int:
        unled = Attack(kind, "", target)
        bonuses = modifiers.bonus_terms(self._view, unled, self._structure.nodes)
        defences = modifiers.defence_terms(self._view, unled, self._mind.player)
        return sums.needed(bonuses) + sums.needed(defences)

    def _expected(self, attack: Attack, needed: int, stake: float) -> float:
        """All the table fights a winning attack, unless privilege shuts it out."""
        mind = self._mind
        if stake < WIN or race.can_claim_privilege(self._view, mind.player):
            return self._bought(attack, needed, stake)
        against = sum(map(mind.purse, mind.outsiders(attack.target)))
        fought = self._bought(attack, needed - against, stake)
        return max(fought, self._bought(attack, needed, stake * _UNOPPOSED))

    def _bought(self, attack: Attack, needed: int, stake: float) -> float:
        """What an attack is worth once we have paid for good odds, or all that we have."""
        on_lead = self._on_group(attack.lead)
        spend = max(min(on_lead + self._purse, _GOOD_ENOUGH - needed), 0)
        prize = stake if stake < WIN else 0
        cost = self._mind.price(min(spend, on_lead), max(spend - on_lead, 0), prize)
        if attack.kind == "control" and attack.lead != self._structure.root and stake < WIN:
            stake *= 1 - _FRAGILITY * self._share_of_wing(attack.lead)
        return sums.chance(needed + spend) * stake - cost + min(needed, _GOOD_ENOUGH + 1) / 100

    def _share_of_wing(self, card: str) -> float:
        """How much of our structure hangs from the same arrow of the Illuminati as this card."""
        nodes = self._structure.nodes
        wings = [nodes[group].wing for group in self._structure.groups]
        return wings.count(nodes[card].wing) / len(wings)

    def teams(self, attack: Attack) -> list[tuple[str, ...]]:
        """Ever more of those who may aid, from the strongest and from the weakest."""
        able = [card for card in self._aid if not declaring.aid_refusal(self._view, attack, card)]
        able.sort(key=lambda card: -self._aid[card])
        strongest = [tuple(able[:count]) for count in range(len(able) + 1)]
        return strongest + [tuple(able[first:]) for first in range(1, len(able))]

    def aided(self, attack: Attack, stake: float) -> Prospect:
        """The attack with its best team, by the rules' own sum, if its defender spends all."""
        view, alone = self._view, attack._replace(aid=())
        needed = sums.needed(modifiers.attack_terms(view, alone))
        needed -= self._defence(attack.target)

        def worth(team: tuple[str, ...]) -> float:
            lent = sum([self._aid[card] for card in team])
            # An aider cannot lead the turn's other attack (C5.5).
            tied_up = sum([view.card(card).power for card in team]) if self.attacks_again else 0
            return self._expected(alone, needed + lent, stake) - _AID_COST_PER_POWER * tied_up

        team = max(self.teams(alone), key=worth)
        return Prospect(worth(team), alone._replace(aid=team), stake)
