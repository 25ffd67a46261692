"""The body of a turn: actions, free transfers and the Illuminati's ability (C4.4 to C4.10)."""

from game.rules.classic import (
    abilities,
    allowances,
    attacks,
    costs,
    declaring,
    income,
    placing,
    rolling,
    specials,
    transfers,
    zones,
)
from game.rules.classic.effects_in_force import ability_of
from game.rules.classic.state import State, Turn
from game.rules.core.branches import begin_rearranging
from game.rules.core.decisions import Choice, Decision, Reason, because, offered
from game.rules.core.engine import Answer, Question, Rulebook, Step, push
from game.rules.core.events import BANK
from game.rules.core.events.classic import NoPlayLeft
from game.rules.core.events.common import TurnEnded, TurnStarted
from game.rules.core.verbs import Verb

END_TURN = Choice("end_turn")
PASS = Choice("pass")
CLOSE_TURN = Step("close_turn")


def begin(state: State, seat: int = 0, round_: int = 0) -> None:
    actions, free = allowances.actions(state), allowances.free_transfers(state)
    turn = state.turn = Turn(state.turn.number + 1, seat, actions, free, round=round_)
    turn.extra_transfers = free - state.options.free_transfers
    started = TurnStarted(
        event="turn_started", turn=turn.number, actions=turn.actions, transfers=turn.transfers
    )
    if not state.solo:
        started.update({"seat": seat, "round": round_})
    state.emit(started)


def pass_refusal(state: State) -> Reason | None:
    return None if state.turn.may_pass else because("already_played")


def drop_refusal(state: State, card: str) -> Reason | None:
    if card == state.active.illuminati:
        return because("illuminati_stays")
    return None if state.actions_open else because("actions_closed")


def _moment(state: State) -> str:
    return "actions" if state.actions_open else "open"


def _pass_offers(state: State) -> list[Choice]:
    return [] if pass_refusal(state) else [PASS]


def _drop_offers(state: State) -> list[Choice]:
    groups = state.active.structure.groups
    return [offered("drop", card) for card in groups if drop_refusal(state, card) is None]


def _special_offers(state: State) -> list[Choice]:
    return specials.offers(state, _moment(state))


def _group_offers(state: State) -> list[Choice]:
    """The plays that an Illuminati cannot make alone."""
    if not state.active.structure.groups:
        return []
    return [
        *transfers.offers(state),
        *placing.move_offers(state),
        *_drop_offers(state),
        *abilities.offers(state),
    ]


_PLAYS = (_pass_offers, declaring.offers, _group_offers, _special_offers)


def ask_turn(state: State, _step: Step, *more: Choice) -> Decision:
    choices = [END_TURN]
    for plays in _PLAYS:
        choices += plays(state)
    return Decision("turn", (state.turn.seat,), (*choices, *more), moment=_moment(state))


def _drop(state: State, _step: Step, choice: Choice) -> None:
    state.turn.may_pass = False
    zones.remove_group(state, choice.card, "pool", "dropped")


def _pass(state: State, _step: Step, _choice: Choice) -> None:
    state.steps[-1] = CLOSE_TURN
    zones.move_money(state, BANK, state.active.illuminati, allowances.pass_reward(state), "passed")


def _end_turn(state: State, _step: Step, _choice: Choice) -> None:
    unspent = state.turn.transfers or state.turn.actions
    if state.solo and unspent and not any(plays(state) for plays in _PLAYS):
        # The player was not asked, and should hear why.
        state.emit(NoPlayLeft(event="no_play_left"))
    state.steps[-1] = CLOSE_TURN
    costs.set_allowance(state, actions=0, transfers=0)
    illuminati = state.active.illuminati
    if ability_of(state, illuminati, "share_money"):
        push(state, Step("share", seat=state.turn.seat))
    if ability_of(state, illuminati, "rearrange"):
        begin_rearranging(state, state.turn.seat)


def _close_turn(state: State, _step: Step) -> None:
    state.turn.realigned = ()
    state.emit(TurnEnded(event="turn_ended", turn=state.turn.number))


ANSWERS: dict[Verb, Answer[State]] = {
    "end_turn": _end_turn,
    "pass": _pass,
    "attack": attacks.begin,
    "transfer": transfers.transfer,
    "move": placing.begin_move,
    "drop": _drop,
    "use": abilities.use,
    "play": specials.play,
}

RULES: Rulebook[State] = {
    **abilities.RULES,
    **attacks.RULES,
    **income.RULES,
    **placing.RULES,
    **rolling.RULES,
    **transfers.RULES,
    "turn": Question(ask_turn, ANSWERS),
    "close_turn": _close_turn,
}
