"""Which of a person's own promises a move would break. They are told, and may go ahead."""

from typing import NamedTuple

from game.diplomacy.ledger import Act, Ledger
from game.diplomacy.promises import Promise
from game.gate.dealing.terms import View, owner_of
from game.gate.move_words import rival_of
from game.gate.moves import WholeMove
from game.rules.classic.state import State as ClassicState
from game.rules.core.decisions import Choice, Decision
from game.rules.core.verbs import Verb

# Each makes public an attack that has only been drafted.
_DECLARING: tuple[Verb, ...] = ("declare", "privilege", "buy_privilege", "done")


class Breach(NamedTuple):
    act: Act
    promise: Promise


class Conscience(NamedTuple):
    seat: int
    view: View
    ledger: Ledger

    def of_question(self, decision: Decision) -> list[Breach]:
        if not self.ledger.made_by(self.seat):
            return []
        found = (each for choice in decision.choices for each in self.of_choice(choice))
        return list(dict.fromkeys(found))

    def of_move(self, move: WholeMove) -> list[Breach]:
        if move.kind == "back":
            return self._if("aid")
        if move.kind == "oppose":
            return self._if("oppose")
        return self._if("attack", owner_of(self.view, move.target))

    def of_choice(self, choice: Choice) -> list[Breach]:
        if self.view.deal:
            return []
        if self.ledger.contest:
            return self._in_an_attack(choice)
        if self.view.attack:
            victim = owner_of(self.view, self.view.attack.target)
            return self._if("attack", victim) if choice.verb in _DECLARING else []
        if choice.verb in ("end_turn", "pass") and self.seat == self.ledger.seat:
            return self._if("end_turn")
        if choice.verb == "rival":
            return self._if("attack", rival_of(choice))
        return self._if("attack", owner_of(self.view, choice.card)) if choice.verb == "pick" else []

    def _in_an_attack(self, choice: Choice) -> list[Breach]:
        if choice.verb in ("pass", "done"):
            return self._if("pass")
        if choice.verb == "cancel" and isinstance(self.view, ClassicState):
            return self._if("call_off")
        if choice.verb == "aid" or choice.option in ("for", "aid"):
            return self._if("aid")
        if choice.verb == "oppose" or choice.option in ("against", "oppose"):
            return self._if("oppose")
        return []

    def _if(self, act: Act, victim: int | None = None) -> list[Breach]:
        return [Breach(act, each) for each in self.ledger.would_break(self.seat, act, victim)]
