"""The player's cards for the turn (S1.3, S2.2, S2.3)."""

from game.rules.classic import allowances, specials, zones
from game.rules.classic.effects_in_force import amount_of
from game.rules.classic.state import State
from game.rules.core.decisions import DONE, NO_QUESTION, Choice, Decision, Reason, because, offered
from game.rules.core.engine import Question, Rulebook, Step, finish
from game.rules.core.events import BANK

CARDS_PER_TURN = 2
PRICES = {1: 1, 2: 3, 3: 6, 4: 10}


def _extra_cards(state: State) -> int:
    return amount_of(state, state.active.illuminati, "extra_draw")


def _ask_extra_draw(state: State, _step: Step) -> Decision:
    if not (_extra_cards(state) and state.deck):
        return NO_QUESTION
    return specials.ask_with_specials(state, "extra_draw", DONE, offered("draw"))


def _draw_extra(state: State, _step: Step, _choice: Choice) -> None:
    state.steps.pop()
    zones.draw(state, _extra_cards(state))


def _draw(state: State, _step: Step) -> None:
    zones.draw(state, allowances.draws(state, CARDS_PER_TURN))
    state.turn.may_pass = True  # only plays after the draw rule it out (C4.10)


def buy_refusal(state: State, count: int) -> Reason | None:
    if count > len(state.deck):
        return because("empty_deck")
    illuminati = state.active.illuminati
    if PRICES[count] > state.treasury(illuminati):
        return because("cannot_afford", illuminati, PRICES[count])
    return None


def _buy_offers(state: State) -> list[Choice]:
    for count in reversed(PRICES):
        if buy_refusal(state, count) is None:
            return [offered("buy", amount=count)]
    return []


def _ask_buy(state: State, _step: Step) -> Decision:
    return state.ask(
        "buy", DONE, *_buy_offers(state), *specials.offers(state, "open"), moment="open"
    )


def _buy(state: State, _step: Step, choice: Choice) -> None:
    state.steps.pop()
    zones.move_money(state, state.active.illuminati, BANK, PRICES[choice.amount], "bought")
    zones.draw(state, choice.amount)


RULES: Rulebook[State] = {
    "extra_draw": Question(
        _ask_extra_draw, {"done": finish, "draw": _draw_extra, "play": specials.play}
    ),
    "draw": _draw,
    "buy": Question(_ask_buy, {"done": finish, "buy": _buy, "play": specials.play}),
}
