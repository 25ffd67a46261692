"""What a window is about, as anybody may be told it."""

from game.content.text import listing, say
from game.gate.inwo import stakes
from game.gate.move_words import Names
from game.rules.core.decisions import Decision
from game.rules.inwo import attacks, prospects, rolled_traits
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY


def is_attack(view: State, decision: Decision) -> bool:
    """Whether it is the attack itself that can be answered, and not a play or a roll within it."""
    attack = view.attack
    return bool(attack) and (
        decision.moment in ("attack", "supported")
        or (decision.moment == "rolled" and bool(view.roll and not view.roll.card))
    )


def subject(view: State, decision: Decision) -> str:
    return view.roll.card if view.roll and decision.kind == "rolled" else decision.card


def news(view: State, decision: Decision, words: Names) -> str:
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
        moment = "acting_bring_out_unseen" if unseen else f"acting_{action.what}"
    elif moment == "rolled" and is_attack(view, decision):
        moment = "success" if attacks.succeeds(view) else "failure"
    elif moment == "claim" and is_foiled(view, owner):
        moment = "claim_broken"
    elif moment == "attack" and view.attack and stakes.stops_a_win(view):
        moment = "winning_attack" if stakes.onlookers_side(view) == "oppose" else "stopping_attack"
        values["holder"] = words.who(view.controller(view.attack.target))
    elif moment == "attack" and prospects.attack_would_win(view):
        moment = "winning_attack"
    if attack := view.attack:
        values["target"] = words.name(attack.target)
    return say(f"inwo.news.{moment}", who=words.who(owner), **values)


def is_foiled(view: State, claimant: int) -> bool:
    return claimant != NOBODY and not rolled_traits.could_win(view, claimant)


def _announcement(words: Names, view: State) -> str:
    """Who plays what, on what, and in answer to which play or attack."""
    *earlier, made = view.pending
    at = made.at
    aims = [words.name(card) for card in view.named_aloud(made) if card]
    aims += [words.who(at.rival)] if at.rival != NOBODY else []
    values = {"who": words.who(at.seat), "card": words.name(at.source)}
    key = "inwo.news.announced_on" if aims else "inwo.news.announced"
    text = say(key, aims=listing(aims, "and"), **values)
    if earlier:
        under = earlier[-1].at
        values = {"who": words.who(under.seat), "card": words.name(under.source)}
        return f"{text} {say('inwo.news.answering', **values)}"
    if attack := view.attack:
        values = {"who": words.who(attack.seat), "card": words.name(attack.target)}
        return f"{text} {say('inwo.news.during', **values)}"
    return text
