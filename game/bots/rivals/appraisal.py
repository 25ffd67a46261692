"""What Groups, attacks and rivals' progress are worth to one seat. One plain Group is worth 10."""

from functools import cached_property
from typing import NamedTuple

from game.rules.classic import declaring
from game.rules.classic.cards import Goal
from game.rules.classic.modifiers import OWN_TREASURY_WORTH, attack_terms
from game.rules.classic.rivals import ending
from game.rules.classic.state import Attack, State
from game.rules.core import sums

GROUP = 10.0
WIN = 80.0
SPECIAL = 3.0
_NEAR = 0.7
_AID_COST_PER_POWER = 0.2


class Plan(NamedTuple):
    worth: float
    attack: Attack


class Appraiser:
    def __init__(self, view: State, seat: int) -> None:
        self.view, self.seat, self.player = view, seat, view.players[seat]

    @cached_property
    def money(self) -> float:
        """What one MB is worth: less to the rich, unless wealth is the goal."""
        goal = self.player.goal
        if goal and goal.kind == "money":
            return 0.6
        return 0.35 if self.view.wealth(self.player) < 25 else 0.2

    @cached_property
    def _nearness(self) -> list[float]:
        seats = range(len(self.view.players))
        return [
            max((p.have / p.need for p in ending.standing(self.view, s)), default=0.4)
            for s in seats
        ]

    def _step_towards(self, goal: Goal, seat: int, key: str) -> float:
        """How far one Group goes towards a goal, in the goal's own units."""
        view, card = self.view, self.view.card(key)
        match goal.kind:
            case "groups":
                return 1
            case "power":
                return card.power
            case "transferable":
                return card.transferable
            case "aligned":
                return goal.alignment in card.alignments
            case "every_alignment":
                others = (view.card(other) for other in view.players[seat].cards if other != key)
                held = {name for other in others for name in other.alignments}
                return sum(name not in held for name in card.alignments)
        return 0

    def group(self, key: str, seat: int) -> float:
        """What a Group is worth to a seat that has it, or would."""
        card, player = self.view.card(key), self.view.players[seat]
        scarce = len(player.structure.open_arrows) <= 3
        worth = (
            GROUP + len(card.exits) * (2.0 if scarce else 0.7) + 0.5 * (card.power + card.income)
        )
        if player.goal and player.goal.kind != "money":
            need = player.goal.amount or len(self.view.pack.alignments)
            worth += 50 * self._step_towards(player.goal, seat, key) / need
        return worth

    def _branch(self, key: str) -> list[str]:
        owner = self.view.owner(key)
        return owner.structure.branch(key) if owner else [key]

    def wins_by(self, attack: Attack, seat: int) -> bool:
        """Whether the attack's success would meet a goal of its maker that we know of."""
        gained = self._branch(attack.target) if attack.kind == "control" else []
        for progress in ending.standing(self.view, seat):
            steps = sum(self._step_towards(progress.goal, seat, card) for card in gained)
            steps += progress.goal.kind == "destroyed" and attack.kind == "destroy"
            if progress.have + steps >= progress.need:
                return True
        return False

    def spite(self, seat: int) -> float:
        """How much of a rival's loss is our gain: little, until they come near to winning."""
        return 0.5 / len(self.view.players) + 4 * max(self._nearness[seat] - _NEAR, 0)

    def stake(self, attack: Attack) -> float:
        """What the attack's success is worth to us; below 0 if we want it to fail."""
        view, attacker = self.view, self.view.turn.seat
        owner, branch = view.seat_of(attack.target), self._branch(attack.target)
        gain = sum(self.group(card, attacker) for card in branch) if attack.kind == "control" else 0
        goal = view.players[attacker].goal
        gain += 1.2 * GROUP * (attack.kind == "destroy" and bool(goal and goal.kind == "destroyed"))
        worth = gain if attacker == self.seat else -gain * (self.spite(attacker) - 0.1)
        if self.wins_by(attack, attacker):
            worth += WIN if attacker == self.seat else -WIN
        if owner is not None:
            loss = sum(self.group(card, owner) for card in branch)
            worth += -loss if owner == self.seat else loss * self.spite(owner)
        return worth

    def purse(self, *cards: str) -> int:
        return sum(self.view.treasury(card) for card in set(cards))

    def _likely_defence(self, attack: Attack) -> int:
        owner = self.view.owner(attack.target)
        if owner is None or owner is self.player:
            return 0
        if self.view.options.hidden_money:
            return 12
        return OWN_TREASURY_WORTH * self.purse(attack.target) + self.purse(owner.illuminati)

    def _expected(self, attack: Attack, stake: float) -> float:
        needed = sums.needed(attack_terms(self.view, attack)) - self._likely_defence(attack)
        spend = max(min(self.purse(attack.lead, self.player.illuminati), 9 - needed), 0)
        aid = _AID_COST_PER_POWER * sum(self.view.card(card).power for card in attack.aid)
        return (
            sums.chance(needed + spend) * stake
            - spend * self.money
            - aid * (self.view.turn.actions > 1)
        )

    def plan(self, attack: Attack, stake: float) -> Plan:
        """Take each aider in turn, strongest first, if it improves the attack."""
        view = self.view
        helpers = [
            c for c in self.player.structure.nodes if not declaring.aid_refusal(view, attack, c)
        ]
        helpers.sort(key=lambda card: -view.card(card).transferable)
        attempts = (
            attack._replace(aid=tuple(helpers[:count])) for count in range(len(helpers) + 1)
        )
        return max(
            (Plan(self._expected(each, stake), each) for each in attempts), key=lambda p: p.worth
        )

    def rough_worth(self, attack: Attack, stake: float, aid: int) -> float:
        """A quick ceiling, to pick the few attacks that are worth planning."""
        needed = sums.needed(attack_terms(self.view, attack)) - self._likely_defence(attack) + aid
        spend = max(min(self.purse(attack.lead, self.player.illuminati), 9 - needed), 0)
        return sums.chance(needed + spend) * stake - spend * self.money + needed / 100
