"""An attack that is set up but not yet declared: its lead, kind, aid and Plot can all change."""

from dataclasses import replace
from functools import partial

from game.content.text import say
from game.gate import defence
from game.gate.inwo import attack_plans, boosts, other_leads, saved_tokens
from game.gate.inwo.attack_plans import set_up
from game.gate.inwo.boosts import Boost
from game.gate.offers import price_tag
from game.gate.policy import Question
from game.presentation.attack_sheet import Sheet
from game.presentation.wording import signed
from game.rules.core import sums
from game.rules.core.decisions import CANCEL, DONE, Choice
from game.rules.inwo import attacks
from game.rules.inwo.vocabulary import ORDINARY_ATTACKS, AttackKind
from game.ui import theme
from game.ui.widgets import Button
from scenes.table.inwo.prompts import situation, targeting
from scenes.table.inwo.prompts.attack import AttackPrompt
from scenes.table.inwo.prompts.base import PromptContext, Rows
from scenes.table.inwo.prompts.selection import CardPrompt
from scenes.table.marks import Mark
from scenes.table.prompts.pricing import slack_warning
from scenes.table.prompts.prompt import as_tab

_MOST_OTHER_LEADS = 3


def is_undeclared(context: PromptContext) -> bool:
    attack = context.view.current_attack
    return attack.seat == context.seat and context.decision.allows(CANCEL)


class OwnAttackPrompt(AttackPrompt):
    """A Plot is only pencilled in, as to play it would commit the attack (N12.1)."""

    def __init__(self, context: PromptContext) -> None:
        view, attack = context.view, context.view.current_attack
        playable = dict.fromkeys(offer.card for offer in context.decision.offers("play"))
        tried = boosts.tried(view, attack, [c for c in playable if c in context.player.plots])
        self._boosts = [boost for boost in tried if not boost.dear]
        self._plot = self._pencilled(context)
        super().__init__(context)
        self._question = Question(context.seat, view, context.decision)
        # An attack out of turn is made once, so calling it off would lose it.
        changeable = view.turn.phase == "main" and view.turn.seat == context.seat
        kinds = ORDINARY_ATTACKS if changeable else ()
        self._ways = (
            other_leads.other_ways(self._question, attack.kind) if attack.kind in kinds else []
        )
        self._other_leads = [move for move in self._ways if move.lead != attack.leader]
        if context.is_puzzle:
            self._other_leads = []
        self._tabs = [self._kind_tab(kind) for kind in kinds]
        spenders = attack.on_side("lead", "aid")
        slack = saved_tokens.with_slack(view, spenders)
        if slack:
            self.note = slack_warning(len(slack), saved_tokens.setback(view, spenders))
        self._thrifty = []
        if slack and self._ways and not context.is_puzzle:
            ways = other_leads.other_ways(self._question, attack.kind, spared=slack)
            self._thrifty = [move for move in ways[:1] if move.odds]
        self._mark_leads()
        self._mark_plots()

    @staticmethod
    def _draft_key(context: PromptContext) -> str:
        attack = context.view.current_attack
        return f"plot.{attack.leader}.{attack.kind}"

    def _pencilled(self, context: PromptContext) -> Boost | None:
        """The draft has its place in the hand, or -1 for none."""
        plots, key = context.player.plots, self._draft_key(context)
        if key not in context.draft:
            boost = attack_plans.plot_worth_playing(context.view, self._boosts)
            context.draft[key] = plots.index(boost.card) if boost and not context.is_puzzle else -1
        return next((b for b in self._boosts if plots.index(b.card) == context.draft[key]), None)

    def _pencil_in(self, place: int) -> None:
        self.context.draft[self._draft_key(self.context)] = place
        self.context.show(OwnAttackPrompt(self.context))

    def _make_sheet(self, context: PromptContext) -> Sheet:
        if not self._plot:
            return situation.sheet(context)
        after, needed = self._plot.after, self._plot.needed
        sheet = situation.sheet(replace(context, view=after))
        return sheet._replace(defence=defence.with_tokens(after, after.current_attack, needed))

    def _key(self, context: PromptContext) -> str:
        if attacks.in_five_steps(context.view):
            return "initiate"
        return "set_up" if sums.chance(sums.needed(self._sheet.terms)) else "hopeless"

    def _mark_leads(self) -> None:
        """The lead hands on to the next best, and a Group that cannot aid may still lead."""
        context, marks, leader = self.context, self.marks.cards, self._attack.leader
        for move in self._other_leads:
            if not marks[move.lead].action:
                lead = context.to_choose(*set_up(move))
                marks[move.lead] = Mark(lead, theme.GOLD, say("inwo_table.tag.lead_instead"))
        if self._other_leads and not marks[leader].action:
            ways = self._ways
            after = ways[([move.lead for move in ways].index(leader) + 1) % len(ways)]
            tip = say("inwo_table.next_lead", card=context.name(after.lead))
            marks[leader] = marks[leader]._replace(
                action=context.to_choose(*set_up(after)), tip=tip
            )

    def _mark_plots(self) -> None:
        for boost in self._boosts:
            amount = signed(boost.needed - self._needed)
            place, halo, tag = self.context.player.plots.index(boost.card), theme.BLUE, "plot"
            if boost is self._plot:
                place, halo, tag = -1, theme.GREEN, "plot_given"
            words = say(f"inwo_table.tag.{tag}", amount=amount)
            select = self.context.to_show(CardPrompt, self, boost.card)
            pencil = partial(self._pencil_in, place)
            self.marks.cards[boost.card] = Mark(pencil, halo, words, on_grab=select)

    def _aim_buttons(self) -> list[Button]:
        """The pencilled Plot goes where it adds most, but its player may want it elsewhere."""
        context, plot = self.context, self._plot
        if not (plot and any(choice.verb == "pick" for choice in plot.choices)):
            return []
        aim = context.to_choose(plot.choices[0])
        return [self.button("aim_plot", aim, card=context.name(plot.card))]

    def _kind_tab(self, kind: AttackKind) -> Button:
        attack, refusal = self._attack, None
        if not other_leads.able_leads(self._question, kind):
            refusal = targeting.attack_refusal(self._survey, kind, attack.leader, attack.target)
        button = self.button(f"to_{kind}", partial(self._switch_to, kind), refusal, kind[0])
        return as_tab(button, chosen=kind == attack.kind)

    def _switch_to(self, kind: AttackKind) -> None:
        """Planned only now, as every lead of both kinds would hold up a frame."""
        ways = other_leads.other_ways(self._question, kind)
        self.context.choose(*(set_up(ways[0]) if ways else ()))

    def _lead_buttons(self) -> Rows:
        context, rows = self.context, []
        for move in self._thrifty:
            lead, card = context.to_choose(*set_up(move)), context.name(move.lead)
            rows.append([self.button("keep_slack", lead, card=card, price=price_tag(move))])
        others = [each for each in self._other_leads if each.odds and each not in self._thrifty]
        for move in others[: _MOST_OTHER_LEADS - len(rows)]:
            lead, card = context.to_choose(*set_up(move)), context.name(move.lead)
            button = self.button("lead_with", lead, card=card, price=price_tag(move))
            rows.append([button._replace(key=f"lead.{move.lead}")])
        return rows

    def make_rows(self) -> Rows:
        context, target = self.context, self._attack.target
        handles, handling = self._aim_buttons(), (CANCEL, Choice("handle", target))
        if target in context.player.waiting and context.can_choose(*handling):
            handles.append(self.button("handle", context.to_choose(*handling)))
        return [*self._lead_buttons(), handles, *super().make_rows()]

    def _last_row(self) -> list[Button]:
        """To go ahead is to roll for a lone player, and to declare among rivals."""
        context, call_off = self.context, self.call_off_button()
        hopeful, hopeless = ("roll", "give_up") if context.view.solo else ("declare", "declare")
        if sums.chance(sums.needed(self._sheet.terms)) or attacks.in_five_steps(context.view):
            # A lone player's plan keeps its last step, by which the table knows not to ask again.
            choose = context.to_choose if context.view.solo else context.to_choose_what_fits
            go_ahead = choose(*attack_plans.finishing(context.view, self._plot))
            return [call_off, self.main_button(hopeful, go_ahead, "r")]
        return [self.button(hopeless, context.to_choose(DONE)), call_off._replace(primary=True)]
