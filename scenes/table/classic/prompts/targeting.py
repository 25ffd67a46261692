"""Lights up whom a card can attack, with the chance of each."""

from collections.abc import Sequence

from game.content.text import say
from game.rules.classic import declaring
from game.rules.classic.cards import AttackKind
from game.rules.classic.modifiers import attack_terms
from game.rules.core import sums
from game.rules.core.decisions import CANCEL, Choice
from game.ui import theme
from game.ui.widgets import Button
from scenes.table.classic.prompts.base import Prompt, PromptContext
from scenes.table.marks import Mark, barred, lit


def declaration(context: PromptContext, kind: AttackKind, lead: str, target: str) -> list[Choice]:
    """The choices that lead to this attack, from the turn or from another not yet committed."""
    call_off = [CANCEL] if context.view.attack else []
    return [*call_off, Choice("attack", lead, option=kind), Choice("target", target=target)]


def foreign_groups(context: PromptContext) -> list[str]:
    """The uncontrolled Groups, and then the rivals'."""
    return [card for card in context.view.groups_in_play() if card not in context.player.structure]


def attack_mark(context: PromptContext, kind: AttackKind, lead: str, target: str) -> Mark:
    view = context.view
    if refusal := declaring.refusal(view, kind, lead, target):
        return barred(context.why(refusal))
    needed = sums.needed(attack_terms(view, declaring.draft(view, kind, lead, target)))
    halo = theme.GREEN if kind == "control" else theme.RED
    tip = context.say(
        f"prompts.attack_tip.{kind}",
        lead=context.name(lead),
        target=context.name(target),
        total=needed,
    )
    return lit(
        context.to_choose(*declaration(context, kind, lead, target)),
        halo,
        context.animator.words.percent(needed),
        tip,
    )


class PickTargetPrompt(Prompt):
    selection = True

    def __init__(
        self, context: PromptContext, kind: AttackKind, lead: str, parent: Prompt | None = None
    ) -> None:
        super().__init__(context, f"pick_target.{kind}", parent, card=context.name(lead))
        self.subject = lead
        for card in (*foreign_groups(context), *context.view.active.structure.nodes):
            self.marks.cards[card] = attack_mark(context, kind, lead, card)
        self.marks.focus_first(declaring.targets(context.view, kind, lead))
        self.marks.cards[lead] = Mark(self.back, theme.GOLD, say("table.tag.lead"))


class PickLeadPrompt(Prompt):
    selection = True

    def __init__(self, parent: Prompt, kind: AttackKind, target: str) -> None:
        context = parent.context
        super().__init__(context, f"pick_lead.{kind}", parent, card=context.name(target))
        self.subject, self._kind = target, kind
        cards = context.view.active.structure.nodes
        for card in foreign_groups(context):
            select = context.to_show(PickLeadPrompt, parent, kind, card)
            self.marks.cards[card] = Mark(select, on_grab=select)
        self.marks.cards |= {lead: attack_mark(context, kind, lead, target) for lead in cards}
        self.marks.cards[target] = Mark(
            self.back, theme.GOLD, say("table.tag.target"), on_grab=lambda: None
        )
        leads = [lead for lead in cards if self.marks.cards[lead].action]
        self.marks.focus_first(leads)
        if not leads:
            self.instruction = say(
                "prompts.no_lead", why=self.marks.cards[context.view.active.illuminati].tip
            )

    def buttons(self) -> Sequence[Sequence[Button]]:
        context = self.context
        switches = [
            self.button(
                f"{kind}_instead",
                context.to_show(PickLeadPrompt, self.parent, kind, self.subject),
                hotkey=kind[0],
            )
            for kind in declaring.kinds(context.view)
            if kind != self._kind
        ]
        return [switches, [self.back_button()]]
