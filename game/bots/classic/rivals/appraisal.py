"""What Groups, attacks and rivals' progress are worth to one seat. One plain Group is worth 10."""

from functools import cached_property

from game.bots.classic.rivals import guessing, race
from game.rules.classic.cards import Effect, Goal
from game.rules.classic.effects_in_force import ability_of
from game.rules.classic.goals import Progress
from game.rules.classic.modifiers import OWN_TREASURY_WORTH
from game.rules.classic.rivals import ending
from game.rules.classic.state import Attack, Player, State

GROUP = 10.0
WIN = 200.0
SPECIAL = 7.0
# What position gives a Group at each depth (C6.2).
SHELTER = {1: 10, 2: 5, 3: 2}
_SURVIVAL = 80.0
_SETBACK = 70.0
# For taking out of reach the uncontrolled Group that a rival would win with.
_DENIAL = 30.0
# The whole way to a special goal.
_GOAL = 80.0
_KILL = 18.0
# What one more arrow is worth, by the number that are open; and the cost of closing the last.
_ARROW, _DEAD_END = (8.0, 5.0, 2.5, 2.5, 1.0), 15.0
# The turns for which a new Income is counted towards a goal of money.
_TURNS_OF_INCOME = 3
# How many actions short of a goal is safe.
_FAR = 4
_MONEY = 0.6
_SPARE_MONEY = 0.35
_RICH = 35
# What one MB of the reserve is worth, as a share of the largest branch that it guards.
_GUARD = 0.04
_MOST_GUARDED = 100.0
# For spending the money that next turn's income would have made up to a win.
_DELAY = 40.0
# Near the end, one Special makes a winning attack privileged, and two break a rival's privilege.
_PRIVILEGE, _VETO = 30.0, 10.0
# The Specials to part with first.
_SPARE: tuple[Effect, ...] = ("espionage", "revive", "whisper", "remove_group", "interfere")


def danger_at(actions_short: float) -> float:
    return max(_FAR - actions_short, 0) / (_FAR - 1)


class Appraiser:
    """Serves one view, so it remembers what it has worked out.

    It reads no secret goal or hidden treasury but its own, so that it judges an imagined game,
    in which all is laid open, as it would the real one. `as_seen_by` guesses at a rival's judgment.
    """

    def __init__(self, view: State, seat: int, as_seen_by: int | None = None) -> None:
        self.view, self.seat, self.player = view, seat, view.players[seat]
        self.rivals = view.in_order(seat)[1:]
        self._knower = seat if as_seen_by is None else as_seen_by
        self._treasuries = self._guessed_money() if view.options.hidden_money else view.money
        self._groups: dict[tuple[str, int], float] = {}
        self._dangers: dict[int, float] = {}
        self._standings: dict[int, list[Progress]] = {}

    def _guessed_money(self) -> dict[str, int]:
        return self.view.money | {
            card: guessing.likely_treasury(self.view, player, card)
            for seat, player in enumerate(self.view.players)
            if seat != self._knower
            for card in player.cards
        }

    def treasury(self, card: str) -> int:
        return self._treasuries.get(card, 0)

    def purse(self, seat: int) -> int:
        """The money on a seat's Illuminati, which can be spent on any attack."""
        return self._treasuries.get(self.view.players[seat].structure.root, 0)

    def wealth(self, seat: int) -> int:
        return sum([self._treasuries.get(card, 0) for card in self.view.players[seat].cards])

    def goal(self, seat: int) -> Goal | None:
        player = self.view.players[seat]
        return None if player.secret_goal and seat != self._knower else player.goal

    def wants(self, seat: int, kind: str) -> bool:
        goal = self.goal(seat)
        return goal is not None and goal.kind == kind

    def standing(self, seat: int) -> list[Progress]:
        """Towards the goals that we know of."""
        if seat not in self._standings:
            found = ending.standing(self.view, seat)[: 2 if self.goal(seat) else 1]
            if found and self.wants(seat, "money"):
                found[-1] = found[-1]._replace(have=self.wealth(seat))
            self._standings[seat] = found
        return self._standings[seat]

    @cached_property
    def money(self) -> float:
        return self.money_to(self.seat)

    def money_to(self, seat: int) -> float:
        """What one MB is worth: less to the rich, unless wealth is the goal."""
        goal, wealth = self.goal(seat), self.wealth(seat)
        if goal and goal.kind == "money":
            return _MONEY * (1 + wealth / goal.amount)
        return _MONEY if wealth < _RICH else _SPARE_MONEY

    @cached_property
    def _beyond_reserve(self) -> int:
        """The Illuminati's money beyond what would put off the strongest rival's next attack."""
        cards = ((self.view.card(self.view.players[s].illuminati), s) for s in self.rivals)
        threats = [card.power + card.income + self.purse(seat) for card, seat in cards]
        return max(self.purse(self.seat) + SHELTER[1] - max(threats, default=0), 0)

    @cached_property
    def _guarded(self) -> float:
        structure, wings = self.player.structure, dict[str, float]()
        for card in structure.groups:
            wing = structure.nodes[card].wing
            wings[wing] = wings.get(wing, 0) + self.group(card, self.seat)
        return max(wings.values(), default=0)

    @cached_property
    def _beyond_goal(self) -> int:
        """By how much next turn's income will pass a goal of money; below 0 if it will not."""
        goal = self.goal(self.seat)
        if goal is None or goal.kind != "money":
            return -1
        return self.wealth(self.seat) + race.income(self.view, self.player) - goal.amount

    def price(self, from_group: int, from_illuminati: int, prize: float = 0) -> float:
        """What spending costs us. An empty Illuminati invites a raid, on the prize too."""
        amount = from_group + from_illuminati
        if not amount:
            return 0
        cost = amount * self.money
        if 0 <= self._beyond_goal < amount:
            cost += _DELAY
        if from_illuminati and (from_reserve := from_illuminati - self._beyond_reserve) > 0:
            cost += from_reserve * min(max(self._guarded, prize), _MOST_GUARDED) * _GUARD
        return cost

    def usefulness(self, special: str) -> int:
        effect = self.view.card(special).abilities[0].effect
        return _SPARE.index(effect) if effect in _SPARE else len(_SPARE)

    def hand(self, seat: int, size: int) -> float:
        """What so many Specials are worth to a seat, whichever they are."""
        view = self.view
        buys = bool(ability_of(view, view.players[seat].illuminati, "buy_privilege"))
        needs_privilege = len(self.rivals) > 1 and not buys and not self.wants(seat, "money")
        worth = SPECIAL * size
        if size >= 1 and needs_privilege:
            worth += _PRIVILEGE * self.danger(seat)
        if size >= 2:
            worth += _VETO * max(map(self.danger, view.in_order(seat)[1:]), default=0)
        return worth

    @cached_property
    def special(self) -> float:
        """What it costs us to part with one Special."""
        held = len(self.player.hand)
        return self.hand(self.seat, held) - self.hand(self.seat, held - 1)

    def group(self, key: str, seat: int) -> float:
        """What a Group is worth to a seat that has it, or would."""
        if (key, seat) not in self._groups:
            view, goal = self.view, self.goal(seat)
            card, player = view.card(key), view.players[seat]
            arrow = _ARROW[min(len(player.structure.open_arrows), len(_ARROW) - 1)]
            worth = GROUP + len(card.exits) * arrow + 0.5 * (card.power + card.income)
            worth += 0.5 * card.transferable
            if view.options.marathon:
                worth += card.power  # C17.2
            elif goal and goal.kind == "money":
                worth += _GOAL * _TURNS_OF_INCOME * card.income / goal.amount
            elif goal:
                need = goal.amount or len(view.pack.alignments) or 1
                worth += _GOAL * race.steps_towards(view, goal, player, (key,)) / need
            self._groups[key, seat] = worth
        return self._groups[key, seat]

    def branch(self, key: str) -> list[str]:
        owner = self.view.owner(key)
        return owner.structure.branch(key) if owner else [key]

    def worth(self, cards: list[str], seat: int) -> float:
        """Of a branch."""
        return sum([self.group(card, seat) for card in cards])

    def kill(self, seat: int) -> float:
        """What one more destruction is worth to a seat whose goal counts them."""
        return _KILL * (1 + self.danger(seat))

    def wins_with(self, cards: list[str], seat: int) -> bool:
        """Whether these Groups would complete a goal of that seat that we know of."""
        player = self.view.players[seat]
        for goal, have, need, *_ in self.standing(seat):
            if have + race.steps_towards(self.view, goal, player, cards) >= need:
                return True
        return False

    def _eliminates(self, owner: Player, lost: list[str]) -> bool:
        """C16.1"""
        turns = owner.turns + 1 if owner is self.view.active else owner.turns
        return turns >= self.view.options.grace_turns and len(lost) == len(owner.structure.groups)

    def wins_by(self, attack: Attack) -> bool:
        """Whether the attack's success would win the game for its maker, as far as we know."""
        view, cards = self.view, self.branch(attack.target)
        seat, owner = view.turn.seat, view.owner(attack.target)
        fatal = owner is not None and owner is not view.active and self._eliminates(owner, cards)
        if fatal and len(self.rivals) == 1:
            return True
        if attack.kind == "control" and self.wins_with(cards, seat):
            return True
        kills = 1 if attack.kind == "destroy" else 0
        if fatal:
            kills += 1  # C13.6
        return kills > 0 and any(
            goal.kind == "destroyed" and have + kills >= need
            for goal, have, need, *_ in self.standing(seat)
        )

    def danger(self, seat: int) -> float:
        """0 for a seat far from winning, and about 1 for one a single action away."""
        if seat not in self._dangers:
            player = self.view.players[seat]
            gaps = [race.actions_short(self.view, player, each) for each in self.standing(seat)]
            self._dangers[seat] = danger_at(min(gaps, default=_FAR))
        return self._dangers[seat]

    @cached_property
    def leaders(self) -> list[int]:
        return [seat for seat in self.rivals if self.danger(seat)]

    def spite(self, seat: int) -> float:
        """How much of a rival's loss is our gain: little, until they come near to winning."""
        return 0.5 / max(len(self.rivals), 1) + self.danger(seat)

    def stake(self, attack: Attack) -> float:
        """What the attack's success is worth to us; below 0 if we want it to fail."""
        view, cards = self.view, self.branch(attack.target)
        attacker, owner = view.turn.seat, view.seat_of(attack.target)
        gain = self.worth(cards, attacker) if attack.kind == "control" else 0
        if attack.kind == "destroy" and self.wants(attacker, "destroyed"):
            gain += self.kill(attacker)
        ours = attacker == self.seat
        if self.wins_by(attack):
            return WIN + gain if ours else -WIN - gain
        worth = gain if ours else -gain * self.spite(attacker)
        if ours and attack.kind == "control":
            worth += self._room_and_survival(attack.target)
        if owner == self.seat:
            game_lost = WIN if self._eliminates(self.player, cards) else 0
            worth -= self.worth(cards, owner) + game_lost
        elif owner is not None:
            worth += self.worth(cards, owner) * self.spite(owner)
            if owner != attacker:
                worth += self._setback(cards, owner)
        elif ours and any(self.wins_with(cards, seat) for seat in self.leaders):
            worth += _DENIAL
        return worth

    def _room_and_survival(self, captive: str) -> float:
        structure = self.player.structure
        if not structure.groups:
            return _SURVIVAL if self.player.turns + 1 >= self.view.options.grace_turns else 0
        dead_end = len(structure.open_arrows) == 1 and not self.view.card(captive).exits
        return -_DEAD_END if dead_end else 0

    def _setback(self, lost: list[str], seat: int) -> float:
        """Privilege can shut us out of the winning attack, so a leader is best stopped earlier."""
        if not self.danger(seat):
            return 0
        view, player = self.view, self.view.players[seat]
        goal = min(self.standing(seat), key=lambda p: race.actions_short(view, player, p)).goal
        hurts = goal.kind == "money" or race.steps_towards(view, goal, player, lost)
        return _SETBACK * self.danger(seat) ** 2 if hurts else 0

    def defence(self, target: str) -> int:
        """How far the target's owner could still buy an attack down."""
        owner = self.view.seat_of(target)
        if owner is None or owner == self.view.turn.seat:
            return 0
        return OWN_TREASURY_WORTH * self.treasury(target) + self.purse(owner)

    def outsiders(self, target: str) -> list[int]:
        """The seats that are no party to an attack on this Group."""
        owner = self.view.seat_of(target)
        return [seat for seat in self.view.in_order(self.view.turn.seat)[1:] if seat != owner]
