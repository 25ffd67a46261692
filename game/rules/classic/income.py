"""The income step (C4.2)."""

from game.rules.classic import specials, zones
from game.rules.classic.effects_in_force import amount_of, bearers, fits, gather, in_force, worth
from game.rules.classic.state import Player, State
from game.rules.core.decisions import DONE, NO_QUESTION, Choice, Decision
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.core.events import BANK


def incomes(state: State, player: Player) -> dict[str, int]:
    """What each card earns in a turn. A negative Income is upkeep, charged apart (C14.3)."""
    nodes = player.structure.nodes
    earned = {card: max(state.card(card).income, 0) for card in nodes}
    for card, ability in gather(state, nodes, "favourite", "master_income"):
        master = nodes[card].master
        if ability.effect == "favourite" and player.illuminati in ability.cards:  # C14.10
            earned[player.illuminati] += ability.amount
        elif ability.effect == "master_income" and state.has_alignment(master, ability.alignments):
            earned[master] += ability.amount  # C14.11
    if in_force(state, "group_income", "illuminati_income", "interest"):
        for card in nodes:
            earned[card] = max(earned[card] + rule_change(state, card), 0)
    if state.options.skim_percent:
        return {card: after_skim(state, amount) for card, amount in earned.items()}
    return earned


def after_skim(state: State, earned: int) -> int:
    return earned - skim(earned, state.options.skim_percent)


def skim(earned: int, percent: int) -> int:
    return max(earned, 0) * percent // 100


def rule_change(state: State, card: str) -> int:
    return sum([amount for _, amount in rule_changes(state, card)])


def rule_changes(state: State, card: str) -> list[tuple[str, int]]:
    """Each rule card that changes the Income of a Group or the Illuminati, and by how much."""
    if card != state.active.illuminati:
        rules = in_force(state, "group_income")
        return [(source, rule.amount) for source, rule in rules if fits(state, rule, card)]
    found = [(source, worth(state, rule)) for source, rule in in_force(state, "illuminati_income")]
    for source, interest in in_force(state, "interest"):
        found.append((source, min(state.treasury(card) // interest.amount, interest.limit)))
    return [(source, amount) for source, amount in found if amount]


def _can_double(state: State, plays: list[Choice]) -> bool:
    return specials.any_has(state, plays, "double_income")


def _ask_income(state: State, _step: Step) -> Decision:
    if state.solo:
        return specials.ask_to_play(state, "income", "income", _can_double)
    if not state.active.hand:
        return NO_QUESTION
    plays, possible = specials.offers(state, "income"), specials.may_be_held(state, "double_income")
    return state.ask("income", DONE, *plays, moment="income", routine=not possible, discreet=True)


def _collect(state: State, _step: Step, _choice: Choice) -> None:
    state.steps.pop()
    player = state.active
    for card, amount in incomes(state, player).items():
        zones.move_money(state, BANK, card, amount * state.turn.income_factor, "income")
    if groups := player.structure.groups:
        taxes = [] if state.solo else [Step("tax", card) for card in bearers(state, groups, "tax")]
        upkeeps = [Step("upkeep", card) for card in bearers(state, groups, "upkeep")]
        push(state, *taxes, *upkeeps)


def _ask_upkeep(state: State, step: Step) -> Decision:
    player = state.active
    purses = dict.fromkeys((player.illuminati, player.structure.nodes[step.card].master))
    offers = [Choice("charge", card) for card in purses if state.treasury(card)]
    return specials.ask_with_specials(state, "upkeep", *(offers or [DONE]), card=step.card)


def _charge(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    due = min(amount_of(state, step.card, "upkeep"), state.treasury(choice.card))
    zones.move_money(state, choice.card, BANK, due, "upkeep")


RULES: Rulebook[State] = {
    "income": Question(_ask_income, {"done": _collect, "play": specials.play}),
    "upkeep": Question(_ask_upkeep, {"charge": _charge, "done": finish, "play": specials.play}),
}
