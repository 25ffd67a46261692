"""What becomes of a Group instead of being destroyed or captured, where a card says so."""

from game.rules.core.structure import Arrow
from game.rules.inwo import masters, zones
from game.rules.inwo.card_matching import CardMatcher
from game.rules.inwo.effects_in_force import EffectInForce
from game.rules.inwo.grammar import Effect
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Home
from game.rules.inwo.survey import Survey


def of_itself(matcher: CardMatcher, card: str) -> Effect | None:
    """A Group's own, which holds however it would be destroyed."""
    own = (force.effect for force in matcher.on("reprieve", card) if force.at.source == card)
    return next(own, None)


def in_attack(matcher: CardMatcher, target: str) -> list[EffectInForce]:
    """Those that plays have put on the target of an attack."""
    return [force for force in matcher.on("reprieve", target) if force.at.source != target]


def is_fair_game(matcher: CardMatcher, target: str) -> bool:
    """Whether it may be attacked though it could be neither controlled nor destroyed."""
    if not matcher.in_force("reprieve"):
        return False
    return any(force.effect.wholly for force in in_attack(matcher, target))


def send_away(state: State, card: str, effect: Effect, taker: int) -> None:
    """Its puppets go to their player's hand, or with `further` the way that it does."""
    if effect.to == "discards":
        zones.discard(state, card, "let_go")
        return
    owner, below = state.controller(card), zones.uproot(state, card)
    if effect.to == "hand":
        zones.put(state, card, "waiting", "given", taker)
        zones.expose(state, card)
    else:
        zones.put(state, card, "uncontrolled", "released", taker)
    for each in below:
        if effect.further:
            zones.put(state, each, "uncontrolled", "released", owner)
        else:
            zones.put(state, each, "waiting", "orphaned", owner)


def home_of(state: State, card: str) -> Home | None:
    if not (structure := state.structure_of(card)):
        return None
    node = structure.nodes[card]
    return Home(state.controller(card), node.master, node.facing)


def bring_back(state: State) -> None:
    """Those that were destroyed only until the turn's end. The old arrow comes first."""
    for fallen in state.fallen:
        home = fallen.home
        if home is None or state.players[home.seat].out:
            continue
        places = masters.places(Survey(state), state.players[home.seat].structure, fallen.card)
        arrows = [each for each in places if each.master == home.master]
        if not arrows or zones.twin_in_play(state, fallen.card):
            zones.put(state, fallen.card, "waiting", "returned", home.seat)
            continue
        old = Arrow(home.master, home.side)
        zones.attach(state, fallen.card, old if old in arrows else arrows[0], "returned")


def destroyer(state: State, card: str, credit: int) -> int:
    """Where nobody has the credit, whoever made the play; failing that, its own player."""
    seats = (credit, *state.turn.aggressors[:1], state.controller(card), state.turn.seat)
    return next(seat for seat in seats if seat != NOBODY)
