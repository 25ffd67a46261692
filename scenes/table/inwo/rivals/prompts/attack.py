"""One seat's say in an attack: tokens, agents and plays, on either side."""

from collections.abc import Sequence
from functools import cached_property, partial

from game.content.text import say
from game.gate.inwo import interest
from game.rules.core import sums
from game.rules.core.decisions import CANCEL, DONE, Choice
from game.rules.inwo import attack_strength, attacks, joining, privilege, windows
from game.rules.inwo.cards import FACE_DOWN
from game.rules.inwo.joining import Side
from game.rules.inwo.rivals import targets
from game.rules.inwo.solitaire import foresight
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import ORDINARY_ATTACKS
from game.ui import theme
from game.ui.canvas import Column
from game.ui.widgets import Button, Widgets
from scenes.table import attack_sheet
from scenes.table.inwo.prompts import plays
from scenes.table.inwo.prompts.base import PromptContext
from scenes.table.inwo.rivals.prompts import situation
from scenes.table.inwo.rivals.prompts.base import Rows, SeatedPrompt
from scenes.table.inwo.rivals.prompts.selection import mark_own_cards
from scenes.table.marks import Mark, barred
from scenes.table.wording import percent, signed

_MOST_SHORTCUTS = 2


class AttackPrompt(SeatedPrompt):
    def __init__(self, context: PromptContext, side: Side | None = None) -> None:
        view, seat, self._survey = context.view, context.seat, Survey(context.view)
        attack = self._attack = view.current_attack
        self._own, self._sides = attack.seat == seat, attacks.side_of(view, seat)
        taken = {each.side for each in attack.supports if each.seat == seat}
        self._side: Side = side or ("aid" if "aid" in taken else self._sides[-1])
        self._sheet = situation.sheet(context, hostile=not self._own)
        self._needed = sums.needed(self._sheet.terms)
        self._pledged = any(not each.spent for each in attack.supports)
        news = situation.news(context)
        super().__init__(
            context,
            f"fight.{self._key(context)}",
            news=news,
            card=context.name(attack.target),
        )
        self.marks = situation.marks(view)
        useful = [o for o in interest.useful(view, context.decision, seat) if o.verb == "play"]
        self._mark_supporters()
        mark_own_cards(self, self, useful)
        timely = [o for o in useful if "any" not in windows.play_of(view, o).when]
        self._shortcuts = [*plays.shortcuts(self, timely), *self._agents()][-_MOST_SHORTCUTS:]

    def _is_onlooker(self) -> bool:
        return not interest.is_involved(self.context.view, self.context.decision, self.context.seat)

    def _key(self, context: PromptContext) -> str:
        attack = self._attack
        if attack.rolled or context.decision.moment == "supported":
            return "last_word"
        if attack.stage in ("initiation", "privilege"):
            return attack.stage
        if not self._own:
            return "third_party" if len(self._sides) > 1 else "defence"
        if attack.committed:
            return "press_on"
        if attacks.in_five_steps(context.view):
            return "initiate"
        return "declare" if sums.chance(self._needed) else "hopeless"

    def _mark_supporters(self) -> None:
        context, attack, side = self.context, self._attack, self._side
        for card in context.player.structure.nodes:
            join, withdraw = Choice(side, card), Choice("withdraw", card)
            if context.decision.allows(join):
                joined = joining.with_support(attack, card, side, context.seat)
                gain = signed(attack_strength.needed(self._survey, joined) - self._needed)
                halo = theme.RED if card == attack.target else theme.BLUE
                tag = context.say(f"inwo_table.tag.{side}", amount=gain)
                self.marks.cards[card] = Mark(context.to_choose(join), halo, tag)
            elif card in attack.on_side("aid", "oppose") and card != attack.leader:
                action = context.to_choose(withdraw) if context.decision.allows(withdraw) else None
                given = "aid" if card in attack.on_side("aid") else "oppose"
                tag = context.say(f"inwo_table.tag.{given}_given")
                self.marks.cards[card] = Mark(action, theme.GREEN, tag)
            elif card not in self.marks.cards:
                why = joining.support_refusal(self._survey, attack, card, side)
                self.marks.cards[card] = barred(context.why(why) or say("inwo_table.not_this_step"))

    def _agents(self) -> Rows:
        offers = (
            each for each in self.context.decision.offers("agents") if each.option == self._side
        )
        return [
            [self.button(f"agents_{self._side}", self.context.to_choose(each))] for each in offers
        ][:1]

    def _best_aid(self) -> list[Button]:
        context, aided = self.context, foresight.with_all_aid(self._survey, self._attack)
        joins = [Choice("aid", each.card) for each in aided.supports[len(self._attack.supports) :]]
        if not (joins and all(map(context.decision.allows, joins))):
            return []
        chance = percent(attack_strength.needed(self._survey, aided))
        return [self.button("best_aid", context.to_choose(*joins), None, "a", chance=chance)]

    def _tabs(self) -> list[Button]:
        """The kind of attack, while that can change; or the side, for a third party."""
        context, attack, found = self.context, self._attack, []
        if self._own and not attack.committed and context.view.turn.phase == "main":
            for kind in ORDINARY_ATTACKS:
                again = (
                    Choice("lead", attack.leader),
                    Choice("attack", attack.leader, attack.target, kind),
                )
                refusal = targets.attack_refusal(self._survey, kind, attack.leader, attack.target)
                found.append(
                    (
                        kind == attack.kind,
                        self.button(
                            f"to_{kind}", context.to_choose(CANCEL, *again), refusal, kind[0]
                        ),
                    )
                )
        elif len(self._sides) > 1 and attack.stage == "contest" and not attack.rolled:
            for side in self._sides:
                switch = partial(self._take_side, side)
                found.append((side == self._side, self.button(f"side_{side}", switch)))
        return [
            b._replace(chosen=True, action=lambda: None, tip="") if on else b for on, b in found
        ]

    def _take_side(self, side: Side) -> None:
        self.context.hot_seat.clocks.patience = None
        self.context.show(AttackPrompt(self.context, side))

    def _last_row(self) -> list[Button]:
        context, attack, go_on = self.context, self._attack, self.context.to_choose(DONE)
        if context.decision.allows(CANCEL):
            call_off = self.button("call_off", context.to_choose(CANCEL))
            if sums.chance(self._needed) or attacks.in_five_steps(context.view):
                return [call_off, self.main_button("declare", go_on, "r")]
            return [call_off._replace(primary=True), self.button("declare", go_on)]
        if attack.rolled:
            return [self.main_button("accept", go_on, roll=self._sheet.roll)]
        name = "commit" if self._pledged else "continue"
        mute = [self.mute_button()] if self._is_onlooker() and not self._pledged else []
        return [*mute, self.main_button(name, go_on, "r")]

    def buttons(self) -> Sequence[Sequence[Button]]:
        return self._rows

    @cached_property
    def _rows(self) -> Rows:
        extras = [
            *(self._best_aid() if self._own else []),
            *(b for row in self.hand_row() for b in row),
        ]
        extras += [self.buy_button()] * bool(
            self.context.decision.offers("buy") and len(extras) < 2
        )
        return [*self._shortcuts, *([extras] if extras else []), self._last_row()]

    @cached_property
    def _head(self) -> list[Button]:
        return self._tabs()

    def draw(self, ui: Widgets, column: Column, pointed: str, /) -> None:
        words, player = self.context.animator.words, self.context.player
        held = pointed != FACE_DOWN and pointed in (*player.plots, *player.waiting)
        if held and pointed != self._attack.target:
            super().draw(ui, column, pointed)
            return
        if self._head:
            ui.row(column.top(28, 6), self._head)
        elif privilege.is_privileged(self._survey):
            ui.heading(column, say("hotseat.banner.privilege_claimed"))
        else:
            attack_sheet.draw_title(ui, column, self._sheet, words)
        self.draw_buttons(ui, column)
        self.draw_controls(ui, column)
        attack_sheet.draw(ui, column, self._sheet, words)
