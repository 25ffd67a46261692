"""One of a seat's own cards is selected: everything that it can do now lights up."""

from collections.abc import Sequence

from game.content.text import say
from game.rules.core.decisions import Choice
from game.rules.core.verbs import Verb
from game.rules.inwo import windows
from game.ui import theme
from game.ui.widgets import Button
from scenes.table.inwo.prompts import card_buttons, plays, targeting
from scenes.table.inwo.prompts.base import Prompt, Rows, closing_action
from scenes.table.inwo.prompts.card_buttons import explains_itself, offers_by_target
from scenes.table.marks import Mark, lit
from scenes.table.prompts.prompt import ConfirmPrompt

_MOST_SHORTCUTS = 3
# The verbs of what a card can do that is worth pointing out, each with its tag.
_TAGGED: dict[Verb, str] = {
    "play": "usable",
    "relief": "relief",
    "cure": "cure",
    "bring_out": "bring_out",
}


def mark_own_cards(prompt: Prompt, home: Prompt, lit_up: Sequence[Choice] | None = None) -> None:
    """Let each card be selected that has no other use in this prompt."""
    context, view, player = prompt.context, prompt.context.view, prompt.context.player
    offers = [each for each in context.decision.choices if each.verb in _TAGGED]
    tags = {each.card: _TAGGED[each.verb] for each in (offers if lit_up is None else lit_up)}
    tags |= {o.card: "link" for o in context.decision.offers("link") if o.card not in view.links}
    cards = [] if view.attack else list(player.in_play)
    if view.solo:  # a lone player's waiting Groups can only be attacked
        cards += player.plots
    elif context.shows_hand:
        cards += (*player.plots, *player.waiting, *player.stash)
    for card in (*cards, *(each.card for each in offers)):
        mark = prompt.marks.cards.get(card, Mark())
        if mark.action:
            continue
        select = context.to_show(CardPrompt, home, card)
        halo, tag = theme.GREEN if card in tags else mark.halo, mark.tag
        if card in tags and card not in player.plots:
            tag = tag or say(f"inwo_table.tag.{tags[card]}")
        chip = select if card in view.tokens else None
        prompt.marks.cards[card] = Mark(select, halo, tag, on_grab=select, on_grab_chip=chip)


def shortcuts_for(prompt: Prompt, offers: Sequence[Choice]) -> Rows:
    """A button for each of the first few cards that could be played. The others are lit."""
    context, rows = prompt.context, []
    by_name = {context.name(offer.card): offer.card for offer in reversed(offers)}
    for card in list(reversed(by_name.values()))[:_MOST_SHORTCUTS]:
        first, *others = plays.offers_of(context, card)
        action = context.to_show(CardPrompt, prompt, card) if others else context.to_choose(first)
        verb = "play_card" if context.view.card(card).kind == "plot" else "use_card"
        if verb == "use_card" and windows.play_of(context.view, first).kinds == {"privilege"}:
            verb = "claim_privilege"
        label = context.say(f"prompts.{verb}", card=context.name(card))
        rows.append([Button(f"play.{card}", label, action, plays.tip(context, first))])
    return rows


class CardPrompt(Prompt):
    selection = True

    def __init__(self, home: Prompt, card: str) -> None:
        context = home.context
        context.hot_seat.wait_for_the_answer()
        super().__init__(context, "card.idle", home, card=context.name(card))
        self.subject, self._home = card, home
        self._shifts = offers_by_target(context, "shift", card)
        self._trades = offers_by_target(context, "trade", card)
        self._hosts: dict[str, Choice] = {}
        self._targets: list[str] = []
        leads = card in targeting.leaders(context)
        if card not in context.player.structure:
            self._hosts = card_buttons.hosts(context, card)
        elif leads or explains_itself(context):
            self._targets = targeting.mark_targets(self, "control", card)
        if not leads:
            self.looks_at = context.animator.board.tableau.focus
        mark_own_cards(self, home)
        self._mark_receivers()
        self.marks.cards[card] = Mark(
            self.back, theme.GOLD, on_grab=lambda: None, on_grab_chip=lambda: None
        )
        if not self._targets:
            self.marks.focus_first([*self._hosts, *self._shifts, card])
        self.instruction = self._instruction()
        self._rows = card_buttons.rows(self, self._targets)

    def _mark_receivers(self) -> None:
        """The Groups that could get its link, its token, or a token in its place."""
        context, marks = self.context, self.marks.cards
        for host, offer in self._hosts.items():
            marks[host] = lit(
                context.to_choose(offer), theme.GREEN, say("inwo_table.tag.link_here")
            )
        for group, offer in self._shifts.items():
            shift = closing_action(self._home, offer)
            if self._targets:  # a click must not end the main phase
                marks[group] = marks[group]._replace(on_drop=shift)
            else:
                marks[group] = lit(shift, theme.BLUE, say("inwo_table.tag.token_here"))
        for group, offer in self._trades.items():
            agree = self.main_button("trade_now", closing_action(self._home, offer), "t")
            values = {"card": context.name(self.subject), "group": context.name(group)}
            ask = context.to_show(ConfirmPrompt, self, "confirm_trade", agree, values)
            marks[group] = marks[group]._replace(on_drop=ask)

    def _instruction(self) -> str:
        context, card = self.context, self.subject
        if card in context.player.plots and not plays.offers_of(context, card):
            return plays.why_idle(context, card)
        return context.say(f"prompts.card.{self._chief_use()}.do", card=context.name(card))

    def _chief_use(self) -> str:
        context, card = self.context, self.subject
        if card in context.view.devastated and context.decision.kind == "turn":
            return "devastated"
        if self._targets:
            return "lead"
        if self._hosts:
            return "link"
        if self._shifts:
            return "token"
        if card in context.player.plots:
            return "tradable" if self._trades else "playable"
        return "idle"

    def buttons(self) -> Sequence[Sequence[Button]]:
        return self._rows
