"""One seat's say in an attack: tokens, agents and plays, on either side, and the roll."""

from functools import partial

from game.content.text import say
from game.gate.inwo import interest, saved_tokens, stakes
from game.gate.moves import WholeMove
from game.gate.offers import cost_of
from game.presentation.attack_sheet import Sheet
from game.presentation.wording import share, signed
from game.rules.core import sums
from game.rules.core.decisions import DONE, Choice
from game.rules.inwo import attack_strength, attacks, joining, privilege, windows
from game.rules.inwo.joining import Side
from game.rules.inwo.solitaire import foresight
from game.rules.inwo.survey import Survey
from game.ui import theme
from game.ui.canvas import Column
from game.ui.widgets import Button, Widgets
from scenes.table.inwo.prompts import joining_in, situation
from scenes.table.inwo.prompts.base import PromptContext, Rows, planned
from scenes.table.inwo.prompts.seated import SeatedPrompt
from scenes.table.inwo.prompts.selection import mark_own_cards, shortcuts_for
from scenes.table.marks import Mark, barred
from scenes.table.prompts.pricing import slack_warning
from scenes.table.prompts.prompt import as_tab
from scenes.table.talk.bargaining import bargain_buttons

_MOST_SHORTCUTS = 2
_MOST_EXTRAS = 2


class AttackPrompt(SeatedPrompt):
    def __init__(self, context: PromptContext, side: Side | None = None) -> None:
        view, seat, self._survey = context.view, context.seat, Survey(context.view)
        attack = self._attack = view.current_attack
        self._own, self._sides = attack.seat == seat, attacks.side_of(view, seat)
        self._side: Side = side or self._suggested_side(context)
        self._sheet = self._make_sheet(context)
        self._needed = attack_strength.needed(self._survey, attack)
        useful = [o for o in interest.useful(view, context.decision, seat) if o.verb == "play"]
        self._timely = [
            o for o in useful if attack.rolled or "any" not in windows.play_of(view, o).when
        ]
        super().__init__(
            context,
            f"fight.{self._key(context)}",
            news=situation.news(context),
            card=context.name(attack.target),
            attacker=context.name(self._sheet.attacker),
            roll=self._sheet.roll,
        )
        if privilege.is_privileged(self._survey) and not view.solo:
            self.title = say("hotseat.banner.privilege_claimed")
        self.marks = situation.marks(context)
        self._mark_supporters()
        mark_own_cards(self, self, useful)
        self._tabs = self._side_tabs()

    @property
    def sheet(self) -> Sheet:
        return self._sheet

    def _suggested_side(self, context: PromptContext) -> Side:
        """The one that the seat has taken, or has promised, or is best served by."""
        seat = context.seat
        taken = {each.side for each in self._attack.supports if each.seat == seat}
        for side in self._sides:
            if side in taken or context.hot_seat.ledger.due(seat, side):
                return side
        return stakes.onlookers_side(context.view) if len(self._sides) > 1 else self._sides[0]

    def _make_sheet(self, context: PromptContext) -> Sheet:
        return situation.sheet(context, hostile=not self._own)

    def _key(self, context: PromptContext) -> str:
        return self._key_alone(context) if context.view.solo else self._key_among_rivals(context)

    def _key_alone(self, context: PromptContext) -> str:
        helpers = any(offer.verb in ("aid", "oppose") for offer in context.decision.choices)
        if self._attack.rolled:
            return "success" if attacks.succeeds(context.view) else "failure"
        if not self._own:
            return "defence" if helpers else "defence_alone"
        if self._needed >= sums.HIGHEST_SUCCESS:
            return "best"
        if helpers:
            return "aided"
        if not sums.chance(self._needed):
            return "hopeless"
        return "plays" if self._timely else "bare"

    def _key_among_rivals(self, context: PromptContext) -> str:
        attack = self._attack
        if attack.rolled or context.decision.moment == "supported":
            return "last_word"
        if attack.stage in ("initiation", "privilege"):
            return attack.stage
        if not self._own:
            return "third_party" if len(self._sides) > 1 else "defence"
        return "press_on" if context.decision.offers("aid") else "press_on_alone"

    def _mark_supporters(self) -> None:
        context, attack, side = self.context, self._attack, self._side
        for card in context.player.structure.nodes:
            join, withdraw = Choice(side, card), Choice("withdraw", card)
            if context.decision.allows(join):
                joined = joining.with_support(attack, card, side, context.seat)
                gain = signed(attack_strength.needed(self._survey, joined) - self._needed)
                halo = theme.RED if card == attack.target else theme.BLUE
                tag = say(f"inwo_table.tag.{side}", amount=gain)
                self.marks.cards[card] = Mark(context.to_choose(join), halo, tag)
            elif card in attack.on_side("aid", "oppose") and card != attack.leader:
                action = context.to_choose(withdraw) if context.decision.allows(withdraw) else None
                given = "aid" if card in attack.on_side("aid") else "oppose"
                tag = say(f"inwo_table.tag.{given}_given")
                self.marks.cards[card] = Mark(action, theme.GREEN, tag)
            elif card not in self.marks.cards:
                why = joining.support_refusal(self._survey, attack, card, side)
                self.marks.cards[card] = barred(context.why(why) or say("inwo_table.not_this_step"))

    def _side_tabs(self) -> list[Button]:
        """The side that a third party is on."""
        if len(self._sides) < 2 or self._attack.stage != "contest" or self._attack.rolled:
            return []
        return [
            as_tab(self.button(f"side_{s}", partial(self._take_side, s)), chosen=s == self._side)
            for s in self._sides
        ]

    def _take_side(self, side: Side) -> None:
        self.context.hot_seat.wait_for_the_answer()
        self.context.show(AttackPrompt(self.context, side))

    def make_rows(self) -> Rows:
        context, shortcuts = self.context, shortcuts_for(self, self._timely)
        if agents := [o for o in context.decision.offers("agents") if o.option == self._side]:
            shortcuts.append([self.button(f"agents_{self._side}", context.to_choose(agents[0]))])
        extras = [*self._best_aid(), *self.hand_buttons()]
        if context.decision.offers("buy") and len(extras) < _MOST_EXTRAS:
            extras.append(self.buy_button())
        bids, last = self._bids(), self._last_row()
        if any(button.primary for button in bids):
            bids, last = [button._replace(primary=False) for button in last], bids
        others = joining_in.rows(self, context.seat)
        deals = [] if context.view.solo else bargain_buttons(self)
        deals += [self.deal_button()] if context.decision.offers("deal") and deals else []
        return [*others, *shortcuts[-_MOST_SHORTCUTS:], bids, deals, extras, last]

    def _bids(self) -> list[Button]:
        """The tokens that do most for the chosen side of another's attack, spent in one press."""
        moves = [] if self._own else planned(self.context)
        opposes = self._side == "oppose"
        return [self._bid_button(move) for move in moves if (move.kind == "oppose") == opposes]

    def _bid_button(self, move: WholeMove) -> Button:
        """Its odds are the attack's, as the duel's are."""
        key, name, odds = "help_with", "help_with", move.odds
        if move.kind == "oppose":
            key, name, odds = "defend", "defend_fully" if odds == 1 else "defend", 1 - odds
        cards, cost = self.context.animator.words.names(move.aids), cost_of(move)
        whose = cards if len(move.aids) == 1 else cost
        values = {"odds": share(odds), "cost": cost, "cards": cards, "whose": whose}
        button = self.button(name, self.context.to_choose(*move.choices), None, "", **values)
        return button._replace(key=key, primary=move.advised)

    def _best_aid(self) -> list[Button]:
        if not self._own:
            return []
        context, aided = self.context, foresight.with_all_aid(self._survey, self._attack)
        joins = [Choice("aid", each.card) for each in aided.supports[len(self._attack.supports) :]]
        if not (joins and all(map(context.decision.allows, joins))):
            return []
        # The sheet may count a Plot that is only pencilled in.
        gain = attack_strength.needed(self._survey, aided) - self._needed
        terms = sums.totalling(
            attack_strength.terms(self._survey, aided), self._sheet.needed + gain
        )
        if not sums.chance_of(terms):
            return []
        chance = context.animator.words.percent_of(terms)
        name, choices = "spend_aid", [*joins, DONE]
        if context.view.solo or not self._attack.committed:
            name, choices = "best_aid", joins
        button = self.button(name, context.to_choose(*choices), None, "a", chance=chance)
        if slack := saved_tokens.with_slack(context.view, [join.card for join in joins]):
            warning = slack_warning(len(slack), saved_tokens.setback(context.view, slack))
            label = say("inwo_table.aid_with_slack", chance=chance)
            button = button._replace(label=label, tip=f"{button.tip} {warning}")
        return [button._replace(key="best_aid")]

    def _last_row(self) -> list[Button]:
        context = self.context
        if self._attack.rolled:
            return [self.done_button("accept", roll=self._sheet.roll)]
        if self._own and context.view.solo:
            return [self.done_button("roll" if sums.chance(self._needed) else "give_up", "r")]
        if context.view.solo:
            return [self.done_button("let_roll", "r")]
        if any(not each.spent for each in self._attack.supports):
            return [self.done_button("commit", "r")]
        return [self.done_button("continue", "r")]

    def draw_controls(self, ui: Widgets, column: Column) -> None:
        if self._tabs:
            ui.row(column.top(32, 6), self._tabs)
        super().draw_controls(ui, column)
