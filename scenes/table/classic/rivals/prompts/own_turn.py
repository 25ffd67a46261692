"""A person's turn, the declaring of an attack, and the small questions on the way."""

from collections.abc import Sequence
from functools import partial

from game.content.text import say
from game.gate.classic.attack_plans import uses_last_attacker
from game.rules.classic.effects_in_force import amount_of
from game.rules.classic.rivals import contest, ending
from game.rules.core.decisions import Reason
from game.ui import theme
from game.ui.widgets import Button
from scenes.table.classic.prompts.attack import AttackPrompt
from scenes.table.classic.prompts.base import PromptContext
from scenes.table.classic.prompts.turn import TurnPrompt
from scenes.table.classic.rivals.holdings import show_secrets
from scenes.table.classic.rivals.prompts.base import SeatedPrompt, secrets_button
from scenes.table.classic.rivals.prompts.dealing import deal_button
from scenes.table.hotseat.prompts import in_pairs
from scenes.table.marks import lit


class OwnTurnPrompt(TurnPrompt):
    def __init__(self, context: PromptContext) -> None:
        # A secret goal that is met must not show in the wording.
        seen = context.hot_seat.view()
        super().__init__(context, winning=ending.has_won(seen, context.seat))
        self._extras = [deal_button(context), secrets_button(context)]
        self.title = say("classic.your_move", who=context.who(context.seat))

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [self._extras, *super().buttons()]


class DeclarePrompt(AttackPrompt):
    def __init__(self, context: PromptContext) -> None:
        super().__init__(context)
        view, target = context.view, self.attack.target
        if uses_last_attacker(view, self.attack):
            self.instruction = say("classic.last_attacker")
        elif (seat := contest.defender(view)) is not None:
            who, card = context.who(seat), context.name(target)
            self.instruction = say("classic.defence", who=who, card=card)

    def buttons(self) -> Sequence[Sequence[Button]]:
        context = self.context
        no_card = None if context.player.hand else Reason("no_specials")
        discard = partial(show_secrets, context.hand_over, context.seat, context)
        privileges = [self.button("privilege", discard, no_card, "p")]
        if price := amount_of(context.view, context.player.illuminati, "buy_privilege"):
            buy = context.to_choose(contest.BUY_PRIVILEGE)
            refusal = contest.purchase_refusal(context.view)
            privileges.append(self.button("buy_privilege", buy, refusal, "b", amount=price))
        only = self.button("declare_only", context.to_choose(contest.DECLARE))
        name = "declare_and_pay" if self.bribe.total else "declare"
        declare = self.main_button(name, self._declare, "r", amount=self.bribe.total)
        return [privileges, [self.call_off_button(), only], [declare._replace(key="declare")]]

    def _declare(self) -> None:
        """The attacker is asked again only if somebody answers the bid."""
        context, plan = self.context, (contest.DECLARE, *self.bribe.with_closing())
        context.choose(*context.hot_seat.feasible(context.seat, plan))


class PickCardPrompt(SeatedPrompt):
    """Each choice names a card on the table."""

    def __init__(self, context: PromptContext) -> None:
        decision = context.decision
        super().__init__(context, decision.kind, card=context.name(decision.card))
        self.subject = decision.card
        for offer in decision.choices:
            tag = context.say(f"classic.tag.{offer.verb}", amount=offer.amount)
            self.marks.cards[offer.card] = lit(context.to_choose(offer), theme.GREEN, tag)
        self.marks.focus_first(list(self.marks.cards))


class PennilessPrompt(SeatedPrompt):
    """Asked only so that the others cannot tell."""

    def __init__(self, context: PromptContext) -> None:
        super().__init__(context, "penniless")

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [[self.done_button()]]


class TaxPrompt(SeatedPrompt):
    def __init__(self, context: PromptContext) -> None:
        view, card = context.view, context.decision.card
        due = amount_of(view, card, "tax")
        super().__init__(context, "tax", card=view.card(card).name, amount=due)

    def buttons(self) -> Sequence[Sequence[Button]]:
        context, toggles = self.context, []
        for offer in context.decision.choices[1:]:
            seat = context.view.seat_of(offer.card)
            assert seat is not None
            label = say(f"classic.tax.{offer.verb}", who=self.context.who(seat))
            toggles.append(
                Button(f"tax.{seat}", label, context.to_choose(offer), chosen=offer.verb == "spare")
            )
        return [*in_pairs(toggles), [self.done_button("collect")]]
