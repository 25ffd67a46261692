"""What the people at a table did in a finished game, read from its events."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from game.content import ladder
from game.rules.classic.servants import ending
from game.rules.core.events import Event, is_hostile
from game.rules.core.events.common import AttackRolled
from game.session.session import Session

# The level of a game at any rank from 1 up.
RANKED = "ranked"
_LONG_SHOT = 5


class RolledAttack(NamedTuple):
    """An attack that was rolled."""

    own: bool
    # Whether it was somebody else's, on a Group of a person.
    suffered: bool
    turn: int
    kind: str
    needed: int
    roll: int
    money: int
    success: bool


class Feats:
    def __init__(self, session: Session[Any]) -> None:
        self.session, self.people, self.end = session, session.people, session.view()
        self.mode, self.events = session.mode.name, session.events
        self.winners = [seat for seat in self.end.outcome.winners if seat in self.people]
        self.won = bool(self.winners)
        self.structures = [self.end.players[seat].structure for seat in self.people]

    @cached_property
    def rank(self) -> int | None:
        return ladder.rank_of(self.mode, self.end.options)

    @property
    def level(self) -> str:
        """A solo game's, unless other options or cards have made it easier or harder."""
        return RANKED if self.rank else ladder.level_of(self.mode, self.end.options)

    @property
    def spare_turns(self) -> int:
        """Those that a solo game had left."""
        if self.mode == "servants":
            return ending.turns_left(self.end)
        return int(self.end.turns_left)

    @property
    def long_shots(self) -> int:
        return sum(a.success and a.roll <= a.needed <= _LONG_SHOT for a in self.attacks)

    @cached_property
    def all_attacks(self) -> list[RolledAttack]:
        return list(self._all_attacks())

    @cached_property
    def attacks(self) -> list[RolledAttack]:
        return [each for each in self.all_attacks if each.own]

    def _all_attacks(self) -> Iterator[RolledAttack]:
        turn, active, attacker, rolled = 0, 0, 0, None
        masters: dict[str, str] = {}
        roots = {structure.root for structure in self.structures}

        def is_held(card: str) -> bool:
            return card in roots or (card in masters and is_held(masters[card]))

        for event in self.events:
            match event["event"]:
                case "turn_started":
                    turn, active = event["turn"], event.get("seat", 0)
                case "card_moved" if event["to"] == "structure":
                    masters[event["card"]] = event["master"]
                case "card_moved":
                    masters.pop(event["card"], None)
                case "attack_declared":
                    attacker, rolled = -1 if is_hostile(event) else event.get("seat", active), None
                case "attack_rolled":
                    rolled = event
                case "attack_resolved" if rolled:
                    own = attacker in self.people
                    sides = (own, not own and is_held(rolled["target"]), turn, rolled["kind"])
                    figures = (rolled["needed"], rolled["roll"], _money(rolled))
                    yield RolledAttack(*sides, *figures, event["success"])
                    rolled = None

    @property
    def best_turn(self) -> int:
        """The most Groups taken over in one turn."""
        taken = (each.turn for each in self.attacks if each.success and each.kind == "control")
        return max(Counter(taken).values(), default=0)

    def own_events(self, name: str, **fields: object) -> list[Event]:
        return [
            event
            for event in self.events
            if event["event"] == name and fields.items() <= event.items()
            if {event.get("seat"), event.get("partner"), event.get("rival")} & {*self.people}
        ]


def _money(rolled: AttackRolled) -> int:
    terms = rolled["terms"]
    return sum(term["amount"] for term in terms if term["reason"] == "money" and term["amount"] > 0)
