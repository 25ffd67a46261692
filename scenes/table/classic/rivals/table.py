"""Classic Illuminati among people and bots at the table."""

from functools import partial

from pygame import FRect

from game.content.text import say
from game.gate.classic.standings import SeatReport
from game.gate.hot_seat import Manner
from game.gate.sight import Standing
from game.gate.views import ClassicView
from game.presentation.attack_sheet import Sheet
from game.presentation.classic_wording import ClassicRivalsWording
from game.rules.classic.modifiers import attack_terms
from game.rules.classic.rivals import ending
from game.rules.core.decisions import Decision
from game.rules.core.events import Event, money_spent
from game.ui import theme, tokens
from game.ui.canvas import split
from game.ui.widgets import Button, Widgets
from scenes.table.board_painter import chip_size, draw_heading
from scenes.table.classic.hud import draw_allowance, draw_deck, draw_goal
from scenes.table.classic.prompts.base import Prompt, PromptContext
from scenes.table.classic.rivals import holdings, hud
from scenes.table.classic.rivals.animator import ClassicRivalsAnimator
from scenes.table.classic.rivals.layout import ClassicRivalsLayout
from scenes.table.classic.rivals.prompts.by_decision import prompt_for
from scenes.table.classic.rivals.tableau import ClassicRivalsTableau
from scenes.table.hotseat.prompts import PrivatePrompt
from scenes.table.hotseat.ranking import ranked
from scenes.table.hotseat.seat_header import Header
from scenes.table.hotseat.table import SeatedTable
from scenes.table.marks import Mark, Marks
from scenes.table.mode import Summary, TableParts

_ON_POINTS = ("limit", "marathon")


class ClassicRivalsTable(SeatedTable[ClassicView, ClassicRivalsLayout]):
    animator_type = ClassicRivalsAnimator
    tableau_type = ClassicRivalsTableau

    def __init__(self, parts: TableParts[ClassicView]) -> None:
        self._occupants, view = parts.hot_seat.occupants, parts.hot_seat.view()
        illuminati = [player.illuminati for player in view.players]
        self._tableau = self.tableau_type(parts.pack, view.options, illuminati)
        self._words = ClassicRivalsWording(parts.pack, self._tableau.seat_of, self._occupants)
        self._animator = self.animator_type(self._tableau, self._words, self._occupants)
        super().__init__(parts, self._animator)

    def catch_up(self, view: ClassicView) -> None:
        super().catch_up(view)
        viewer = self.hot_seat.viewer
        # Before the first event the tableau must stay as it is, for the deal to play out.
        if self._tableau.deck or self.animator.log:
            self._tableau.show_secrets(view, viewer)
        attack = view.attack if self._tableau.contest else None
        if attack:
            parties = (attack.kind, attack.lead, attack.target)
            sheet = Sheet(*parties, attack_terms(view, attack), hostile=False, roll=attack.roll)
            self._animator.sheet = sheet
            if view.deal:  # an offer is weighed against the whole sum, at once
                self._animator.correct(sheet)

    def _take_stock(self, viewer: int | None, /) -> None:
        seats = range(len(self.view.players))
        self._standings = [SeatReport.of(self.view, seat, viewer) for seat in seats]

    def _header(self, standing: Standing, /) -> Header:
        report = self._standings[standing.seat]
        header = hud.header(self._occupants[standing.seat], standing, report)
        return hud.with_points(header, report) if self.limit_is_near else header

    def _goals_of(self, seat: int, /) -> str:
        return hud.goals_in_words(self._standings[seat])

    def _chips_on(self, card: str) -> int:
        hidden = self.view.options.hidden_money
        if hidden and self._tableau.seat_of(card) != self.hot_seat.viewer:
            return 0
        return super()._chips_on(card)

    @property
    def actor(self) -> tuple[str, theme.Paint]:
        seat = self._tableau.active
        return self.view.players[seat].illuminati, (theme.IVORY, self._occupants[seat].colour)

    def prompt_for(self, context: PromptContext, manner: Manner, /) -> Prompt:
        return PrivatePrompt(context, "own_money") if manner == "private" else prompt_for(context)

    def present(self, prompt: Prompt) -> None:
        context = prompt.context
        self._animator.look_at(context.seat)
        if self._tableau.contest and context.view.attack and context.decision.kind != "share":
            self._animator.look_at(context.view.turn.seat)
        if (viewer := self.hot_seat.viewer) is not None:
            for card in self.view.players[viewer].hand:
                prompt.marks.cards[card] = self._mark_of_special(context, viewer, card)
        super().present(prompt)

    def _about_the_window(self, window: Decision, /) -> tuple[str, str]:
        """The text of a Special that is only discarded has no bearing (C9.1, C9.4)."""
        is_played = window.kind == "answer" and self.view.pending[-1].purpose == "text"
        return say(f"waiting.classic.{window.kind}"), window.card if is_played else ""

    def _mark_of_special(self, context: PromptContext, viewer: int, card: str) -> Mark:
        """One that can be played in just one way is played by a click."""
        plays = holdings.plays(context, card)
        if len(plays) == 1:
            return Mark(plays[0].action, theme.GREEN, tip=say("classic.use.at_a_click"))
        return Mark(partial(self._show_secrets, viewer), theme.GREEN if plays else "")

    def _show_findings(self, seat: int, _count: int, /) -> None:
        self._show_secrets(seat)

    def _show_secrets(self, seat: int) -> None:
        holdings.show_secrets(self.hand_over, seat, self.context)

    def draw_furniture(self, ui: Widgets, marks: Marks, /) -> None:
        layout, tableau, limit = self.board.layout, self._tableau, self.view.options.round_limit
        self.draw_round(ui, tableau.round, limit)
        # Not in the backdrop, whose words the tags could not see to keep clear of.
        draw_heading(ui.canvas, say("table.zone.pool"), layout.pool_heading)
        goals = FRect(200, layout.top_bar.top + 5, 626, 38)
        holder = tableau.focus if self.hot_seat.viewer is None else self.hot_seat.viewer
        hud.draw_goals(ui, goals, self._standings[holder], self._occupants[holder])
        self._draw_buttons(ui, FRect(layout.status.left, 8, layout.status.width, 32))
        self.draw_seats(ui, layout.seating, marks, tableau.active)
        draw_deck(ui, layout, tableau, self.to_browse("gone", "dead", "discards"))
        draw_allowance(ui, layout.gauge, tableau)
        self.draw_notice(ui, layout.notice)

    def _draw_buttons(self, ui: Widgets, row: FRect) -> None:
        seat = self._tableau.focus
        own = partial(self._show_secrets, seat) if seat in self.hot_seat.people else None
        tip = say("classic.button.secrets_tip" if own else "classic.button.bot_secrets")
        if seat in self.hot_seat.on_phones:
            tip = say("waiting.secrets_on_a_phone")
        left, right = split(row, 1, 1.3)
        ui.button(left, self.players_button())
        label = say("classic.button.secrets_of", who=self._words.who(seat))
        ui.button(right, Button("dossier", label, own, tip, "k"))

    def ornament(
        self, ui: Widgets, card: str, rect: FRect, _right: float, _marks: Marks, /
    ) -> None:
        if (money := self._chips_on(card)) > 0:
            chip = tokens.chip(ui.canvas.px(chip_size(rect)), money)
            ui.canvas.blit(chip, (rect.left + 3, rect.top + 4))

    def summary(self, events: list[Event]) -> Summary:
        view = self.view
        winners = view.outcome.winners if view.outcome else ()
        seat = winners[0] if winners else view.turn.seat
        standing = SeatReport.of(view, seat, seat)
        tally = {
            "score": ending.score(view, seat),
            "attacks": sum(event["event"] == "attack_resolved" for event in events),
            "deals": sum(event.get("reason") == "accepted" for event in events),
            "spent": money_spent(events),
        }
        values = {
            "who": self._words.everyone(winners),
            "amount": len(winners),
            "round": view.turn.round,
        }
        meters = [
            partial(draw_goal, progress=each, held=standing.alignments) for each in standing.goals
        ]
        return Summary(
            view.players[seat].illuminati,
            dict(values),
            list(meters),
            tally,
            seat,
            self._others(winners),
            self._ranking() if view.outcome and view.outcome.reason in _ON_POINTS else (),
        )

    def _ranking(self) -> list[tuple[str, str]]:
        scores = ending.ranking(self.view)
        return ranked(scores, {seat: str(n) for seat, n in scores.items()}, self._words.who)

    def _others(self, winners: tuple[int, ...]) -> str:
        losers = (seat for seat in range(len(self._standings)) if seat not in winners)
        briefs = (f"{self._words.who(n)}: {hud.in_brief(self._standings[n])}" for n in losers)
        return " · ".join(briefs)
