"""A lone player's turn: the Target, and what is worth a warning before the turn ends."""

from collections.abc import Sequence

from game.gate.views import InwoView
from game.rules.core import sums
from game.rules.core.decisions import Choice
from game.rules.inwo import attack_strength, hands, zones
from game.rules.inwo.solitaire import foresight, targets
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import ORDINARY_ATTACKS, AttackKind
from game.ui import theme
from game.ui.widgets import Button
from scenes.table.inwo.prompts import targeting
from scenes.table.inwo.prompts.base import Prompt, PromptContext, Rows
from scenes.table.inwo.prompts.selection import mark_own_cards
from scenes.table.inwo.prompts.targeting import Odds
from scenes.table.inwo.prompts.turn import TurnPrompt
from scenes.table.marks import Mark, Marks, lit
from scenes.table.prompts.prompt import ConfirmPrompt

_WORTH_A_WARNING = 0.25


def _best_attack(context: PromptContext, kind: AttackKind, target: str) -> Odds | None:
    survey, root = Survey(context.view), context.player.illuminati
    offers = [
        o for o in context.decision.offers("attack") if (o.target, o.option) == (target, kind)
    ]

    def merit(odds: Odds) -> tuple[float, int, bool]:
        """The Illuminati's token comes back by itself, so it is the cheapest to spend."""
        return sums.chance(odds.aided), -len(odds.aid), odds.offer.card == root

    return max((targeting.odds_of(survey, offer) for offer in offers), key=merit, default=None)


class TargetPrompt(TurnPrompt):
    def __init__(self, context: PromptContext) -> None:
        view, decision = context.view, context.decision
        self._copy = next(iter(decision.offers("face")), None)
        self._take = next(iter(decision.offers("take")), None)
        attackable = {offer.target for offer in decision.offers("attack")}
        loose = [
            card for card in targeting.loose_groups(context) if card in (*view.targets, *attackable)
        ]
        urgent = self._copy or self._take
        subject = urgent.card if urgent else next(iter(loose), "")
        kinds = ORDINARY_ATTACKS if subject and not urgent else ()
        self._best = {kind: _best_attack(context, kind, subject) for kind in kinds}
        super().__init__(context, f"turn.{self._key(context, subject)}", card=context.name(subject))
        self.subject = subject
        survey = Survey(view)
        hand_full = len(hands.counted(survey, 0)) >= hands.plot_limit(survey, 0)
        if not view.group_deck and not foresight.has_won(view):
            self.note = context.say("prompts.turn.last")
        elif hand_full and not subject and decision.offers("trade"):
            self.note = context.say("solitaire.make_room")
        self._mark_cards()

    def _key(self, context: PromptContext, subject: str) -> str:
        if self._copy:
            return "copy"
        if foresight.has_won(context.view):
            return "goal_met"
        if self._take:
            return "resource"
        if any(odds and sums.chance(odds.aided) for odds in self._best.values()):
            return "target"
        if subject:
            return "barred" if zones.entry_refusal(context.view, subject) else "out_of_reach"
        if context.decision.offers("shift"):
            return "tokens"
        return "trade" if context.decision.offers("trade") else "spent"

    def _mark_cards(self) -> None:
        context = self.context
        mark_own_cards(self, self)
        for card in targeting.loose_groups(context):
            self.mark_target(card, theme.GOLD if card == self.subject else "")
        for offer in context.decision.offers("take"):
            self.marks.cards[offer.card] = Mark(context.to_choose(offer), theme.GREEN)
        if self._copy:
            twin = targets.twin_of(context.view, self._copy.card)
            threat = Marks.of_attack(self._copy.card, twin)
            self.marks.beam, self.marks.cards[self._copy.card] = threat.beam, Mark(halo=theme.RED)
            self.marks.cards[twin] = self.marks.cards[twin]._replace(halo=theme.RED)

    def _attack_button(self, kind: AttackKind) -> Button:
        context, odds = self.context, self._best[kind]
        if odds is None:
            label = context.say(f"prompts.button.to_{kind}.label")
            return Button(
                kind, label, None, targeting.why_nobody_leads(context, kind, self.subject)
            )
        attack = context.to_choose(odds.offer, *(odds.aid if sums.chance(odds.aided) else ()))
        chance, card = context.animator.words.percent(odds.aided), context.name(odds.offer.card)
        button = self.button(f"best_{kind}", attack, None, kind[0], chance=chance, card=card)
        return button._replace(key=kind)

    def make_rows(self) -> Rows:
        context, survey = self.context, Survey(self.context.view)
        if self._copy:
            attack = targets.copy_attack(survey, self._copy.card)
            chance = context.animator.words.percent(
                attack_strength.needed(survey, attack) if attack else 0
            )
            return [[self.main_button("face", context.to_choose(self._copy), chance=chance)]]
        if self._take:
            let_go = self.button(
                "let_go", context.to_choose(Choice("let_go", self.subject)), hotkey="g"
            )
            return [[let_go, self.main_button("take", context.to_choose(self._take), "t")]]
        if not self._best:
            return [[self.end_button(primary=True)]]
        control, destroy = (self._attack_button(kind) for kind in ORDINARY_ATTACKS)
        odds = self._best["control"]
        if odds and sums.chance(odds.aided) and not foresight.has_won(context.view):
            return [[destroy, self.end_button(primary=False)], [control._replace(primary=True)]]
        return [[control, destroy], [self.end_button(primary=True)]]

    def _forgoes_target(self) -> bool:
        odds = self._best.get("control")
        return bool(
            odds
            and self.subject in self.context.view.targets
            and sums.chance(odds.aided) >= _WORTH_A_WARNING
        )

    def warning(self, agree: Button) -> Prompt | None:
        """Looks ahead only now, as that takes a moment."""
        context = self.context
        if foresight.has_won(context.view):
            return None
        overlooked = context.hot_seat.overlooked(context.seat)
        if move := overlooked.winning_move:
            verb, card = (
                (move.option, move.target) if move.verb == "attack" else (move.verb, move.card)
            )
            how = context.say(f"solitaire.win_by.{verb}", card=context.name(card))
            return ConfirmPrompt(self, "win_in_reach", agree, {"how": how})
        if self._forgoes_target():
            return ConfirmPrompt(self, "skip_target", agree, {"card": context.name(self.subject)})
        return SpareTokenPrompt(self, agree) if overlooked.spare_token else None


class SpareTokenPrompt(ConfirmPrompt[InwoView]):
    """The warning is also the way to heed it."""

    def __init__(self, parent: Prompt, agree: Button) -> None:
        super().__init__(parent, "spare_token", agree, {})
        context, root = parent.context, parent.context.view.active.illuminati
        offers = [offer for offer in context.decision.offers("shift") if offer.card == root]
        for offer in offers:
            self.marks.cards[offer.target] = lit(context.to_choose(offer), theme.GREEN)
        self.marks.cards[root] = Mark(halo=theme.GOLD, on_grab_chip=lambda: None)
        self._strongest = max(offers, key=lambda offer: Survey(context.view).power(offer.target))

    def buttons(self) -> Sequence[Sequence[Button]]:
        best = self._strongest
        give = self.main_button(
            "give_token", self.context.to_choose(best), card=self.context.name(best.target)
        )
        return [[self.back_button(), self._agree], [give]]
