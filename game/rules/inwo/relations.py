"""What the lower-case words of a selector mean."""

from game.rules.inwo import indestructible, masters
from game.rules.inwo.card_matching import CardMatcher, RelationTest, is_kind
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Viewpoint
from game.rules.inwo.vocabulary import Relation


def _is_yours(matcher: CardMatcher, card: str, at: Viewpoint) -> bool:
    """A played card, and a Plot in hand, belong to a seat too."""
    state, seat = matcher.state, at.seat
    if seat == NOBODY:
        return False
    if card in state.table:
        return state.table[card] == seat
    player = state.players[seat]
    in_play = card in player.structure.nodes or card in player.resources or card in player.aside
    return in_play or card in player.plots


def _is_hostile(matcher: CardMatcher, card: str, at: Viewpoint) -> bool:
    if at.seat != NOBODY:
        return not _is_yours(matcher, card, at)
    seats = range(len(matcher.state.players))
    return any(_is_yours(matcher, card, Viewpoint(at.source, seat)) for seat in seats)


def _in_attack(state: State, card: str) -> bool:
    attack = state.attack
    return attack is not None and card in (attack.leader, *attack.on_side("aid", "oppose"))


def _is_agents(state: State, card: str) -> bool:
    return bool(state.attack and state.attack.agents and state.attack.agents.card == card)


def _being_declared(state: State, card: str) -> bool:
    return any(each.card == card and each.fresh for each in state.current_attack.supports)


def _acting(matcher: CardMatcher, card: str, at: Viewpoint) -> bool:
    """Outside an attack, a player's own Group is about to act if it has a token."""
    state = matcher.state
    if _is_hostile(matcher, card, at):
        return _can_be_stopped(matcher, card)
    if state.attack:
        return _being_declared(state, card) and card != state.attack.target
    return card in state.tokens


def _can_be_stopped(matcher: CardMatcher, card: str) -> bool:
    """Up to the roll (N17.5), or with X3 only straight after it acts (X3.2)."""
    state, attack = matcher.state, matcher.state.attack
    if any(card in each.payers for each in state.pending[-1:]) or _is_agents(state, card):
        return True
    if state.undertaking:
        return not state.pending and card in state.undertaking.payers
    if attack is None:
        return False
    if state.card(card).kind == "resource":
        return _serves_attack(matcher, card)
    if state.options.five_steps and not state.solo:
        leads = card in (attack.leader, *attack.payers) and attack.stage == "initiation"
        return not state.pending and (leads or _being_declared(state, card))
    paid = (each.payers for each in state.lasting if state.play_of(each).lasts == "attack")
    return _in_attack(state, card) or any(card in payers for payers in (attack.payers, *paid))


def _serves_attack(matcher: CardMatcher, resource: str) -> bool:
    attack = matcher.state.current_attack
    return bool({resource, matcher.state.links.get(resource)} & {*attack.attackers}) or any(
        (force.at.source, force.at.seat) == (resource, attack.seat)
        and is_kind(attack, force.effect.during.attacks)
        and matcher.meets(force.effect.during, attack, force.at)
        for force in matcher.in_force("attack_bonus")
    )


def _exposing(matcher: CardMatcher, card: str, at: Viewpoint) -> bool:
    return any(
        (made.at.source, made.at.rival) == (card, at.seat)
        and any(effect.exposes for effect in matcher.state.play_of(made).does)
        for made in matcher.state.pending[-1:]
    )


def _host(state: State, card: str) -> str:
    """The Group that a Plot is linked to; any other card is its own host."""
    linked = (each.at.cards for each in state.lasting if each.at.source == card and each.at.cards)
    return next(linked)[0] if card in state.table else card


def _kindred(matcher: CardMatcher, card: str, at: Viewpoint) -> bool:
    hosts = (_host(matcher.state, chosen) for chosen in at.cards)
    return any(
        name in matcher.traits(card)
        and matcher.alignments_between(host, card)[name].with_itself == "shared"
        for host in hosts
        for name in matcher.alignments(host)
    )


def _shares_with_takeover(matcher: CardMatcher, card: str, at: Viewpoint) -> bool:
    return _kindred(matcher, card, at._replace(cards=(matcher.state.turn.takeover,)))


def _unopposed(matcher: CardMatcher, card: str, at: Viewpoint) -> bool:
    return not any(matcher.opposed(chosen, card) for chosen in at.cards)


def _transient(matcher: CardMatcher, card: str, _at: Viewpoint) -> bool:
    return any(play.lasts not in ("linked", "for_good") for play in matcher.state.card(card).plays)


def _revivable(matcher: CardMatcher, card: str, _at: Viewpoint) -> bool:
    fallen = matcher.state.fallen_namesake(card)
    return bool(fallen and not fallen.for_good and not matcher.has("gone_for_good", fallen.card))


def _killed(matcher: CardMatcher, card: str, _at: Viewpoint) -> bool:
    fallen = matcher.state.fallen_namesake(card)
    return bool(fallen and fallen.killed)


def _defending(matcher: CardMatcher, card: str, _at: Viewpoint) -> bool:
    state, attack = matcher.state, matcher.attack
    return bool(attack and state.controller(card) == state.controller(attack.target))


def _bystander(matcher: CardMatcher, card: str, _at: Viewpoint) -> bool:
    is_target = matcher.attack is not None and matcher.attack.target == card
    return not (is_target or _in_attack(matcher.state, card))


def _inner(matcher: CardMatcher, card: str, _at: Viewpoint) -> bool:
    structure = matcher.state.structure_of(card)
    return structure is not None and structure.nodes[card].depth == 1


def _attacking(matcher: CardMatcher, card: str, _at: Viewpoint) -> bool:
    """In the attack under way, or else in the one that has just ended."""
    attack = matcher.attack
    return card in (attack.on_side("lead", "aid") if attack else matcher.state.turn.assailants)


def _twin(matcher: CardMatcher, card: str, at: Viewpoint) -> bool:
    state = matcher.state
    name = state.card(card).name
    if any(state.card(chosen).name != name for chosen in at.cards):
        return False
    copies = [each for each in matcher.in_play() if state.card(each).name == name]
    return card in copies and len(copies) > 1


def _roomy(matcher: CardMatcher, card: str, at: Viewpoint) -> bool:
    state = matcher.state
    if at.cards and state.card(at.cards[0]).kind == "group":
        return masters.control_refusal(matcher, card, at.cards[0]) is None
    structure = state.structure_of(card)
    return structure is not None and card in structure.with_room


RELATIONS: dict[Relation, RelationTest] = {
    "self": lambda _, card, at: card == at.source,
    "other": lambda _, card, at: card != at.source,
    "your": _is_yours,
    "hostile": _is_hostile,
    "master": lambda matcher, card, at: matcher.state.master_of(at.source) == card,
    "puppet": lambda matcher, card, at: matcher.state.master_of(card) == at.source,
    "overseer": lambda matcher, card, at: card in map(matcher.state.master_of, at.cards),
    "inner": _inner,
    "linked": lambda _, card, at: card in at.cards,
    "attached": lambda matcher, card, at: matcher.state.links.get(card) == at.source,
    "chosen": lambda _, card, at: card in at.cards,
    "host": lambda matcher, card, at: card == _host(matcher.state, at.source),
    "controlled": lambda matcher, card, _: matcher.state.controller(card) != NOBODY,
    "sharing": _shares_with_takeover,
    "named": lambda matcher, card, at: at.option in matcher.traits(card),
    "kindred": _kindred,
    "unopposed": _unopposed,
    "leader": lambda matcher, card, _: bool(matcher.attack and matcher.attack.leader == card),
    "target": lambda matcher, card, _: bool(matcher.attack and matcher.attack.target == card),
    "defending": _defending,
    "acting": _acting,
    "attacking": _attacking,
    "bystander": _bystander,
    "copy": lambda matcher, card, _: (
        card in matcher.state.targets or _is_agents(matcher.state, card)
    ),
    "tokenless": lambda matcher, card, _: card not in matcher.state.tokens,
    "acted": lambda matcher, card, _: card in matcher.state.turn.acted,
    "topped_up": lambda matcher, card, _: card in matcher.state.turn.topped_up,
    "devastated": lambda matcher, card, _: card in matcher.state.devastated,
    "destructible": lambda matcher, card, at: (
        not indestructible.is_spared(matcher, card, at.source)
    ),
    "transient": _transient,
    "revivable": _revivable,
    "exposing": _exposing,
    "exposed": lambda matcher, card, _: card in matcher.state.exposed,
    "printed": lambda *_: True,  # it is about a phrase's traits, so `matches` sees to it
    "twin": _twin,
    "roomy": _roomy,
    "killed": _killed,
    "unkilled": lambda matcher, card, at: not _killed(matcher, card, at),
}
