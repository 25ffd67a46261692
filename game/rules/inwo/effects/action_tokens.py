"""Effects that give and take tokens."""

from game.rules.core.decisions import DONE, Choice, Decision, Reason
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.core.events import BANK
from game.rules.inwo import tokens, zones
from game.rules.inwo.effects.deed import Handler, affected
from game.rules.inwo.records import NOBODY, Draft, Viewpoint
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import Effect, Kind


def _receivers(survey: Survey, effect: Effect, at: Viewpoint) -> list[str]:
    """A new capture gets none, unless the card is for just that (N5.4)."""
    state = survey.state
    fresh = () if "captured" in state.card(at.source).moments else state.turn.captured
    return [
        card
        for card in affected(survey, effect, at)
        if card not in fresh
        and state.controller(card) != NOBODY
        and not tokens.refusal(survey, card)
    ]


def _token(state: State, effect: Effect, made: Draft) -> None:
    for card in _receivers(Survey(state), effect, made.at):
        tokens.move(state, BANK, card, "granted")


def _token_refusal(survey: Survey, effect: Effect, at: Viewpoint) -> Reason | None:
    return None if _receivers(survey, effect, at) else Reason("nothing_to_pick")


def _strip(state: State, effect: Effect, made: Draft) -> None:
    for card in affected(Survey(state), effect, made.at):
        if state.attack and state.attack.card == made.at.source:
            lost = (card,) * state.tokens.get(card, 0)
            state.attack = state.attack._replace(stripped=(*state.attack.stripped, *lost))
        tokens.clear(state, card, "stripped")


def _sell(state: State, effect: Effect, made: Draft) -> None:
    push(state, Step("sell", made.at.source, effect.deck, made.at.seat, effect.amount))


def _buyers(state: State, source: str) -> list[str]:
    """Those that have not had their one token from this sale."""
    survey, made = Survey(state), state.pending[-1]
    effect = state.play_of(made).effect("sell")
    assert effect is not None and made.at.source == source
    return [card for card in _receivers(survey, effect, made.at) if card not in made.at.cards]


def _ask_sale(state: State, step: Step) -> Decision:
    offers = []
    if step.number and _buyers(state, step.card):
        offers += [Choice("sell", option=step.using)] if state.deck(step.using) else []
        hand = state.in_hand(step.seat) if step.using == "groups" else ()
        offers += [Choice("sell", card) for card in hand]
    return state.ask("sell", DONE, *offers, card=step.card)


def _sell_one(state: State, step: Step, choice: Choice) -> None:
    state.steps[-1] = step._replace(number=step.number - 1)
    card = choice.card or state.deck(step.using)[-1]
    if step.using == "plots":
        zones.burn(state, "plots", 1)
    else:
        zones.put(state, card, "discards", "paid")
    if state.card(card).kind != "resource":
        push(state, Step("proceeds", step.card))


def _ask_proceeds(state: State, step: Step) -> Decision:
    offers = (Choice("token", card) for card in _buyers(state, step.card))
    return state.ask("token", *offers, card=step.card)


def _grant(state: State, _step: Step, choice: Choice) -> None:
    state.steps.pop()
    *earlier, made = state.pending
    at = made.at._replace(cards=(*made.at.cards, choice.card))
    state.pending = (*earlier, made._replace(at=at))
    tokens.move(state, BANK, choice.card, "granted")


HANDLERS: dict[Kind, Handler] = {
    "token": Handler(_token, _token_refusal),
    "strip": Handler(_strip),
    "sell": Handler(_sell, _token_refusal),
}

RULES: Rulebook[State] = {
    "sell": Question(_ask_sale, {"done": finish, "sell": _sell_one}),
    "proceeds": Question(_ask_proceeds, {"token": _grant}),
}
