"""A person's turn, the declaring of an attack, and the small questions on the way."""

from collections.abc import Sequence
from functools import partial

from game.content.text import say
from game.rules.classic.modifiers import OWN_TREASURY_WORTH
from game.rules.classic.rivals import contest, ending
from game.rules.core.decisions import DONE, Reason
from game.ui import theme
from game.ui.widgets import Button
from scenes.table.classic.prompts.attack import AttackPrompt
from scenes.table.classic.prompts.base import Desk
from scenes.table.classic.prompts.turn import TurnPrompt
from scenes.table.couch.host import Host
from scenes.table.couch.prompts.base import SeatedPrompt, secrets_button
from scenes.table.couch.prompts.dealing import deal_button
from scenes.table.hotseat.panel import in_pairs
from scenes.table.marks import lit
from scenes.table.prompts.prompt import ConfirmPrompt


class OwnTurnPrompt(TurnPrompt):
    def __init__(self, host: Host, desk: Desk) -> None:
        # A secret goal that is met must not show in the wording.
        seen = host.company.view()
        super().__init__(desk, winning=ending.has_won(seen, desk.seat))
        self._extras = [deal_button(host, desk.seat), secrets_button(host, desk.seat)]
        self.title = say("couch.your_move", who=host.words.who(desk.seat))

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [self._extras, *super().buttons()]


class DeclarePrompt(AttackPrompt):
    def __init__(self, host: Host, desk: Desk) -> None:
        super().__init__(desk)
        self._host = host
        view, target = desk.view, self.attack.target
        if (seat := contest.defender(view)) is not None:
            most = OWN_TREASURY_WORTH * view.treasury(target) + view.treasury(
                view.players[seat].illuminati
            )
            key = "couch.defence.unseen" if view.options.hidden_money else "couch.defence.known"
            self.instruction = say(
                key, who=host.words.who(seat), card=desk.name(target), amount=most
            )

    def buttons(self) -> Sequence[Sequence[Button]]:
        desk = self.desk
        no_card = None if desk.player.hand else Reason("no_specials")
        discard = partial(self._host.show_secrets, desk.seat)
        privileges = [self.button("privilege", discard, no_card, "p")]
        if price := desk.view.card(desk.player.illuminati).amount_of("buy_privilege"):
            agree = self.main_button("declare", desk.to_choose(contest.BUY_PRIVILEGE))
            check = desk.to_show(ConfirmPrompt, self, "confirm_privilege", agree, {"amount": price})
            refusal = contest.purchase_refusal(desk.view)
            privileges.append(self.button("buy_privilege", check, refusal, "b", amount=price))
        declare = self.main_button("declare", desk.to_choose(contest.DECLARE))
        return [privileges, [self.call_off_button(), declare]]


class PickCardPrompt(SeatedPrompt):
    """Each choice names a card on the table."""

    def __init__(self, host: Host, desk: Desk) -> None:
        decision = desk.decision
        super().__init__(host, desk, decision.kind, card=desk.name(decision.card))
        self.subject = decision.card
        for offer in decision.choices:
            tag = desk.say(f"couch.tag.{offer.verb}", amount=offer.amount)
            self.marks.cards[offer.card] = lit(desk.to_choose(offer), theme.GREEN, tag)
        self.marks.focus_first(list(self.marks.cards))


class PennilessPrompt(SeatedPrompt):
    """Asked only so that the others cannot tell."""

    def __init__(self, host: Host, desk: Desk) -> None:
        super().__init__(host, desk, "penniless")

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [[self.main_button("continue", self.desk.to_choose(DONE))]]


class TaxPrompt(SeatedPrompt):
    def __init__(self, host: Host, desk: Desk) -> None:
        card = desk.view.card(desk.decision.card)
        super().__init__(host, desk, "tax", card=card.name, amount=card.amount_of("tax"))

    def buttons(self) -> Sequence[Sequence[Button]]:
        desk, toggles = self.desk, []
        for offer in desk.decision.choices[1:]:
            seat = desk.view.seat_of(offer.card)
            assert seat is not None
            label = say(f"couch.tax.{offer.verb}", who=self.host.words.who(seat))
            toggles.append(
                Button(f"tax.{seat}", label, desk.to_choose(offer), chosen=offer.verb == "spare")
            )
        return [*in_pairs(toggles), [self.main_button("collect", desk.to_choose(DONE))]]
