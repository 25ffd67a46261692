"""Targets that say what they would cost, and set up the whole attack when picked."""

from collections.abc import Iterator

from game.content.text import say
from game.gate.classic.attack_plans import AttackPlanner, setting_up
from game.gate.moves import WholeMove
from game.gate.offers import price_tag
from game.rules.classic import declaring
from game.rules.classic.cards import AttackKind
from game.ui import theme
from scenes.table.classic.prompts.base import Prompt, PromptContext, as_shown, question_of
from scenes.table.marks import Mark, Marks, barred, lit
from scenes.table.prompts.pricing import priced

_GOOD_ODDS = 0.5


def foreign_groups(context: PromptContext) -> list[str]:
    """The uncontrolled Groups, and then the rivals'."""
    return [card for card in context.view.groups_in_play() if card not in context.player.structure]


class Targets:
    """The planned attack on each of some Groups, by one lead or by the best for each."""

    def __init__(
        self,
        context: PromptContext,
        cards: list[str],
        lead: str = "",
        kind: AttackKind | None = None,
    ) -> None:
        self._context, self._lead, self._kind = context, lead, kind
        self._planner = AttackPlanner(question_of(context), advises=not context.is_puzzle)
        self._cards = cards
        # Those planned so far.
        self._moves: dict[str, WholeMove | None] = {}

    def _move(self, card: str) -> WholeMove | None:
        if card not in self._moves:
            planner, kind, lead = self._planner, self._kind, self._lead
            move = planner.move(kind, card, lead) if kind else planner.likeliest_move(card, lead)
            self._moves[card] = move and as_shown(self._context, move)
        return self._moves[card]

    @property
    def hold_any_hope(self) -> bool:
        return any(move and move.best_odds for move in map(self._move, self._cards))

    def _best_first(self) -> list[str]:
        """Those that are not hopeless."""
        hopeful = [move for move in self._moves.values() if move and move.best_odds]
        hopeful.sort(key=lambda move: (move.kind != "control", -move.odds, move.money))
        return [move.target for move in hopeful]

    @property
    def hold_an_easy_takeover(self) -> bool:
        takeovers = (move for move in self._moves.values() if move and move.kind == "control")
        pool = self._context.view.pool
        return any(move.target in pool and move.odds >= _GOOD_ODDS for move in takeovers)

    def marking(self, marks: Marks, *, focus: bool = True) -> Iterator[None]:
        """Plans and marks a target at each step, and last gives the best one the focus."""
        for card in self._cards:
            yield
            move = self._move(card)
            marks.cards[card] = self._mark(move) if move else barred(self._why_not(card))
        if focus:
            marks.focus_first(self._best_first())

    def _why_not(self, target: str) -> str:
        view = self._context.view
        lead = self._lead or view.active.illuminati
        why = self._context.why(declaring.refusal(view, self._kind or "control", lead, target))
        return why if self._lead else say("prompts.no_lead", why=why)

    def _mark(self, move: WholeMove) -> Mark:
        context = self._context
        set_up = context.to_choose(*setting_up(move))
        names = {"lead": context.name(move.lead), "target": context.name(move.target)}
        if not move.best_odds:
            return Mark(set_up, tip=say("prompts.hopeless", **names), dimmed=True, on_drop=set_up)
        tag, tip = price_tag(move), context.say(f"prompts.attack_tip.{move.kind}", **names)
        if move.kind not in ("control", self._kind):
            tag = context.say(f"prompts.attack_tag.{move.kind}", odds=tag)
        halo = theme.GREEN if move.kind == "control" else theme.RED
        return priced(lit(set_up, halo, tag, tip), move, context.animator.words)


class PickTargetPrompt(Prompt):
    selection = True

    def __init__(
        self, context: PromptContext, kind: AttackKind, lead: str, parent: Prompt | None = None
    ) -> None:
        super().__init__(context, f"pick_target.{kind}", parent, card=context.name(lead))
        self.subject = lead
        cards = [*foreign_groups(context), *context.view.active.structure.nodes]
        cards.remove(lead)
        self.spread(Targets(context, cards, lead, kind).marking(self.marks))
        self.marks.cards[lead] = Mark(self.back, theme.GOLD, say("table.tag.lead"))
