"""Dealing with a Plot that has been turned up, and the limits of the hand (L2.3)."""

from game.rules.core.decisions import NO_QUESTION, Choice, Decision, offered
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.inwo import durations, hands, joining, playable, resolving, windows, zones
from game.rules.inwo.effects.strikes import attack_of
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Attack, Draft, Viewpoint
from game.rules.inwo.survey import Survey
from game.rules.inwo.timing import window_at


def _deal(state: State, _step: Step) -> None:
    if not state.turned:
        return
    plot = state.turned[-1]
    card = state.card(plot)
    if card.colour:
        resolving.announce(state, Draft(Viewpoint(plot, NOBODY), 0))
    elif not card.is_strike:
        push(state, Step("goal" if card.goals else "plot", plot))
    elif victims(Survey(state), plot):
        push(state, Step("victim", plot))
    else:
        zones.put(state, plot, "discards", "spared")


def strike_on(survey: Survey, plot: str, victim: str) -> Attack:
    effect = survey.state.card(plot).plays[0].effect("strike")
    assert effect is not None
    return attack_of(survey, effect, Viewpoint(plot, NOBODY, (victim,)))


def preview(state: State, plot: str, victim: str) -> State:
    """The game as it would stand with this strike declared."""
    trial = state.copy()
    trial.attack = strike_on(Survey(trial), plot, victim)
    if trial.card(plot).plays[0].standing:
        durations.begin(trial, Draft(Viewpoint(plot, NOBODY, (victim,)), 0))
    return trial


def victims(survey: Survey, plot: str) -> list[str]:
    """The player's own cards that the deck's Disaster or Assassination could hit (L2.3c, d)."""
    state, at = survey.state, Viewpoint(plot, NOBODY)
    play = state.card(plot).plays[0]
    cards = survey.find(play.pick, at, state.active.structure.groups)
    cards += playable.landmarks(survey, play)
    return [c for c in cards if not joining.attack_refusal(survey, strike_on(survey, plot, c))]


def _ask_victim(state: State, step: Step) -> Decision:
    offers = (offered("victim", card) for card in victims(Survey(state), step.card))
    return state.ask("victim", *offers, card=step.card)


def _strike(state: State, step: Step, choice: Choice) -> None:
    """The deck pays no price (L2.8e)."""
    state.steps.pop()
    resolving.announce(state, Draft(Viewpoint(step.card, NOBODY, (choice.card,)), 0))


def _ask_goal(state: State, step: Step) -> Decision:
    held, name = state.active.goals, state.card(step.card).name
    offers = []
    if not any(state.card(card).name == name for card in held):
        room = len(held) < hands.goal_limit(Survey(state), state.turn.seat)
        offers = [offered("adopt", step.card, old) for old in ([""] if room else held)]
    return state.ask("goal", *offers, offered("discard", step.card), card=step.card)


def _adopt(state: State, _step: Step, choice: Choice) -> None:
    state.steps.pop()
    if choice.target:
        zones.put(state, choice.target, "discards", "superseded")
    zones.put(state, choice.card, "goals", "adopted")


def _ask_plot(state: State, step: Step) -> Decision:
    if step.card not in state.turned:  # it has been played
        return NO_QUESTION
    plays = playable.offers(Survey(state), window_at("plot", state.turn.seat))
    keep, discard = offered("keep", step.card), offered("discard", step.card)
    return state.ask("plot", keep, discard, *plays, card=step.card, moment="plot")


def _keep(state: State, _step: Step, choice: Choice) -> None:
    state.steps[-1] = Step("hand_limit", choice.card)
    zones.put(state, choice.card, "hand", "kept")


def _discard(state: State, step: Step, choice: Choice) -> None:
    if step.name != "hand_limit":
        state.steps.pop()
    zones.put(state, choice.card, "discards", "thrown_away")


def _ask_hand_limit(state: State, step: Step) -> Decision:
    """The card just kept is safe, and the one that goes earns no token (L2.3e)."""
    survey, goals = Survey(state), state.active.goals
    if len(held := hands.counted(survey, step.seat)) > hands.plot_limit(survey, step.seat):
        offers = (offered("discard", card) for card in held if card != step.card)
        return state.ask("hand_limit", *offers, card=step.card)
    if len(goals) > 1 and len(goals) > hands.goal_limit(survey, step.seat):
        return state.ask("goal_limit", *(offered("discard", card) for card in goals))
    return NO_QUESTION


RULES: Rulebook[State] = {
    "deal_plot": _deal,
    "victim": Question(_ask_victim, {"victim": _strike}),
    "goal": Question(_ask_goal, {"adopt": _adopt, "discard": _discard}),
    "plot": Question(
        _ask_plot, {"done": finish, "keep": _keep, "discard": _discard, "play": windows.play}
    ),
    "hand_limit": Question(_ask_hand_limit, {"done": finish, "discard": _discard}),
}
