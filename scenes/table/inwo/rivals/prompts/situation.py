"""What a window is about, as anybody may be told it."""

from game.content.text import listing, say
from game.gate.views import InwoView
from game.rules.core.decisions import Decision
from game.rules.inwo import attack_strength, attacks, prospects, rolled_traits
from game.rules.inwo.state_parts import NOBODY
from game.rules.inwo.survey import Survey
from scenes.table.attack_sheet import Sheet
from scenes.table.inwo.prompts.base import PromptContext
from scenes.table.inwo.rivals.animator import InwoRivalsAnimator
from scenes.table.marks import Marks
from scenes.table.wording import Wording


def is_attack(view: InwoView, decision: Decision) -> bool:
    """Whether it is the attack itself that can be answered, and not a play or a roll within it."""
    attack = view.attack
    return bool(attack) and (
        decision.moment in ("attack", "supported")
        or (decision.moment == "rolled" and bool(view.roll and not view.roll.card))
    )


def sheet(context: PromptContext, *, hostile: bool = False) -> Sheet:
    view, attack = context.view, context.view.current_attack
    roll = view.roll.total if view.roll and not view.roll.card else 0
    parties = (attack.kind, attack.card or attack.leader, attack.target)
    found = Sheet(
        *parties, attack_strength.terms(Survey(view), attack), hostile, roll, attack.margin
    )
    assert isinstance(context.animator, InwoRivalsAnimator)
    return context.animator.in_step(found, attack)


def marks(view: InwoView) -> Marks:
    attack = view.attack
    return Marks.of_attack(attack.leader, attack.target) if attack else Marks()


def scene_of(view: InwoView) -> int:
    """The seat whose structure is concerned."""
    cards = [view.attack.target] if view.attack else []
    cards += [card for made in view.pending[-1:] for card in made.at.cards]
    seats = (*map(view.controller, cards), *view.turn.claimants[-1:], view.turn.seat)
    return next(seat for seat in seats if seat != NOBODY)


def subject(view: InwoView, decision: Decision) -> str:
    return view.roll.card if view.roll and decision.kind == "rolled" else decision.card


def news(context: PromptContext) -> str:
    view, decision, words = context.view, context.decision, context.animator.words
    moment, owner = decision.moment, decision.owner
    values = {"card": words.name(subject(view, decision)), "roll": view.roll and view.roll.total}
    if moment == "announced" and view.pending:
        return _announcement(words, view)
    if moment == "rival_turn" and owner == NOBODY:
        moment = "shared_turn"
    elif moment == "rival_discard" and not decision.card:
        moment = "unseen_discard"
    elif moment == "acting" and (action := view.undertaking):
        unseen = action.what == "bring_out" and not action.card
        moment = f"acting_{action.what}{'_unseen' * unseen}"
    elif moment == "rolled" and is_attack(view, decision):
        moment = "success" if attacks.succeeds(view) else "failure"
    elif moment == "claim" and is_foiled(view, owner):
        moment = "claim_broken"
    elif moment == "attack" and prospects.attack_would_win(view):
        moment = "winning_attack"
    if attack := view.attack:
        values["target"] = words.name(attack.target)
    return say(f"inwo.news.{moment}", who=words.who(owner), **values)


def is_foiled(view: InwoView, claimant: int) -> bool:
    return claimant != NOBODY and not rolled_traits.could_win(view, claimant)


def _announcement(words: Wording, view: InwoView) -> str:
    """Who plays what, on what, and in answer to which play or attack."""
    *earlier, made = view.pending
    at = made.at
    aims = [words.name(card) for card in view.named_aloud(made) if card]
    aims += [words.who(at.rival)] if at.rival != NOBODY else []
    values = {"who": words.who(at.seat), "card": words.name(at.source)}
    text = say(f"inwo.news.announced{'_on' * bool(aims)}", aims=listing(aims, "and"), **values)
    if earlier:
        under = earlier[-1].at
        values = {"who": words.who(under.seat), "card": words.name(under.source)}
        return f"{text} {say('inwo.news.answering', **values)}"
    if attack := view.attack:
        values = {"who": words.who(attack.seat), "card": words.name(attack.target)}
        return f"{text} {say('inwo.news.during', **values)}"
    return text
