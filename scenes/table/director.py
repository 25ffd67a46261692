"""Stages events: each becomes a cue that updates the tableau, starts effects and takes its time."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect, Vector2

from game.content.text import say
from game.rules.classic.servants.ending import PILE_LIMIT, TURNS
from game.rules.core.events import BANK, Event
from game.ui import theme
from game.ui.dice.tray import Tray
from game.ui.effects import Banner, Burn, Chips, Effect, Flight, Floater
from game.ui.motion import Timeline
from game.ui.sprites import CardSprite
from scenes.card_faces import card_box
from scenes.table.attack_sheet import Sheet
from scenes.table.board import Board
from scenes.table.marks import Mark, Marks
from scenes.table.wording import Line, Wording, signed

_PAUSE_FOR_MONEY = {"income": 0.12, "spent": 0.3, "bought": 0.3, "passed": 0.6, "upkeep": 0.4}
_OFF_THE_TABLE = ("dead", "discards", "pile")
_LONG_ENOUGH_FOR_ANYTHING = 60


class Director:
    def __init__(self, board: Board) -> None:
        self._board, self._words = board, Wording(board.pack)
        self._timeline = Timeline()
        self.effects: list[Effect] = []
        self.tray = Tray()
        self.log: list[Line] = []
        # What is being played out: an attack, and the face of the Servants' die.
        self.sheet: Sheet | None = None
        self.marks = Marks()
        self.rolled_face: int | None = None

    @property
    def busy(self) -> bool:
        return self._timeline.busy

    @property
    def moving(self) -> bool:
        return self.busy or bool(self.effects) or self.tray.moving

    def play(self, events: Iterable[Event]) -> None:
        if not self.busy:
            self.sheet, self.marks = None, Marks()
        for event in events:
            if "dice" in event or "die" in event:
                self._timeline.add(partial(self._throw, event))
            self._timeline.add(partial(self._show, event))
            if event.get("to") in _OFF_THE_TABLE:
                self._timeline.add(partial(self._depart, event))
        self._timeline.update(0)

    def update(self, seconds: float) -> None:
        self.tray.update(seconds)
        for effect in self.effects:
            effect.age += seconds
        self.effects = [effect for effect in self.effects if effect.progress < 1]
        self._timeline.update(seconds)

    def hurry(self) -> None:
        self.tray.update(_LONG_ENOUGH_FOR_ANYTHING)
        self.effects = [effect for effect in self.effects if isinstance(effect, Chips | Floater)]
        self._timeline.hurry()

    def skip(self) -> None:
        self._timeline.finish()
        self.tray.update(_LONG_ENOUGH_FOR_ANYTHING)
        self._board.update(_LONG_ENOUGH_FOR_ANYTHING)
        self.effects = []

    def recall(self, events: Iterable[Event]) -> None:
        """Catch up with a game's past without staging it."""
        for event in events:
            self._board.tableau.apply(event)
            self._tell(event)

    def _tell(self, event: Event) -> None:
        if line := self._words.line(event):
            self.log.append(line)

    def _throw(self, event: Event) -> float:
        if "terms" in event:
            self._spotlight(event)
        return self.tray.roll(event.get("dice") or [event["die"]], seed=len(self.log))

    def _show(self, event: Event) -> float:
        pause = self._stage(event)  # while the tableau still says where things were
        self._tell(event)
        if event.get("to") in _OFF_THE_TABLE:
            self._board.leaving = event["card"]
        else:
            self._board.tableau.apply(event)
        return pause

    def _depart(self, event: Event) -> float:
        self._board.leaving, self.marks = "", Marks()
        self._board.tableau.apply(event)
        return 0

    def _stage(self, event: Event) -> float:
        match event["event"]:
            case "card_moved":
                return self._move_card(event["card"], event["to"], event["reason"])
            case "money_moved":
                return self._move_money(event)
            case "turn_started":
                self._clear()
                key = "table.banner.last_turn" if event["turn"] == TURNS else "table.banner.turn"
                return self._announce(say(key, turn=event["turn"]), theme.GILT, 1)
            case "servants_turn_started":
                self._clear()
                return self._announce(say("table.banner.servants"), theme.EMBER, 1.2)
            case "no_play_left" | "turn_skipped" | "no_target":
                return self._announce(say(f"table.banner.{event['event']}"), theme.GILT, 1.5)
            case "target_rolled":
                self.rolled_face = event["die"]
                return 1.3
            case "tie_broken":
                self.tray.clear()
                self.marks = Marks({card: Mark(halo=theme.RED) for card in event["cards"]})
                return 1.5
            case "attack_declared":
                self.tray.clear()
                self._spotlight(event)
                return 1.6 if event["by_servants"] else 0
            case "attack_rolled" | "roll_changed":
                self.sheet = self.sheet and self.sheet._replace(roll=event["roll"])
                return 0.6
            case "attack_resolved":
                side = "servants" if event["by_servants"] else event["kind"]
                paint = theme.GILT if event["success"] != event["by_servants"] else theme.EMBER
                outcome = "success" if event["success"] else "failure"
                return self._announce(say(f"table.banner.result.{side}.{outcome}"), paint, 1)
            case "game_ended":
                return 0.6
        return 0

    def _clear(self) -> None:
        self.sheet, self.marks, self.rolled_face = None, Marks(), None
        self.tray.clear()

    def _announce(self, text: str, paint: theme.Paint, seconds: float) -> float:
        heading = self._board.layout.structure_heading
        self.effects.append(Banner(text, paint, (heading.centerx, heading.centery + 20), seconds))
        return seconds

    def _spotlight(self, event: Event) -> None:
        self.sheet = Sheet.of_event(event)
        self.marks = Marks.of_attack(event["lead"], event["target"])

    def _move_money(self, event: Event) -> float:
        if event["reason"] == "placed":
            return 0
        source, target, amount = event["source"], event["target"], event["amount"]
        for card, change, colour in ((source, -amount, theme.RED), (target, amount, theme.GREEN)):
            if card != BANK:
                self.effects.append(Floater(signed(change), colour, self._purse_of(card)))
        self.effects.append(Chips(self._purse_of(source), self._purse_of(target), amount))
        return _PAUSE_FOR_MONEY.get(event["reason"], 0)

    def _purse_of(self, card: str) -> Callable[[], Vector2]:
        """Where a card's chip is, which follows the card until it leaves the table."""
        board, sprite = self._board, self._board.sprites.get(card)
        if sprite is None:
            return lambda: board.layout.bank
        return lambda: Vector2(sprite.rect.topleft) + Vector2(3, 4)

    def _move_card(self, card: str, zone: str, reason: str) -> float:
        board, layout = self._board, self._board.layout
        face, rect = board.face(card), board.rect_of(card)
        if reason == "placed":
            return 0
        if reason in ("drawn", "kept", "revived"):
            board.sprites[card] = CardSprite(layout.dead if reason == "revived" else layout.deck)
            return 0.32
        if reason in ("destroyed", "devoured"):
            return self._run(Burn(face, rect))
        if zone == "pile":
            pile = card_box(layout.pile_place(min(board.tableau.pile_count, PILE_LIMIT - 1)), 24)
            return self._run(Flight(face, [rect, _raised(rect), _raised(rect), pile], 1.7))
        if zone == "deck":
            beside = _raised(layout.deck.move(70, 30))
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

    def _run(self, effect: Effect) -> float:
        self.effects.append(effect)
        return effect.seconds


def _raised(rect: FRect) -> FRect:
    return card_box(rect.center, max(rect.width, 150) * 1.1)
