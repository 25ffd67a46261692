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
from scenes.table.cabal import hud, interest, overlays
from scenes.table.cabal.director import CabalDirector
from scenes.table.cabal.host import Host
from scenes.table.cabal.hud import Standing
from scenes.table.cabal.layout import CabalLayout
from scenes.table.cabal.overview import CabalOverview
from scenes.table.cabal.prompts.anyone import AnyonePrompt, PrivatePrompt
from scenes.table.cabal.prompts.by_decision import prompt_for
from scenes.table.cabal.tableau import CabalTableau
from scenes.table.cabal.wording import CabalWording
from scenes.table.hotseat.table import SeatedTable
from scenes.table.inwo.meters import draw_goal, draw_phases
from scenes.table.inwo.prompts.base import Desk, Prompt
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


class CabalTable(SeatedTable[State, CabalLayout], InwoTable[CabalLayout]):
    host: Host
    _tableau: CabalTableau

    def __init__(self, stage: Stage, company: Company[State]) -> None:
        session, view = company.session, company.view()
        seats = range(len(view.players))
        self._tableau = CabalTableau(session.pack, len(seats))
        self._words = CabalWording(session.pack, session.occupants)
        self._director = CabalDirector(
            self._tableau, self._words, five_steps=view.options.five_steps
        )
        self.host = Host(stage, company, self._director, self._words, self._ask_again, self.conceal)
        self.clock, self._timed_go, self._ticking = GoClock(view.options.time_limit), 0, False
        # How many of each seat's sightings it has been shown.
        self._briefed = [len(session.view(seat).players[seat].intel) for seat in seats]
        super().__init__(stage, self._director, company)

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
        return say("couch.structure", who=who, card=self._words.name(card)) if card else who

    def prompt_for(self, desk: Desk) -> Prompt:
        self.host.open(desk)
        return self._prompt()

    def _prompt(self) -> Prompt:
        host = self.host
        assert host.desk is not None
        decision = host.desk.decision
        seat = decision.seats[0]
        in_window = decision.kind in interest.WINDOWS and host.stepped_in != seat
        several = in_window and len(decision.seats) > 1
        for_all = several and bool(interest.passes(self.view, decision))
        if for_all or self.company.alone_with not in (None, seat):
            host.put_secrets_away()
        self.catch_up(self.company.view())
        desk = host.desk_of(seat)
        if for_all or (in_window and decision.kind != "attack" and not host.shows_hand(seat)):
            return AnyonePrompt(host, host.face_down(desk))
        if host.shows_hand(seat):
            return prompt_for(host, desk)
        if host.needs_privacy(desk):
            return PrivatePrompt(host, desk)
        return prompt_for(host, host.face_down(desk))

    def _ask_again(self) -> None:
        """Somebody else has the screen, or a hand has been turned over."""
        if desk := self.host.desk:
            prompt = self._prompt()
            desk.show(prompt)
            if not isinstance(prompt, PrivatePrompt):  # or a hand could never be put away
                prompt.opened()

    def present(self, prompt: Prompt) -> None:
        desk = prompt.desk
        self._director.showing_order = False
        self._director.look_at(prompt.looks_at if prompt.looks_at is not None else desk.seat)
        self._ticking = self.clock.runs_in(desk.view, desk.decision)
        if self._timed_go != self._tableau.goes:
            self._timed_go = self._tableau.goes
            self.clock.restart()
        self._brief(desk)

    def _brief(self, desk: Desk) -> None:
        """A spy is shown the findings at once, unless about to pick from them."""
        for seat in self.company.people:
            intel = self.company.session.view(seat).players[seat].intel
            news, self._briefed[seat] = intel[self._briefed[seat] :], len(intel)
            if news and not (desk.seat == seat and desk.view.looking):
                self.host.show_sightings(seat, news)

    @property
    def _timed(self) -> bool:
        return self._ticking and self.host.desk is not None

    @property
    def _clock_runs(self) -> bool:
        """Only while its player can see it."""
        watched = self.stage.attended and self.view.turn.seat not in self.company.room.away
        return self._timed and watched

    @property
    def ticking(self) -> bool:
        return self._clock_runs or super().ticking

    def tick(self, seconds: float, prompt: Prompt, /) -> None:
        desk = prompt.desk
        if self._clock_runs and (choice := self.clock.spend(seconds, desk.decision)):
            if choice.verb == "end_turn":
                self.director.log.append(
                    Line(say("cabal.timed_out", who=self._words.who(desk.seat)), theme.RED)
                )
            self.board.put_down()
            desk.choose(choice)

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.panel(self.board.layout.status)

    def draw_furniture(self, ui: Widgets, marks: Marks, /) -> None:
        layout, tableau, limit = self.board.layout, self._tableau, self.view.options.round_limit
        key = "couch.round_of" if limit - tableau.round < _SHOWN_ROUND_LIMIT else "couch.round"
        turn = say(key, round=tableau.round, limit=limit) if tableau.round else say("cabal.set_up")
        bars.draw_turn(ui.canvas, layout, turn, last=tableau.round == limit)
        goal_area = FRect(200, layout.top_bar.top + 5, layout.bottom_bar.right - 330, 38)
        hud.draw_goals(ui, goal_area, self._standings[tableau.focus])
        self._draw_buttons(ui, FRect(layout.status.left, 8, layout.status.width, 32), marks)
        hud.draw_seats(ui, layout, tableau, self._words, self._standings, self._director.look_at)
        holder = tableau.focus if tableau.viewer is None else tableau.viewer
        shown = tableau.viewer is not None
        hud.draw_hand(ui, layout, self._words.who(holder), self._standings[holder], shown=shown)
        if layout.pool_heading:
            draw_heading(ui.canvas, say("table.zone.pool"), layout.pool_heading)
        self.draw_notice(ui, layout.notice)
        if self._timed:
            hud.draw_clock(ui, layout.gauge, self.clock)
        else:
            draw_phases(ui, layout.gauge, "cabal", hud.PHASE_ICONS, _phase_of(self.view))

    def _draw_buttons(self, ui: Widgets, row: FRect, marks: Marks) -> None:
        def survey() -> None:
            self.stage.push(CabalOverview(self.host, marks, self.inspect))

        viewer = self.company.viewer
        intel = self.view.players[viewer].intel if viewer is not None else ()
        notes = partial(self.host.show_sightings, viewer or 0, intel) if intel else None
        buttons = (
            Button(
                "overview",
                say("couch.button.overview"),
                survey,
                say("couch.button.overview_tip"),
                "o",
            ),
            Button(
                "gone", say("cabal.button.piles"), self._show_piles, say("cabal.button.piles_tip")
            ),
            Button("notes", say("cabal.button.notes"), notes, say("cabal.button.notes_tip")),
        )
        for rect, button in zip(split(row, 1, 1, 1), buttons, strict=True):
            ui.button(rect, button)

    def _show_piles(self) -> None:
        tableau, fallen = self._tableau, {each.card: each.credit for each in self.view.fallen}
        cards = [*fallen, *reversed(tableau.cards_in("discards"))][:_MOST_DISCARDS_SHOWN]
        tags = {
            card: (say("cabal.tag.destroyed"), theme.RED)
            if credit == NOBODY
            else (
                say("cabal.tag.kill", who=self._words.who(credit)),
                self._words.occupants[credit].colour,
            )
            for card, credit in fallen.items()
        }
        heading = (say("cabal.button.piles"), say("cabal.button.piles_tip"))
        portraits = {card: tableau.portrait(card) for card in cards}
        self.stage.push(GalleryScene(self.stage, heading, portraits, tags=tags))

    def ornament(self, ui: Widgets, card: str, rect: FRect, right: float, marks: Marks, /) -> None:
        super().ornament(ui, card, rect, right, marks)
        tableau = self._tableau
        if card in self._standings[tableau.focus].doubled and card in tableau.seats:
            tag = ui.tag((rect.left - 3, rect.centery), say("cabal.tag.doubled"), theme.GOLD)
            ui.spots.add(Spot(f"doubled.{card}", tag, tip=say("cabal.doubled_tip"), readout=True))
        if card in tableau.hand and tableau.zones.get(card) == "face_up":
            tagged = card in marks.cards and bool(marks.cards[card].tag)
            tag_on_emblem(ui, rect, say("cabal.tag.exposed"), theme.RED, row=tagged)

    def draw_overlay(self, ui: Widgets, /) -> None:
        layout, tableau = self.board.layout, self._tableau
        overlays.draw_chain(ui, layout, tableau, self._words, self.inspect)
        if self._director.showing_order and tableau.reasons:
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
            "who": self._words.everyone(winners) if len(winners) < 3 else say("cabal.a_cabal"),
            "amount": len(winners),
            "round": view.turn.round,
        }
        nearest = sorted(self._standings[seat].goals, key=lambda each: (not each.wins, -each.share))
        meters = [partial(draw_goal, progress=each) for each in nearest[:3]]
        others = " · ".join(
            f"{self._words.who(n)}: {each.in_brief or say('cabal.seat.out')}"
            + say("cabal.seat.also_won") * (n in winners)
            for n, each in enumerate(self._standings)
            if n != seat
        )
        return Summary(
            view.players[seat].illuminati, dict(values), list(meters), tally, seat, others
        )
