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
from scenes.table.classic.prompts.base import Desk, Prompt
from scenes.table.marks import Mark, barred, lit


def declaration(desk: Desk, kind: AttackKind, lead: str, target: str) -> list[Choice]:
    """The choices that lead to this attack, from the turn or from another not yet committed."""
    call_off = [CANCEL] if desk.view.attack else []
    return [*call_off, Choice("attack", lead, option=kind), Choice("target", target=target)]


def foreign_groups(desk: Desk) -> list[str]:
    """The uncontrolled Groups, and then the rivals'."""
    return [card for card in desk.view.groups_in_play() if card not in desk.player.structure]


def attack_mark(desk: Desk, kind: AttackKind, lead: str, target: str) -> Mark:
    view = desk.view
    if refusal := declaring.refusal(view, kind, lead, target):
        return barred(desk.why(refusal))
    needed = sums.needed(attack_terms(view, declaring.draft(view, kind, lead, target)))
    halo = theme.GREEN if kind == "control" else theme.RED
    tip = desk.say(
        f"prompts.attack_tip.{kind}", lead=desk.name(lead), target=desk.name(target), total=needed
    )
    return lit(
        desk.to_choose(*declaration(desk, kind, lead, target)),
        halo,
        desk.director.words.percent(needed),
        tip,
    )


class PickTargetPrompt(Prompt):
    selection = True

    def __init__(
        self, desk: Desk, kind: AttackKind, lead: str, parent: Prompt | None = None
    ) -> None:
        super().__init__(desk, f"pick_target.{kind}", parent, card=desk.name(lead))
        self.subject = lead
        for card in (*foreign_groups(desk), *desk.view.active.structure.nodes):
            self.marks.cards[card] = attack_mark(desk, kind, lead, card)
        self.marks.focus_first(declaring.targets(desk.view, kind, lead))
        self.marks.cards[lead] = Mark(self.back, theme.GOLD, say("table.tag.lead"))


class PickLeadPrompt(Prompt):
    selection = True

    def __init__(self, parent: Prompt, kind: AttackKind, target: str) -> None:
        desk = parent.desk
        super().__init__(desk, f"pick_lead.{kind}", parent, card=desk.name(target))
        self.subject, self._kind = target, kind
        cards = desk.view.active.structure.nodes
        for card in foreign_groups(desk):
            select = desk.to_show(PickLeadPrompt, parent, kind, card)
            self.marks.cards[card] = Mark(select, on_grab=select)
        self.marks.cards |= {lead: attack_mark(desk, kind, lead, target) for lead in cards}
        self.marks.cards[target] = Mark(
            self.back, theme.GOLD, say("table.tag.target"), on_grab=lambda: None
        )
        leads = [lead for lead in cards if self.marks.cards[lead].action]
        self.marks.focus_first(leads)
        if not leads:
            self.instruction = say(
                "prompts.no_lead", why=self.marks.cards[desk.view.active.illuminati].tip
            )

    def buttons(self) -> Sequence[Sequence[Button]]:
        desk = self.desk
        switches = [
            self.button(
                f"{kind}_instead",
                desk.to_show(PickLeadPrompt, self.parent, kind, self.subject),
                hotkey=kind[0],
            )
            for kind in declaring.kinds(desk.view)
            if kind != self._kind
        ]
        return [switches, [self.back_button()]]
