"""`fish`: a player names a Plot, and takes each copy that a rival hides."""

from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import Question, Rulebook, Step, push
from game.rules.inwo import hands, zones
from game.rules.inwo.effects import exposing, holdings
from game.rules.inwo.effects.deed import Handler, afterwards
from game.rules.inwo.grammar import Effect
from game.rules.inwo.state import State, window
from game.rules.inwo.state_parts import Draft, Viewpoint
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import Kind


def _fish(state: State, effect: Effect, made: Draft) -> None:
    at = made.at
    push(state, Step("name_plot", at.source, "", at.seat, effect.amount, at.rival))


def _ask(state: State, step: Step) -> Decision:
    offers = (Choice("pick", option=name) for name in state.pack.plot_names)
    return state.ask("name_plot", *offers, card=step.card, seat=step.seat)


def _reel_in(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    name, cards = choice.option, sorted(holdings.hidden_plots(state, step.owner))
    hands.show(state, step.seat, "plots", step.owner, cards)
    caught = [card for card in cards if state.card(card).name == name]
    for card in caught:
        holdings.take(state, card, step.seat)
    if not caught:
        exposing.expose_all(state, step.seat)
    elif state.deck("plots", step.owner):
        zones.burn(state, "plots", step.number * len(caught), step.owner)
        afterwards(state, window("rival_discard", "", step.owner))


def _is_fair_game(survey: Survey, effect: Effect, at: Viewpoint) -> bool:
    rival = survey.state.players[at.rival]
    return rival.turns_done >= rival.searched_until and holdings.has_any(survey, effect, at)


HANDLERS: dict[Kind, Handler] = {"fish": Handler(_fish, fits_rival=_is_fair_game)}

RULES: Rulebook[State] = {"name_plot": Question(_ask, {"pick": _reel_in})}
