"""What a window is about, as anybody may be told it."""

from game.content.text import listing, say
from game.rules.core.decisions import Decision
from game.rules.inwo import attacks, fickle, prospects, tally
from game.rules.inwo.records import NOBODY
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey
from scenes.table.attack_sheet import Sheet
from scenes.table.inwo.rivals.host import Host
from scenes.table.marks import Marks

_WEIGHTY = ("attack", "announced", "rolled", "supported", "rival_takeover")
_LONG_WAIT, _SHORT_WAIT = 7.0, 3.5


def patience(decision: Decision) -> float:
    return _LONG_WAIT if decision.moment in _WEIGHTY else _SHORT_WAIT


def is_attack(view: State, decision: Decision) -> bool:
    """Whether it is the attack itself that can be answered, and not a play or a roll within it."""
    attack = view.attack
    return bool(attack) and (
        decision.moment in ("attack", "supported")
        or (decision.moment == "rolled" and bool(view.roll and not view.roll.card))
    )


def sheet(host: Host, view: State, *, hostile: bool = False) -> Sheet:
    attack = view.current_attack
    roll = view.roll.total if view.roll and not view.roll.card else 0
    parties = (attack.kind, attack.card or attack.leader, attack.target)
    found = Sheet(*parties, tally.terms(Survey(view), attack), hostile, roll, attack.margin)
    return host.animator.in_step(found, attack)


def marks(view: State) -> Marks:
    attack = view.attack
    return Marks.of_attack(attack.leader, attack.target) if attack else Marks()


def scene_of(view: State) -> int:
    """The seat whose structure is concerned."""
    cards = [view.attack.target] if view.attack else []
    cards += [card for made in view.pending[-1:] for card in made.at.cards]
    seats = (*map(view.controller, cards), *view.turn.claimants[-1:], view.turn.seat)
    return next(seat for seat in seats if seat != NOBODY)


def subject(view: State, decision: Decision) -> str:
    return view.roll.card if view.roll and decision.kind == "rolled" else decision.card


def news(host: Host, view: State, decision: Decision) -> str:
    words, moment, owner = host.words, decision.moment, view.steps[-1].owner
    values = {"card": words.name(subject(view, decision)), "roll": view.roll and view.roll.total}
    if moment == "announced" and view.pending:
        return _announcement(host, view)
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


def is_foiled(view: State, claimant: int) -> bool:
    return claimant != NOBODY and not fickle.could_win(view, claimant)


def _announcement(host: Host, view: State) -> str:
    """Who plays what, on what, and in answer to which play or attack."""
    words, (*earlier, made) = host.words, view.pending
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
