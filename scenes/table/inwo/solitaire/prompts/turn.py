"""A lone player's turn. The attack on the Target stands ready, and then so does the turn's end."""

from functools import cached_property

from game.content.text import listing, say
from game.gate import advice_words
from game.gate.inwo import suggestions
from game.gate.moves import WholeMove
from game.gate.offers import price_tag
from game.rules.core.decisions import Choice
from game.rules.inwo import attack_strength, zones
from game.rules.inwo.solitaire import choosing, foresight, targets
from game.rules.inwo.solitaire.turn import END_TURN
from game.rules.inwo.survey import Survey
from game.ui import theme
from game.ui.canvas import Column
from game.ui.spots import Action
from game.ui.widgets import Button, Widgets
from scenes.table.inwo.prompts import targeting
from scenes.table.inwo.prompts.base import (
    WORTH_A_WARNING,
    Prompt,
    PromptContext,
    Rows,
    planned,
)
from scenes.table.inwo.prompts.selection import mark_own_cards
from scenes.table.inwo.prompts.turn import TurnPrompt
from scenes.table.inwo.solitaire.prompts.pair_panel import draw_pair
from scenes.table.marks import Mark, Marks
from scenes.table.prompts.prompt import ConfirmPrompt


class TargetPrompt(TurnPrompt):
    def __init__(self, context: PromptContext) -> None:
        view, decision = context.view, context.decision
        self._copy = next(iter(decision.offers("face")), None)
        self._take = next(iter(decision.offers("take")), None)
        self._has_won = foresight.has_won(view)
        self._pair, loose = choosing.alternatives(view), targeting.loose_groups(context)
        self._moves = [m for m in planned(context) if m.target in loose]
        advised = next((move for move in self._moves if move.advised), None)
        urgent = self._copy or self._take
        # Between two Targets nothing is suggested: that pick is the game.
        self._picking = bool(
            self._pair and (self._take or advised) and not (self._copy or self._has_won)
        )
        self._ready = None if urgent or self._has_won or self._picking else advised
        at_the_end = not (urgent or self._has_won or advised or context.is_puzzle)
        self._closing = suggestions.closing_moves(view, decision) if at_the_end else ()
        # The main button is pressed by habit, so it never gives a Plot away.
        self._shifts = tuple(step for step in self._closing if step.verb == "shift")
        subject = next((card for card in loose if card in view.targets), "")
        subject = urgent.card if urgent else self._ready.target if self._ready else subject
        super().__init__(context, f"turn.{self._key(context, subject)}", card=context.name(subject))
        self.subject = subject
        self.note = " ".join(self._plan_in_words())
        self._mark_cards()

    def _key(self, context: PromptContext, subject: str) -> str:
        if self._copy:
            return "copy"
        if self._has_won:
            return "goal_met"
        if self._picking:
            return "two_targets"
        if self._take:
            return "resource"
        if self._ready:
            return "target"
        if subject and context.is_puzzle:
            return "unaided"
        if any(move.target == subject for move in self._moves):
            return "long_shot"
        if subject:
            return "barred" if zones.entry_refusal(context.view, subject) else "out_of_reach"
        if self._shifts:
            return "tidy"
        if context.decision.offers("shift"):
            return "tokens" if context.view.options.trading else "tokens_only"
        return "trade" if context.decision.offers("trade") else "spent"

    def _plan_in_words(self) -> list[str]:
        """What the buttons would do."""
        context, name, found = self.context, self.context.name, []
        if move := self._ready:
            helpers = [name(card) for card in (*move.aids, *move.plays)]
            key = f"solitaire.plan.{move.kind}{'_aided' if helpers else ''}"
            found.append(say(key, lead=name(move.lead), cards=listing(helpers, "and")))
        for step in self._closing:
            found.append(
                say(f"solitaire.plan.{step.verb}", card=name(step.card), group=name(step.target))
            )
        if not (context.view.group_deck or self._has_won):
            found.append(context.say("prompts.turn.last"))
        return found

    def _mark_cards(self) -> None:
        context = self.context
        targeting.mark_targets(self, self._moves)
        if self._ready:
            self._mark_attack(self._ready)
        for step in self._shifts:
            self._mark_part(step.card, "will_shift", theme.BLUE)
            self._mark_part(step.target, "gets_token", theme.BLUE)
        mark_own_cards(self, self)
        for offer in context.decision.offers("take"):
            tag = say("solitaire.tag.free") if offer.card in self._pair else ""
            self.marks.cards[offer.card] = Mark(context.to_choose(offer), theme.GREEN, tag)
        if self._copy:
            twin = targets.twin_of(context.view, self._copy.card)
            threat = Marks.of_attack(self._copy.card, twin)
            self.marks.beam, self.marks.cards[self._copy.card] = threat.beam, Mark(halo=theme.RED)
            self.marks.cards[twin] = self.marks.cards[twin]._replace(halo=theme.RED)

    def _mark_attack(self, move: WholeMove) -> None:
        self.marks.beam = (move.lead, move.target)
        self.marks.cards[move.lead] = Mark(halo=theme.GOLD, tag=say("table.tag.lead"))
        for card in (*move.aids, *move.plays):
            self._mark_part(card, "aid_given", theme.GREEN)

    def _mark_part(self, card: str, tag: str, halo: str) -> None:
        self.marks.cards.setdefault(card, Mark(halo=halo, tag=say(f"inwo_table.tag.{tag}")))

    def make_rows(self) -> Rows:
        context = self.context
        if self._copy:
            return [[self._face_button(self._copy)]]
        if self._picking:
            picks = [[self._pick_button(card)] for card in self._pair]
            return [[self.end_button(primary=False)], *picks]
        if self._take:
            let_go = context.to_choose(Choice("let_go", self.subject))
            take = self.main_button("take", context.to_choose(self._take), "t")
            return [[self.button("let_go", let_go, hotkey="g"), take]]
        if move := self._ready:
            roll = context.to_choose_what_fits(*move.choices)
            button = self.main_button(f"roll_to_{move.kind}", roll, "r", price=price_tag(move))
            return [[self.end_button(primary=False)], [button._replace(key="roll")]]
        return self._closing_rows()

    def _closing_rows(self) -> Rows:
        rows = []
        if self._closing != self._shifts:
            name = "end_after_shift_trade" if self._shifts else "end_after_trade"
            trade = self.button(name, self._to_end_after(self._closing))
            rows.append([trade._replace(key="trade_and_end")])
        if not self._shifts:
            return [*rows, [self.end_button(primary=True)]]
        plain = self.end_button(primary=False)._replace(label=say("solitaire.just_end"))
        tidy = self.main_button("end_after_shift", self._to_end_after(self._shifts))
        return [*rows, [plain], [tidy._replace(key="tidy")]]

    def _to_end_after(self, moves: tuple[Choice, ...]) -> Action:
        return self.to_end(self.context.to_choose_what_fits(*moves, END_TURN))

    def _pick_button(self, card: str) -> Button:
        name = "attack_one" if self.context.view.card(card).kind == "group" else "take_one"
        label = say(f"solitaire.prompts.button.{name}.label", card=self.context.name(card))
        mark = self.marks.cards.setdefault(card, Mark())
        tip = mark.tip or ("" if mark.action else say("solitaire.fit.out_of_reach"))
        return Button(f"pick.{card}", label, mark.action, tip)

    @cached_property
    def _facts(self) -> dict[str, str]:
        context, words = self.context, self.context.animator.words
        facts = dict.fromkeys(self._pair, say("solitaire.fit.out_of_reach"))
        for card, move in targeting.by_target(context, self._moves).items():
            prize = advice_words.prize(move.choices, words.pack.cards, words)
            key = "attack" if move.kind == "control" else "kill"
            facts[card] = say(f"solitaire.fit.{key}", price=price_tag(move), prize=prize)
        facts |= {each.card: say("solitaire.fit.free") for each in context.decision.offers("take")}
        return {card: facts[card] for card in self._pair}

    def draw(self, ui: Widgets, column: Column) -> None:
        if self._picking:
            draw_pair(ui, column, self, self._facts)
        else:
            super().draw(ui, column)

    def _face_button(self, offer: Choice) -> Button:
        context, survey = self.context, Survey(self.context.view)
        attack = targets.copy_attack(survey, offer.card)
        needed = attack_strength.needed(survey, attack) if attack else 0
        chance = context.animator.words.percent(needed)
        return self.main_button("face", context.to_choose(offer), chance=chance)

    def warning(self, agree: Button) -> Prompt | None:
        """Looks ahead only now, as that takes a moment."""
        context = self.context
        if self._has_won:
            return None
        if move := context.hot_seat.overlooked(context.seat).winning_move:
            verb, card = (
                (move.option, move.target) if move.verb == "attack" else (move.verb, move.card)
            )
            how = context.say(f"solitaire.win_by.{verb}", card=context.name(card))
            return ConfirmPrompt(self, "win_in_reach", agree, {"how": how})
        for each in self._moves:
            takes_it = each.kind == "control" and each.target in context.view.targets
            if takes_it and each.odds >= WORTH_A_WARNING:
                return ConfirmPrompt(
                    self, "skip_target", agree, {"card": context.name(each.target)}
                )
        return None
