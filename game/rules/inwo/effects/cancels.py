"""Effects that cancel a play or an action, or foil an attack (N17)."""

from game.rules.core.decisions import CANCEL, DONE, Choice, Decision
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.inwo import attacks, costs, durations, tokens, zones
from game.rules.inwo.effects.deed import Handler
from game.rules.inwo.records import Draft
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import Effect, Kind


def _cancel_last_announced(state: State) -> None:
    *earlier, victim, own = state.pending
    state.pending = (*earlier, victim._replace(cancelled=True), own)


def _cancel_plot(state: State, _effect: Effect, made: Draft) -> None:
    if state.attack and state.attack.card == made.subject:
        attacks.cancel(state)
    elif len(state.pending) > 1:
        _cancel_last_announced(state)


def _lose_payer(state: State, card: str) -> None:
    """One of several actions that paid together may be replaced; a lone one may not."""
    *earlier, victim, own = state.pending
    if not any(card in cards and len(cards) > 1 for cards in victim.paid):
        _cancel_last_announced(state)
        return
    paid = tuple(tuple(each for each in cards if each != card) for cards in victim.paid)
    state.pending = (*earlier, victim._replace(paid=paid), own)
    push(state, Step("make_good", victim.at.source, seat=victim.at.seat))


def _ask_replacement(state: State, step: Step) -> Decision:
    survey, victim = Survey(state), state.pending[-2]
    price = state.play_of(victim).prices[victim.price]
    for charge, cards in zip(price, victim.paid, strict=True):
        if sum(costs.worth(survey, charge, c) for c in cards) < costs.due(
            survey, charge, victim.at
        ):
            able = costs.candidates(survey, charge, victim.at, victim.payers)
            index = str(price.index(charge))
            offers = (Choice("pay", card, using=index) for card in able if tokens.free(state, card))
            return Decision("make_good", (step.seat,), (CANCEL, *offers), step.card)
    return Decision("make_good", (step.seat,), (DONE,))


def _replace_payer(state: State, _step: Step, choice: Choice) -> None:
    *earlier, victim, own = state.pending
    paid = list(victim.paid)
    paid[int(choice.using)] += (choice.card,)
    state.pending = (*earlier, victim._replace(paid=tuple(paid)), own)
    tokens.spend(state, choice.card)


def _let_fail(state: State, _step: Step, _choice: Choice) -> None:
    state.steps.pop()
    _cancel_last_announced(state)


def _cancel_action(state: State, _effect: Effect, made: Draft) -> None:
    card, attack = made.at.cards[0], state.attack
    state.emit("action_cancelled", card=card)
    if any(card in each.payers for each in state.pending[-2:-1]):  # N17.7
        _lose_payer(state, card)
    elif attack and card == attack.leader:
        attacks.cancel(state)
    elif attack and attack.agents and attack.agents.card == card:
        state.attack = attack._replace(agents=None)
    elif attack:  # N17.11
        state.attack = attack._replace(supports=tuple(s for s in attack.supports if s.card != card))
        durations.end_action(state, [card])
        for each in state.lasting:  # N17.5, N17.7
            if card in each.payers and state.play_of(each).lasts == "attack":
                zones.end(state, each.at.source, each.play, each.at.cards)


def _foil(state: State, _effect: Effect, _made: Draft) -> None:
    state.attack = state.current_attack._replace(foiled=True)


HANDLERS: dict[Kind, Handler] = {
    "cancel_plot": Handler(_cancel_plot),
    "cancel_action": Handler(_cancel_action),
    "foil": Handler(_foil),
}

RULES: Rulebook[State] = {
    "make_good": Question(
        _ask_replacement, {"done": finish, "pay": _replace_payer, "cancel": _let_fail}
    ),
}
