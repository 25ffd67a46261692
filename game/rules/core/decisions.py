"""What the rules ask, how it is answered, and why an answer is refused."""

from functools import cache
from typing import NamedTuple

from game.rules.core.memo import remembered
from game.rules.core.verbs import DecisionKind, Verb


class Choice(NamedTuple):
    """One answer. Where an offered choice has an amount, any amount from 1 up to it is legal."""

    verb: Verb
    card: str = ""
    target: str = ""
    option: str = ""
    using: str = ""
    amount: int = 0
    # Whose it is, where several seats may answer; otherwise that of the seat being asked.
    seat: int | None = None

    def with_amount(self, amount: int) -> "Choice":
        verb, card, target, option, using, _, seat = self
        return offered(verb, card, target, option, using, amount, seat)


# The same choices are listed at decision after decision, so the rules share them.
offered = remembered(Choice)

DONE = Choice("done")
CANCEL = Choice("cancel")


class _ChoicesByCard(dict[str, Choice]):
    """Those of one verb. A hand seldom comes twice, but its cards do."""

    def __init__(self, verb: Verb) -> None:
        self._verb = verb

    def __missing__(self, card: str) -> Choice:
        return self.setdefault(card, Choice(self._verb, card))


_choices_of = cache(_ChoicesByCard)


def each_offered(verb: Verb, *cards: str) -> tuple[Choice, ...]:
    return tuple(map(_choices_of(verb).__getitem__, cards))


class Decision(NamedTuple):
    """A pending question. Always taking the first choice brings any game to its end."""

    kind: DecisionKind
    # The seats that it waits for, in the order in which the rules would ask them.
    seats: tuple[int, ...]
    choices: tuple[Choice, ...]
    card: str = ""
    # The timing window that is open for cards in hand; empty in the middle of something else.
    moment: str = ""
    # True where the first choice gives nothing up, so that a table need not stop to ask.
    routine: bool = False
    # Asked even with one choice, as skipping it would give away what a hand holds.
    discreet: bool = False
    # The seat that a window's moment has happened to, if any.
    owner: int = -1

    def allows(self, choice: Choice) -> bool:
        if type(choice.amount) is not int:
            return False
        if choice.amount == 0:
            return choice in self.choices
        return 0 < choice.amount <= self.limit(choice)

    def limit(self, choice: Choice) -> int:
        """The highest amount on offer for this choice, or 0."""
        for offer in self.choices:
            if offer.amount and offer[:5] == choice[:5] and offer.seat == choice.seat:
                return offer.amount
        return 0

    def for_seat(self, seat: int) -> "Decision":
        """With that seat's choices alone, as the others' would tell what their hands hold.

        A seat that has none learns who is waited for, and nothing of what they are asked.
        """
        own = (None, seat) if seat == self.seats[0] else (seat,)
        for offer in reversed(self.choices):  # the others' tend to come last
            if offer.seat not in own:
                return self._narrowed_to(own)
        return self

    def _narrowed_to(self, own: tuple[int | None, ...]) -> "Decision":
        kind, seats, offers, card, moment, routine, discreet, owner = self
        if not (choices := [each for each in offers if each.seat in own]):
            return Decision("", seats, ())
        return Decision(kind, seats, tuple(choices), card, moment, routine, discreet, owner)

    def offers(self, verb: Verb) -> list[Choice]:
        return [offer for offer in self.choices if offer.verb == verb]


# For a question that turns out to have nothing to ask. The engine answers it with "done".
NO_QUESTION = Decision("", (), (DONE,))


class Reason(NamedTuple):
    """Why something is not allowed: a code, whose words are in data/text, and its values."""

    code: str
    card: str = ""
    amount: int = 0


# Listing the offers turns most candidates down, for the same few reasons.
because = remembered(Reason)


class IllegalChoiceError(ValueError):
    """The choice is not on offer. The game is unchanged."""
