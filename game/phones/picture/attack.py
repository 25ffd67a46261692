"""The attack that one seat is watching, from its draft to its verdict."""

from collections.abc import Sequence
from typing import Any

from game.gate.sight import Stakes
from game.phones.picture.reading import Reading
from game.phones.picture.shapes import AttackPicture, Party, TermLine
from game.presentation.attack_sheet import Sheet, defends
from game.presentation.billing import Billing, bill, remark_on, stakes_lines, title_of
from game.presentation.moments import Moment
from game.presentation.wording import share, signed
from game.rules.core.events import Event
from game.rules.core.events.common import AttackResolved
from game.storage.occupant import Occupant


class AttackWatch:
    def __init__(self, occupants: Sequence[Occupant]) -> None:
        self._occupants = occupants
        # The attack as it was last told, while one is declared.
        self._told: Sheet | None = None
        self._dice: list[int] = []
        self._finished: AttackPicture | None = None
        # The table at the last look, which says whose a target was before it fell.
        self._before: Reading[Any] | None = None

    def follow(
        self, events: Sequence[Event], reading: Reading[Any], stakes: Stakes | None
    ) -> AttackPicture | None:
        if any(event["event"] == "turn_started" for event in events):
            self._finished = None
        for event in events:
            self._hear(event)
        self._before, sheet = reading, reading.sheet()
        if sheet is None:
            return self._finished
        if self._finished and self._finished["defender"]["card"] == sheet.target and sheet.roll:
            return self._finished  # its spoils are being shared out
        if self._told is None and sheet.seat != reading.seat and not sheet.hostile:
            return self._finished  # a rival is only drafting it
        self._finished = None
        success = sheet.succeeds(sheet.roll) if sheet.roll else None
        billing = self._bill(sheet, reading, stakes)
        return self._picture(sheet, billing, reading, success=success)

    def _bill(self, sheet: Sheet, table: Reading[Any], stakes: Stakes | None) -> Billing:
        return bill(sheet, lambda _: stakes, table, table.words, self._occupants, table.seat)

    def _hear(self, event: Event) -> None:
        match event["event"]:
            case "attack_declared" | "attack_hopeless":
                self._told, self._dice, self._finished = Sheet.of_event(event), [], None
            case "attack_rolled":
                self._told = Sheet.of_event(event)._replace(roll=event["roll"])
                self._dice = event["dice"]
            case "roll_changed" if self._told and not event.get("card"):
                self._told = self._told._replace(roll=event["roll"])
            case "attack_resolved":
                self._finish(event)
            case "attack_called_off" | "attack_cancelled":
                self._told, self._dice = None, []

    def _finish(self, event: AttackResolved) -> None:
        if (sheet := self._told) and (table := self._before):
            billing = self._bill(sheet, table, None)
            self._finished = self._picture(sheet, billing, table, success=event["success"])
            self._finished["over"], self._finished["stakes"] = True, ""
            if line := table.words.line(event):
                self._finished["verdict"] = line.text
        self._told, self._dice = None, []

    def _picture(
        self, sheet: Sheet, billing: Billing, table: Reading[Any], *, success: bool | None
    ) -> AttackPicture:
        words, odds, verdict = table.words, sheet.chance, ""
        if success is not None:
            moment: Moment = "success" if success else "failure"
            verdict = remark_on(moment if odds else "hopeless", sheet, billing, words)
        maker, holder = billing.attacker, billing.defender
        return AttackPicture(
            kind=sheet.kind,
            title=title_of(sheet, billing, words),
            attacker=Party(
                card=sheet.attacker, seat=maker.seat, name=maker.name, colour=maker.colour
            ),
            defender=Party(
                card=sheet.target, seat=holder.seat, name=holder.name, colour=holder.colour
            ),
            stakes="\n".join(stakes_lines(sheet, billing, words)),
            terms=[
                TermLine(
                    text=words.term(term),
                    amount=term.amount,
                    signed=signed(term.amount),
                    defends=defends(term),
                )
                for term in sheet.terms
            ],
            needed=sheet.highest,
            odds=odds,
            percent=share(odds),
            dice=self._dice if sheet.roll else [],
            success=success,
            verdict=verdict,
            over=False,
        )
