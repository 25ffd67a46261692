"""The solitaire game at the table."""

from functools import partial

from pygame import FRect

from game.content.text import say
from game.rules.core.events import Event
from game.rules.inwo import goals, hands
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey
from game.session.company import Company
from game.ui import faces, theme, tokens
from game.ui.canvas import Canvas, box_at
from game.ui.spots import Spot
from game.ui.stage import Stage
from game.ui.strikes import cracks
from game.ui.widgets import Widgets
from scenes.table.board_painter import CHIP_SPOT, chip_size
from scenes.table.marks import Marks
from scenes.table.mode import Summary, TableMode
from scenes.table.solitaire import hud
from scenes.table.solitaire.director import SolitaireDirector
from scenes.table.solitaire.layout import SolitaireLayout
from scenes.table.solitaire.prompts.base import SUPPLY, Desk, Prompt
from scenes.table.solitaire.prompts.by_decision import prompt_for
from scenes.table.solitaire.tableau import SolitaireTableau
from scenes.table.wording import Wording


def _step_of(view: State) -> str:
    if view.turn.phase != "beginning":
        return "target" if view.turn.phase == "main" and (view.targets or view.attack) else "end"
    return "token" if any(step.name == "start" for step in view.steps) else "plot"


class SolitaireTable(TableMode[State, SolitaireLayout]):
    def __init__(self, stage: Stage, company: Company[State]) -> None:
        session = company.session
        self._tableau = SolitaireTableau(session.pack)
        director = SolitaireDirector(self._tableau, Wording(session.pack, "solitaire"))
        super().__init__(stage, director, company)

    def catch_up(self, view: State) -> None:
        super().catch_up(view)
        seat, survey = view.turn.seat, Survey(view)
        self._standing, missing = goals.standing(view, seat), goals.missing_alignments(view, seat)
        self._goal_rows = [
            (
                each,
                hud.goal_tip(each, missing),
                partial(self.inspect, each.card) if each.card else None,
            )
            for each in self._standing
        ]
        self._hand_limit, self._step = hands.plot_limit(survey, 0), _step_of(view)

    def prompt_for(self, desk: Desk) -> Prompt:
        return prompt_for(desk)

    def draw_backdrop(self, canvas: Canvas) -> None:
        hud.draw_places(canvas, self.board.layout)

    def draw_furniture(self, ui: Widgets, marks: Marks, /) -> None:
        layout, tableau = self.board.layout, self._tableau
        left = max(tableau.decks["groups"] - (not tableau.flipped), 0)
        hud.draw_top_bar(ui, layout, tableau, left, self.to_browse)
        hud.draw_decks(ui, layout, tableau)
        hud.draw_goals(ui, layout.status, tableau.pack, self._goal_rows)
        waiting = SUPPLY in marks.cards and not self.board.carried_chip
        step = "" if self.director.busy else self._step
        hud.draw_steps(ui, layout.gauge, step, hud.supply_spot(layout.gauge) if waiting else None)
        held = sum(not tableau.attached_to(card) for card in tableau.cards_in("hand"))
        caption = say(
            "solitaire.zone.hand", amount=min(held, self._hand_limit), limit=self._hand_limit
        )
        ui.canvas.text(caption, theme.SECTION, layout.hand_caption, "center")

    def ornament(self, ui: Widgets, card: str, rect: FRect, _right: float, marks: Marks, /) -> None:
        canvas, tableau, size = ui.canvas, self._tableau, chip_size(rect)
        if card in tableau.devastated:
            canvas.blit(cracks(faces.size_for(canvas.px(rect.width))), rect.center)
        if tableau.devastated and tableau.is_stricken(card):
            word = "devastated" if card in tableau.devastated else "cut_off"
            ui.tag((rect.centerx, rect.bottom + 2), say(f"solitaire.tag.{word}"), theme.RED)
        self._draw_tokens(ui, card, box_at((rect.left + 3, rect.top + 4), (size + 2,) * 2), marks)
        for index, source in enumerate(tableau.attached_to(card)):
            at = (rect.right + 1, rect.top + size * (0.75 + 0.8 * index))
            self._draw_link(ui, source, card, box_at(at, (size * 0.85,) * 2))

    def _draw_tokens(self, ui: Widgets, card: str, rect: FRect, marks: Marks) -> None:
        carried = self.board.carried_chip
        count = self._tableau.chips.get(card, 0) - bool(carried and carried[0] == card)
        if count <= 0:
            return
        mark = marks.cards.get(card)
        if mark and mark.on_grab_chip:
            ui.spots.add(Spot(CHIP_SPOT + card, rect, mark.action, readout=True))
        ui.canvas.blit(tokens.action_token(ui.canvas.px(rect.width), count), rect.center)

    def _draw_link(self, ui: Widgets, source: str, host: str, rect: FRect) -> None:
        shown, inspect = self._tableau.portrait(source), partial(self.inspect, source)
        tip = say("solitaire.link_tip", card=shown.face.name, text=" ".join(shown.lines))
        ui.spots.add(
            Spot(f"link.{source}.{host}", rect, inspect, tip, inspect=inspect, readout=True)
        )
        emblem, side = f"emblems/{shown.face.emblem}", ui.canvas.px(rect.width)
        ui.canvas.blit(
            tokens.badge(side, emblem, shown.face.colour, theme.IVORY, theme.GILT), rect.center
        )

    def summary(self, events: list[Event]) -> Summary:
        view = self.view
        attacks = [event for event in events if event["event"] == "attack_resolved"]
        tally = {
            "taken": sum(event.get("reason") == "captured" for event in events),
            "kills": len(goals.kills(view, view.turn.seat)),
            "plots": sum(
                e.get("reason") == "played" and e["seat"] == view.turn.seat for e in events
            ),
            "repelled": sum(attack["by_deck"] and not attack["success"] for attack in attacks),
            "suffered": sum(attack["by_deck"] and attack["success"] for attack in attacks),
        }
        nearest = sorted(self._standing, key=lambda each: -each.share)[:3]
        meters = [partial(hud.draw_goal, progress=each) for each in nearest]
        return Summary(view.active.illuminati, {}, list(meters), tally)
