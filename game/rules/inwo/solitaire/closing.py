"""After the main phase: tokens move, Plots are traded, and the game may end (L2.5 to L3)."""

from game.rules.core.decisions import Choice, Reason, because, offered
from game.rules.core.engine import Rulebook, Step, push
from game.rules.core.events import BANK
from game.rules.core.events.common import GameEnded, TurnEnded
from game.rules.inwo import durations, goals, rolled_traits, tokens, triggers, zones
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Outcome
from game.rules.inwo.survey import Survey

_HAND_LIMIT, _CHECK, _ROUND = Step("hand_limit"), Step("check"), Step("round")


def close_main_phase(state: State) -> None:
    if state.turn.phase == "main":
        state.turn.phase = "closing"
    for card in state.targets:
        zones.discard(state, card, "let_go")


def shift_refusal(survey: Survey, source: str, target: str) -> Reason | None:
    return _step_refusal(survey.state, source, target) or tokens.room_refusal(survey, target)


def _step_refusal(state: State, source: str, target: str) -> Reason | None:
    nodes = state.active.structure.nodes
    if state.options.tokens_lapse:
        return because("tokens_lapse")
    if source not in nodes or target not in nodes:
        return because("resource_token")
    if state.tokens.get(source, 0) <= state.turn.arrived.count(source):
        return because("token_has_moved" if source in state.tokens else "no_token", source)
    master = nodes[source].master
    if source == target or (master and master != target and nodes[target].master != source):
        return because("one_step")
    return None


def offers(survey: Survey) -> list[Choice]:
    state, structure = survey.state, survey.state.active.structure
    if state.options.tokens_lapse or not (state.tokens or state.active.plots):
        return []
    roomy = [card for card in structure.nodes if tokens.room(survey, card)]
    shifts = [
        offered("shift", source, target)
        for source in filter(state.tokens.get, structure.nodes)
        for target in roomy
        if _step_refusal(state, source, target) is None
    ]
    tradable = state.active.plots if state.options.trading else ()
    return shifts + [offered("trade", plot, card) for plot in tradable for card in roomy]


def shift(state: State, _step: Step, choice: Choice) -> None:
    close_main_phase(state)
    tokens.move(state, choice.card, choice.target, "shifted")
    state.turn.arrived += (choice.target,)


def trade(state: State, _step: Step, choice: Choice) -> None:
    close_main_phase(state)
    zones.put(state, choice.card, "discards", "traded")
    tokens.move(state, BANK, choice.target, "traded")
    state.turn.arrived += (choice.target,)


def _end(state: State, _step: Step) -> None:
    close_main_phase(state)
    state.turn.phase = "ended"
    push(state, _HAND_LIMIT, *triggers.due(state, "end", state.turn.seat), _CHECK)


def _check(state: State, step: Step) -> None:
    """Changes that last for the turn still count (N21.9)."""
    seat = state.turn.seat
    if not step.number and (rolls := rolled_traits.deciding_rolls(state, [seat])):
        push(state, *rolls, step._replace(number=1))
    elif goals.has_won(state, seat):
        met = [each for each in goals.standing(state, seat) if each.wins]
        state.outcome = Outcome((seat,), "goal")
        state.emit(GameEnded(event="game_ended", winners=[seat], reason="goal", card=met[0].card))
    elif not state.group_deck:
        state.outcome = Outcome((), "time")
        state.emit(GameEnded(event="game_ended", winners=[], reason="time"))
    else:
        durations.end_turn(state)
        if state.options.tokens_lapse:  # L4.15
            for card in state.active.structure.groups:
                tokens.clear(state, card)
        state.emit(TurnEnded(event="turn_ended", turn=state.turn.number))
        push(state, _ROUND)


RULES: Rulebook[State] = {"end": _end, "check": _check}
