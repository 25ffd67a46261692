"""The table stakes, which leave all three seats a say in every attack."""

from game.gate.showdown.positions import HOLDER, THIRD
from game.rules.classic.state import State
from game.rules.core.decisions import Choice, Decision

# In MB: the most that a seat puts into one attack, so that no purse outbids both the others.
LIMIT = 12
# In MB: what a seat is given for each attack that comes before its next turn.
_FOR_MEDDLING, _FOR_DEFENCE = 5, 7


def purse(state: State, seat: int) -> int:
    return state.treasury(state.players[seat].illuminati)


def paid(state: State, seat: int) -> int:
    own = state.players[seat].structure.nodes
    return sum(each.amount for each in state.current_attack.payments if each.card in own)


def held_back(state: State, seat: int) -> int:
    """The holder is paid once for two attacks, and saves enough for the second."""
    another_follows = state.turn.seat == THIRD and state.turn.round < state.options.round_limit
    return min(_FOR_DEFENCE, purse(state, seat)) if seat == HOLDER and another_follows else 0


def to_spend(state: State, seat: int) -> int:
    """What a seat can still put into the attack under way."""
    return min(purse(state, seat) - held_back(state, seat), LIMIT - paid(state, seat))


def within_the_limit(state: State, seat: int, choice: Choice | None) -> Choice | None:
    """A bot's bid, cut down to what a visitor could make."""
    if choice is None or choice.verb != "pay":
        return choice
    amount = min(choice.amount, to_spend(state, seat))
    return choice._replace(amount=amount) if amount else Choice("pass", seat=seat)


def top_up(state: State, own: Decision) -> Choice | None:
    """As a turn ends, a transfer (C10.1) refills the purse from a Group's savings."""
    seat = state.turn.seat
    attacks_to_face = 1 if state.turn.round == state.options.round_limit else 2
    wanted = _FOR_DEFENCE * attacks_to_face if seat == HOLDER else _FOR_MEDDLING
    lacking = wanted - purse(state, seat)
    inward = [each for each in own.offers("transfer") if each.target == state.active.illuminati]
    if lacking <= 0 or not inward:
        return None
    richest = max(inward, key=lambda each: state.treasury(each.card))
    return richest._replace(amount=min(lacking, state.treasury(richest.card)))
