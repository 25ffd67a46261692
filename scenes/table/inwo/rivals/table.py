"""INWO among people and bots at the table."""

from functools import partial

from pygame import FRect

from game.content.text import say
from game.gate.hot_seat import Manner
from game.gate.inwo import windows
from game.gate.inwo.standings import SeatReport
from game.gate.public_wait import PublicWait
from game.gate.sight import Standing
from game.gate.views import InwoView
from game.presentation.attack_sheet import Sheet
from game.presentation.inwo_wording import InwoRivalsWording
from game.rules.core.decisions import Decision
from game.rules.core.events import Event
from game.rules.inwo import goal_counts, shields
from game.rules.inwo.state_parts import NOBODY
from game.ui import theme
from game.ui.canvas import split
from game.ui.sprites import CardSprite
from game.ui.widgets import Button, Widgets
from scenes.gallery import GalleryScene
from scenes.table import bars
from scenes.table.board_painter import draw_heading, tag_on_emblem
from scenes.table.hotseat.prompts import PrivatePrompt
from scenes.table.hotseat.ranking import ranked
from scenes.table.hotseat.seat_header import Header
from scenes.table.hotseat.table import SeatedTable
from scenes.table.inwo.meters import draw_goal, draw_phases
from scenes.table.inwo.prompts import situation
from scenes.table.inwo.prompts.base import Prompt, PromptContext
from scenes.table.inwo.rivals import hud, overlays
from scenes.table.inwo.rivals.animator import InwoRivalsAnimator
from scenes.table.inwo.rivals.layout import InwoRivalsLayout
from scenes.table.inwo.rivals.prompts.anyone import AnyonePrompt
from scenes.table.inwo.rivals.prompts.by_decision import prompt_for
from scenes.table.inwo.rivals.tableau import InwoRivalsTableau
from scenes.table.inwo.table import InwoTable
from scenes.table.marks import Marks
from scenes.table.mode import Summary, TableParts

_MOST_DISCARDS_SHOWN = 60
_MOST_NOTED = 24


class InwoRivalsTable(SeatedTable[InwoView, InwoRivalsLayout], InwoTable[InwoRivalsLayout]):
    _tableau: InwoRivalsTableau
    _action_tokens = True

    def __init__(self, parts: TableParts[InwoView]) -> None:
        occupants, options = parts.hot_seat.occupants, parts.hot_seat.view().options
        one_deck, five_steps = options.decks == "shared", options.five_steps
        self._tableau = InwoRivalsTableau(parts.pack, len(occupants), one_deck=one_deck)
        self._words = InwoRivalsWording(parts.pack, occupants)
        self._animator = InwoRivalsAnimator(self._tableau, self._words, five_steps=five_steps)
        super().__init__(parts, self._animator)
        self._animator.with_play = self._with_play

    def _with_play(self, sheet: Sheet, card: str) -> Sheet:
        return situation.with_play(sheet, self.hot_seat.public_view(), card)

    def catch_up(self, view: InwoView) -> None:
        super().catch_up(view)
        if self._tableau.version:  # until then the table must stay bare, for the deal to play out
            self._deal_hand(view)

    def _take_stock(self, _viewer: int | None, /) -> None:
        self._standings = [SeatReport.of(self.view, seat) for seat in range(len(self.view.players))]
        self._claim = overlays.claim_band(self.view, self._words)

    def _header(self, standing: Standing, /) -> Header:
        report = self._standings[standing.seat]
        has_mood = bool(self._feelings_of(standing.seat).brief)
        header = hud.header(self._tableau, self._words, standing, report, has_mood=has_mood)
        return hud.with_points(header, report) if self.limit_is_near else header

    def _goals_of(self, seat: int, /) -> str:
        return hud.goals_in_words(self._standings[seat])

    def _deal_hand(self, view: InwoView) -> None:
        """Cards that are new to a hand on show fly in from their deck."""
        tableau, layout, viewer = self._tableau, self.board.layout, self.hot_seat.viewer
        before = tableau.hand if viewer == tableau.viewer else None
        tableau.show_hand(view, viewer)
        for card in (each for each in tableau.hand if before is not None and each not in before):
            is_plot = view.card(card).deck == "plots"
            deck = layout.plot_deck if is_plot else layout.target_deck
            self.board.sprites.setdefault(card, CardSprite(deck, "special" if is_plot else "gold"))

    @property
    def _claim_stands(self) -> bool:
        return bool(self._tableau.claimants) and not self.view.outcome

    @property
    def structure_title(self) -> str:
        return "" if self._claim_stands else super().structure_title

    @property
    def why_no_breaking_in(self) -> str:
        if (sheet := self._animator.duel.sheet) is None:
            return ""
        maker = self._tableau.seat_of(sheet.attacker) if sheet.seat is None else sheet.seat
        if maker is None:
            return ""
        kept_out = [n for n in self.hot_seat.people if shields.protected(self.view, maker, n)]
        if not kept_out:
            return ""
        return say(
            "break_in.first_turn", others=self._words.everyone(kept_out), who=self._words.who(maker)
        )

    @property
    def actor(self) -> tuple[str, theme.Paint]:
        seat = self._tableau.active
        if seat == NOBODY:
            return "", theme.GILT
        root = next(iter(self._tableau.structures[seat]), "")
        return root, (theme.IVORY, self._words.occupants[seat].colour)

    def prompt_for(self, context: PromptContext, manner: Manner, /) -> Prompt:
        if manner == "private":
            return PrivatePrompt(context, "private")
        return AnyonePrompt(context) if manner == "room" else prompt_for(context)

    def present(self, prompt: Prompt) -> None:
        self._animator.showing_order = False
        self._animator.look_at(prompt.context.seat if prompt.looks_at is None else prompt.looks_at)
        super().present(prompt)

    def await_phones(self, wait: PublicWait, /) -> None:
        super().await_phones(wait)
        animator, view = self._animator, self.view
        animator.showing_order = False
        if wait.window and view.attack and animator.sheet:
            sheet = situation.public_sheet(view, wait.window, hostile=animator.sheet.hostile)
            animator.correct(animator.in_step(sheet, view.attack))

    def _about_the_window(self, window: Decision, /) -> tuple[str, str]:
        card = "" if windows.is_attack(self.view, window) else windows.subject(self.view, window)
        return windows.news(self.view, window, self._words), card

    def _show_findings(self, seat: int, count: int, /) -> None:
        self.hand_over.in_private(seat, partial(self._lay_out_findings, seat, count))

    def _lay_out_findings(self, seat: int, count: int) -> None:
        findings, words = self.hot_seat.view(seat).players[seat].intel[-count:], self._words
        seen = [(card, each) for each in reversed(findings) for card in each.cards][:_MOST_NOTED]
        tags = {}
        for card, each in reversed(seen):
            whose = words.occupants[each.whose]
            tags[card] = (say(f"inwo.seen.{each.what}", who=whose.name), whose.colour)
        cards = {card: self._tableau.portrait(card) for card, _ in seen}
        heading = (say("inwo.seen.title"), say(f"inwo.seen.{'note' if cards else 'nothing'}"))
        self.stage.push(GalleryScene(self.stage, heading, cards, tags=tags))

    def draw_furniture(self, ui: Widgets, marks: Marks, /) -> None:
        layout, tableau, limit = self.board.layout, self._tableau, self.view.options.round_limit
        if tableau.round:
            self.draw_round(ui, tableau.round, limit)
        else:
            bars.draw_turn(ui.canvas, layout, say("inwo.set_up"), last=False)
        goal_area = FRect(200, layout.top_bar.top + 5, layout.bottom_bar.right - 330, 38)
        holder = tableau.focus if tableau.viewer is None else tableau.viewer
        hud.draw_goals(
            ui, goal_area, self._standings[holder], self._words.occupants[holder], self._words
        )
        self._draw_buttons(ui, FRect(layout.status.left, 8, layout.status.width, 32))
        self.draw_seats(ui, layout.seating, marks, tableau.active)
        shown = tableau.viewer is not None
        hud.draw_hand(ui, layout, self._words.who(holder), self._standings[holder], shown=shown)
        if layout.pool_heading:
            draw_heading(ui.canvas, say("table.zone.pool"), layout.pool_heading)
        self.draw_notice(ui, layout.notice)
        if self.context and self.hot_seat.clocks.timeout:
            hud.draw_clock(ui, layout.gauge, self.hot_seat.clocks.go)
        else:
            draw_phases(ui, layout.gauge, "inwo", hud.PHASE_ICONS, self.phase)

    def _draw_buttons(self, ui: Widgets, row: FRect) -> None:
        viewer = self.hot_seat.viewer
        intel = self.view.players[viewer].intel if viewer is not None else ()
        notes = partial(self._lay_out_findings, viewer or 0, len(intel)) if intel else None
        buttons = (
            self.players_button(),
            Button(
                "gone", say("inwo.button.piles"), self._show_piles, say("inwo.button.piles_tip")
            ),
            Button("notes", say("inwo.button.notes"), notes, say("inwo.button.notes_tip")),
        )
        for rect, button in zip(split(row, 1, 1, 1), buttons, strict=True):
            ui.button(rect, button)

    def _show_piles(self) -> None:
        tableau, fallen = self._tableau, {each.card: each.credit for each in self.view.fallen}
        cards = [*fallen, *reversed(tableau.cards_in("discards"))][:_MOST_DISCARDS_SHOWN]
        tags = {
            card: (say("inwo.tag.destroyed"), theme.RED)
            if credit == NOBODY
            else (
                say("inwo.tag.kill", who=self._words.who(credit)),
                self._words.occupants[credit].colour,
            )
            for card, credit in fallen.items()
        }
        heading = (say("inwo.button.piles"), say("inwo.button.piles_tip"))
        portraits = {card: tableau.portrait(card) for card in cards}
        self.stage.push(GalleryScene(self.stage, heading, portraits, tags=tags))

    def ornament(self, ui: Widgets, card: str, rect: FRect, right: float, marks: Marks, /) -> None:
        super().ornament(ui, card, rect, right, marks)
        tableau = self._tableau
        if card in tableau.hand and tableau.zones.get(card) == "face_up":
            tagged = card in marks.cards and bool(marks.cards[card].tag)
            tag_on_emblem(ui, rect, say("inwo.tag.exposed"), theme.RED, row=tagged)

    def draw_overlay(self, ui: Widgets, /) -> None:
        layout, tableau = self.board.layout, self._tableau
        overlays.draw_chain(ui, layout, tableau, self._words, self.inspect)
        if self._claim and self._claim_stands and not self._animator.duel.sheet:
            overlays.draw_claim(ui, layout.claim, self._claim)
        if self._animator.showing_order and tableau.reasons:
            overlays.draw_order_notice(ui, layout.viewport, tableau.reasons, self._words)

    def summary(self, events: list[Event]) -> Summary:
        view = self.view
        winners = view.outcome.winners if view.outcome else ()
        seat = winners[0] if winners else view.turn.seat
        names = [event["event"] for event in events]
        tally = {
            "kills": len(goal_counts.kills(view, seat)),
            "attacks": names.count("attack_resolved"),
            "plots": sum(event.get("reason") == "played" for event in events),
            "stopped": names.count("claim_failed"),
        }
        values = {
            "who": self._words.everyone(winners) if len(winners) < 3 else say("inwo.all_winners"),
            "amount": len(winners),
            "round": view.turn.round,
        }
        nearest = sorted(self._standings[seat].goals, key=lambda each: (not each.wins, -each.share))
        meters = [partial(draw_goal, progress=each) for each in nearest[:3]]
        others = " · ".join(
            f"{self._words.who(n)}: {hud.in_brief(each) or say('inwo.seat.out')}"
            + (say("inwo.seat.also_won") if n in winners else "")
            for n, each in enumerate(self._standings)
            if n != seat
        )
        ranking = self._ranking() if view.outcome and view.outcome.reason == "limit" else ()
        victor = view.players[seat].illuminati
        return Summary(victor, dict(values), list(meters), tally, seat, others, ranking)

    def _ranking(self) -> list[tuple[str, str]]:
        counts = {seat: each.basic for seat, each in enumerate(self._standings) if each.basic}
        merits = {seat: count.have - count.need for seat, count in counts.items()}
        figures = {seat: f"{count.have}/{count.need}" for seat, count in counts.items()}
        return ranked(merits, figures, self._words.who)
