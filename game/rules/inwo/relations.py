"""What the lower-case words of a selector mean."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.rules.inwo import card_numbers, indestructible
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Viewpoint
from game.rules.inwo.vocabulary import EXPOSING, Relation

if TYPE_CHECKING:
    from game.rules.inwo.survey import Survey


def _holder(state: State, card: str) -> int:
    """A played card, and a Plot in hand, belong to a seat too."""
    if card in state.table:
        return state.table[card]
    seat = state.controller(card)
    return state.holder(card) if seat == NOBODY and state.card(card).deck == "plots" else seat


def _in_attack(state: State, card: str) -> bool:
    attack = state.attack
    return attack is not None and card in (attack.leader, *attack.on_side("aid", "oppose"))


def _is_agents(state: State, card: str) -> bool:
    return bool(state.attack and state.attack.agents and state.attack.agents.card == card)


def _being_declared(state: State, card: str) -> bool:
    return any(each.card == card and each.fresh for each in state.current_attack.supports)


def _acting(survey: "Survey", card: str, at: Viewpoint) -> bool:
    """Outside an attack, a player's own Group is about to act if it has a token."""
    state = survey.state
    if _holder(state, card) != at.seat:
        return _can_be_stopped(survey, card)
    if state.attack:
        return _being_declared(state, card) and card != state.attack.target
    return card in state.tokens


def _can_be_stopped(survey: "Survey", card: str) -> bool:
    """Up to the roll (N17.5), or with X3 only straight after it acts (X3.2)."""
    state, attack = survey.state, survey.state.attack
    if any(card in each.payers for each in state.pending[-1:]) or _is_agents(state, card):
        return True
    if state.undertaking:
        return not state.pending and card in state.undertaking.payers
    if attack is None:
        return False
    if state.card(card).kind == "resource":
        return _serves_attack(survey, card)
    if state.options.five_steps and not state.solo:
        leads = card in (attack.leader, *attack.payers) and attack.stage == "initiation"
        return not state.pending and (leads or _being_declared(state, card))
    paid = (each.payers for each in state.lasting if state.play_of(each).lasts == "attack")
    return _in_attack(state, card) or any(card in payers for payers in (attack.payers, *paid))


def _serves_attack(survey: "Survey", resource: str) -> bool:
    attack = survey.state.current_attack
    return bool({resource, survey.state.links.get(resource)} & {*attack.attackers}) or any(
        (force.at.source, force.at.seat) == (resource, attack.seat)
        and card_numbers.is_kind(attack, force.effect.during.attacks)
        and survey.meets(force.effect.during, attack, force.at)
        for force in survey.in_force("attack_bonus")
    )


def _exposing(survey: "Survey", card: str, at: Viewpoint) -> bool:
    return any(
        (made.at.source, made.at.rival) == (card, at.seat)
        and not EXPOSING.isdisjoint(survey.state.play_of(made).kinds)
        for made in survey.state.pending[-1:]
    )


def _host(state: State, card: str) -> str:
    """The Group that a Plot is linked to; any other card is its own host."""
    linked = (each.at.cards for each in state.lasting if each.at.source == card and each.at.cards)
    return next(linked)[0] if card in state.table else card


def _kindred(survey: "Survey", card: str, at: Viewpoint) -> bool:
    alignments = survey.state.pack.alignments
    return any(
        alignments[name].with_itself == "shared" and name in survey.traits(card)
        for chosen in at.cards
        for name in survey.alignments(_host(survey.state, chosen))
    )


def _shares_with_takeover(survey: "Survey", card: str, at: Viewpoint) -> bool:
    return _kindred(survey, card, at._replace(cards=(survey.state.turn.takeover,)))


def _unopposed(survey: "Survey", card: str, at: Viewpoint) -> bool:
    return not any(survey.opposed(chosen, card) for chosen in at.cards)


def _transient(survey: "Survey", card: str, _at: Viewpoint) -> bool:
    return any(play.lasts not in ("linked", "for_good") for play in survey.state.card(card).plays)


def _revivable(survey: "Survey", card: str, _at: Viewpoint) -> bool:
    fallen = survey.state.fallen_namesake(card)
    return bool(fallen and not fallen.for_good and not survey.has("gone_for_good", fallen.card))


def _killed(survey: "Survey", card: str, _at: Viewpoint) -> bool:
    fallen = survey.state.fallen_namesake(card)
    return bool(fallen and fallen.killed)


def _defending(survey: "Survey", card: str, _at: Viewpoint) -> bool:
    state, attack = survey.state, survey.attack
    return bool(attack and state.controller(card) == state.controller(attack.target))


def _bystander(survey: "Survey", card: str, _at: Viewpoint) -> bool:
    is_target = survey.attack is not None and survey.attack.target == card
    return not (is_target or _in_attack(survey.state, card))


RELATIONS: dict[Relation, Callable[["Survey", str, Viewpoint], bool]] = {
    "self": lambda _, card, at: card == at.source,
    "other": lambda _, card, at: card != at.source,
    "your": lambda survey, card, at: _holder(survey.state, card) == at.seat != NOBODY,
    "hostile": lambda survey, card, at: _holder(survey.state, card) != at.seat,
    "master": lambda survey, card, at: survey.state.master_of(at.source) == card,
    "puppet": lambda survey, card, at: survey.state.master_of(card) == at.source,
    "overseer": lambda survey, card, at: card in map(survey.state.master_of, at.cards),
    "linked": lambda _, card, at: card in at.cards,
    "chosen": lambda _, card, at: card in at.cards,
    "controlled": lambda survey, card, _: survey.state.controller(card) != NOBODY,
    "sharing": _shares_with_takeover,
    "named": lambda survey, card, at: at.option in survey.traits(card),
    "kindred": _kindred,
    "unopposed": _unopposed,
    "leader": lambda survey, card, _: bool(survey.attack and survey.attack.leader == card),
    "target": lambda survey, card, _: bool(survey.attack and survey.attack.target == card),
    "defending": _defending,
    "acting": _acting,
    "bystander": _bystander,
    "copy": lambda survey, card, _: card in survey.state.targets or _is_agents(survey.state, card),
    "tokenless": lambda survey, card, _: card not in survey.state.tokens,
    "acted": lambda survey, card, _: card in survey.state.turn.acted,
    "topped_up": lambda survey, card, _: card in survey.state.turn.topped_up,
    "devastated": lambda survey, card, _: card in survey.state.devastated,
    "destructible": lambda survey, card, at: not indestructible.is_spared(survey, card, at.source),
    "transient": _transient,
    "revivable": _revivable,
    "exposing": _exposing,
    "killed": _killed,
    "unkilled": lambda survey, card, at: not _killed(survey, card, at),
}
