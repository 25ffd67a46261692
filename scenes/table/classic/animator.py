"""Stages what happens in any classic game: cards and money on the move, and attacks."""

from game.content.text import say
from game.presentation.wording import signed
from game.rules.core.events import BANK, Event
from game.rules.core.events.classic import MoneyMoved
from game.ui import theme
from game.ui.effects import Burn, Chips, Flight, RisingText
from game.ui.sprites import CardSprite
from scenes.card_faces import card_box
from scenes.table.animator import Animator, raised
from scenes.table.classic.tableau import L

_PAUSE_FOR_MONEY = {"income": 0.12, "spent": 0.3, "bought": 0.3, "passed": 0.6, "upkeep": 0.4}


class ClassicAnimator(Animator[L]):
    def _stage(self, event: Event) -> float:
        match event["event"]:
            case "card_moved":
                return self._move_card(event["card"], event["to"], event["reason"])
            case "money_moved":
                return self._move_money(event)
            case "no_play_left" | "turn_skipped" | "no_target":
                text = self.words.say(f"table.banner.{event['event']}")
                return self._announce(text, theme.GILT, 1.5)
            case "attack_resolved":
                side = "servants" if event["by_servants"] else event["kind"]
                outcome = "success" if event["success"] else "failure"
                headline = say(f"table.banner.result.{side}.{outcome}")
                return self._pronounce(headline, success=event["success"])
        return super()._stage(event)

    def _move_money(self, event: MoneyMoved) -> float:
        if event["reason"] == "placed":
            return 0
        source, target, amount = event["source"], event["target"], event["amount"]
        bank = self.board.layout.bank
        for card, change, colour in ((source, -amount, theme.RED), (target, amount, theme.GREEN)):
            if card != BANK:
                self.effects.append(RisingText(signed(change), colour, self._chip_of(card, bank)))
        self.effects.append(Chips(self._chip_of(source, bank), self._chip_of(target, bank), amount))
        return _PAUSE_FOR_MONEY.get(event["reason"], 0)

    def _move_card(self, card: str, zone: str, reason: str) -> float:
        board, layout = self.board, self.board.layout
        face, rect = board.face(card), board.rect_of(card, layout.deck)
        if reason == "placed":
            return 0
        if reason in ("drawn", "kept", "revived"):
            board.sprites[card] = CardSprite(layout.dead if reason == "revived" else layout.deck)
            return 0.32
        if reason in ("destroyed", "devoured"):
            return self._run(Burn(face, board.pyre_of(card, rect)))
        if zone == "deck":
            beside = raised(layout.deck.move(70, 30))
            return self._run(Flight(face, [layout.deck, beside, beside, layout.deck], 1))
        if zone == "discards":
            shown = card_box(layout.viewport.center, 240)
            stops = [shown, shown] if reason == "played" else []
            return self._run(
                Flight(
                    face, [rect, *stops, card_box(layout.dead.center, 30)], 1.1 if stops else 0.45
                )
            )
        return 0.35 if reason in ("orphaned", "crowded_out") else 0
