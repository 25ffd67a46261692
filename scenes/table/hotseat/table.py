"""What both tables for several do about the room that is looking on."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property

from pygame import FRect

from game.content.text import say
from game.gate.public_wait import PublicWait
from game.gate.sight import Standing
from game.gate.views import V
from game.presentation import alarms, last_round
from game.presentation.attitudes import Feelings, feelings
from game.presentation.wording import Line
from game.rules.core.decisions import Decision
from game.rules.core.events import Event
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.stills import Kept, Stills
from game.ui.widgets import Button, Widgets
from scenes.log import LogScene
from scenes.table import bars
from scenes.table.animator import Animator
from scenes.table.hotseat import notice
from scenes.table.hotseat.hand_over import HandOverScene
from scenes.table.hotseat.players import PlayersScene
from scenes.table.hotseat.seat_header import Header
from scenes.table.hotseat.seat_painter import LaidTiles, SeatPainter
from scenes.table.hotseat.seating import Panel, Seating
from scenes.table.marks import Marks
from scenes.table.mode import TableMode, TableParts
from scenes.table.prompts.prompt import Prompt
from scenes.table.tableau import L
from scenes.table.talk.bubbles import Bubble
from scenes.table.talk.promises import draw_promises
from scenes.table.talk.table_talk import TableTalk

_SECONDS_OF_LAST_ROUND = 3.5
_SECONDS_OF_ALARM = 2.5


class SeatedTable(TableMode[V, L]):
    # The seat whose secrets are in the view.
    _viewer: int | None = None
    # Whether what lies on a card is action tokens, and not money.
    _action_tokens = False
    _room_is_asked = False
    # Of the promise that the seat which is asked could break.
    _warning = ""

    def __init__(self, parts: TableParts[V], animator: Animator[L]) -> None:
        super().__init__(parts, animator)
        self.talk = TableTalk(parts.app, parts.hot_seat, animator, self.bubbles)
        self._panels: list[Panel] = []
        self._feelings: dict[int, Feelings] = {}
        self._last_round = last_round.LastRound()
        self._goal_watch = alarms.GoalWatch(animator.words)

    @abstractmethod
    def _header(self, standing: Standing, /) -> Header: ...

    @abstractmethod
    def _goals_of(self, seat: int, /) -> str:
        """Every goal of a seat that the viewer knows of, and how far it has got."""

    @abstractmethod
    def _take_stock(self, viewer: int | None, /) -> None:
        """Work out from the view how each seat stands."""

    @abstractmethod
    def _show_findings(self, seat: int, count: int, /) -> None:
        """Lay open what a seat has spied, of which so much is new."""

    @abstractmethod
    def _about_the_window(self, window: Decision, /) -> tuple[str, str]:
        """What the room is told of it, and the card in question, if any."""

    def catch_up(self, view: V) -> None:
        super().catch_up(view)
        self.animator.on_phones = self.hot_seat.on_phones
        self._viewer = self.hot_seat.viewer
        self._scores = self.hot_seat.standings()
        ledger, occupants = self.hot_seat.ledger, self.hot_seat.occupants
        self._feelings = {seat: feelings(ledger, occupants, seat) for seat in range(len(occupants))}
        self._take_stock(self._viewer)
        self.hand_over.post_notice()

    def recall(self, past: Sequence[Event]) -> None:
        for event in past:
            self.animator.recall([event])
            self.talk.follow(event, aloud=False)
            self._begins_the_last_round(event)
        if past:  # what is already so is no news
            self._goal_watch.alarms(self.hot_seat.standings())

    def hear(self, event: Event, /) -> float:
        pause = self.talk.follow(event, aloud=True)
        if event["event"] == "attack_declared":
            return max(pause, self._explain_no_defence(event["target"]))
        if event["event"] == "turn_ended":
            falls = self._tell_of_falls(event["turn"])
            return pause or self._sound_the_alarm(falls)
        return self._announce_last_round() if self._begins_the_last_round(event) else pause

    def _explain_no_defence(self, target: str) -> float:
        hot_seat, words = self.hot_seat, self.animator.words
        before, now = self.view, hot_seat.public_view()
        assert isinstance(before, last_round.View) and isinstance(now, last_round.View)
        why = alarms.no_defence(hot_seat.mode, before, now, target, words)
        if why is None or (who := hot_seat.occupants[why.seat]).bot:
            return 0
        self.animator.log.append(why.line)
        self.bubbles.add(Bubble(why.seat, who, why.title, why.text, theme.RED))
        return _SECONDS_OF_ALARM

    def _tell_of_falls(self, turn_ended: int) -> list[Line]:
        view = self.hot_seat.public_view()
        assert isinstance(view, last_round.View)
        if falls := self._goal_watch.falls(view, turn_ended):
            self.animator.log += falls
            self._scores = self.hot_seat.standings()
        return falls

    def _sound_the_alarm(self, causes: Sequence[Line]) -> float:
        """The panels are brought up to what it says."""
        raised = self._goal_watch.alarms(self.hot_seat.standings())
        if not raised or self.hot_seat.public_view().outcome:
            return 0
        self.animator.log += [each.line for each in raised]
        self._scores = self.hot_seat.standings()
        detail = " ".join([*(line.text for line in causes), *(each.text for each in raised)])
        return self.animator.herald(raised[0].title, detail, _SECONDS_OF_ALARM)

    def _begins_the_last_round(self, event: Event) -> bool:
        return self._last_round.begins_with(event, self.view.options.round_limit)

    def _announce_last_round(self) -> float:
        view = self.hot_seat.public_view()
        assert isinstance(view, last_round.View)
        standings = last_round.standings(view, self.animator.words.who)
        text = say("evening.limit.begins", standings=standings)
        self.animator.log.append(Line(text, theme.LIGHT_GOLD, weight=1))
        return self.animator.herald(say("evening.limit.title"), standings, _SECONDS_OF_LAST_ROUND)

    def _feelings_of(self, seat: int) -> Feelings:
        return self._feelings.get(seat, Feelings())

    def _about(self, seat: int) -> str:
        return "\n".join(filter(None, (self._goals_of(seat), self._feelings_of(seat).in_full)))

    def _header_in_full(self, standing: Standing) -> Header:
        header, felt = self._header(standing), self._feelings_of(standing.seat)
        tip = f"{felt.in_full}\n{header.tip}".strip()
        return header._replace(phone=self.hand_over.phone_of(standing.seat), feelings=felt, tip=tip)

    def draw_talk(self, ui: Widgets, /) -> None:
        if strip := self.board.layout.promises:
            draw_promises(ui, strip, self.talk, self._warning if self.context else "")
        self.talk.draw_bubbles(ui, self._panels, asking=not self.animator.busy)

    def follow_viewer(self) -> None:
        """Forget the last viewer's secrets, without running ahead of the events."""
        if self._viewer not in (None, self.hot_seat.viewer):
            self._viewer, self.view = None, self.view.view(None)
            self.animator.hide_secrets()
            self._take_stock(None)
        self.hand_over.post_notice()

    def follow(self) -> None:
        """The table is on top again, so whoever was reading has finished."""
        if not self.stage.scene.overlay:
            self.hot_seat.stop_reading()
            self.hand_over.call_back()

    def present(self, prompt: Prompt[V], /) -> None:
        """A spy is shown the findings at once."""
        super().present(prompt)
        self._room_is_asked = prompt.for_the_room
        self._warning = self.talk.warning_for(prompt.context.seat, prompt.context.decision)
        for seat, count in self.hot_seat.new_findings().items():
            self._show_findings(seat, count)

    def await_phones(self, wait: PublicWait, /) -> None:
        """Whatever a person at the screen had up goes down, as the room is to watch."""
        self.hot_seat.put_away()
        self.follow_viewer()
        self.catch_up(self.hot_seat.view())
        self.at_issue = self._about_the_window(wait.window) if wait.window else ("", "")
        if len(wait.named) == 1 and not (wait.window or self.board.tableau.contest):
            self.animator.look_at(wait.named[0])

    def draw_backdrop(self, canvas: Canvas) -> None:
        """Nothing, as the seats' panels make room for each other."""

    def draw_on_top(self, ui: Widgets, /) -> None:
        seat, top = self.hot_seat.private_seat, self.stage.scene
        if seat is not None and not isinstance(top, HandOverScene):
            notice.draw_border(ui, self.hot_seat.occupants[seat], labelled=top.overlay)

    @property
    def structure_title(self) -> str:
        tableau, words = self.board.tableau, self.animator.words
        who, card = words.who(tableau.focus), tableau.illuminati
        if (felt := self._feelings_of(tableau.focus)).brief and len(self.hot_seat.people) == 1:
            return f"{who}. {felt.in_full}"
        return say("hotseat.structure", who=who, card=words.name(card)) if card else who

    @property
    def limit_is_near(self) -> bool:
        rounds_left: int = self.view.options.round_limit - self.view.turn.round
        return rounds_left < last_round.NEAR_LIMIT

    def draw_round(self, ui: Widgets, number: int, limit: int) -> None:
        """The limit is named once it is near."""
        key = "hotseat.round_of" if self.limit_is_near else "hotseat.round"
        label = say(key, round=number, limit=limit)
        bars.draw_turn(ui.canvas, self.board.layout, label, last=number == limit)

    def players_button(self) -> Button:
        def show() -> None:
            self.stage.push(PlayersScene(self.hand_over, self._about))

        label, tip = say("hotseat.players.title"), say("hotseat.players.tip")
        return Button("overview", label, show, tip, "o")

    def draw_seats(self, ui: Widgets, seating: Seating, marks: Marks, active: int) -> None:
        painter = SeatPainter(
            ui,
            self.animator,
            seating,
            marks,
            self._chips_on,
            self._action_tokens,
            self.inspect,
            self._laid,
        )
        headers = [self._header_in_full(standing) for standing in self._scores]
        self._panels = seating.panels
        painter.draw(headers, active, self._stills)

    @cached_property
    def _stills(self) -> Stills:
        return Stills()

    @cached_property
    def _laid(self) -> Kept[LaidTiles]:
        return Kept()

    def _chips_on(self, card: str) -> int:
        return self.board.tableau.chips.get(card, 0)

    def draw_notice(self, ui: Widgets, strip: FRect) -> None:
        hot_seat, hand_over = self.hot_seat, self.hand_over
        if not strip:
            return
        if (seat := hot_seat.private_seat) is not None:
            notice.draw_private(ui, strip, hot_seat.occupants[seat], hand_over.put_away)
            return
        missed = self.animator.log[min(hot_seat.away.values(), default=0) :]
        notice.draw_recall(ui, strip, missed, self._all_looking_button(), self._show_log)

    def _all_looking_button(self) -> Button:
        """It takes Enter, which must not answer for one seat that cannot see its question."""
        hot_seat, context = self.hot_seat, self.context
        awaited = bool(context and hot_seat.away.keys() & set(hot_seat.waiting_for))
        if context and self._room_is_asked:
            label, tip = say("hotseat.recall.go_on"), say("hotseat.recall.go_on_tip")
            return Button("all_looking", label, context.pass_for_all, tip, primary=awaited)
        label, tip = say("hotseat.recall.agree"), say("hotseat.recall.tip")
        return Button("all_looking", label, self.hand_over.welcome_all_back, tip, primary=awaited)

    def _show_log(self) -> None:
        self.stage.push(LogScene(self.stage, self.animator.log))
