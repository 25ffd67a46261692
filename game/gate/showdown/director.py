"""Makes every seat's moves: a bot's own, a visitor's once picked, and all that is routine."""

from collections import deque

from game.gate.bot_seats import BotSeats
from game.gate.open_game import OpenGame
from game.gate.showdown import stakes
from game.gate.showdown.positions import HOLDER, Position
from game.gate.showdown.questions import Option, Question, Questions
from game.gate.showdown.venality import venal_plan
from game.gate.thinker import Thinker
from game.rules.classic.rivals.contest import DECLARE
from game.rules.classic.state import Deal
from game.rules.core.decisions import DONE, Choice, Decision

_END_TURN = Choice("end_turn")
_HAGGLING = ("spending", "haggle", "reply")


class Director:
    """To the gate it is a bot at every seat, which thinks for as long as a visitor does."""

    def __init__(self, position: Position, thinker: Thinker | None = None) -> None:
        self._session, self.prize = position
        self._bots = BotSeats(self._session, thinker)
        self.question: Question | None = None
        self._plan: deque[Choice] = deque()
        # The seats that may still offer a bribe before the bidding, and the turn of that attack.
        self._bribers: deque[int] = deque()
        self._attacked_in = -1
        # What a bot has been paid to stay out of this attack.
        self._to_beat = 0

    def open(self, thinker: Thinker) -> OpenGame:
        return OpenGame(self._session, thinker, opponents=self)

    def pick(self, option: Option) -> None:
        self._plan.extend(option.choices)
        self.question = None

    def plays(self, _seat: int, /) -> bool:
        return True

    def choice_for(self, seat: int, own: Decision, /) -> Choice | None:
        choice, deal = self._next_choice(seat, own), self._session.state.deal
        if deal and choice and choice.verb == "accept":
            self._note_the_bribe(deal)
        return choice

    def _note_the_bribe(self, deal: Deal) -> None:
        parties = ((deal.proposer, deal.gives, deal.takes), (deal.partner, deal.takes, deal.gives))
        for seat, gives, gets in parties:
            if gives.promise == "stay_out" and self._bots.plays(seat):
                self._to_beat += gets.money

    def _next_choice(self, seat: int, own: Decision) -> Choice | None:
        if self._plan:
            return self._plan.popleft()
        if self.question:
            return None
        if own.kind not in _HAGGLING:
            return self._routine(seat, own)
        self.question = self._bribe() if own.kind == "spending" else None
        if self.question:
            return None
        if self._bots.plays(seat):
            return self._bots_choice(seat, own)
        deal = self._session.state.deal
        self.question = self._questions().reply(deal) if deal else self._questions().bid(seat)
        return None if self.question else Choice("pass", seat=seat)

    def _bots_choice(self, seat: int, own: Decision) -> Choice | None:
        """In its own attack it takes the lit bid, as a `schemer` knows nothing of the limits."""
        state = self._session.state
        if seat == state.turn.seat and not state.deal:
            bids = self._questions().bid(seat)
            return bids.advised.choices[0] if bids else Choice("pass", seat=seat)
        self._plan.extend(venal_plan(self._session, self._bots.manners(seat), self._to_beat))
        choice = self._plan.popleft() if self._plan else self._bots.choice_for(seat, own)
        return stakes.within_the_limit(state, seat, choice)

    def _questions(self) -> Questions:
        session = self._session
        names = [each.name for each in session.occupants]
        return Questions(session.view(None), session.ledger, names)

    def _bribe(self) -> Question | None:
        while self._bribers:
            seat = self._bribers.popleft()
            if self._bots.plays(seat):
                continue
            if question := self._questions().bribe(seat, self._to_beat):
                return question
        return None

    def _routine(self, seat: int, own: Decision) -> Choice:
        """A turn is one attack on the prize, led by the Illuminati. The holder only collects."""
        state = self._session.state
        if own.kind == "turn" and seat != HOLDER and self._attacked_in != state.turn.number:
            self._attacked_in, self._bribers = state.turn.number, deque((seat, HOLDER))
            self._to_beat = 0
            self._plan.extend((Choice("target", target=self.prize), DECLARE))
            return Choice("attack", state.active.illuminati, option="control")
        if transfer := stakes.top_up(state, own):
            return transfer
        return next((each for each in (_END_TURN, DONE) if own.allows(each)), own.choices[0])
