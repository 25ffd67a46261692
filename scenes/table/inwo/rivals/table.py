"""INWO among people and bots at the table."""

from functools import partial
from typing import Self

from pygame import FRect

from game.content.text import say
from game.rules.core.events import Event
from game.rules.inwo import goals
from game.rules.inwo.records import NOBODY
from game.rules.inwo.state import State
from game.session.clock import GoClock
from game.session.company import Company
from game.ui import theme
from game.ui.canvas import Canvas, split
from game.ui.spots import Spot
from game.ui.sprites import CardSprite
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes.gallery import GalleryScene
from scenes.table import bars
from scenes.table.board_painter import draw_heading, tag_on_emblem
from scenes.table.hotseat.table import SeatedTable
from scenes.table.inwo.meters import draw_goal, draw_phases
from scenes.table.inwo.prompts.base import Prompt, PromptContext
from scenes.table.inwo.rivals import hud, interest, overlays
from scenes.table.inwo.rivals.animator import InwoRivalsAnimator
from scenes.table.inwo.rivals.host import Host
from scenes.table.inwo.rivals.hud import Standing
from scenes.table.inwo.rivals.layout import InwoRivalsLayout
from scenes.table.inwo.rivals.overview import InwoRivalsOverview
from scenes.table.inwo.rivals.prompts.anyone import AnyonePrompt, PrivatePrompt
from scenes.table.inwo.rivals.prompts.by_decision import prompt_for
from scenes.table.inwo.rivals.tableau import InwoRivalsTableau
from scenes.table.inwo.rivals.wording import InwoRivalsWording
from scenes.table.inwo.table import InwoTable
from scenes.table.marks import Marks
from scenes.table.mode import Summary
from scenes.table.wording import Line

_SHOWN_ROUND_LIMIT = 20
_MOST_DISCARDS_SHOWN = 60


def _phase_of(view: State) -> str:
    if view.turn.phase != "beginning":
        return {"main": "act", "setup": ""}.get(view.turn.phase, "end")
    return "draw" if any(step.name == "allowance" for step in view.steps) else "takeover"


class InwoRivalsTable(SeatedTable[State, InwoRivalsLayout], InwoTable[InwoRivalsLayout]):
    host: Host
    _tableau: InwoRivalsTableau

    def __init__(self, stage: Stage, company: Company[State]) -> None:
        session, view = company.session, company.view()
        seats = range(len(view.players))
        self._tableau = InwoRivalsTableau(session.pack, len(seats))
        self._words = InwoRivalsWording(session.pack, session.occupants)
        self._animator = InwoRivalsAnimator(
            self._tableau, self._words, five_steps=view.options.five_steps
        )
        self.host = Host(stage, company, self._animator, self._words, self._ask_again, self.conceal)
        self.clock, self._timed_go, self._ticking = GoClock(view.options.time_limit), 0, False
        # How many of each seat's sightings it has been shown.
        self._briefed = [len(session.view(seat).players[seat].intel) for seat in seats]
        super().__init__(stage, self._animator, company)

    def catch_up(self, view: State) -> None:
        super().catch_up(view)
        self._ticking = False
        if self._tableau.version:  # until then the table must stay bare, for the deal to play out
            self._deal_hand(view)

    def _take_stock(self, _viewer: int | None, /) -> None:
        self._standings = [Standing.of(self.view, seat) for seat in range(len(self.view.players))]

    def inherit(self, former: Self, /) -> None:
        """An undo buys no time."""
        self.clock, self._timed_go = former.clock, former._timed_go

    def _deal_hand(self, view: State) -> None:
        """Cards that are new to a hand on show fly in from their deck."""
        tableau, layout, viewer = self._tableau, self.board.layout, self.company.viewer
        before = tableau.hand if viewer == tableau.viewer else None
        tableau.show_hand(view, viewer)
        for card in (each for each in tableau.hand if before is not None and each not in before):
            is_plot = view.card(card).deck == "plots"
            deck = layout.plot_deck if is_plot else layout.target_deck
            self.board.sprites.setdefault(card, CardSprite(deck, "special" if is_plot else "gold"))

    @property
    def actor(self) -> tuple[str, theme.Paint]:
        seat = self._tableau.active
        if seat == NOBODY:
            return "", theme.GILT
        root = next(iter(self._tableau.structures[seat]), "")
        return root, (theme.IVORY, self._words.occupants[seat].colour)

    @property
    def structure_title(self) -> str:
        who, card = self._words.who(self._tableau.focus), self._tableau.illuminati
        return say("hotseat.structure", who=who, card=self._words.name(card)) if card else who

    def prompt_for(self, context: PromptContext) -> Prompt:
        self.host.open(context)
        return self._prompt()

    def _prompt(self) -> Prompt:
        host = self.host
        assert host.context is not None
        decision = host.context.decision
        seat = decision.seats[0]
        in_window = decision.kind in interest.WINDOWS and host.stepped_in != seat
        several = in_window and len(decision.seats) > 1
        for_all = several and bool(interest.passes(self.view, decision))
        if for_all or self.company.alone_with not in (None, seat):
            host.put_secrets_away()
        self.catch_up(self.company.view())
        context = host.context_of(seat)
        if for_all or (in_window and decision.kind != "attack" and not host.shows_hand(seat)):
            return AnyonePrompt(host, host.face_down(context))
        if host.shows_hand(seat):
            return prompt_for(host, context)
        if host.needs_privacy(context):
            return PrivatePrompt(host, context)
        return prompt_for(host, host.face_down(context))

    def _ask_again(self) -> None:
        """Somebody else has the screen, or a hand has been turned over."""
        if context := self.host.context:
            prompt = self._prompt()
            context.show(prompt)
            if not isinstance(prompt, PrivatePrompt):  # or a hand could never be put away
                prompt.opened()

    def present(self, prompt: Prompt) -> None:
        context = prompt.context
        self._animator.showing_order = False
        self._animator.look_at(prompt.looks_at if prompt.looks_at is not None else context.seat)
        self._ticking = self.clock.runs_in(context.view, context.decision)
        if self._timed_go != self._tableau.goes:
            self._timed_go = self._tableau.goes
            self.clock.restart()
        self._brief(context)

    def _brief(self, context: PromptContext) -> None:
        """A spy is shown the findings at once, unless about to pick from them."""
        for seat in self.company.people:
            intel = self.company.session.view(seat).players[seat].intel
            news, self._briefed[seat] = intel[self._briefed[seat] :], len(intel)
            if news and not (context.seat == seat and context.view.looking):
                self.host.show_sightings(seat, news)

    @property
    def _timed(self) -> bool:
        return self._ticking and self.host.context is not None

    @property
    def _clock_runs(self) -> bool:
        """Only while its player can see it."""
        watched = self.stage.attended and self.view.turn.seat not in self.company.room.away
        return self._timed and watched

    @property
    def ticking(self) -> bool:
        return self._clock_runs or super().ticking

    def tick(self, seconds: float, prompt: Prompt, /) -> None:
        context = prompt.context
        if self._clock_runs and (choice := self.clock.spend(seconds, context.decision)):
            if choice.verb == "end_turn":
                self.animator.log.append(
                    Line(say("inwo.timed_out", who=self._words.who(context.seat)), theme.RED)
                )
            self.board.put_down()
            context.choose(choice)

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.panel(self.board.layout.status)

    def draw_furniture(self, ui: Widgets, marks: Marks, /) -> None:
        layout, tableau, limit = self.board.layout, self._tableau, self.view.options.round_limit
        key = "hotseat.round_of" if limit - tableau.round < _SHOWN_ROUND_LIMIT else "hotseat.round"
        turn = say(key, round=tableau.round, limit=limit) if tableau.round else say("inwo.set_up")
        bars.draw_turn(ui.canvas, layout, turn, last=tableau.round == limit)
        goal_area = FRect(200, layout.top_bar.top + 5, layout.bottom_bar.right - 330, 38)
        hud.draw_goals(ui, goal_area, self._standings[tableau.focus])
        self._draw_buttons(ui, FRect(layout.status.left, 8, layout.status.width, 32), marks)
        hud.draw_seats(ui, layout, tableau, self._words, self._standings, self._animator.look_at)
        holder = tableau.focus if tableau.viewer is None else tableau.viewer
        shown = tableau.viewer is not None
        hud.draw_hand(ui, layout, self._words.who(holder), self._standings[holder], shown=shown)
        if layout.pool_heading:
            draw_heading(ui.canvas, say("table.zone.pool"), layout.pool_heading)
        self.draw_notice(ui, layout.notice)
        if self._timed:
            hud.draw_clock(ui, layout.gauge, self.clock)
        else:
            draw_phases(ui, layout.gauge, "inwo", hud.PHASE_ICONS, _phase_of(self.view))

    def _draw_buttons(self, ui: Widgets, row: FRect, marks: Marks) -> None:
        def survey() -> None:
            self.stage.push(InwoRivalsOverview(self.host, marks, self.inspect))

        viewer = self.company.viewer
        intel = self.view.players[viewer].intel if viewer is not None else ()
        notes = partial(self.host.show_sightings, viewer or 0, intel) if intel else None
        buttons = (
            Button(
                "overview",
                say("hotseat.button.overview"),
                survey,
                say("hotseat.button.overview_tip"),
                "o",
            ),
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
        if card in self._standings[tableau.focus].doubled and card in tableau.seats:
            tag = ui.tag((rect.left - 3, rect.centery), say("inwo.tag.doubled"), theme.GOLD)
            ui.spots.add(Spot(f"doubled.{card}", tag, tip=say("inwo.doubled_tip"), readout=True))
        if card in tableau.hand and tableau.zones.get(card) == "face_up":
            tagged = card in marks.cards and bool(marks.cards[card].tag)
            tag_on_emblem(ui, rect, say("inwo.tag.exposed"), theme.RED, row=tagged)

    def draw_overlay(self, ui: Widgets, /) -> None:
        layout, tableau = self.board.layout, self._tableau
        overlays.draw_chain(ui, layout, tableau, self._words, self.inspect)
        if self._animator.showing_order and tableau.reasons:
            overlays.draw_order_notice(ui, layout.viewport, tableau.reasons, self._words)

    def summary(self, events: list[Event]) -> Summary:
        view = self.view
        winners = view.outcome.winners if view.outcome else ()
        seat = winners[0] if winners else view.turn.seat
        names = [event["event"] for event in events]
        tally = {
            "kills": len(goals.kills(view, seat)),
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
            f"{self._words.who(n)}: {each.in_brief or say('inwo.seat.out')}"
            + say("inwo.seat.also_won") * (n in winners)
            for n, each in enumerate(self._standings)
            if n != seat
        )
        return Summary(
            view.players[seat].illuminati, dict(values), list(meters), tally, seat, others
        )
