"""Who may be whose master, and on which of its sides a puppet may lie (N6.1)."""

from collections.abc import Sequence

from game.rules.core.decisions import Reason, because
from game.rules.core.structure import Arrow, Structure
from game.rules.inwo.card_matching import CardMatcher
from game.rules.inwo.cards import Card
from game.rules.inwo.effects_in_force import EffectInForce
from game.rules.inwo.state_parts import NOBODY, Viewpoint


def _on(matcher: CardMatcher, family: str, card: str) -> list[EffectInForce]:
    """What a card says of itself holds even as it comes from a deck or a pile."""
    state, found = matcher.state, matcher.on(family, card)
    for effect in state.card(card).self_regarding:
        if effect.kind == family and state.controller(card) == NOBODY:
            found.append(EffectInForce(effect, Viewpoint(card, NOBODY)))
    return found


def ban(matcher: CardMatcher, master: str, card: str) -> str:
    """The card that keeps one from another, if any. A Resource's master is an Illuminati."""
    for force in _on(matcher, "no_master", card):
        if matcher.matches(force.effect.like, master, force.at) and not _is_excused(
            matcher, force, master
        ):
            return force.at.source
    return ""


def _is_excused(matcher: CardMatcher, force: EffectInForce, master: str) -> bool:
    state, passes = matcher.state, force.effect.during.unless
    seat = state.controller(master)
    if not passes or seat == NOBODY:
        return False
    shown = [card for card in state.players[seat].plots if card in state.exposed]
    return bool(matcher.find(passes, force.at, shown))


def may_hold(matcher: CardMatcher, master: str, card: str) -> bool:
    state = matcher.state
    printed = state.card(card)
    if printed.one_per == "group" and (structure := state.structure_of(master)):
        others = (each for each in structure.puppets(master) if each != card)
        if any(state.card(each).name == printed.name for each in others):
            return False
    return not ban(matcher, master, card)


def is_choosy(card: Card) -> bool:
    """Whether there is an Illuminati that it could not be dealt to."""
    bans = (effect for effect in card.self_regarding if effect.kind == "no_master")
    return any(clause.any_kind for effect in bans for clause in effect.like)


def is_stuck(matcher: CardMatcher, card: str) -> bool:
    """Whether it leaves its place only through an attack, or with its master."""
    return matcher.has("foist", card) and matcher.state.structure_of(card) is not None


def _needs_no_arrow(matcher: CardMatcher, card: str) -> bool:
    return any(force.effect.who for force in _on(matcher, "any_side", card))


def _has_loose_arrows(matcher: CardMatcher, master: str) -> bool:
    """Whether its arrows say only how many puppets it may have."""
    forces = (force for force in matcher.in_force("any_side") if force.effect.like)
    return any(matcher.matches(force.effect.like, master, force.at) for force in forces)


def may_lie_aside(matcher: CardMatcher, master: str, card: str) -> bool:
    return _needs_no_arrow(matcher, card) or _has_loose_arrows(matcher, master)


def sides(matcher: CardMatcher, structure: Structure, card: str) -> Sequence[Arrow]:
    """Where there is room for a card, whoever may be its master."""
    if _needs_no_arrow(matcher, card):
        return structure.empty_sides
    # A card that needs no arrow may lie in a hand, where it must not change even their order.
    if not any(force.effect.like for force in matcher.in_force("any_side")):
        return structure.open_arrows
    return [each for each in structure.empty_sides if _has_room(matcher, structure, each)]


def _has_room(matcher: CardMatcher, structure: Structure, side: Arrow) -> bool:
    if not _has_loose_arrows(matcher, side.master):
        return side in structure.open_arrows
    counted = [c for c in structure.puppets(side.master) if not _needs_no_arrow(matcher, c)]
    return len(counted) < len(structure.nodes[side.master].arrows)


def places(matcher: CardMatcher, structure: Structure, card: str) -> Sequence[Arrow]:
    room = sides(matcher, structure, card)
    if not (matcher.in_force("no_master") or matcher.state.card(card).self_regarding):
        return room
    return [each for each in room if may_hold(matcher, each.master, card)]


def control_refusal(matcher: CardMatcher, leader: str, target: str) -> Reason | None:
    """Why a Group could not keep what it means to take."""
    structure = matcher.state.structure_of(leader)
    if not structure or all(each.master != leader for each in sides(matcher, structure, target)):
        return because("no_open_arrow", leader)
    if may_hold(matcher, leader, target):
        return None
    return because("forbidden", ban(matcher, leader, target) or target)


def is_in_breach(matcher: CardMatcher, card: str) -> bool:
    """Whether a ban that spares no puppet of old is against its master."""
    master = matcher.state.master_of(card)
    bans = (force for force in matcher.on("no_master", card) if force.effect.wholly)
    return any(matcher.matches(force.effect.like, master, force.at) for force in bans)
