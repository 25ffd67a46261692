"""Stages what happens in any game of INWO: plays, strikes, tokens and changing figures."""

from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from game.content.text import listing
from game.presentation.attack_sheet import Sheet
from game.presentation.portraits.inwo import differences
from game.presentation.wording import Wording
from game.rules.core.events import BANK, AttackEvent, Event
from game.rules.core.events.inwo import FiguresChanged, TokenMoved
from game.rules.inwo.state_parts import Attack, Figures
from game.storage.occupant import Occupant
from game.ui import theme, tokens
from game.ui.effects import Burn, Caption, Chips, Flight, Pulse
from game.ui.sprites import CardSprite
from game.ui.strikes import CrossHair, MirrorImages, Quake
from scenes.card_faces import card_box
from scenes.gallery import grid
from scenes.table.animator import Animator, raised
from scenes.table.board import Board
from scenes.table.inwo.tableau import IL, InwoTableau
from scenes.table.marks import Mark, Marks

# A card that goes by itself is held up, with the reason, for long enough to be understood.
_EXPLAINED = ("spared", "barred", "unsupported")
_MOST_CAPTIONS = 3
_TO_READ = 2.6


def attack_marks(words: Wording, attacker: str, target: str, *, by_deck: bool) -> Marks:
    marks = Marks.of_attack(attacker, target)
    if by_deck:
        is_copy = words.name(attacker) == words.name(target)
        tag = words.say("inwo_table.tag.copy") if is_copy else ""
        marks.cards[attacker] = Mark(halo=theme.RED, tag=tag)
    return marks


class InwoAnimator(Animator[IL]):
    def __init__(
        self, tableau: InwoTableau[IL], words: Wording, occupants: Sequence[Occupant] = ()
    ) -> None:
        super().__init__(Board(tableau), words, occupants)
        self._tableau = tableau

    def in_step(self, sheet: Sheet, _step: str | Attack, /) -> Sheet:
        """The sheet with an attack's steps on it, at a table that shows them."""
        return sheet

    def _place_of(self, card: str) -> Callable[[], FRect]:
        return lambda: self.duel.place_of(card) or self.board.rect_of(card, self.board.layout.plot)

    def _banner(self, key: str, paint: theme.Paint, seconds: float, **values: object) -> float:
        return self._announce(self.words.say(f"inwo_table.banner.{key}", **values), paint, seconds)

    def _stage(self, event: Event) -> float:
        match event["event"]:
            case "card_moved" if event["reason"] != "placed":
                return self._move_card(event["card"], event["to"], event["reason"])
            case "token_moved" if event["reason"] != "placed":
                return self._move_token(event)
            case "played":
                return self._show_play(event["card"], event["cards"])
            case "figures_changed":
                return self._show_change(event)
            case "cards_seen":
                return self._hold_up(event["cards"])
            case "attack_declared":
                self.tray.clear()
                self._spotlight(event)
                return self._onslaught(event) if event["by_deck"] else 0
            case "attack_hopeless":
                return self._sum_up(event) + 0.7
            case "dice_rolled":
                return 0.7
            case "attack_resolved":
                side = "deck" if event["by_deck"] else "own"
                headline = self.words.say(f"inwo_table.banner.{side}.{event['result']}")
                return self._pronounce(headline, success=event["success"])
            case "attack_cancelled" | "play_cancelled" | "copy_thwarted" | "relieved":
                self._clear()
                return self._banner(event["event"], theme.GILT, 1.1)
        return super()._stage(event)

    def _spotlight(self, event: AttackEvent) -> None:
        super()._spotlight(event)
        self.featured = ""
        self.marks = attack_marks(
            self.words, event["attacker"], event["target"], by_deck=event["by_deck"]
        )

    def _onslaught(self, event: AttackEvent) -> float:
        attacker, target, face = event["attacker"], event["target"], self.board.face
        source, place = self._place_of(attacker), self._place_of(target)
        if event["lead"]:
            return self._run(MirrorImages(face(attacker), source, place))
        if event["kind"] == "assassination":
            return self._run(CrossHair(source, place))
        return self._run(Quake(face(attacker).emblem, face(target), place))

    def _show_play(self, card: str, picked: list[str]) -> float:
        printed = self._tableau.pack.cards[card]
        is_order = printed.colour and not picked
        if is_order or printed.is_strike:
            self.featured = card
            if is_order:
                self._banner("order", theme.GILT, 1.4)
            return _TO_READ
        if printed.kind != "plot":
            self.effects.append(Pulse(self._place_of(card)().inflate(8, 8), theme.LIGHT_GOLD))
        return 0 if printed.kind == "plot" else 0.4

    def _show_change(self, event: FiguresChanged) -> float:
        card, now = event["card"], Figures.of_event(event)
        before, sprite = self._tableau.figures_now(card), self.board.sprites.get(card)
        changes = differences(before, now)
        if (
            not (sprite and changes)
            or sum(isinstance(e, Caption) for e in self.effects) >= _MOST_CAPTIONS
        ):
            return 0
        causes = [each for each in now.causes if each not in before.causes] or now.causes
        gone = [each for each in before.causes if each not in now.causes]
        names = listing([self.words.name(each) for each in (gone or causes)[:2]], "and")
        why = self.words.say(
            "inwo_table.change.ended" if gone else "inwo_table.change.by", cards=names
        )
        colour = theme.RED if sum(now[:3]) < sum(before[:3]) else theme.GREEN
        text = "\n".join((*changes[:2], why))
        self.effects.append(
            Caption(text, colour, lambda: Vector2(sprite.rect.move(0, 26).midbottom))
        )
        return 0.25

    def _hold_up(self, cards: list[str]) -> float:
        layout = self.board.layout
        for card, rect in zip(cards, grid(layout.viewport, len(cards), 220), strict=True):
            stops = [layout.plot_deck, *[rect] * 7, layout.plot_deck]
            self.effects.append(Flight(self.board.face(card), stops, 3.5))
        return 3.5

    def _move_token(self, event: TokenMoved) -> float:
        bank = Vector2(self.board.layout.gauge.center)
        source, target = self._chip_of(event["source"], bank), self._chip_of(event["target"], bank)
        self.effects.append(Chips(source, target, event["amount"], tokens.ACTION_TOKEN))
        return 0.1 if event["target"] == BANK else 0.3

    def _move_card(self, card: str, zone: str, reason: str) -> float:
        board, layout = self.board, self.board.layout
        is_plot = self._tableau.pack.cards[card].deck == "plots"
        deck = layout.plot_deck if is_plot else layout.target_deck
        hosts = self._tableau.hosts.get(card)
        start = deck if card not in self._tableau.zones else layout.discards
        rect = board.rect_of(
            card, self._place_of(hosts[0])() if hosts else card_box(start.center, 60)
        )
        face = board.face(card)
        if reason in ("destroyed", "ousted"):
            return self._run(Burn(face, board.pyre_of(card, rect)))
        if zone == "goals":
            return self._run(
                Flight(face, [rect, raised(rect), card_box(layout.status.center, 40)], 0.9)
            )
        if zone == "discards":
            away = card_box(layout.discards.center, 30)
            if reason in _EXPLAINED:
                text = self.words.say(f"inwo_table.why_gone.{reason}", card=face.name)
                self.effects.append(
                    Caption(text, theme.LIGHT_GOLD, lambda: Vector2(rect.move(0, 26).midbottom))
                )
                return self._run(Flight(face, [*[rect] * 5, away], 2))
            return self._run(Flight(face, [rect, away], 0.4))
        if card not in board.sprites:
            board.sprites[card] = CardSprite(rect, "special" if is_plot else "gold")
        return 0 if reason in ("drawn", "carried", "lifted") else 0.45
