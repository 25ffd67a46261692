"""One Group takes the place, the puppets or the links of another."""

from game.rules.core import branches
from game.rules.core.branches import Hook
from game.rules.core.engine import Rulebook, Step, push
from game.rules.core.structure import Arrow, exit_towards
from game.rules.inwo import destruction, durations, moving, rehoming, tokens, triggers, zones
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Draft


def place_of(state: State, card: str) -> Arrow:
    node = state.players[state.controller(card)].structure.nodes[card]
    return Arrow(node.master, node.facing)


def lift_puppets(state: State, old: str, heir: str) -> dict[str, Hook]:
    """Take a Group's puppets off the grid, hooked to its heir as they were to it."""
    player, hooks = state.players[state.controller(old)], dict[str, Hook]()
    nodes = player.structure.nodes
    for puppet in player.structure.puppets(old):
        hooks |= branches.pick_up(player, puppet)
        hooks[puppet] = Hook(heir, exit_towards(nodes[old].facing, nodes[puppet].facing))
    return hooks


def install(state: State, card: str, place: Arrow, puppets: dict[str, Hook]) -> None:
    seat = state.controller(place.master)
    state.players[seat].aside |= {card: Hook("", "ahead"), **puppets}
    state.turn.captured += (card,)
    push(state, Step("settle"), *triggers.due(state, "entered", seat, card))
    moving.MOVER.move(state, card, place, "captured")


def pass_links(state: State, old: str, new: str) -> None:
    """One that does not suit the new Group then fares as any such link does (N7.5, N7.6)."""
    held = [each.at.source for each in state.lasting if each.at.cards == (new,)]
    clashing = {state.card(card).name for card in held}
    for card, host in tuple(state.links.items()):
        if host == old:
            zones.set_link(state, card, new)
    for each in state.lasting:
        if each.at.cards == (old,) and state.play_of(each).lasts == "linked":
            zones.end(state, each.at.source, each.play, each.at.cards)
            if state.card(each.at.source).name not in clashing:
                durations.begin(state, Draft(each.at.picking(new), each.play, partner=each.partner))


def merge(state: State, half: str) -> None:
    """Into its master. Its puppets go on the master's arrows, or else to hand."""
    seat, whole = state.controller(half), state.master_of(half)
    for each in state.lasting:
        if each.at.cards in ((half,), (whole,)) and "forge" in state.play_of(each).kinds:
            zones.end(state, each.at.source, each.play, each.at.cards)
    puppets = lift_puppets(state, half, whole)
    pass_links(state, half, whole)
    zones.uproot(state, half)
    zones.put(state, half, "discards", "let_go", seat)
    state.players[seat].aside |= puppets
    branches.show_aside(state, puppets, seat)
    state.turn.overflow = seat
    push(state, Step("settle"))


def usurp(state: State, leader: str, victim: str) -> None:
    """The victim of an attack is to replace its leader, whose puppets are first seen to."""
    seat = state.controller(leader)
    puppets = (each for each in state.players[seat].structure.puppets(leader) if each != victim)
    fates = (rehoming.TO_HEIR, rehoming.TO_HAND, rehoming.DROP)
    questions = (rehoming.step_for(each, seat, *fates) for each in puppets)
    push(state, *questions, Step("usurp", leader, victim, seat))


def _usurp(state: State, step: Step) -> None:
    leader, victim, seat = step.card, step.using, step.seat
    if state.controller(leader) != seat:
        return
    place = place_of(state, leader)
    owner = state.controller(victim)
    for each in zones.uproot(state, victim):
        zones.put(state, each, "waiting", "orphaned", owner)
    tokens.clear(state, victim)
    puppets = lift_puppets(state, leader, victim)
    destruction.bring_down(state, leader, NOBODY)
    state.turn.overflow = seat
    if state.structure_of(place.master):
        install(state, victim, place, puppets)
    else:  # the master has shared the leader's fate
        for each in (victim, *puppets):
            zones.put(state, each, "waiting", "orphaned", seat)


RULES: Rulebook[State] = {"usurp": _usurp}
