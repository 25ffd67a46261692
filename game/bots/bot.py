"""What every bot is."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from game.diplomacy.ledger import BLANK, Ledger
from game.diplomacy.remarks import Remark
from game.rules.core.chance import Stream
from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import GameState, S

Plan = tuple[Choice, ...]
# An answer, and another say in the attack that a deal reopens.
_DECISIONS_PER_OFFER = 2


def asked_seat(decision: Decision) -> int:
    """Whose a decision is, once it has been narrowed to one seat's choices."""
    seat = decision.choices[0].seat
    return decision.seats[0] if seat is None else seat


class Bot(ABC, Generic[S]):
    decisions_per_turn = 60
    # For one that does not, no ledger need be kept.
    listens = True

    def __init__(self, seed: int) -> None:
        self._whim = Stream(seed)
        self._turn = 0
        self._decided = 0
        self.ledger = BLANK
        # What it says of the choice that it has just made.
        self.remark: Remark | None = None

    def hear(self, ledger: Ledger) -> None:
        """Called before each choice. A bot that consults another passes it on."""
        self.ledger = ledger

    def choose(self, view: S, decision: Decision) -> Choice:
        self.remark = None
        if self._has_had_enough(view.turn.number) and not self._was_kept_busy(decision):
            return decision.choices[0]
        return self._prefer(view, decision)

    def _has_had_enough(self, turn: int) -> bool:
        """Free moves could go on for ever, so past a limit a bot just brings its turn to an end."""
        if turn != self._turn:
            self._turn, self._decided = turn, 0
        self._decided += 1
        return self._decided > self.decisions_per_turn

    def _was_kept_busy(self, decision: Decision) -> bool:
        """What others' offers make it decide is not counted, or nagging would wear it out."""
        seat, ledger = asked_seat(decision), self.ledger
        offers = sum(each.turn == ledger.turn and each.by != seat for each in ledger.approaches)
        return self._decided <= self.decisions_per_turn + _DECISIONS_PER_OFFER * offers

    @abstractmethod
    def _prefer(self, view: S, decision: Decision, /) -> Choice: ...


class BlindBot(Bot[GameState]):
    """It reads no card, so it need be given no table at all, which saves making a view."""

    def choose_unseen(self, turn: int, decision: Decision) -> Choice:
        return decision.choices[0] if self._has_had_enough(turn) else self._pick(decision)

    def _prefer(self, _view: GameState, decision: Decision, /) -> Choice:
        return self._pick(decision)

    @abstractmethod
    def _pick(self, decision: Decision, /) -> Choice: ...


class PlanningBot(Bot[S]):
    """Thinks of several choices at once, and keeps to them for as long as they are on offer."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._plan: list[Choice] = []

    def plan(self, view: S, decision: Decision) -> Plan:
        """What it would do, thinking afresh."""
        return tuple(self._make_plan(view, decision) or decision.choices[:1])

    def intend(self, plan: Plan) -> None:
        self._plan = list(plan)

    def _has_plan_for(self, decision: Decision) -> bool:
        return bool(self._plan) and decision.allows(self._plan[0])

    def _prefer(self, view: S, decision: Decision, /) -> Choice:
        if not self._has_plan_for(decision):
            self.intend(self.plan(view, decision))
        choice = self._plan.pop(0)
        self.remark = self.explain(view, decision, choice) or self.remark
        return choice

    def explain(self, _view: S, _decision: Decision, _choice: Choice, /) -> Remark | None:
        """What it says of a choice, whether it thought of that itself or a search did."""
        return None

    def ideas(self, _view: S, _decision: Decision, /) -> list[Plan]:
        """Plans for a search to weigh that take this bot's memory, which a guide has not."""
        return []

    def would_consider(self, _view: S, _decision: Decision, _usual: Plan, _other: Plan, /) -> bool:
        """Whether a search may put another plan in the place of its usual one."""
        return True

    @abstractmethod
    def _make_plan(self, view: S, decision: Decision, /) -> Sequence[Choice]:
        """With no plan, the bot takes the first choice."""


def consult(bot: Bot[S], view: S, decision: Decision) -> tuple[Bot[S], Choice]:
    """For another process, from which the bot comes back too, with its plans.

    That process imports this module, so here it is spared the loaders of files.
    """
    return bot, bot.choose(view, decision)
