"""What goes into the log beside the events: remarks, and what became of promises."""

from collections.abc import Sequence

from game.content.text import say
from game.content.voices import Voices, on_occasion
from game.diplomacy.promises import Outcome, Verdict
from game.diplomacy.remarks import Remark
from game.diplomacy.threats import Threat
from game.gate.dealing.terms import Lot, Terms
from game.gate.dealing.words import DealWords
from game.presentation.wording import Line, Wording
from game.storage.occupant import Occupant
from game.ui import theme

OUTCOME_COLOURS: dict[Outcome, str] = {
    "kept": theme.GREEN,
    "broken": theme.RED,
    "lapsed": theme.MUTED,
}


def last_words(occupants: Sequence[Occupant], winners: Sequence[int]) -> dict[int, str]:
    """By seat, what each character says of the result. The winners come first."""
    seats = sorted(range(len(occupants)), key=lambda seat: seat not in winners)
    return {
        seat: on_occasion(occupants[seat].character, "win" if seat in winners else "loss")
        for seat in seats
        if occupants[seat].bot and occupants[seat].character
    }


class Chatter:
    def __init__(self, mode: str, words: Wording, occupants: Sequence[Occupant]) -> None:
        self._occupants, self._voices = occupants, Voices(mode, words.name)
        self.deals = DealWords(mode, words)

    def voice(self, remark: Remark) -> str:
        """Call it once for each remark, in order: a bot varies its lines."""
        names = [each.name for each in self._occupants]
        return self._voices.words(remark, self._occupants[remark.speaker].character, names)

    def quoted(self, speaker: int, words: str) -> Line:
        who = self._occupants[speaker]
        return Line(say("talk.said", who=who.name, words=words), who.colour, flavour=True)

    def terms(self, offer: Terms, *, whole: bool = False) -> list[Line]:
        """Of an offer in INWO: the whole of them, or as much as the room is told."""
        if offer.gives == offer.takes == Lot():
            return []
        words = self.deals.offer(offer) if whole else self.deals.overheard(offer)
        return [self.quoted(offer.by, words)._replace(flavour=False)]

    def farewells(self, winners: Sequence[int]) -> dict[int, Line]:
        said = last_words(self._occupants, winners)
        return {seat: self.quoted(seat, words) for seat, words in said.items()}

    def settled(self, verdict: Verdict) -> Line:
        weight = int(verdict.outcome == "broken")
        return Line(self.deals.verdict(verdict), OUTCOME_COLOURS[verdict.outcome], weight=weight)

    def threats(self, threats: Sequence[Threat], event: int) -> list[Line]:
        """Of those that came to stand with this event, or were settled by it."""
        made = (self.deals.promise(each) for each in threats if each.refused == event)
        settled = (self.deals.fate(each) for each in threats if each.fate and each.settled == event)
        return [Line(text, theme.RED) for text in made] + [Line(text) for text in settled]
