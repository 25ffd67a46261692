"""A price that the whole table may help to pay."""

from game.rules.core.decisions import DONE, Choice, Decision, Reason
from game.rules.core.engine import Question, Rulebook, Step, push
from game.rules.core.events.inwo import PlayLapsed
from game.rules.inwo import costs, durations, privilege, tokens, zones
from game.rules.inwo.effects.deed import Handler, remember
from game.rules.inwo.grammar import Charge, Effect
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Draft, Viewpoint
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import Kind


def _able(survey: Survey, effect: Effect, at: Viewpoint, seat: int) -> list[str]:
    """A seat's Groups that could be pledged, and have not been."""
    state = survey.state
    if privilege.is_outsider(survey, seat) or state.turn.noted(seat, "no_acting"):
        return []
    cards = survey.find(effect.who, at, state.players[seat].structure.nodes)
    return [card for card in cards if tokens.free(state, card) and card not in at.cards]


def _is_enough(survey: Survey, effect: Effect, cards: list[str]) -> bool:
    return sum(costs.worth(survey, Charge("power"), card) for card in cards) >= effect.amount


def _refusal(survey: Survey, effect: Effect, at: Viewpoint) -> Reason | None:
    own, *others = (_able(survey, effect, at, seat) for seat in survey.state.in_order(at.seat))
    lent = [card for cards in others for card in cards]
    return None if lent and _is_enough(survey, effect, own + lent) else Reason("cannot_pay")


def _collect(state: State, _effect: Effect, made: Draft) -> None:
    push(state, Step("contribute", made.at.source, seat=made.at.seat))


def _asked_for(state: State) -> Effect:
    return state.play_of(state.pending[-1]).does[0]


def _ask(state: State, step: Step) -> Decision:
    able = _able(Survey(state), _asked_for(state), state.pending[-1].at, step.seat)
    offers = (Choice("pay", card) for card in able)
    return state.ask("contribute", DONE, *offers, card=step.card, seat=step.seat)


def _pledge(state: State, _step: Step, choice: Choice) -> None:
    """Nothing is spent until there is enough."""
    remember(state, choice.card)
    pledged = list(state.pending[-1].at.cards)
    if _is_enough(Survey(state), _asked_for(state), pledged):
        state.steps.pop()
        for card in pledged:
            tokens.spend(state, card)
        durations.end_action(state, [] if state.attack else pledged)


def _pass_on(state: State, step: Step, _choice: Choice) -> None:
    made = state.pending[-1]
    seats = state.in_order(made.at.seat)
    if later := seats[seats.index(step.seat) + 1 :]:
        state.steps[-1] = step._replace(seat=later[0])
        return
    del state.steps[state.last_step("resolved") + 1 :]
    state.pending = (*state.pending[:-1], made._replace(cancelled=True))
    state.emit(PlayLapsed(event="play_lapsed", card=step.card))
    if step.card in state.table:  # N17.9
        zones.put(state, step.card, "hand", "returned", made.at.seat)
        zones.expose(state, step.card)


HANDLERS: dict[Kind, Handler] = {"collect": Handler(_collect, _refusal)}

RULES: Rulebook[State] = {"contribute": Question(_ask, {"pay": _pledge, "done": _pass_on})}
