"""An Illuminati without a puppet leaves the game (N22, P3.4, N3.8)."""

from game.rules.core.engine import Rulebook, Step, push
from game.rules.core.events.common import Eliminated
from game.rules.inwo import durations, goals, tokens, zaps, zones
from game.rules.inwo.rivals import victory
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY
from game.rules.inwo.survey import Survey

TURNS_OF_GRACE = 3


def _is_doomed(state: State, seat: int) -> bool:
    """One that has destroyed its own last puppet, and so enough to win, is spared (N22.2)."""
    player = state.players[seat]
    if player.out or player.structure.groups or player.turns_done < TURNS_OF_GRACE:
        return False
    if goals.risen_by(state, seat):
        return False
    own_doing = seat in (player.undone_by or ())[:1]
    standing = goals.standing(state, seat) if own_doing else []
    won = (each.goal for each in standing if each.wins)
    return not any(goal.kind == "destroyed" and not goal.victims for goal in won)


def check(state: State) -> None:
    """It waits for the play or the move that is under way."""
    if state.turn.phase == "setup" or state.outcome or state.mid_move:
        return
    in_danger = False
    for player in state.players:
        if player.structure.groups:
            player.undone_by = None
            continue
        in_danger = in_danger or not player.out
        if player.undone_by is None:
            player.undone_by = state.turn.aggressors
    busy = state.attack or state.pending or state.deal or state.draft or state.undertaking
    if in_danger and not busy and not state.under_way("eliminate", "hand_over"):
        for seat in state.in_order(0):
            if card := goals.risen_by(state, seat):
                zones.expose(state, card)
        # A play that undoes several seats has its own player give up a Group first.
        seats = state.in_order(max((*state.turn.aggressors[:1], 0)))
        push(state, *(Step("eliminate", seat=n) for n in seats if _is_doomed(state, n)))


def follow_storehouse(state: State) -> None:
    """Resources that lie face down share the fate of the card that keeps them."""
    for seat, player in enumerate(state.players):
        if player.stash and not any(
            state.card(c).ability("hide_resources") for c in player.in_play
        ):
            heirs = [force.at.seat for force in Survey(state).in_force("hide_resources")]
            for card in player.stash:
                zone: zones.Zone = "stash" if heirs else "discards"
                zones.put(state, card, zone, "dragged_down", heirs[0] if heirs else seat)


def _heir(state: State, seat: int) -> int:
    """N22.3"""
    player = state.players[seat]
    name = state.card(player.illuminati).name
    rivals = (n for n in (player.undone_by or ())[:1] if n in state.rivals_of(seat))
    return next((n for n in rivals if state.card(state.players[n].illuminati).name == name), NOBODY)


def _bequeath(state: State, seat: int, heir: int) -> None:
    player = state.players[seat]
    for card in player.resources:
        if not (zones.is_one_too_many(state, card, heir) or zaps.entry_refusal(state, card, heir)):
            zones.put(state, card, "resources", "taken", heir)
    for card in player.stash:
        zones.put(state, card, "stash", "dragged_down", heir)


def _eliminate(state: State, step: Step) -> None:
    seat, player = step.seat, state.players[step.seat]
    if state.outcome or not _is_doomed(state, seat):
        return
    left = state.in_order(0)
    if state.turn.phase == "closing" and all(_is_doomed(state, each) for each in left):
        victory.end_game(state, left, "last")  # P3.4 would leave nobody
        return
    heir, shared = _heir(state, seat), state.options.decks == "shared"
    if heir != NOBODY:
        _bequeath(state, seat, heir)
    for card in player.waiting:
        if shared and state.card(card).kind == "group":
            zones.put(state, card, "uncontrolled", "released", seat)
    tokens.clear(state, player.illuminati)
    durations.expire(state, "next_turn", seat=seat)
    for zap in zaps.on(state, seat):
        zones.end(state, zap.at.source, zap.play, zap.at.cards)
    zones.remove_from_game(state, seat)
    player.out = True
    state.steps[:] = [s for s in state.steps if (s.name, s.seat) != ("trigger", seat)]
    state.emit(Eliminated(event="eliminated", seat=seat))
    if len(left := state.in_order(0)) == 1:
        victory.end_game(state, left, "last")


RULES: Rulebook[State] = {"eliminate": _eliminate}
