"""What Groups, attacks and rivals' progress are worth to one seat. One plain Group is worth 10."""

from functools import cached_property
from typing import NamedTuple

from game.rules.classic import declaring
from game.rules.classic.cards import AttackKind, Effect, Goal
from game.rules.classic.goals import Progress
from game.rules.classic.modifiers import OWN_TREASURY_WORTH, attack_terms, defence_terms
from game.rules.classic.rivals import ending
from game.rules.classic.state import Attack, Player, State
from game.rules.core import sums

GROUP = 10.0
WIN = 200.0
SPECIAL = 5.0
_SURVIVAL = 80.0
_SETBACK = 70.0
# For taking out of reach the uncontrolled Group that a rival would win with.
_DENIAL = 30.0
# How far one action usually takes a player towards each goal, and how many actions off is safe.
_PER_ACTION = {
    "groups": 1,
    "destroyed": 1,
    "aligned": 0.8,
    "every_alignment": 0.8,
    "power": 4,
    "transferable": 2,
    "money": 18,
}
_FAR = 4
_AID_COST_PER_POWER = 0.2
_MONEY = 0.6
_SPARE_MONEY = 0.35
_RICH = 35
# What one MB of the reserve is worth, as a share of the largest branch that it guards.
_GUARD = 0.04
_MOST_GUARDED = 100.0
# What a capture loses in worth if it joins a wing that holds all our Groups.
_FRAGILITY = 0.4
# What position gives a puppet of the Illuminati (C6.2).
_SHELTER = 10
_UNSEEN_TREASURY = 12
_GOOD_ENOUGH = 9
# The Specials to part with first.
_SPARE: tuple[Effect, ...] = ("espionage", "revive", "whisper", "remove_group", "interfere")


class Plan(NamedTuple):
    worth: float
    attack: Attack


def _actions_short(progress: Progress) -> float:
    return (progress.need - progress.have) / _PER_ACTION[progress.goal.kind]


class Appraiser:
    """Serves one view, so it remembers what it has worked out."""

    def __init__(self, view: State, seat: int) -> None:
        self.view, self.seat, self.player = view, seat, view.players[seat]
        self._groups: dict[tuple[str, int], float] = {}
        self._branches: dict[str, list[str]] = {}
        self._dangers: dict[int, float] = {}
        self._standings: dict[int, list[Progress]] = {}

    @cached_property
    def money(self) -> float:
        """What one MB is worth: less to the rich, unless wealth is the goal."""
        goal, wealth = self.player.goal, self.view.wealth(self.player)
        if goal and goal.kind == "money":
            return _MONEY * (1 + wealth / goal.amount)
        return _MONEY if wealth < _RICH else _SPARE_MONEY

    @cached_property
    def _rivals(self) -> list[int]:
        return [seat for seat in self.view.in_order(0) if seat != self.seat]

    @cached_property
    def _reserve(self) -> int:
        """The money on the Illuminati that would put off the strongest rival's next attack."""
        cards = (self.view.card(self.view.players[seat].illuminati) for seat in self._rivals)
        purses = (self.purse(self.view.players[seat].illuminati) for seat in self._rivals)
        threats = (c.power + c.income + purse for c, purse in zip(cards, purses, strict=True))
        return max(threats, default=0) - _SHELTER

    @cached_property
    def _guarded(self) -> float:
        wings = self.player.structure.puppets(self.player.illuminati)
        largest = max((self._branch_worth(card, self.seat) for card in wings), default=0)
        return min(largest, _MOST_GUARDED)

    def price(self, card: str, amount: int, prize: float = 0) -> float:
        """What spending costs us. An empty Illuminati invites a raid, on the prize too."""
        if card != self.player.illuminati:
            return amount * self.money
        from_reserve = min(max(self._reserve - self.purse(card) + amount, 0), amount)
        guarded = max(self._guarded, min(prize, _MOST_GUARDED))
        return amount * self.money + from_reserve * guarded * _GUARD

    def purse(self, *cards: str) -> int:
        """The money on these cards, with a guess for a rival's hidden Illuminati treasury."""
        return sum(self._treasuries.get(card, 0) for card in set(cards))

    @cached_property
    def _treasuries(self) -> dict[str, int]:
        unseen = self._rivals if self.view.options.hidden_money else ()
        return self.view.money | {self.view.players[s].illuminati: _UNSEEN_TREASURY for s in unseen}

    def usefulness(self, special: str) -> int:
        effect = self.view.card(special).abilities[0].effect
        return _SPARE.index(effect) if effect in _SPARE else len(_SPARE)

    def _standing(self, seat: int) -> list[Progress]:
        if seat not in self._standings:
            self._standings[seat] = ending.standing(self.view, seat)
        return self._standings[seat]

    def _steps_towards(self, goal: Goal, seat: int, keys: list[str]) -> int:
        """How far these Groups go towards a goal, in the goal's own units."""
        view, cards = self.view, [self.view.card(key) for key in keys]
        match goal.kind:
            case "groups":
                return len(cards)
            case "power":
                return sum(card.power for card in cards)
            case "transferable":
                return sum(card.transferable for card in cards)
            case "aligned":
                return sum(goal.alignment in card.alignments for card in cards)
            case "every_alignment":
                others = (view.card(key) for key in view.players[seat].cards if key not in keys)
                held = {name for other in others for name in other.alignments}
                return len({name for card in cards for name in card.alignments} - held)
        return 0

    def group(self, key: str, seat: int) -> float:
        """What a Group is worth to a seat that has it, or would."""
        if (key, seat) not in self._groups:
            card, player = self.view.card(key), self.view.players[seat]
            arrow = 2.0 if len(player.structure.open_arrows) <= 3 else 0.7
            worth = GROUP + len(card.exits) * arrow + 0.5 * (card.power + card.income)
            if player.goal and player.goal.kind != "money":
                need = player.goal.amount or len(self.view.pack.alignments)
                worth += 50 * self._steps_towards(player.goal, seat, [key]) / need
            self._groups[key, seat] = worth
        return self._groups[key, seat]

    def _branch(self, key: str) -> list[str]:
        if key not in self._branches:
            seat = self._seats.get(key)
            found = [key] if seat is None else self.view.players[seat].structure.branch(key)
            self._branches[key] = found
        return self._branches[key]

    @cached_property
    def _seats(self) -> dict[str, int]:
        players = enumerate(self.view.players)
        return {card: seat for seat, player in players for card in player.structure.nodes}

    def _owner(self, key: str) -> Player | None:
        return self.view.players[self._seats[key]] if key in self._seats else None

    def _branch_worth(self, key: str, seat: int) -> float:
        return sum(self.group(card, seat) for card in self._branch(key))

    def wins_with(self, key: str, seat: int) -> bool:
        """Whether a Group and its puppets would complete a goal of that seat that we know of."""
        gained = self._branch(key)
        return any(
            progress.have + self._steps_towards(progress.goal, seat, gained) >= progress.need
            for progress in self._standing(seat)
        )

    def _eliminates(self, attack: Attack) -> bool:
        """C16.1"""
        owner = self._owner(attack.target)
        if owner is None or owner.turns + (owner is self.view.active) < ending.GRACE_TURNS:
            return False
        return len(self._branch(attack.target)) == len(owner.structure.groups)

    def wins_by(self, attack: Attack) -> bool:
        """Whether the attack's success would win the game for its maker, as far as we know."""
        seat, fatal = self.view.turn.seat, self._eliminates(attack)
        rivals_last = fatal and self._seats.get(attack.target) != seat
        kills = (attack.kind == "destroy") + rivals_last  # C13.6
        return (
            (rivals_last and len(self._rivals) == 1)
            or (attack.kind == "control" and self.wins_with(attack.target, seat))
            or any(
                progress.goal.kind == "destroyed" and progress.have + kills >= progress.need
                for progress in self._standing(seat)
            )
        )

    def danger(self, seat: int) -> float:
        """0 for a rival far from winning, and about 1 for one a single action away."""
        if seat not in self._dangers:
            gaps = map(_actions_short, self._standing(seat))
            self._dangers[seat] = max(_FAR - min(gaps, default=_FAR), 0) / (_FAR - 1)
        return self._dangers[seat]

    def spite(self, seat: int) -> float:
        """How much of a rival's loss is our gain: little, until they come near to winning."""
        return 0.5 / max(len(self._rivals), 1) + self.danger(seat)

    def stake(self, attack: Attack) -> float:
        """What the attack's success is worth to us; below 0 if we want it to fail."""
        view, attacker, owner = self.view, self.view.turn.seat, self._seats.get(attack.target)
        gain = self._branch_worth(attack.target, attacker) if attack.kind == "control" else 0
        goal = view.active.goal
        gain += 1.2 * GROUP * (attack.kind == "destroy" and bool(goal and goal.kind == "destroyed"))
        ours = attacker == self.seat
        worth = gain if ours else -gain * self.spite(attacker)
        if self.wins_by(attack):
            return WIN + gain if ours else -WIN - gain
        if ours and attack.kind == "control" and not self.player.structure.groups:
            worth += _SURVIVAL * (self.player.turns + 1 >= ending.GRACE_TURNS)
        if owner == self.seat:
            worth -= self._branch_worth(attack.target, owner) + WIN * self._eliminates(attack)
        elif owner is not None:
            worth += self._branch_worth(attack.target, owner) * self.spite(owner)
            worth += self._setback(attack.target, owner) * (owner != attacker)
        elif ours and any(self.wins_with(attack.target, seat) for seat in self._leaders):
            worth += _DENIAL
        return worth

    @cached_property
    def _leaders(self) -> list[int]:
        return [seat for seat in self._rivals if self.danger(seat)]

    def _setback(self, key: str, seat: int) -> float:
        """Privilege can shut us out of the winning attack, so a leader is best stopped earlier."""
        if seat not in self._leaders:
            return 0
        goal, lost = min(self._standing(seat), key=_actions_short).goal, self._branch(key)
        hurts = goal.kind == "money" or self._steps_towards(goal, seat, lost)
        return _SETBACK * self.danger(seat) ** 2 if hurts else 0

    def defence(self, attack: Attack) -> int:
        """How far the target's owner could still buy the attack down."""
        owner = self._owner(attack.target)
        if owner is None or owner is self.view.active:
            return 0
        return OWN_TREASURY_WORTH * self.purse(attack.target) + self.purse(owner.illuminati)

    def _share_of_wing(self, card: str) -> float:
        """How much of our structure hangs from the same arrow of the Illuminati as this card."""
        structure = self.player.structure
        wings = [structure.nodes[group].wing for group in structure.groups]
        return wings.count(structure.nodes[card].wing) / len(wings)

    def targets(self, kind: AttackKind) -> list[str]:
        """Only control gains a Group. The other attacks are for kills, a duel, or a leader."""
        view, goal = self.view, self.player.goal
        for_kills = kind == "destroy" and goal is not None and goal.kind == "destroyed"
        anybody = kind == "control" or for_kills or len(self._rivals) == 1
        seats = self._rivals if anybody else self._leaders
        pool = view.pool if kind != "neutralize" and (anybody or seats) else []
        own = self.player.structure.groups if for_kills else ()
        return [*pool, *own, *(c for seat in seats for c in view.players[seat].structure.groups)]

    def obstacle(self, attack: Attack) -> int:
        """All that stands in an attack's way, whichever card leads it."""
        terms = defence_terms(self.view, attack, self.player)
        return self.defence(attack) - sums.needed(terms)

    def expected(self, attack: Attack, stake: float, more_aid: int = 0) -> float:
        """What our attack is worth, if its defender spends everything."""
        needed = sums.needed(attack_terms(self.view, attack)) - self.defence(attack) + more_aid
        illuminati = self.player.illuminati
        on_lead = self.purse(attack.lead) if attack.lead != illuminati else 0
        spend = max(min(on_lead + self.purse(illuminati), _GOOD_ENOUGH - needed), 0)
        cost = self.price(attack.lead, min(spend, on_lead))
        cost += self.price(illuminati, max(spend - on_lead, 0), stake)
        if attack.kind == "control" and attack.lead != illuminati and stake < WIN:
            stake *= 1 - _FRAGILITY * self._share_of_wing(attack.lead)
        return sums.chance(needed + spend) * stake - cost + min(needed, _GOOD_ENOUGH + 1) / 100

    def plan(self, attack: Attack, stake: float) -> Plan:
        """Take each aider in turn, strongest first, if it improves the attack."""
        view = self.view
        helpers = [
            c for c in self.player.structure.nodes if not declaring.aid_refusal(view, attack, c)
        ]
        helpers.sort(key=lambda card: -view.card(card).transferable)
        plans = []
        for count in range(len(helpers) + 1):
            aided = attack._replace(aid=tuple(helpers[:count]))
            # An aider cannot lead the turn's other attack (C5.5).
            tied_up = sum(view.card(card).power for card in aided.aid) * (view.turn.actions > 1)
            plans.append(Plan(self.expected(aided, stake) - _AID_COST_PER_POWER * tied_up, aided))
        return max(plans, key=lambda plan: plan.worth)
