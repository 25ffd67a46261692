"""Stages events: each becomes a cue that updates the tableau, starts effects and takes its time."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from textwrap import wrap

from pygame import FRect, Vector2

from game.content.headlines import Headline, HeadlineWriter, is_takeover
from game.presentation.wording import Line, Wording
from game.rules.core.events import AttackEvent, Event, dice_of
from game.storage.occupant import Occupant
from game.ui import theme
from game.ui.canvas import box_at
from game.ui.effects import Banner, Caption, Chips, Effect, RisingText
from game.ui.motion import Timeline
from scenes.card_faces import card_box
from scenes.newspaper.chain import chain_to
from scenes.newspaper.clipping import Clipping
from scenes.ranks import rank_rule, rank_title
from scenes.table.board import Board
from scenes.table.duel.director import Director
from scenes.table.duel.layout import arena_of
from scenes.table.layout import PROMISES_HEIGHT
from scenes.table.marks import Marks
from scenes.table.tableau import L

_OFF_THE_TABLE = ("dead", "kills", "discards", "pile")
_LONG_ENOUGH_FOR_ANYTHING = 60
_RANK_SECONDS, _RULE_LETTERS = 4, 56
_BANNER_HEIGHT = 58
_ENDINGS = ("attack_resolved", "attack_called_off", "attack_cancelled")


class Animator(Director[L]):
    def __init__(self, board: Board[L], words: Wording, occupants: Sequence[Occupant] = ()) -> None:
        super().__init__(board, words, occupants)
        self.headline_writer = HeadlineWriter()
        self._timeline = Timeline()
        self.effects: list[Effect] = []
        self.log: list[Line] = []
        # Of this turn or the last, and how many turns have begun since.
        self.latest_roll: Event | None = None
        self._turns_since_roll = 0
        # A card that is held up to be read.
        self.featured = ""
        self.on_phones: set[int] = set()

    @property
    def busy(self) -> bool:
        return self._timeline.busy

    @property
    def moving(self) -> bool:
        staging = self.busy or self.tray.moving or self.duel.moving
        return staging or bool(self.effects or self._sounds.due)

    @property
    def pinned_news(self) -> str:
        """What stays in sight above the log, however far that has moved on."""
        return ""

    def play(self, events: Sequence[Event], on_event: Callable[[Event], float]) -> None:
        if not self.busy:
            self.featured = ""
            self._begin(events)
        for event in events:
            if event["event"] == "attack_rolled":
                self._timeline.add(partial(self._sum_up, event))
                self._timeline.add(partial(self._before_the_dice, event))
            if dice_of(event) and self._is_worth_a_throw(event):
                self._timeline.add(partial(self._throw, event, len(self.log)))
            self._timeline.add(partial(self._show, event, on_event))
            if dice_of(event) and event["event"] != "attack_rolled":
                self._timeline.add(self._take_up_dice)
            if event["event"] in _ENDINGS:
                self._timeline.add(self._end_duel)
            if _leaving(event):
                self._timeline.add(partial(self._depart, event))
        self._timeline.update(0)

    def update(self, seconds: float) -> None:
        knocks = self.tray.update(seconds)
        for effect in self.effects:
            effect.age += seconds
        self.effects = [effect for effect in self.effects if effect.progress < 1]
        self._timeline.update(seconds)
        if self.duel.sheet and not self.duel.peeking:  # news of the table would cover the duel
            self.effects = [e for e in self.effects if not isinstance(e, Caption | Clipping)]
        if self.duel.update(seconds):
            self._sounds.count()
        self._sounds.update(seconds, knocks)

    def hurry(self) -> None:
        self.tray.update(_LONG_ENOUGH_FOR_ANYTHING)
        lasting = Caption | Chips | Clipping | RisingText
        self.effects = [effect for effect in self.effects if isinstance(effect, lasting)]
        self.duel.tally.finish()
        self._timeline.hurry()

    def skip(self) -> None:
        self._timeline.finish()
        self.tray.update(_LONG_ENOUGH_FOR_ANYTHING)
        self.board.update(_LONG_ENOUGH_FOR_ANYTHING)
        self.duel.update(_LONG_ENOUGH_FOR_ANYTHING)
        self.effects = []
        self._sounds.hush()

    def recall(self, events: Iterable[Event]) -> None:
        """Catch up with a game's past without staging it."""
        for event in events:
            self._tell(event)
            self._report(event)
            self.board.tableau.apply(event)

    def owner_of(self, _card: str) -> Line:
        """Whose a card is, in their colour, where there are several players."""
        return Line("")

    def look_at(self, seat: int | None) -> None:
        if seat is not None and seat != self.board.tableau.focus:
            self.board.tableau.look_at(seat)
            self.board.turn_away()
            self.effects = [e for e in self.effects if not isinstance(e, Caption | RisingText)]

    def hide_secrets(self) -> None:  # a lone player has none
        """Take the last viewer's hand off the table."""

    def _tell(self, event: Event) -> None:
        if event["event"] == "turn_started":
            self._turns_since_roll += 1
        if dice_of(event):
            self.latest_roll, self._turns_since_roll = event, 0
        elif self._turns_since_roll > 1:
            self.latest_roll = None
        if line := self.words.line(event):
            self.log.append(line)

    def _report(self, event: Event) -> Headline | None:
        """Call before the tableau follows the event, while it still knows the former owner."""
        if event["event"] != "card_moved" or not is_takeover(event):
            return None
        structures, cards = self.board.tableau.structures, self.words.pack.cards
        card, master = event["card"], event["master"]
        gainer = next(each for each in structures if master in each)
        losers = (each for each in structures if card in each and each is not gainer)
        former = next((cards[chain_to(each, card)[0]] for each in losers), None)
        chain = [cards[key] for key in (*chain_to(gainer, master), card)]
        headline = self.headline_writer.report(chain, former)
        self.log.append(Line(headline.text, theme.LIGHT_GOLD, flavour=True))
        return headline

    def _show(self, event: Event, on_event: Callable[[Event], float]) -> float:
        pause = self._stage(event)  # while the tableau still says where things were
        self._tell(event)
        self._sounds.hear(event)
        if headline := self._report(event):
            self.effects = [effect for effect in self.effects if not isinstance(effect, Clipping)]
            self.effects.append(Clipping(headline, self.board))
        if card := _leaving(event):
            self.board.leaving = card
        else:
            self.board.tableau.apply(event)
        return max(pause, on_event(event))

    def _depart(self, event: Event) -> float:
        self.board.leaving, self.marks = "", Marks()
        self.board.tableau.apply(event)
        return 0

    def _stage(self, event: Event) -> float:
        """Start an event's effects, and say how long to wait for them."""
        match event["event"]:
            case "attack_rolled" | "roll_changed":
                return self._show_roll(event["roll"], changed=event["event"] == "roll_changed")
            case "game_ended":
                return 0.6
        return 0

    def _before_the_dice(self, _attack: AttackEvent, /) -> float:
        """How long to dwell on the last odds."""
        return 0

    def _is_worth_a_throw(self, _event: Event, /) -> bool:
        return True

    def _is_bot(self, seat: int) -> bool:
        return bool(self._occupants[seat].bot)

    def _moves_unseen(self, seat: int) -> bool:
        """Whether its move is news to the room, which did not watch it being put together."""
        return self._is_bot(seat) or seat in self.on_phones

    def _clear(self) -> None:
        self.sheet, self.marks, self.featured = None, Marks(), ""
        self.tray.clear()

    def _announce(self, text: str, paint: theme.Paint, seconds: float) -> float:
        self.effects.append(Banner(text, paint, self.banner_lane.center, seconds))
        return seconds

    @property
    def banner_lane(self) -> FRect:
        heading = self.board.layout.structure_heading
        if self.sheet or self.duel.sheet:  # its title and its stakes are up there
            arena = arena_of(self.board.layout)
            return box_at((arena.centerx, arena.bottom - 36), (arena.width, _BANNER_HEIGHT))
        return box_at((heading.centerx, heading.centery + 20), (heading.width, _BANNER_HEIGHT))

    def herald(self, title: str, detail: str, seconds: float) -> float:
        """News for the whole table, in place of any other banner."""
        self.effects = [e for e in self.effects if not isinstance(e, Banner | Clipping)]
        lane = self.banner_lane
        for row, line in enumerate(wrap(detail, _RULE_LETTERS)):
            at = (lane.centerx, lane.bottom + 17 + 34 * row)
            self.effects.append(Banner(line, (theme.IVORY,), at, seconds, size=19))
        return self._announce(title, theme.EMBER, seconds)

    def cry_out(self, text: str, seconds: float) -> float:
        """A scandal, which drives any other banner off the table."""
        self.effects = [effect for effect in self.effects if not isinstance(effect, Banner)]
        self._sounds.gasp()
        return self._announce(text, theme.EMBER, seconds)

    def _announce_rank(self, mode: str, rank: int) -> float:
        """Its name and its new rule. They linger, but do not hold up play for long."""
        self._announce(rank_title(mode, rank), theme.GILT, _RANK_SECONDS)
        x, y = self.board.layout.structure_heading.center
        for row, line in enumerate(wrap(rank_rule(mode, rank), _RULE_LETTERS)):
            at = (x, y + 66 + 34 * row)
            self.effects.append(Banner(line, (theme.IVORY,), at, _RANK_SECONDS, size=19))
        return 0.8

    def _proclaim(self, key: str, seat: int, seconds: float = 1.2) -> float:
        text = self.words.say(key, who=self.words.who(seat))
        return self._announce(text, (theme.IVORY, self._occupants[seat].colour), seconds)

    def _answer_to_a_deal(self, answer: str, by: int, to: int) -> float:
        """Between two bots, their own words and the log are enough."""
        if self._is_bot(by) and self._is_bot(to):
            return 1
        text = self.words.say(f"hotseat.banner.deal_{answer}", who=self.words.who(by))
        lane, layout = self.banner_lane, self.board.layout
        if not layout.promises and lane.centery > layout.viewport.centery:
            lane = lane.move(0, -PROMISES_HEIGHT - 4)  # their strip is about to be laid there
        self.effects.append(Banner(text, (theme.IVORY, self._occupants[by].colour), lane.center, 2))
        return 2

    def _chip_of(self, card: str, bank: Vector2) -> Callable[[], Vector2]:
        """Where a card's chip is, which follows the card until it leaves the table."""
        sprite = self.board.sprites.get(card)
        if sprite is None:
            return lambda: bank
        return lambda: Vector2((self.duel.place_of(card) or sprite.rect).topleft) + Vector2(3, 4)

    def _run(self, effect: Effect) -> float:
        self.effects.append(effect)
        return effect.seconds


def _leaving(event: Event) -> str:
    return event["card"] if event["event"] == "card_moved" and event["to"] in _OFF_THE_TABLE else ""


def raised(rect: FRect) -> FRect:
    return card_box(rect.center, max(rect.width, 150) * 1.1)
