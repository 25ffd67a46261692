"""Tells of bids and deals, and of money that cannot be seen."""

from collections.abc import Callable, Sequence

from game.content.packs import Pack
from game.content.text import say
from game.gate.dealing.terms import overheard
from game.gate.dealing.words import DealWords
from game.presentation.seated_wording import SeatedWording
from game.presentation.wording import Line, Wording
from game.rules.classic.state import Intel
from game.rules.core.events import Event
from game.rules.core.sums import Term
from game.storage.occupant import Occupant
from game.ui import theme


def finding_text(seen: Intel, turn: int, words: Wording) -> str:
    """What a spy saw, and how long before this turn."""
    when = say("classic.dossier.ago", amount=turn - seen.turn)
    when = when if seen.turn < turn else say("classic.dossier.now")
    found = say("classic.share.money", amount=seen.money)
    if seen.specials is not None:
        found = words.names(seen.specials)
    return say("classic.dossier.seen", when=when, card=words.name(seen.card), found=found)


class ClassicRivalsWording(SeatedWording):
    def __init__(
        self, pack: Pack, seat_of: Callable[[str], int | None], occupants: Sequence[Occupant]
    ) -> None:
        super().__init__(pack, occupants, "classic")
        self._seat_of = seat_of
        # An offer that answers another names a price, and is no threat.
        self._is_haggling = False

    def _bidder(self, term: Term) -> Occupant | None:
        """Money from an Illuminati goes by its player's name. A Group's goes by the card's."""
        if term.reason != "money" or self.pack.cards[term.names[0]].kind != "illuminati":
            return None
        seat = self._seat_of(term.names[0])
        return None if seat is None else self.occupants[seat]

    def term(self, term: Term) -> str:
        if bidder := self._bidder(term):
            return self.say("classic.bid", who=bidder.name, amount=abs(term.amount))
        return super().term(term)

    def line(self, event: Event) -> Line | None:
        if event["event"] == "money_moved" and not event["amount"]:
            text = self.say("classic.unseen_money", card=self.name(event["source"]))
            return Line(text, theme.MUTED)
        line = super().line(event)
        if event["event"] == "deal":
            self._is_haggling = event["reason"] == "offered"
        if line and event["event"] == "bid":
            return line._replace(colour=self.occupants[event["seat"]].colour)
        if line and event["event"] == "attack_resolved" and self.occupants[self._active].bot:
            return line._replace(colour=self._news_of_a_bot(event["target"], event["success"]))
        return line

    def _news_of_a_bot(self, target: str, success: bool) -> str:
        """Its attack is good or bad news only if it is made on a person."""
        owner = self._seat_of(target)
        if owner is None or self.occupants[owner].bot:
            return theme.IVORY
        return theme.RED if success else theme.GREEN

    def values(self, event: Event) -> dict[str, object]:
        values = super().values(event)
        if event["event"] == "deal":
            values["other"] = self.who(event["partner"])
            offer = overheard(event)._replace(is_counter=self._is_haggling)
            values["words"] = DealWords("classic", self).offer(offer)
        return values
