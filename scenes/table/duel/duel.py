"""The attack on show, and how far its staging has got."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from game.presentation import moments
from game.presentation.attack_sheet import Sheet
from game.presentation.billing import Billing
from game.presentation.moments import Moment, Pace
from game.ui import access
from game.ui.sprites import CardSprite
from scenes.table.duel.tally import Tally
from scenes.table.marks import Mark, Marks

_OPENING_SECONDS = 0.18
_BEFORE_THE_TERMS = 0.2


class Verdict(NamedTuple):
    headline: str
    moment: Moment
    success: bool
    # Whether it is good news for a lone player, or among rivals for the attacker.
    welcome: bool
    seconds: float


class Duel:
    def __init__(self, bill: Callable[[Sheet], Billing]) -> None:
        self._bill = bill
        self.sheet: Sheet | None = None
        self._billing: Billing | None = None
        self.tally = Tally()
        self.verdict: Verdict | None = None
        # The two who fight, and the cards on the bench.
        self.sprites: dict[str, CardSprite] = {}
        # Whether it is folded away, for a look at the table under it.
        self.peeking = False
        self.arena = FRect()
        # What a speech bubble must leave bare.
        self.in_use: list[FRect] = []
        # The bench keeps its room once its cards have gone, so that the others stand still.
        self.bench_places = 0
        self._age = self._verdict_age = 0.0

    @property
    def billing(self) -> Billing:
        assert self._billing is not None
        return self._billing

    @property
    def pace(self) -> Pace:
        if self.sheet is None:
            return moments.USUAL
        billing = self.billing
        by_bot = billing.attacker.is_bot
        return moments.pace_of(self.sheet, billing.prize, by_bot=by_bot, solo=billing.solo)

    @property
    def opening(self) -> float:
        """From 0 to 1."""
        return 1 if access.current().still else min(self._age / _OPENING_SECONDS, 1)

    @property
    def covered(self) -> FRect:
        return self.arena if self.sheet and self.opening == 1 and not self.peeking else FRect()

    @property
    def verdict_age(self) -> float:
        """With reduced motion, the verdict stands as it would end."""
        still = self.verdict and access.current().still
        return self.verdict.seconds if self.verdict and still else self._verdict_age

    @property
    def moving(self) -> bool:
        if self.sheet is None or self.peeking:
            return False
        gliding = any(sprite.moving for sprite in self.sprites.values())
        return self.opening < 1 or self.tally.moving or gliding

    def follow(self, sheet: Sheet | None) -> None:
        """Another lead or kind of attack on the same target carries the scene on."""
        former, self.sheet = self.sheet, sheet
        if sheet == former:
            return
        anew = not (sheet and former and sheet.target == former.target)
        if anew:
            self.tally, self.verdict, self.sprites = Tally(), None, {}
            self.peeking, self._age, self.arena, self.bench_places = False, 0, FRect(), 0
        if sheet is None:
            return
        if former is None or (sheet.parties, sheet.bribes) != (former.parties, former.bribes):
            self._billing = self._bill(sheet)
        self.tally.follow(sheet.terms, _BEFORE_THE_TERMS if anew else 0)

    def pronounce(self, headline: str, *, success: bool) -> Verdict:
        assert self.sheet is not None
        moment = moments.moment_of(self.sheet, self.billing.prize, success=success)
        welcome = success != (self.sheet.hostile and self.billing.solo)
        seconds = moments.seconds_for(moment, self.pace)
        self.verdict, self._verdict_age = Verdict(headline, moment, success, welcome, seconds), 0
        self.tally.finish()
        return self.verdict

    def place_of(self, card: str) -> FRect | None:
        sprite = None if self.peeking else self.sprites.get(card)
        return sprite.rect if sprite else None

    def backstage(self, marks: Marks) -> Marks:
        """For the table under it, where the two who fight have left only their shadows."""
        if self.sheet is None or self.peeking:
            return marks
        shadows = dict.fromkeys((self.sheet.attacker, self.sheet.target), Mark(dimmed=True))
        return replace(marks, cards=marks.cards | shadows, beam=None)

    def stand_in(self, arena: FRect) -> None:
        """The table may be laid anew as an attack ends, which must not move its verdict."""
        if not (self.verdict and self.arena):
            self.arena = arena

    def peek(self) -> None:
        self.peeking = not self.peeking

    def update(self, seconds: float) -> int:
        """Let time pass, and say how many terms landed in it."""
        self._age += seconds
        self._verdict_age += seconds
        for sprite in self.sprites.values():
            sprite.update(seconds)
        return self.tally.update(seconds)
