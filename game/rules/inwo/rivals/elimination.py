"""An Illuminati without a puppet leaves the game (N22, P3.4, N3.8)."""

from game.rules.core.engine import Rulebook, Step, push
from game.rules.inwo import goals, tokens, zones
from game.rules.inwo.records import NOBODY
from game.rules.inwo.rivals import victory
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey

TURNS_OF_GRACE = 3


def _is_doomed(state: State, seat: int) -> bool:
    """One that has just destroyed enough to win is spared (N22.2)."""
    player = state.players[seat]
    if player.out or player.structure.groups or player.turns_done < TURNS_OF_GRACE:
        return False
    return not any(e.wins and e.goal.kind == "destroyed" for e in goals.standing(state, seat))


def check(state: State) -> None:
    """It waits for the play or the move that is under way."""
    if state.turn.phase == "setup" or state.outcome or any(p.aside for p in state.players):
        return
    for seat, player in enumerate(state.players):
        if player.structure.groups:
            player.undone_by = None
        elif player.undone_by is None:
            player.undone_by = tuple(each for each in state.turn.aggressors if each != seat)
    busy = state.attack or state.pending or state.deal or state.draft
    if not busy and not any(step.name in ("eliminate", "hand_over") for step in state.steps):
        doomed = (seat for seat in state.in_order(0) if _is_doomed(state, seat))
        push(state, *(Step("eliminate", seat=seat) for seat in doomed))


def follow_storehouse(state: State) -> None:
    """Resources that lie face down share the fate of the card that keeps them."""
    for seat, player in enumerate(state.players):
        if player.stash and not any(
            state.card(c).ability("hide_resources") for c in player.in_play
        ):
            heirs = [force.at.seat for force in Survey(state).forces("hide_resources")]
            for card in player.stash:
                zone: zones.Zone = "stash" if heirs else "discards"
                zones.put(state, card, zone, "dragged_down", heirs[0] if heirs else seat)


def _heir(state: State, seat: int) -> int:
    """N22.3"""
    player = state.players[seat]
    name = state.card(player.illuminati).name
    rivals = (n for n in (player.undone_by or ())[:1] if n != NOBODY and not state.players[n].out)
    return next((n for n in rivals if state.card(state.players[n].illuminati).name == name), NOBODY)


def _eliminate(state: State, step: Step) -> None:
    seat, player = step.seat, state.players[step.seat]
    if state.outcome or not _is_doomed(state, seat):
        return
    heir, shared = _heir(state, seat), state.options.decks == "shared"
    for card in player.resources if heir != NOBODY else ():
        zones.put(state, card, "resources", "taken", heir)
    for card in player.waiting:
        if shared and state.card(card).kind == "group":
            zones.put(state, card, "uncontrolled", "released", seat)
    tokens.clear(state, player.illuminati)
    zones.remove_from_game(state, seat)
    player.out = True
    state.emit("eliminated", seat=seat)
    if len(left := state.in_order(0)) == 1:
        victory.end_game(state, left, "last")


RULES: Rulebook[State] = {"eliminate": _eliminate}
