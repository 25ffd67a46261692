"""The ways into the deal dialog."""

from collections.abc import Sequence

from game.content.text import say
from game.rules.classic.rivals import deals
from game.rules.classic.state import Deal, Share
from game.ui.widgets import Button
from scenes.table.classic.prompts.base import PromptContext
from scenes.table.classic.rivals.haggling import OfferScene, ReplyScene
from scenes.table.classic.rivals.host import Host
from scenes.table.classic.rivals.prompts.base import SeatedPrompt


def deal_button(host: Host, seat: int) -> Button:
    assert host.context is not None
    context, able = host.context, {offer.seat for offer in host.context.decision.offers("propose")}
    proposers = [each for each in host.company.people if each in able]

    def begin() -> None:
        proposer = seat if seat in proposers else proposers[0]
        partner = context.view.in_order(proposer)[1]
        host.stage.push(OfferScene(host, deals.blank(context.view, proposer, partner), proposers))

    tip = say("classic.button.deal_tip" if proposers else "classic.button.no_deal")
    return Button("deal", say("classic.button.deal"), begin if proposers else None, tip, "g")


class DealPrompt(SeatedPrompt):
    """An offer waits for its answer, or a counter-offer for its terms."""

    def __init__(self, host: Host, context: PromptContext) -> None:
        super().__init__(host, context, context.decision.kind)

    def opened(self) -> None:
        deal = self.context.view.deal
        assert deal is not None
        if self.context.decision.kind == "reply":
            self.host.stage.push(ReplyScene(self.host, deal))
        else:
            self.host.stage.push(OfferScene(self.host, self._mirrored(deal)))

    def _mirrored(self, deal: Deal) -> Deal:
        """A counter-offer starts from the offer that it answers."""
        events = reversed(self.host.company.session.events)
        last = next((event for event in events if event["event"] == "deal"), None)
        if not (last and deal.counters) or deal.gives != Share() or deal.takes != Share():
            return deal
        gives, takes = (
            Share(**last[side] | {"groups": tuple(last[side]["groups"])})
            for side in ("takes", "gives")
        )
        return deal._replace(gives=gives, takes=takes)

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [[self.main_button("see_deal", self.opened)]]
