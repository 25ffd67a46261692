"""What the lower-case words of a selector mean."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.rules.inwo.records import NOBODY, Viewpoint
from game.rules.inwo.state import State
from game.rules.inwo.vocabulary import Relation

if TYPE_CHECKING:
    from game.rules.inwo.survey import Survey


def _holder(state: State, card: str) -> int:
    """A played Plot, and one in hand, belong to a seat too."""
    if state.card(card).kind != "plot":
        return state.controller(card)
    held = (seat for seat, player in enumerate(state.players) if card in player.plots)
    return state.table.get(card, next(held, NOBODY))


def _in_attack(state: State, card: str) -> bool:
    attack = state.attack
    return attack is not None and card in (attack.leader, *attack.on_side("aid", "oppose"))


def _acting(survey: "Survey", card: str, at: Viewpoint) -> bool:
    """Outside an attack, a player's own Group is about to act if it has a token."""
    state = survey.state
    if state.controller(card) != at.seat:
        return _in_attack(state, card) or any(card in each.payers for each in state.pending[-1:])
    if state.attack:
        return _in_attack(state, card) and card != state.attack.target
    return card in state.tokens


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


def _unopposed(survey: "Survey", card: str, at: Viewpoint) -> bool:
    return not any(survey.opposed(chosen, card) for chosen in at.cards)


def _destructible(survey: "Survey", card: str, _at: Viewpoint) -> bool:
    return not any(
        {"destroy", "disaster", "assassination"} <= set(during.attacks)
        and not (during.attacker or during.leader)
        and survey.matches(during.target, card, force.at)
        for force in (*survey.forces("immune"), *survey.forces("survive"))
        if (during := force.effect.during)
    )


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
    "named": lambda survey, card, at: at.option in survey.traits(card),
    "kindred": _kindred,
    "unopposed": _unopposed,
    "leader": lambda survey, card, _: bool(survey.attack and survey.attack.leader == card),
    "target": lambda survey, card, _: bool(survey.attack and survey.attack.target == card),
    "defending": _defending,
    "acting": _acting,
    "bystander": _bystander,
    "copy": lambda survey, card, _: card in survey.state.targets,
    "tokenless": lambda survey, card, _: card not in survey.state.tokens,
    "acted": lambda survey, card, _: card in survey.state.turn.acted,
    "devastated": lambda survey, card, _: card in survey.state.devastated,
    "destructible": _destructible,
    "revivable": _revivable,
    "killed": _killed,
    "unkilled": lambda survey, card, at: not _killed(survey, card, at),
}
