"""The income step (C4.2)."""

from game.rules.classic import specials, zones
from game.rules.classic.state import Player, State
from game.rules.core.decisions import DONE, Choice, Decision
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.core.events import BANK


def incomes(state: State, player: Player) -> dict[str, int]:
    """What each card earns in a turn. A negative Income is upkeep, charged apart (C14.3)."""
    nodes = player.structure.nodes
    earned = {card: max(state.card(card).income, 0) for card in nodes}
    for card, node in nodes.items():
        for ability in state.card(card).abilities:
            if ability.effect == "favourite" and player.illuminati in ability.cards:  # C14.10
                earned[player.illuminati] += ability.amount
            elif ability.effect == "master_income" and state.has_alignment(
                node.master, ability.alignments
            ):
                earned[node.master] += ability.amount  # C14.11
    return earned


def _ask_income(state: State, _step: Step) -> Decision:
    plays = specials.offers(state, "income")
    if state.solo:
        doubling = specials.any_has(state, plays, "double_income")
        return state.ask("income", DONE, *plays, moment="income", routine=not doubling)
    routine, discreet = not specials.may_be_held(state, "double_income"), bool(state.active.hand)
    return state.ask("income", DONE, *plays, moment="income", routine=routine, discreet=discreet)


def _collect(state: State, _step: Step, _choice: Choice) -> None:
    state.steps.pop()
    for card, amount in incomes(state, state.active).items():
        zones.move_money(state, BANK, card, amount * state.turn.income_factor, "income")
    groups, having = state.active.structure.groups, state.pack.having
    taxes = [] if state.solo else [Step("tax", card) for card in groups if card in having["tax"]]
    push(state, *taxes, *[Step("upkeep", card) for card in groups if card in having["upkeep"]])


def _ask_upkeep(state: State, step: Step) -> Decision:
    player = state.active
    purses = dict.fromkeys((player.illuminati, player.structure.nodes[step.card].master))
    offers = [Choice("charge", card) for card in purses if state.treasury(card)]
    return specials.ask_with_specials(state, "upkeep", *(offers or [DONE]), card=step.card)


def _charge(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    due = min(state.card(step.card).amount_of("upkeep"), state.treasury(choice.card))
    zones.move_money(state, choice.card, BANK, due, "upkeep")


RULES: Rulebook[State] = {
    "income": Question(_ask_income, {"done": _collect, "play": specials.play}),
    "upkeep": Question(_ask_upkeep, {"charge": _charge, "done": finish, "play": specials.play}),
}
