"""Stages the events of the Servants challenge."""

from pygame import FRect, Vector2

from game.content.text import say
from game.presentation.wording import Wording
from game.rules.core import sums
from game.rules.core.events import AttackEvent, Event, is_hostile
from game.rules.core.events.classic import MoveAnnounced, MoveMade
from game.ui import theme
from game.ui.effects import Burn, Caption, Flight, Pulse
from scenes.card_faces import card_box
from scenes.table.animator import raised
from scenes.table.board import Board
from scenes.table.classic.animator import ClassicAnimator
from scenes.table.classic.servants.layout import ServantsLayout, portrait_in
from scenes.table.classic.servants.tableau import ServantsTableau
from scenes.table.marks import Mark, Marks

# In seconds: the pauses for what is routine.
_A_BEAT, _A_GLANCE = 0.4, 0.6
_AN_ENTRANCE = 3.2


def _is_no_threat(event: AttackEvent) -> bool:
    return is_hostile(event) and not sums.chance(event["needed"])


class ServantsAnimator(ClassicAnimator[ServantsLayout]):
    def __init__(self, tableau: ServantsTableau, words: Wording) -> None:
        super().__init__(Board(tableau), words)
        self._tableau = tableau
        # The face of the Servants' die, while their turn plays out.
        self.rolled_face: int | None = None

    @property
    def pinned_news(self) -> str:
        return self._tableau.their_turn.in_words(self.words)

    def _stage(self, event: Event) -> float:
        match event["event"]:
            case "turn_started":
                self._clear()
                if event["turn"] == 1 and (old_one := self._tableau.old_one):
                    return self._rise(old_one)
                if event["turn"] == 1 and (rank := self._tableau.options.rank):
                    return self._announce_rank("servants", rank)
                last = event["turn"] == self._tableau.last_turn
                key = "table.banner.last_turn" if last else "table.banner.turn"
                self._announce(say(key, turn=event["turn"]), theme.GILT, 1)
                return _A_BEAT
            case "servants_turn_started":
                self._clear()
                self._announce(say("table.banner.servants"), theme.EMBER, 0.7)
                return _A_BEAT
            case "target_rolled":
                self.rolled_face = event["die"]
                return _A_GLANCE
            case "no_target":
                return self._announce(say("table.banner.no_target"), theme.GILT, 0.9)
            case "tie_broken":
                self.tray.clear()
                self.marks = Marks({card: Mark(halo=theme.RED) for card in event["cards"]})
                return _A_GLANCE if event["reason"] == "target" else _A_BEAT
            case "attack_declared" if _is_no_threat(event):
                return self._dismiss(event)
            case "attack_rolled" if _is_no_threat(event):
                return 0
            case "attack_declared":
                self.tray.clear()
                self._spotlight(event)
                return self._while_it_opens(1.6) if event["by_servants"] else 0
            case "move_announced":
                return self._name_victim(event)
            case "move_rolled":
                return 1.2
            case "move_made":
                return self._strike(event)
            case "rule_applied" if event["card"] in self._tableau.rule_cards:
                return self._credit(event["card"], welcome=event["reason"] != "fined")
            case "pile_grew":
                return self._run(Pulse(self.board.layout.pile, theme.RED))
            case "turn_lost":
                return self._announce(say("table.banner.turn_lost"), theme.EMBER, 1.4)
            case "card_moved" if event["reason"] == "smitten":
                return self._run(Burn(self.board.face(event["card"]), self._rect_of(event["card"])))
            case "card_moved" if event["to"] == "pile":
                return self._feed_pile(event["card"], event["reason"])
        return super()._stage(event)

    def _clear(self) -> None:
        super()._clear()
        self.rolled_face = None

    def _is_worth_a_throw(self, event: Event, /) -> bool:
        return not (event["event"] == "attack_rolled" and _is_no_threat(event))

    def _sum_up(self, event: AttackEvent) -> float:
        was_dismissed = _is_no_threat(event) and self.sheet is None
        return 0 if was_dismissed else super()._sum_up(event)

    def _dismiss(self, event: AttackEvent) -> float:
        """An attack that cannot succeed gets a line, and no duel."""
        self.tray.clear()
        self.marks = Marks({event["target"]: Mark(halo=theme.GREEN)})
        text = say("table.banner.no_threat", card=self.words.name(event["target"]))
        return self._announce(text, (theme.IVORY, theme.GREEN), 1)

    def _rect_of(self, card: str) -> FRect:
        return self.board.rect_of(card, self.board.layout.deck)

    def _credit(self, card: str, *, welcome: bool) -> float:
        """The twist or perk that has just acted flashes, under its name."""
        place = self.board.layout.rule_cards[self._tableau.rule_cards.index(card)]
        colour = theme.GREEN if welcome else theme.RED
        self.effects.append(Caption(self.words.name(card), colour, lambda: Vector2(place.midright)))
        return self._run(Pulse(place.inflate(6, 6), colour))

    def _rise(self, cultist: str) -> float:
        """It comes up from under the table, fills it, and takes its place in the panel."""
        layout = self.board.layout
        below = card_box(layout.viewport.midbottom, 40)
        risen = card_box(layout.viewport.move(0, 20).center, 400)
        home = card_box(layout.threat.midbottom, 48)
        path = [below, risen, risen, risen, home]
        self.effects.append(Flight(self.board.face(cultist), path, _AN_ENTRANCE))
        self.effects.append(Pulse(layout.viewport, theme.RED))
        text = say("table.banner.rises", card=self.words.name(cultist))
        return self._announce(text, theme.EMBER, _AN_ENTRANCE)

    def _name_victim(self, event: MoveAnnounced) -> float:
        place = self.board.layout.cultists[len(self._tableau.announced)]
        for rect in (place.inflate(12, 0), self._rect_of(event["card"]).inflate(8, 8)):
            self.effects.append(Pulse(rect, theme.RED))
        return 0.7

    def _strike(self, event: MoveMade) -> float:
        """The cultist steps out of the panel, and falls on its victim or slinks back."""
        layout, cultist = self.board.layout, event["cultist"]
        place = layout.cultists[list(self._tableau.announced).index(cultist)]
        home = card_box(portrait_in(place).center, 48)
        shown = card_box(layout.viewport.center, 260)
        if event["success"]:
            end, key, paint = self._rect_of(event["card"]), event["reason"], theme.EMBER
        else:
            end, key, paint = home, "foiled", (theme.IVORY, theme.GREEN)
        seconds = 1.6 if event["success"] else 0.8
        self.effects.append(Flight(self.board.face(cultist), [home, shown, shown, end], seconds))
        return self._announce(say(f"table.banner.cult.{key}"), paint, seconds)

    def _feed_pile(self, card: str, reason: str) -> float:
        board, layout = self.board, self.board.layout
        face, rect = board.face(card), board.rect_of(card, layout.deck)
        if reason == "placed":
            return 0
        if reason == "devoured":
            return self._run(Burn(face, rect))
        limit = self._tableau.options.pile_limit
        pile = card_box(layout.pile_place(min(self._tableau.pile_count, limit - 1), limit), 24)
        return self._run(Flight(face, [rect, raised(rect), pile], 0.8))
