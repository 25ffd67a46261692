"""The tax that one Group collects from every rival (C14.2)."""

from game.rules.classic import zones
from game.rules.classic.effects_in_force import amount_of
from game.rules.classic.state import State
from game.rules.core.decisions import DONE, Choice, Decision
from game.rules.core.engine import Question, Rulebook, Step, finish, push


def _ask_whom(state: State, step: Step) -> Decision:
    rivals = state.in_order(state.turn.seat)[1:]
    offers = (
        Choice("charge" if seat in state.turn.spared else "spare", state.players[seat].illuminati)
        for seat in rivals
    )
    return state.ask("tax", DONE, *offers, card=step.card)


def _toggle(state: State, _step: Step, choice: Choice) -> None:
    seat = state.seat_of(choice.card)
    assert seat is not None
    state.turn.spared = tuple(sorted({*state.turn.spared} ^ {seat}))


def _collect(state: State, step: Step, _choice: Choice) -> None:
    state.steps.pop()
    due = amount_of(state, step.card, "tax")
    payers = (seat for seat in state.in_order(state.turn.seat)[1:] if seat not in state.turn.spared)
    push(state, *(Step("tax_bill", step.card, seat=seat, number=due) for seat in payers))


def _ask_bill(state: State, step: Step) -> Decision:
    player = state.players[step.seat]
    offers = [
        Choice("pay", card, amount=min(step.number, state.treasury(card)))
        for card in player.structure.nodes
        if step.number and state.treasury(card)
    ]
    covered = state.treasury(player.illuminati) >= step.number
    return Decision("tax_bill", (step.seat,), tuple(offers or [DONE]), step.card, routine=covered)


def _pay(state: State, step: Step, choice: Choice) -> None:
    state.steps[-1] = step._replace(number=step.number - choice.amount)
    zones.move_money(state, choice.card, step.card, choice.amount, "tax")


RULES: Rulebook[State] = {
    "tax": Question(_ask_whom, {"done": _collect, "spare": _toggle, "charge": _toggle}),
    "tax_bill": Question(_ask_bill, {"pay": _pay, "done": finish}),
}
