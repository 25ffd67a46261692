"""The table stakes, which leave all three seats a say in every attack."""

from game.gate.showdown.positions import HOLDER
from game.rules.classic.state import State
from game.rules.core.decisions import Choice, Decision

# In MB: the most that each may put into one attack, so that no purse outbids both the others.
ATTACK, DEFENCE, MEDDLING = 11, 7, 4
# In MB: what an attacker's purse is refilled to, for meddling and towards its next attack.
_ALLOWANCE = 8
# In MB. A bribe is no more than the onlooker could put in, or it would be cheaper to outbid.
SMALL_BRIBE, BIG_BRIBE = 2, 4


def purse(state: State, seat: int) -> int:
    return state.treasury(state.players[seat].illuminati)


def paid(state: State, seat: int) -> int:
    own = state.players[seat].structure.nodes
    return sum(each.amount for each in state.current_attack.payments if each.card in own)


def to_spend(state: State, seat: int) -> int:
    """What a seat can still put into the attack under way."""
    limit = {state.turn.seat: ATTACK, HOLDER: DEFENCE}.get(seat, MEDDLING)
    return min(purse(state, seat), limit - paid(state, seat))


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
    wanted = (DEFENCE + SMALL_BRIBE) * attacks_to_face if seat == HOLDER else _ALLOWANCE
    lacking = wanted - purse(state, seat)
    inward = [each for each in own.offers("transfer") if each.target == state.active.illuminati]
    if lacking <= 0 or not inward:
        return None
    richest = max(inward, key=lambda each: state.treasury(each.card))
    return richest._replace(amount=min(lacking, state.treasury(richest.card)))
