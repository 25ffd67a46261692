"""Money passing between the cards of one structure (C10.1, C10.9, C12.14, C13.4)."""

from game.rules.classic import costs, specials, zones
from game.rules.classic.effects_in_force import ability_of
from game.rules.classic.state import State
from game.rules.core.decisions import DONE, Choice, Decision, Reason, because, offered
from game.rules.core.engine import Question, Rulebook, Step, finish


def receivers(state: State, source: str) -> list[str]:
    structure = state.active.structure
    if ability_of(state, source, "wire_money"):  # C14.5
        return [card for card in structure.nodes if card != source]
    return structure.adjacent(source)


def refusal(state: State, source: str) -> Reason | None:
    if not state.treasury(source):
        return because("no_money", source)
    if not receivers(state, source):
        return because("nobody_to_pay")
    return None if costs.payable(state, costs.for_transfer(state)) else because("no_transfers")


def offers(state: State) -> list[Choice]:
    payable = costs.payable(state, costs.for_transfer(state))
    return [
        offered("transfer", source, target, using=using, amount=held)
        for source in state.active.structure.nodes
        if (held := state.treasury(source))
        for target in receivers(state, source)
        for using in payable
    ]


def transfer(state: State, _step: Step, choice: Choice) -> None:
    if choice.using:
        costs.pay(state, choice.using)
    zones.move_money(state, choice.card, choice.target, choice.amount, "transfer")


def _discreetly(state: State, decision: Decision) -> Decision:
    """To skip the question would show that a hidden treasury is empty."""
    return decision._replace(discreet=True) if state.options.hidden_money else decision


def _ask_fund(state: State, step: Step) -> Decision:
    lead = state.active.structure.nodes[step.card].master
    held = state.treasury(lead)
    gift = [offered("transfer", lead, step.card, amount=held)] if held else []
    return _discreetly(
        state, specials.ask_with_specials(state, "fund", DONE, *gift, card=step.card)
    )


def _fund(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    transfer(state, step, choice)


def _ask_share(state: State, step: Step) -> Decision:
    cards = state.players[step.seat].structure.nodes
    gifts = (
        offered("transfer", source, target, amount=held)
        for source in cards
        if (held := state.treasury(source))
        for target in cards
        if target != source
    )
    if step.seat != state.turn.seat:  # White Collar Crime, in a rival's turn
        return _discreetly(state, Decision("share", (step.seat,), (DONE, *gifts)))
    return _discreetly(state, specials.ask_with_specials(state, "share", DONE, *gifts))


RULES: Rulebook[State] = {
    "fund": Question(_ask_fund, {"done": finish, "transfer": _fund, "play": specials.play}),
    "share": Question(_ask_share, {"done": finish, "transfer": transfer, "play": specials.play}),
}
