"""What `greedy` would do from here on, for every seat, cut into moves."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from game.bots.roster import seated_bot
from game.rules.core.decisions import Choice, Decision
from game.rules.core.events import Event
from game.session.session import Session

PASSES = ("done", "pass", "step_in", "declare")
# One press may take the game this many choices past the end of a move.
_LOOK_AHEAD = 12
# Moves whose second part is asked for only when the others have passed.
_SEQUELS = {"take_over": "place", "end_turn": "claim"}

Deeds = Counter[Choice]


class Step(NamedTuple):
    decision: Decision
    choice: Choice
    events: list[Event]
    after: Any

    @property
    def passes(self) -> bool:
        return self.choice.verb in PASSES and self.decision.kind != "turn"


class Stop(NamedTuple):
    """A state that the game has been in, after so many choices."""

    choices: int
    state: object


def deeds_of(choices: Iterable[Choice]) -> Deeds:
    """What the choices come to, in whatever order and however often they were taken back."""
    deeds, before_draft = Deeds(), Deeds()
    for choice in choices:
        plain = choice._replace(amount=0, seat=None)
        if choice.verb in ("attack", "play"):
            before_draft = deeds.copy()
        if choice.verb == "cancel":
            deeds = before_draft.copy()
        elif choice.verb == "withdraw":
            deeds = Deeds(
                {d: n for d, n in deeds.items() if (d.verb, d.card) != ("aid", plain.card)}
            )
        elif choice.verb not in PASSES:
            deeds[plain] += choice.amount or 1
    return deeds


class Move(NamedTuple):
    """The steps that make one move, and those that would follow it."""

    own: Sequence[Step]
    following: Sequence[Step]

    @property
    def deeds(self) -> Deeds:
        return deeds_of(step.choice for step in self.own)

    @property
    def cards(self) -> set[str]:
        named = (
            (s.choice.card, s.choice.target, s.choice.using, s.decision.card) for s in self.own
        )
        return {card for cards in named for card in cards if card}

    @property
    def home(self) -> str:
        """The Illuminati of the seat that makes it."""
        last = self.own[-1]
        return str(last.after.players[last.decision.seats[0]].illuminati)

    @property
    def aims(self) -> list[str]:
        """The cards that it picks, and the Illuminati of any rival that it names."""
        picked = [step.choice.card for step in self.own if step.choice.verb == "pick"]
        naming = [step for step in self.own if step.choice.verb == "rival"]
        return picked + [step.after.players[int(step.choice.option)].illuminati for step in naming]

    @property
    def with_its_sequel(self) -> "Move | None":
        last = self.own[-1]
        for count, step in enumerate(self.following, 1):
            if not step.passes:
                same_seat = step.decision.seats[0] == last.decision.seats[0]
                if same_seat and step.choice.verb == _SEQUELS.get(last.choice.verb):
                    return Move([*self.own, *self.following[:count]], self.following[count:])
                break
        return None

    def is_made_by(self, choices: Sequence[Choice], stops: Sequence[Stop]) -> bool:
        """A gesture may go further, if that is what `greedy` would have done next."""
        states = [stop.state for stop in stops]
        if any(step.after in states for step in (self.own[-1], *self.following)):
            return True
        own = [step.choice for step in self.own]
        longer = accumulate(([step.choice] for step in self.following), initial=own)
        wanted = [deeds_of(each) for each in longer] if self.deeds else []
        return any(deeds_of(choices[: stop.choices]) in wanted for stop in stops)

    def distance(self, choices: Sequence[Choice], stops: Sequence[Stop]) -> int:
        """The deeds that are missing or too many, and the passes still to come."""
        wanted, made, states = self.deeds, deeds_of(choices), [stop.state for stop in stops]
        reached = (index for index, step in enumerate(self.own, 1) if step.after in states)
        passes = sum(step.passes for step in self.own[next(reached, 0) :])
        return ((wanted - made) + (made - wanted)).total() + passes


class Script:
    def __init__(self, session: Session[Any]) -> None:
        self._session = session
        self._start_over()

    def _start_over(self) -> None:
        session = self._session
        self._game, self._steps = session.now.game.copy(), list[Step]()
        seats = range(len(session.state.players))
        self._bots = [seated_bot(session.mode.name, "greedy", session.seed, s) for s in seats]

    def _step(self, index: int) -> Step | None:
        while len(self._steps) <= index and (decision := self._game.decision):
            seat = decision.seats[0]
            choice = self._bots[seat].choose(self._game.state.view(seat), decision.for_seat(seat))
            events = self._game.apply(choice)
            self._steps.append(Step(decision, choice, events, self._game.state.copy()))
        return self._steps[index] if index < len(self._steps) else None

    def next_move(self) -> Move:
        count = 1
        while (ahead := self._step(count)) and _continues(self._steps[:count], ahead):
            count += 1
        self._step(count + _LOOK_AHEAD)
        return Move(self._steps[:count], self._steps[count:])

    def follow(self, choices: Sequence[Choice]) -> Choice | None:
        """Catch up with the game. Gives what `greedy` wanted, if the table settled otherwise."""
        self._step(len(choices) + _LOOK_AHEAD)
        for index, step in enumerate(self._steps):
            if step.after == self._session.state:
                del self._steps[: index + 1]
                return None
        made = deeds_of(choices)
        wanted = [step.choice for step in self._steps[: len(choices)] if not step.passes]
        self._start_over()
        return next((each for each in wanted if deeds_of([each]) - made), None)


def _continues(move: Sequence[Step], ahead: Step) -> bool:
    """Passes in one window belong together, and with the answer that ends them."""
    last = move[-1]
    if last.choice.verb == "declare" and ahead.choice.verb == "pay":  # the opening bid
        return ahead.choice.seat == last.decision.seats[0]
    if all(step.passes for step in move):
        return not last.events and ahead.decision.kind == last.decision.kind
    # Where a new Group goes and who pays for a move are questions that the table may settle.
    apart = ("turn", "mover") if last.choice.verb == "move" else ("turn", "mover", "place")
    begins_another = ahead.decision.kind in apart or ahead.choice.verb == "play"
    if begins_another or any(event.get("reveals") for event in last.events):
        return False
    same_seat = ahead.decision.seats == last.decision.seats[:1]
    return same_seat and (not last.events or last.choice.verb in ("pay", "aid", "move", "keep"))
