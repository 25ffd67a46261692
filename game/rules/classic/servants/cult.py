"""The cultists: each move is announced after the player's draw, and made when the turn ends."""

from collections.abc import Iterator

from game.rules.classic import zones
from game.rules.classic.cards import MOVES
from game.rules.classic.servants import omens
from game.rules.classic.servants.omens import Omen
from game.rules.classic.state import Intent, State
from game.rules.core import sums
from game.rules.core.engine import Rulebook, Step
from game.rules.core.events import BANK
from game.rules.core.events.classic import MoveAnnounced, MoveMade, MoveRolled, PileGrew


def line_up(state: State) -> None:
    state.cult_queue = list(state.options.cultists)
    state.chance.cards.shuffle(state.cult_queue)


def _announce(state: State, _step: Step) -> None:
    """A cultist with nothing to threaten keeps its place in the queue, and the next steps up."""
    places = state.options.cult_moves
    for cultist in state.cult_queue[:]:
        is_extra = state.card(cultist).ability("relentless") is not None
        intent = next(_intents(state, cultist), None) if places or is_extra else None
        if intent is None:
            continue
        places -= 0 if is_extra else 1
        state.cult_queue.remove(cultist)
        state.cult_queue.append(cultist)
        state.intents += (intent,)
        state.emit(
            MoveAnnounced(
                event="move_announced",
                cultist=cultist,
                reason=intent.move,
                card=intent.card,
                amount=intent.amount,
            )
        )


def _intents(state: State, cultist: str) -> Iterator[Intent]:
    """One with several moves tries a later one first each turn. No card is named twice."""
    moves = [
        (move, ability.amount)
        for ability in state.card(cultist).with_zeal(state.options.cult_zeal).abilities
        for move in MOVES
        if move == ability.effect
    ]
    first = (state.turn.number - 1) % max(len(moves), 1)
    named = {intent.card for intent in state.intents}
    for move, amount in moves[first:] + moves[:first]:
        aims = omens.aims(state, cultist, move, amount)
        yield from (intent for intent in aims if intent.card not in named)


def _make_moves(state: State, _step: Step) -> None:
    for intent in state.intents:
        omen = omens.omen_of(state, intent)
        success = _roll(state, omen) if omen.chance else False
        state.emit(
            MoveMade(
                event="move_made",
                cultist=omen.cultist,
                reason=omen.move,
                card=omen.card,
                success=success,
            )
        )
        if success:
            _harm(state, omen)
        elif omen.move == "tithe":
            zones.move_money(state, omen.card, BANK, omen.amount, "tithed")
    state.intents = ()


def _roll(state: State, omen: Omen) -> bool:
    if omen.needed is None:
        return True
    dice = [state.chance.die(), state.chance.die()]
    success = sums.succeeds(sum(dice), omen.needed)
    state.emit(
        MoveRolled(
            event="move_rolled",
            cultist=omen.cultist,
            card=omen.card,
            needed=omen.needed,
            dice=dice,
            roll=sum(dice),
            success=success,
            reveals=True,
        )
    )
    return success


def _harm(state: State, omen: Omen) -> None:
    card = omen.card
    match omen.move:
        case "recruit":
            zones.remove_group(state, card, "pile", "recruited")
        case "embezzle":
            zones.move_money(state, card, BANK, min(omen.amount, state.treasury(card)), "embezzled")
        case "lure":
            zones.remove_group(state, card, "pool", "lured")
        case "smite":
            zones.remove_group(state, card, "dead", "smitten")
        case "devour":
            zones.remove_group(state, card, "pile", "devoured")
        case "pilfer":
            zones.discard(state, card, "pilfered")
        case "stake_out" | "tithe":
            state.pile_count += 1
            state.emit(PileGrew(event="pile_grew", amount=1))


RULES: Rulebook[State] = {"announce": _announce, "cult": _make_moves}
