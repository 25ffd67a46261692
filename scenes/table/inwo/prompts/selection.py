"""One of a seat's own cards is selected: everything that it can do now lights up."""

from collections.abc import Sequence

from game.content.text import say
from game.gate.inwo import suggestions
from game.gate.inwo.interest import WINDOWS
from game.gate.moves import WholeMove
from game.rules.core.decisions import Choice
from game.rules.core.verbs import Verb
from game.rules.inwo import hindrances, windows
from game.ui import theme
from game.ui.widgets import Button
from scenes.table.inwo.prompts import card_buttons, plays, targeting
from scenes.table.inwo.prompts.base import Prompt, PromptContext, Rows, closing_action, when_planned
from scenes.table.inwo.prompts.card_buttons import explains_itself, offers_by_target
from scenes.table.marks import Mark, lit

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
    _mark_zaps(prompt)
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
        halo, tag = mark.halo or (theme.GREEN if card in tags else ""), mark.tag
        if card in tags and card not in player.plots:
            tag = tag or say(f"inwo_table.tag.{tags[card]}")
        pick = select
        if card in tags and (play := _only_answer(context, card)):
            pick, tag = context.to_choose(play), say("inwo_table.tag.play")
        chip = select if card in view.tokens else None
        prompt.marks.cards[card] = mark._replace(
            action=pick,
            halo=halo,
            tag=tag,
            dimmed=mark.dimmed and card not in tags,
            on_grab=select,
            on_grab_chip=chip,
        )


def _mark_zaps(prompt: Prompt) -> None:
    """Picking any Zap clears all that lie on that player (N19.1)."""
    context = prompt.context
    for seat in range(len(context.view.players)):
        zapped = hindrances.zaps_on(context.view, seat)
        if zapped and context.decision.allows(cure := Choice("cure", zapped.card)):
            clear = context.to_choose_what_fits(cure, Choice("pay", context.player.illuminati))
            about = context.animator.board.tableau.about_ailment(zapped.card)
            tip = say("inwo_table.clear_zaps_tip", about=about)
            mark = Mark(clear, theme.GREEN, say("inwo_table.tag.clear_zaps"), tip)
            prompt.marks.cards |= dict.fromkeys(zapped.by, mark)


def _only_answer(context: PromptContext, card: str) -> Choice | None:
    """In a window, a Plot with one way to be played is played by picking it."""
    offers = plays.offers_of(context, card)
    is_answer = context.decision.kind in WINDOWS and card in context.player.plots
    return offers[0] if is_answer and len(offers) == 1 else None


def shortcuts_for(prompt: Prompt, offers: Sequence[Choice]) -> Rows:
    """A button for each of the first few that could not be played by a pick of their card."""
    context, rows = prompt.context, []
    if context.shows_hand and context.decision.kind in WINDOWS:
        offers = [offer for offer in offers if offer.card not in context.player.plots]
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
        in_hand = card in context.player.plots
        self._aims = suggestions.aims(context.view, context.decision, card) if in_hand else {}
        self._hosts: dict[str, Choice] = {}
        self._targets: list[str] = []
        leads = card in targeting.leaders(context)
        if card not in context.player.structure:
            self._hosts = card_buttons.hosts(context, card)
        if context.decision.allows(Choice("move", card)):
            self.marks.slots = card_buttons.move_slots(self, card)
        elif slots := card_buttons.takeover_slots(self):
            self.marks.slots, self.marks.frame_slots = slots, True
        if not leads:
            self.looks_at = context.animator.board.tableau.focus
        self._rows = card_buttons.rows(self)
        if card in context.player.structure and (leads or explains_itself(context)):
            self._mark_subject()
            self.instruction = context.say("prompts.card.lead.do", card=context.name(card))
            self.spread(when_planned(context, card, self._show_odds))
        else:
            self._mark_other_uses()

    def _show_odds(self, moves: list[WholeMove]) -> None:
        self._targets = targeting.mark_targets_of(self, self.subject, moves)
        self._mark_other_uses()

    def _mark_other_uses(self) -> None:
        mark_own_cards(self, self._home)
        self._mark_home()
        self._mark_receivers()
        self._mark_subject()
        if not self._targets:
            self.marks.focus_first([*self._hosts, *self._shifts, *self._trades, self.subject])
        self.instruction = self._instruction()

    def _mark_subject(self) -> None:
        self.marks.cards[self.subject] = Mark(
            self.back, theme.GOLD, on_grab=lambda: None, on_grab_chip=lambda: None
        )

    def _mark_home(self) -> None:
        """A card from the hand with no aim to choose is played by dropping it on the Illuminati."""
        context, card, home = self.context, self.subject, self.context.player.illuminati
        if len(self._aims) > 1 or card not in (*context.player.plots, *context.player.waiting):
            return
        entrances = [o for o in context.decision.offers("bring_out") if o.card == card]
        offers = [*plays.offers_of(context, card), *entrances]
        if len(offers) != 1:
            return
        action = context.to_choose(*offers) if entrances else plays.to_play(self, offers[0])
        mark = self.marks.cards.get(home, Mark())
        self.marks.cards[home] = mark._replace(
            halo=theme.GREEN, tag=say("inwo_table.tag.drop_to_play"), dimmed=False, on_drop=action
        )

    def _mark_receivers(self) -> None:
        """The cards that could get its link, its token, its effect, or a token in its place."""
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
        for aim, choices in self._aims.items():
            play = context.to_choose(*choices)
            marks[aim] = lit(play, theme.GREEN, say("inwo_table.tag.play_here"))
        for group, offer in self._trades.items():
            if not self._would_stay_on(group):
                trade = closing_action(self._home, offer)
                marks[group] = lit(trade, theme.BLUE, say("inwo_table.tag.trade_here"))

    def _would_stay_on(self, group: str) -> bool:
        """Where a Plot could be played or traded, a lasting effect is worth more than a token."""
        choices = self._aims.get(group)
        return bool(choices and windows.play_of(self.context.view, choices[0]).lasts == "linked")

    def _instruction(self) -> str:
        context, card = self.context, self.subject
        if card in context.player.plots and not (plays.offers_of(context, card) or self._trades):
            return plays.why_idle(context, card)
        return context.say(f"prompts.card.{self._chief_use()}.do", card=context.name(card))

    def _chief_use(self) -> str:
        context, card = self.context, self.subject
        if card in context.view.devastated and context.decision.kind == "turn":
            return "devastated"
        if self._targets:
            return "lead"
        if self.marks.slots and context.decision.kind == "takeover":
            return "take_over"
        if self._hosts:
            return "link"
        if self._shifts:
            return "token"
        if card in context.player.plots:
            if self._trades:
                return "tradable" if plays.offers_of(context, card) else "only_tradable"
            return "aimed" if self._aims else "playable"
        return "idle"

    def buttons(self) -> Sequence[Sequence[Button]]:
        return self._rows
