"""The classic table, less all that plays no part in a showdown. A seat has one purse."""

from collections.abc import Callable
from typing import Any

from pygame import FRect

from game.content.text import say
from game.gate.showdown.positions import HOLDER, LEADER, THIRD
from game.gate.sight import Standing
from game.gate.views import ClassicView
from game.presentation.portraits.portrait import Portrait
from game.presentation.wording import Line
from game.rules.core.events import AttackEvent, Event
from game.ui import theme
from game.ui.widgets import Widgets
from scenes.table.classic.rivals.animator import ClassicRivalsAnimator
from scenes.table.classic.rivals.table import ClassicRivalsTable
from scenes.table.classic.rivals.tableau import ClassicRivalsTableau
from scenes.table.duel.layout import arena_of
from scenes.table.hotseat.seat_header import Header
from scenes.table.loop import TableLoop
from scenes.table.marks import Marks
from scenes.table.mode import TableParts

_SECONDS_OF_SUSPENSE, _SECONDS_FOR_A_WINDFALL = 2.0, 1.5
_SECONDS_OF_LAST_ROUND = 3.0
# The banner for each way in which a purse grows outside a deal.
_WINDFALLS = {"income": "earns", "transfer": "refills"}


class _BareTableau(ClassicRivalsTableau):
    def _paint(self, card: str) -> Portrait:
        """No card's ability or special goal comes into it."""
        portrait = super()._paint(card)
        return portrait._replace(face=portrait.face._replace(gists=()))


class _BareAnimator(ClassicRivalsAnimator):
    # Set by the table, which follows the promises.
    foretell_betrayals: Callable[[], float]
    is_purse: Callable[[str], bool]

    @property
    def banner_lane(self) -> FRect:
        """No Groups lie above the duel, so there a banner covers no bid."""
        lane, layout = super().banner_lane, self.board.layout
        above = lane.move_to(bottom=arena_of(layout).top - 8)
        is_duel = self.sheet or self.duel.sheet
        return above if is_duel and above.top >= layout.top_bar.bottom else lane

    def _before_the_dice(self, attack: AttackEvent, /) -> float:
        """What the onlooker has decided gets a moment of its own."""
        if scandal := self.foretell_betrayals():
            return scandal + _SECONDS_OF_SUSPENSE / 2
        onlooker = THIRD if self._tableau.active == LEADER else LEADER
        bids = (term for term in self._sheet_of(attack).terms if term.reason == "money")
        has_bid = any(self._tableau.seat_of(term.names[0]) == onlooker for term in bids)
        key = f"showdown.banner.{'bids_are_in' if has_bid else 'stays_out'}"
        return self._proclaim(key, onlooker, _SECONDS_OF_SUSPENSE)

    def _stage_fully(self, event: Event) -> float:
        if event["event"] != "money_moved" or event["reason"] not in _WINDFALLS:
            return super()._stage_fully(event)
        if not self.is_purse(event["target"]):
            return 0  # the savings of Groups are not shown
        super()._stage_fully(event)
        seat, key = self._tableau.active, f"showdown.banner.{_WINDFALLS[event['reason']]}"
        text = self.words.say(key, who=self.words.who(seat), amount=event["amount"])
        return self._announce(text, theme.GILT, _SECONDS_FOR_A_WINDFALL)

    def _proclaim(self, key: str, seat: int, seconds: float = 1.2) -> float:
        if key == "classic.banner.turn_started":
            key = f"showdown.banner.{'is_paid' if seat == HOLDER else 'attacks'}"
        return super()._proclaim(key, seat, seconds)


class BareTable(ClassicRivalsTable):
    animator_type = _BareAnimator
    tableau_type = _BareTableau
    _animator: _BareAnimator

    def __init__(self, parts: TableParts[ClassicView]) -> None:
        super().__init__(parts)
        self._animator.foretell_betrayals = self.talk.foretell_betrayals
        self._animator.is_purse = self._is_purse

    def purse(self, seat: int) -> int:
        """As far as the table has shown."""
        return self._chips_on(self.view.players[seat].illuminati)

    def _is_purse(self, card: str) -> bool:
        return any(card == player.illuminati for player in self.view.players)

    def _chips_on(self, card: str) -> int:
        return super()._chips_on(card) if self._is_purse(card) else 0

    def _announce_last_round(self) -> float:
        """Points are never shown: all that counts is who holds the prize."""
        attacks = (each for each in self.hot_seat.history() if each["event"] == "attack_declared")
        words = self.animator.words
        names = {"holder": words.who(HOLDER), "prize": words.name(next(attacks)["target"])}
        self.animator.log.append(Line(say("showdown.last_round", **names), weight=1))
        title, detail = say("evening.limit.title"), say("showdown.held.brief", **names)
        return self.animator.herald(title, detail, _SECONDS_OF_LAST_ROUND)

    def _header(self, standing: Standing, /) -> Header:
        return super()._header(standing)._replace(counts=())

    def draw_furniture(self, ui: Widgets, marks: Marks, /) -> None:
        self.draw_round(ui, self._tableau.round, self.view.options.round_limit)
        self.draw_seats(ui, self.board.layout.seating, marks, self._tableau.active)

    def draw_talk(self, ui: Widgets, /) -> None:
        """Promises are written large beside the purses instead."""
        self.talk.draw_bubbles(ui, self._panels, asking=True)


class BareLoop(TableLoop):
    mode: BareTable

    def _new_mode(self, parts: TableParts[Any]) -> BareTable:
        return BareTable(parts)
