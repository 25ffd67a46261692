"""Stages a game among rivals, turning the table to whoever each event concerns."""

from collections.abc import Callable

from game.presentation.attack_sheet import Sheet
from game.presentation.inwo_wording import InwoRivalsWording
from game.presentation.wording import Line
from game.rules.core.events import BANK, AttackEvent, Event
from game.rules.core.events.common import CardMoved, TurnStarted
from game.rules.core.events.inwo import Played, TokenMoved
from game.rules.core.events.inwo_rivals import OrderSet
from game.rules.inwo.cards import Card
from game.rules.inwo.state_parts import NOBODY, Attack
from game.ui import theme
from game.ui.strikes import Quake
from scenes.table.inwo.animator import InwoAnimator
from scenes.table.inwo.rivals.layout import InwoRivalsLayout
from scenes.table.inwo.rivals.tableau import InwoRivalsTableau

_FIVE_STEPS = ("initiation", "privilege", "base_roll", "contest", "roll")
_THREE_STEPS = ("declare", "contest", "roll")
_STEP_OF_EVENT = {"attack_declared": "declare", "base_roll": "base_roll", "joined": "contest"}
# The share of each pause that is kept while a bot has the turn.
_BRISK = 0.7
_SECONDS_TO_READ = {
    "deal": 0.8,
    "rolled_for_first": 1.2,
    "spied": 0.8,
    "leads_clashed": 1.2,
    "play_resolved": 0.4,
    "go_ended": 0.5,
    "takeover_announced": 0.5,
    "action_cancelled": 0.8,
}


def _empties_an_illuminati(card: Card) -> bool:
    """Such a blow is shown as one, for the gesture that a player would make at a table."""
    return any(
        effect.kind == "strip" and not effect.amount and "Illuminati" in clause.traits
        for play in card.plays
        for effect in play.does
        for clause in play.pick
    )


class InwoRivalsAnimator(InwoAnimator[InwoRivalsLayout]):
    _tableau: InwoRivalsTableau
    words: InwoRivalsWording

    def __init__(
        self, tableau: InwoRivalsTableau, words: InwoRivalsWording, *, five_steps: bool
    ) -> None:
        super().__init__(tableau, words, words.occupants)
        self._steps = _FIVE_STEPS if five_steps else _THREE_STEPS
        self.showing_order = False
        self._attacker = 0
        # Counts a play into an attack. Set by the table, which can see what it will do.
        self.with_play: Callable[[Sheet, str], Sheet] = lambda sheet, _: sheet

    @property
    def order_set(self) -> OrderSet | None:
        return self._tableau.reasons

    def hide_secrets(self) -> None:
        """A card that is played must not glide from its place in the hand."""
        for card in self._tableau.hand:
            self.board.sprites.pop(card, None)
        self._tableau.show_hand(None, None)

    def owner_of(self, card: str) -> Line:
        seat = self._tableau.owner_of(card)
        if seat is None or seat == NOBODY or card in self._tableau.hand:
            return Line("")
        return Line(self.words.who(seat), self.words.occupants[seat].colour)

    def in_step(self, sheet: Sheet, step: str | Attack) -> Sheet:
        if isinstance(step, Attack):
            step = "roll" if step.rolled else step.stage
        return sheet._replace(
            steps=self._steps, step=step if step in self._steps else self._steps[0]
        )

    def _sheet_of(self, event: AttackEvent) -> Sheet:
        self._attacker = event["seat"] if event["event"] == "attack_declared" else self._attacker
        sheet = self.in_step(Sheet.of_event(event), _STEP_OF_EVENT.get(event["event"], "roll"))
        return sheet._replace(hostile=self._is_bot(self._attacker))

    def _stage(self, event: Event) -> float:
        self.showing_order = event["event"] == "order_set"
        self._settle_proviso(event)
        pause, active = self._stage_fully(event), self._tableau.active
        # A duel sets its own pace.
        brisk = active != NOBODY and self._is_bot(active) and not self.sheet
        return pause * _BRISK if brisk else pause

    def _count_in(self, card: str) -> None:
        if self.sheet and (counted := self.with_play(self.sheet, card)) is not self.sheet:
            self.correct(counted)

    def _settle_proviso(self, event: Event) -> None:
        sheet = self.sheet
        if not (sheet and sheet.proviso and event.get("card") == sheet.proviso.card):
            return
        if event["event"] in ("play_cancelled", "play_lapsed"):
            self.correct(sheet._replace(terms=sheet.proviso.terms, proviso=None))
        elif event["event"] == "play_resolved":
            self.correct(sheet._replace(proviso=None))

    def _stage_fully(self, event: Event) -> float:
        name = event["event"]
        match event["event"]:
            case "turn_started":
                self._clear()
                return self._open_turn(event)
            case "order_set":
                return 3.2
            case "go_started":
                self._clear()
                return self._open_go(event["seat"])
            case "illuminati_shown":
                self.look_at(event["seat"])
            case "played":
                self._count_in(event["card"])
                return self._answer(event)
            case "deal" if event["reason"] in ("accepted", "refused"):
                return self._answer_to_a_deal(event["reason"], event["seat"], event["rival"])
            case "play_cancelled":
                return 1.3
            case "attack_declared" | "joined" | "base_roll":
                return self._follow_attack(event)
            case "card_moved":
                return self._follow_card(event)
            case "token_moved":
                return self._follow_token(event)
            case "exposed":
                return 1.5 if event["reason"] else 0
            case "privilege_ended":
                return self._announce(
                    self.words.say("hotseat.banner.privilege_ended"), theme.GILT, 1.2
                )
            case "eliminated" | "win_claimed" | "claim_failed" | "order_seized" | "draw_denied":
                self.look_at(event["seat"])
                return self._proclaim(f"inwo.banner.{name}", event["seat"], 1.8)
        return _SECONDS_TO_READ.get(name) or super()._stage(event)

    def _open_turn(self, event: TurnStarted) -> float:
        if event["seat"] == NOBODY:
            return self._announce(self.words.say("inwo.round", round=event["round"]), theme.GILT, 1)
        self.look_at(event["seat"])
        return self._proclaim("inwo.banner.turn_started", event["seat"], 1.1)

    def _open_go(self, seat: int) -> float:
        return 0 if self._is_bot(seat) else self._proclaim("inwo.banner.go_started", seat, 0.7)

    def _answer(self, event: Played) -> float:
        """A card from a bot or a phone is held up for long enough to be read."""
        card, picked = event["card"], event["cards"]
        is_blow = picked and _empties_an_illuminati(self._tableau.pack.cards[card])
        pause = self._strike(card, picked[0]) if is_blow else 0.5
        if not self._moves_unseen(event["seat"]):
            return pause
        self.featured = card
        return 2.8

    def _strike(self, plot: str, victim: str) -> float:
        if (owner := self._tableau.owner_of(victim)) is not None:
            self.look_at(owner)
        face = self.board.face
        return self._run(Quake(face(plot).emblem, face(victim), self._place_of(victim)))

    def _follow_attack(self, event: AttackEvent) -> float:
        self._spotlight(event)
        if event["event"] == "joined":
            return self._while_it_opens(0.7)
        if event["event"] == "base_roll":
            return self._while_it_opens(0.4)
        self.tray.clear()
        self.look_at(event["seat"])
        if not event["lead"]:
            return self._onslaught(event)
        return self._while_it_opens(1.4) if self._moves_unseen(event["seat"]) else 0

    def _follow_card(self, event: CardMoved) -> float:
        card, zone, reason = event["card"], event["to"], event["reason"]
        if reason == "placed" or not card or zone in ("table", "deck", "hand", "waiting"):
            return 0 if reason in ("placed", "dealt", "played") else 0.35
        if zone in ("structure", "resources", "aside") and "seat" in event:
            self.look_at(event["seat"])
        if zone == "discards" and card not in self.board.sprites:
            return 0.2
        return super()._stage(event)

    def _follow_token(self, event: TokenMoved) -> float:
        card = event["target"] if event["source"] == BANK else event["source"]
        if card not in self.board.sprites:
            return 0
        pause = super()._stage(event)
        return 0.06 if event["reason"] == "income" else pause
