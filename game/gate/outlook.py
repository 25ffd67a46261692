"""What each seat may see of a game, and what it is asked."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Generic

from game.content.packs import Pack
from game.diplomacy.ledger import Ledger
from game.diplomacy.outcries import outcries
from game.diplomacy.remarks import Spoken
from game.gate import offers
from game.gate.dealing.drafted_bids import DraftedBids
from game.gate.dealing.second_try import LastOffers
from game.gate.dealing.temptations import Conscience
from game.gate.dealing.terms import View
from game.gate.moves import all_at_once
from game.gate.plea import plea
from game.gate.policies import POLICIES
from game.gate.policy import Policy, Question
from game.gate.sight import Ask, Sight, Standing
from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import S
from game.rules.core.events import Event, as_seen_by
from game.session.session import Session


class Outlook(Generic[S]):
    def __init__(self, session: Session[S]) -> None:
        self._session = session
        self.mode, self.occupants = session.mode.name, session.occupants
        # Every card of the game as printed, which tells nothing of where any lies.
        self.pack: Pack = session.pack
        self.policy: Policy[S] = POLICIES[self.mode]
        # The people who are not at the screen.
        self.on_phones: set[int] = set()
        self.last_offers, self.drafted_bids = LastOffers(), DraftedBids()
        # How often each seat has been asked, and what it was asked last.
        self._asked: dict[int, tuple[int, object]] = {}
        # Labels and whole moves are dear, so each seat's are kept until the next decision.
        self._worded: dict[int, Ask] = {}
        self._worded_for: Decision | None = None
        self._stood: tuple[int, tuple[Standing, ...]] | None = None
        # The number of the attack in which a defender has waived its plea, and how often one has.
        self._waived: int | None = None
        self._waivers = 0
        self._plea: tuple[object, Decision | None] = (None, None)

    @property
    def decision(self) -> Decision | None:
        """That of the rules, unless a defender's plea comes first."""
        pending, key = self._session.decision, (self.version, self.people)
        if pending is None or pending.kind != "spending" or self._attack == self._waived:
            return pending
        if self._plea[0] != key:
            self._plea = key, plea(self._session.state, pending, self.people)
        return self._plea[1] or pending

    @property
    def _attack(self) -> int:
        return self.ledger.contest.number if self.ledger.contest else 0

    def _waives_a_plea(self, choices: Sequence[Choice]) -> bool:
        shown = self.decision
        is_a_plea = shown is not self._session.decision
        return shown is not None and is_a_plea and tuple(choices) == shown.choices[:1]

    @property
    def people(self) -> list[int]:
        return self._session.people

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """Empty once the game is over."""
        decision = self.decision
        return decision.seats if decision else ()

    @property
    def window(self) -> Decision | None:
        """The pending decision, if it is one in which everybody may have a say."""
        decision = self.decision
        return decision if decision and decision.kind in self.policy.windows else None

    @property
    def phase(self) -> str:
        return self.policy.phase(self._session.state)

    @property
    def heard(self) -> int:
        return len(self._session.events)

    @property
    def choices_made(self) -> int:
        return len(self._session.choices)

    @property
    def version(self) -> int:
        return self._session.version + self._waivers

    def table(self, seat: int | None) -> S:
        view = self._session.view(seat)
        view.steps = []
        return view

    def news(self, seat: int | None, since: int = 0) -> list[Event]:
        return [as_seen_by(event, seat) for event in self._session.events[since:]]

    def remarks(self, since: int = 0) -> list[Spoken]:
        """Each waits for the event that follows it, so that no look has it twice."""
        seats = enumerate(self._session.occupants)
        characters = [seat for seat, each in seats if each.bot and each.character]
        cries = outcries(self.ledger, characters) if characters else []
        told = (each for each in self._session.remarks + cries if since <= each.before < self.heard)
        return sorted(told, key=lambda each: each.before)

    @property
    def ledger(self) -> Ledger:
        return self._session.ledger

    def owes_a_say(self, seat: int) -> bool:
        """Whether to pass would break its promise, which nothing is to do on a person's behalf."""
        is_bidding = self.window is not None and self.window.kind in ("spending", "attack")
        if not (is_bidding and self.ledger.would_break(seat, "pass")):
            return False
        view = self.table(seat)
        return isinstance(view, View) and bool(Conscience(seat, view, self.ledger).of_passing())

    def question(self, seat: int) -> Question[S] | None:
        """None unless the seat has a choice, which it may have without being waited for."""
        own = self.own_decision(seat)
        return Question(seat, self.table(seat), own) if own else None

    def to_take_the_floor(self, seat: int) -> tuple[Choice, ...]:
        """What must come before its answer, in a window that goes round the seats."""
        decision, step_in = self.decision, Choice("step_in", seat=seat)
        return (step_in,) if decision and decision.allows(step_in) else ()

    def question_with_the_floor(self, seat: int) -> Question[S] | None:
        """What it would be asked on stepping in; None if the rules would pass it by."""
        if not (steps := self.to_take_the_floor(seat)):
            return self.question(seat)
        trial = self._session.now.game.copy()
        if trial.apply(*steps) or trial.decision is None or trial.decision.seats[0] != seat:
            return None
        return Question(seat, self.table(seat), trial.decision.for_seat(seat))

    def question_after(self, seat: int, choices: Sequence[Choice]) -> Question[S] | None:
        """What it would be asked next; None if anything would have happened, or it has no say."""
        if self._waives_a_plea(choices):
            return None
        trial = self._session.now.game.copy()
        if any(trial.apply(choice) for choice in choices):
            return None
        if trial.decision is None or seat not in trial.decision.seats:
            return None
        table = trial.state.view(seat)
        table.steps = []
        return Question(seat, table, trial.decision.for_seat(seat))

    def planned(self, seat: int, view: S) -> int | None:
        """In a deal, the roll needed after the bid that the seat had drafted."""
        if not (isinstance(view, View) and view.deal):
            return None
        return self.drafted_bids.planned(seat, view, self.ledger.contest)

    def sight(self, seat: int | None, since: int = 0) -> Sight[S]:
        return self.sight_with(None if seat is None else self.ask(seat), seat, since)

    def sight_with(self, ask: Ask | None, seat: int | None, since: int) -> Sight[S]:
        table, outcome = self.table(seat), self._session.state.outcome
        return Sight(
            seat,
            table,
            tuple(self.news(seat, since)),
            self.heard,
            self.phase,
            self.policy.stakes(table),
            self.standings(),
            self.waiting_for,
            ask,
            tuple(outcome.winners) if outcome else None,
            self.window is not None,
            self._session.seed if outcome else None,
            self.ledger,
            tuple(self.remarks(since)),
        )

    def standings(self) -> tuple[Standing, ...]:
        """The same for every seat, so they are worked out once."""
        if self._stood is None or self._stood[0] != self.version:
            self._stood = self.version, self.policy.standings(self.table(None))
        return self._stood[1]

    def ask(self, seat: int) -> Ask | None:
        own = self.own_decision(seat)
        if own is None:
            return None
        if self._worded_for is not self.decision:
            self._worded_for, self._worded = self.decision, {}
        if seat not in self._worded:
            question = Question(seat, self.table(seat), own)
            moves = all_at_once(self.policy.planning(question))
            self._worded[seat] = offers.labelled(0, question, moves, self.occupants)
        return replace(self._worded[seat], id=self._number_of(seat, own))

    def own_decision(self, seat: int) -> Decision | None:
        decision = self.decision
        own = decision and decision.for_seat(seat)
        return own if own and own.choices else None

    def _number_of(self, seat: int, own: Decision) -> int:
        """A question keeps its number while others pass, so that no answer is lost to them."""
        gist = (self.heard, own.kind, own.card, own.choices)
        number, last = self._asked.get(seat, (0, None))
        if gist != last:
            number += 1
            self._asked[seat] = (number, gist)
        return number
