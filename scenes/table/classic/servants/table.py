"""The Servants challenge at the table."""

from functools import partial

from pygame import FRect

from game.content.text import say
from game.gate.hot_seat import Manner
from game.gate.views import ClassicView
from game.presentation.wording import Wording
from game.rules.core.events import Event, money_spent
from game.ui import theme, tokens
from game.ui.canvas import Canvas
from game.ui.widgets import Widgets
from scenes.table.board_painter import chip_size, draw_heading
from scenes.table.classic.hud import draw_allowance, draw_deck, draw_goal
from scenes.table.classic.prompts.base import Prompt, PromptContext
from scenes.table.classic.prompts.money import AmountPrompt
from scenes.table.classic.servants import hud
from scenes.table.classic.servants.animator import ServantsAnimator
from scenes.table.classic.servants.cult_panel import CultPanel
from scenes.table.classic.servants.great_old_one import draw_looming
from scenes.table.classic.servants.layout import ServantsLayout
from scenes.table.classic.servants.prompts import prompt_for
from scenes.table.classic.servants.rule_cards import draw_rule_cards
from scenes.table.classic.servants.status import Status
from scenes.table.classic.servants.tableau import ServantsTableau
from scenes.table.classic.servants.threat_panel import ThreatPanel
from scenes.table.marks import Marks
from scenes.table.mode import Summary, TableMode, TableParts


def _destroys_a_group(event: Event) -> bool:
    """One of the player's, by the Servants' attack or by a cultist's roll."""
    if event["event"] == "attack_resolved":
        return event["by_servants"] and event["success"]
    return event["event"] == "move_rolled" and event["success"]


class ServantsTable(TableMode[ClassicView, ServantsLayout]):
    def __init__(self, parts: TableParts[ClassicView]) -> None:
        self._tableau = ServantsTableau(parts.pack, parts.hot_seat.view())
        self._animator = ServantsAnimator(self._tableau, Wording(parts.pack))
        self._sending: AmountPrompt | None = None
        super().__init__(parts, self._animator)

    def catch_up(self, view: ClassicView) -> None:
        super().catch_up(view)
        self.status = Status(view)
        self._tableau.take_figures_from(view)

    def follow(self) -> None:
        self.status.follow(self._tableau)

    @property
    def actor(self) -> tuple[str, theme.Paint]:
        return (
            (self._tableau.servants, theme.EMBER) if self._tableau.servants_turn else super().actor
        )

    def prompt_for(self, context: PromptContext, _manner: Manner, /) -> Prompt:
        return prompt_for(context)

    def present(self, prompt: Prompt, /) -> None:
        self._sending = prompt if isinstance(prompt, AmountPrompt) else None

    @property
    def _threat(self) -> ThreatPanel:
        if self._sending and self._sending.context is self.context:
            return self.status.threat_after(self._sending.transfer)
        return self.status.threat

    def _cult(self, ui: Widgets) -> CultPanel:
        attack, omens = self._animator.duel.sheet, self._threat.omens
        if omens and attack and not attack.hostile:
            omens = self.status.omens_during(attack)
        return CultPanel(ui, self._tableau, self._animator.words, omens, self.inspect)

    def draw_backdrop(self, canvas: Canvas) -> None:
        layout, tableau = self.board.layout, self._tableau
        if old_one := tableau.old_one:
            elapsed = (tableau.turn - 1) / max(tableau.last_turn - 1, 1)
            draw_looming(canvas, layout.viewport, self.board.face(old_one).emblem, elapsed)
        canvas.plate(layout.status, ("#241217", "#120C10"), ("#9A3A38", "#4A2223"), 8)

    def draw_furniture(self, ui: Widgets, _marks: Marks, /) -> None:
        layout, tableau = self.board.layout, self._tableau
        hud.draw_top_bar(ui, layout, tableau, self.status)
        hud.draw_pile(ui, layout, tableau, self.to_browse("pile", "pile"))
        draw_heading(ui.canvas, say("table.zone.pool"), layout.pool_heading)
        draw_deck(ui, layout, tableau, self.to_browse("gone", "dead", "discards"))
        draw_allowance(ui, layout.gauge, tableau)
        draw_rule_cards(ui, layout.rule_cards, tableau, self.inspect)
        animator, attack = self._animator, self.view.attack
        leading = attack.lead if attack and attack.by_servants and animator.sheet else ""
        self._threat.draw(ui, layout.threat, animator.rolled_face, leading, animator.words)
        self._cult(ui).draw(layout.cultists)
        if not tableau.cards_in("pool"):
            quip = say("table.zone.empty_pool")
            ui.canvas.block(quip, theme.QUIP.sized(18), layout.pool, centred=True)

    def ornament(self, ui: Widgets, card: str, rect: FRect, right: float, _marks: Marks, /) -> None:
        """Its money, the faces of the Servants' die that would hit it, and who has named it."""
        canvas, size = ui.canvas, chip_size(rect)
        if money := self._tableau.chips.get(card):
            canvas.blit(tokens.chip(canvas.px(size), money), (rect.left + 3, rect.top + 4))
        for face in reversed(self.status.threat.faces_by_card.get(card, ())):
            die = tokens.die(canvas.px(size * 0.58), face)
            right = canvas.blit(die, (right, rect.top - 3), "midright").left - 2
        if self._tableau.announced:
            self._cult(ui).mark(card, rect, size + 2)

    def summary(self, events: list[Event]) -> Summary:
        view, held = self.view, self.status.alignments_held
        attacks = [event for event in events if event["event"] == "attack_resolved"]
        tally = {
            "taken": sum(event.get("reason") == "captured" for event in events),
            "repelled": sum(attack["by_servants"] and not attack["success"] for attack in attacks),
            "lost": sum(map(_destroys_a_group, events)),
            "spent": money_spent(events),
            "pile": view.pile_count,
        }
        return Summary(
            view.active.illuminati if view.outcome and view.outcome.winners else view.servants,
            {"amount": view.pile_count},
            [partial(draw_goal, progress=each, held=held) for each in self.status.standing],
            tally,
        )
