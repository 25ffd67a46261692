"""How the table shows what a window is about."""

from game.gate import defence
from game.gate.inwo import pending, windows
from game.gate.views import InwoView
from game.presentation.attack_sheet import Proviso, Sheet
from game.rules.core import sums
from game.rules.core.decisions import Decision
from game.rules.inwo.state_parts import NOBODY
from scenes.table.inwo.animator import InwoAnimator, attack_marks
from scenes.table.inwo.prompts.base import PromptContext
from scenes.table.marks import Marks


def sheet(context: PromptContext, *, hostile: bool = False) -> Sheet:
    view, attack = context.view, context.view.current_attack
    assert isinstance(context.animator, InwoAnimator)
    found = public_sheet(view, context.decision, hostile=hostile)
    if attack.seat == context.seat and not attack.committed:
        found = found._replace(defence=defence.with_tokens(view, attack, found.needed))
    return context.animator.in_step(found, attack)


def public_sheet(view: InwoView, decision: Decision, *, hostile: bool) -> Sheet:
    attack = view.current_attack
    roll = view.roll.total if view.roll and not view.roll.card else 0
    parties = (attack.kind, attack.card or attack.leader, attack.target)
    found = Sheet(*parties, pending.terms_ahead(view, decision), hostile, roll, attack.margin)
    if view.pending:
        without = pending.terms_ahead(view, decision, last_cancelled=True)
        found = found.unless_cancelled(view.pending[-1].at.source, without)
    return found._replace(seat=attack.seat)


def with_play(shown: Sheet, public: InwoView, card: str) -> Sheet:
    """The attack on show with a play that has just been announced, for when nobody is asked."""
    attack, pending_cards = public.attack, [made.at.source for made in public.pending]
    if not (attack and attack.target == shown.target and pending_cards[-1:] == [card]):
        return shown
    terms = pending.terms_once_resolved(public)
    without = pending.terms_once_resolved(public, last_cancelled=True)
    if sums.needed(terms) == sums.needed(without):
        return shown
    return shown._replace(terms=terms, proviso=Proviso(card, without))


def marks(context: PromptContext) -> Marks:
    attack = context.view.attack
    if not attack:
        return Marks()
    if not context.view.solo:
        return Marks.of_attack(attack.leader, attack.target)
    attacker, by_deck = attack.card or attack.leader, attack.seat == NOBODY
    return attack_marks(context.animator.words, attacker, attack.target, by_deck=by_deck)


def scene_of(view: InwoView) -> int:
    """The seat whose structure is concerned."""
    cards = [view.attack.target] if view.attack else []
    cards += [card for made in view.pending[-1:] for card in made.at.cards]
    seats = (*map(view.controller, cards), *view.turn.claimants[-1:], view.turn.seat)
    return next(seat for seat in seats if seat != NOBODY)


def news(context: PromptContext) -> str:
    """What a rival has just done."""
    if context.view.solo:
        return ""
    return windows.news(context.view, context.decision, context.animator.words)
