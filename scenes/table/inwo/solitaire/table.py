"""The solitaire game at the table."""

from functools import partial

from game.gate.hot_seat import Manner
from game.gate.inwo import lone_cards
from game.gate.inwo.standings import SeatReport
from game.gate.views import InwoView
from game.presentation.portraits import rank as rank_card
from game.presentation.wording import Wording
from game.rules.core.events import Event
from game.rules.inwo import goal_counts, goals, hands
from game.rules.inwo.survey import Survey
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.widgets import Widgets
from scenes.table.inwo.meters import draw_goal, goal_tip, hand_caption
from scenes.table.inwo.prompts.base import SUPPLY, Prompt, PromptContext
from scenes.table.inwo.solitaire import hud
from scenes.table.inwo.solitaire.animator import SolitaireAnimator
from scenes.table.inwo.solitaire.layout import SolitaireLayout
from scenes.table.inwo.solitaire.prompts.by_decision import prompt_for
from scenes.table.inwo.solitaire.tableau import SolitaireTableau
from scenes.table.inwo.table import InwoTable
from scenes.table.marks import Marks
from scenes.table.mode import Summary, TableParts
from scenes.zoom import ZoomScene


class SolitaireTable(InwoTable[SolitaireLayout]):
    _tableau: SolitaireTableau

    def __init__(self, parts: TableParts[InwoView]) -> None:
        options = parts.hot_seat.view().options
        self._tableau = SolitaireTableau(parts.pack, options)
        animator = SolitaireAnimator(self._tableau, Wording(parts.pack, "solitaire", "inwo_table"))
        super().__init__(parts, animator)

    def catch_up(self, view: InwoView) -> None:
        super().catch_up(view)
        seat, survey = view.turn.seat, Survey(view)
        self._standing, missing = (
            goals.standing(view, seat),
            goal_counts.missing_alignments(view, seat),
        )
        self._goal_rows = [
            (
                each,
                goal_tip(each, missing),
                partial(self.inspect, each.card) if each.card else None,
            )
            for each in self._standing
        ]
        self._coming = view.coming
        self._tableau.added_defence = lone_cards.added_defence(view)
        self._hand_limit = hands.plot_limit(survey, 0)
        self._standings = [SeatReport.of(view, seat)]

    def follow(self) -> None:
        if self.animator.busy:
            self.hot_seat.forethought.step()

    def prompt_for(self, context: PromptContext, _manner: Manner, /) -> Prompt:
        return prompt_for(context)

    def draw_backdrop(self, canvas: Canvas) -> None:
        hud.draw_places(canvas, self.board.layout)

    def draw_furniture(self, ui: Widgets, marks: Marks, /) -> None:
        layout, tableau = self.board.layout, self._tableau
        in_deck = tableau.turns_in_deck
        left = in_deck if tableau.flipped else max(in_deck - 1, 0)
        hud.draw_top_bar(ui, layout, tableau, left, self.to_browse)
        if rank := tableau.options.rank:
            hud.draw_rank(ui, layout, rank, partial(self._read_rank, rank))
        hud.draw_decks(ui, layout, tableau)
        hud.draw_coming(ui, layout, tableau, self._coming, self.inspect)
        hud.head_orders(ui.canvas, layout)
        hud.draw_goals(ui, layout.status, tableau.pack, self._goal_rows)
        waiting = SUPPLY in marks.cards and not self.board.carried_chip
        step = "" if self.animator.busy else self.phase
        hud.draw_steps(ui, layout.gauge, step, hud.supply_spot(layout.gauge) if waiting else None)
        held = sum(not tableau.attached_to(card) for card in tableau.cards_in("hand"))
        caption = hand_caption(held, self._hand_limit)
        ui.canvas.text(caption, theme.SECTION, layout.hand_caption, "center")

    def _read_rank(self, rank: int) -> None:
        self.stage.push(ZoomScene(self.stage, rank_card.portrait("solitaire", rank)))

    def summary(self, events: list[Event]) -> Summary:
        view = self.view
        attacks = [event for event in events if event["event"] == "attack_resolved"]
        tally = {
            "taken": sum(event.get("reason") == "captured" for event in events),
            "kills": len(goal_counts.kills(view, view.turn.seat)),
            "plots": sum(
                e.get("reason") == "played" and e.get("seat") == view.turn.seat for e in events
            ),
            "repelled": sum(attack["by_deck"] and not attack["success"] for attack in attacks),
            "suffered": sum(attack["by_deck"] and attack["success"] for attack in attacks),
        }
        nearest = sorted(self._standing, key=lambda each: (not each.wins, -each.share))[:3]
        meters = [
            partial(draw_goal, progress=each, name=hud.goal_name(view.pack, each))
            for each in nearest
        ]
        return Summary(view.active.illuminati, {}, list(meters), tally)
