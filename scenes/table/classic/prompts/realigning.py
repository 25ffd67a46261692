"""Changing an alignment: of which Group, and how."""

from game.content.text import say
from game.ui import theme
from game.ui.canvas import Column, split
from game.ui.widgets import Button, Widgets
from scenes.card_faces import draw_alignment
from scenes.table.classic.prompts.base import Prompt, PromptContext
from scenes.table.marks import Mark


class RealignPrompt(Prompt):
    def __init__(self, context: PromptContext) -> None:
        super().__init__(context, "realign")
        self.subject = context.decision.card
        targets = (offer.target for offer in context.decision.choices if offer.target)
        self.marks.light({card: context.to_show(_ChangePrompt, self, card) for card in targets})


class _ChangePrompt(Prompt):
    def __init__(self, parent: Prompt, target: str) -> None:
        super().__init__(parent.context, "change", parent, card=parent.context.name(target))
        self._target = target
        self.marks.cards[target] = Mark(self.back, theme.GOLD)

    def draw(self, ui: Widgets, column: Column) -> None:
        canvas, context = ui.canvas, self.context
        ui.heading(column, self.title)
        self.draw_buttons(ui, column)
        alignments = context.view.pack.alignments
        height = min(column.free.height / len(alignments) - 5, 32)
        for name, alignment in alignments.items():
            label, controls = split(column.top(height, 5), 1, 1.35)
            held = name in context.view.alignments(self._target)
            draw_alignment(canvas, alignment, 22, label)
            style = theme.LABEL.tinted(theme.LIGHT_GOLD if held else theme.MUTED)
            canvas.label(name, style, label.inflate(-28, 0).move(14, 0))
            buttons = [
                Button(
                    f"{offer.verb}.{name}",
                    say(f"prompts.alter.{offer.verb}"),
                    context.to_choose(offer),
                )
                for offer in context.decision.choices
                if (offer.target, offer.option) == (self._target, name)
            ]
            why = say("rules.why.has_opposite", card=alignment.opposite)
            ui.row(
                controls, buttons or [Button(f"add.{name}", say("prompts.alter.add"), None, why)]
            )
