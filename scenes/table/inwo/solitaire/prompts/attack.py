"""The attack panel: aid or defence, Plots and abilities, the roll, and the last word on it."""

from collections.abc import Sequence

from game.rules.core import sums
from game.rules.core.decisions import CANCEL, DONE, Choice, Reason
from game.rules.inwo import attack_strength, attacks, joining, windows
from game.rules.inwo.solitaire import targets
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import ORDINARY_ATTACKS
from game.ui import theme
from game.ui.canvas import Column
from game.ui.widgets import Button, Widgets
from scenes.table import attack_sheet
from scenes.table.attack_sheet import Sheet
from scenes.table.inwo.animator import attack_marks
from scenes.table.inwo.prompts import plays
from scenes.table.inwo.prompts.base import Prompt, PromptContext
from scenes.table.marks import Mark, barred
from scenes.table.wording import signed


class AttackPrompt(Prompt):
    def __init__(self, context: PromptContext) -> None:
        view, self._survey = context.view, Survey(context.view)
        attack = self._attack = view.current_attack
        self._own = attack.seat == view.turn.seat
        self._sheet = Sheet(
            attack.kind,
            attack.card or attack.leader,
            attack.target,
            attack_strength.terms(self._survey, attack),
            not self._own,
            view.roll.total if view.roll else 0,
            attack.margin,
        )
        self._needed = sums.needed(self._sheet.terms)
        self._plays = [
            offer for offer in context.decision.offers("play") if self._is_relevant(context, offer)
        ]
        values = {
            "card": context.name(attack.target),
            "attacker": context.name(self._sheet.attacker),
        }
        super().__init__(context, self._key(context), None, roll=self._sheet.roll, **values)
        self.marks = attack_marks(
            context.animator.words, self._sheet.attacker, attack.target, by_deck=not self._own
        )
        self._mark_supporters()
        plays.mark_playable(self, self._plays)
        self._shortcuts = plays.shortcuts(self, self._plays)
        self._kinds = self._kind_buttons() if self._own and not attack.committed else []

    def _is_relevant(self, context: PromptContext, offer: Choice) -> bool:
        if self._attack.rolled:
            return windows.helps_after_roll(self._survey, context.view.turn.seat, offer)
        return "any" not in windows.play_of(context.view, offer).when

    def _key(self, context: PromptContext) -> str:
        if self._attack.rolled:
            return f"rolled.{'success' if attacks.succeeds(context.view) else 'failure'}"
        helpers = any(offer.verb in ("aid", "oppose") for offer in context.decision.choices)
        if not self._own:
            return "defence_aided" if helpers else "defence_alone"
        if self._needed >= sums.HIGHEST_SUCCESS:
            return "attack_best"
        if helpers:
            return "attack_aided"
        return (
            "hopeless"
            if not sums.chance(self._needed)
            else "attack"
            if self._plays
            else "attack_bare"
        )

    def _mark_supporters(self) -> None:
        context, attack, seat = self.context, self._attack, self.context.view.turn.seat
        side = attacks.side_of(context.view, seat)[0]
        for card in context.view.active.structure.nodes:
            join, withdraw = Choice(side, card), Choice("withdraw", card)
            if context.decision.allows(join):
                gain = attack_strength.needed(
                    self._survey, joining.with_support(attack, card, side, seat)
                )
                tag = context.say(f"inwo_table.tag.{side}", amount=signed(gain - self._needed))
                halo = theme.RED if card == attack.target else theme.BLUE
                self.marks.cards[card] = Mark(context.to_choose(join), halo, tag)
            elif card in attack.on_side(side) and card != attack.leader:
                action = context.to_choose(withdraw) if context.decision.allows(withdraw) else None
                self.marks.cards[card] = Mark(
                    action, theme.GREEN, context.say(f"inwo_table.tag.{side}_given")
                )
            elif card not in self.marks.cards:
                why = joining.support_refusal(self._survey, attack, card, side)
                self.marks.cards[card] = barred(context.why(why))

    def _kind_buttons(self) -> list[Button]:
        context, attack, buttons = self.context, self._attack, []
        for kind in ORDINARY_ATTACKS:
            refusal = targets.attack_refusal(self._survey, kind, attack.leader, attack.target)
            switch = context.to_choose(CANCEL, Choice("attack", attack.leader, attack.target, kind))
            button = self.button(f"to_{kind}", switch, refusal, kind[0])
            chosen = button._replace(chosen=True, action=lambda: None, tip="")
            buttons.append(chosen if kind == attack.kind else button)
        return buttons

    def buttons(self) -> Sequence[Sequence[Button]]:
        context, go_on = self.context, self.context.to_choose(DONE)
        if self._attack.rolled:
            return [*self._shortcuts, [self.main_button("accept", go_on, roll=self._sheet.roll)]]
        if not self._own:
            return [*self._shortcuts, [self.main_button("let_roll", go_on, "r")]]
        fixed = Reason("committed") if self._attack.committed else None
        call_off = self.button("call_off", context.to_choose(CANCEL), fixed)
        if sums.chance(self._needed):
            return [*self._shortcuts, [call_off, self.main_button("roll", go_on, "r")]]
        give_up = self.button("give_up", go_on)
        pair = (
            [give_up._replace(primary=True)]
            if fixed
            else [give_up, call_off._replace(primary=True)]
        )
        return [*self._shortcuts, pair]

    def draw(self, ui: Widgets, column: Column, _pointed: str, /) -> None:
        words = self.context.animator.words
        if self._kinds:
            ui.row(column.top(28, 6), self._kinds)
        else:
            attack_sheet.draw_title(ui, column, self._sheet, words)
        self.draw_buttons(ui, column)
        attack_sheet.draw(ui, column, self._sheet, words)


class ResponsePrompt(Prompt):
    """A chance to answer something that has just happened, or a roll outside an attack."""

    def __init__(self, context: PromptContext) -> None:
        decision, roll = context.decision, context.view.roll
        card = roll.card if roll and decision.kind == "rolled" else decision.card
        super().__init__(
            context,
            f"response.{decision.moment}",
            card=context.name(card),
            roll=roll and roll.total,
        )
        self.subject = card or decision.offers("play")[0].card
        plays.mark_playable(self)
        self._shortcuts = plays.shortcuts(self, decision.offers("play"))

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [*self._shortcuts, [self.main_button("continue", self.context.to_choose(DONE))]]


def after_roll(context: PromptContext) -> Prompt:
    attack = context.view.attack
    return AttackPrompt(context) if attack and attack.rolled else ResponsePrompt(context)
