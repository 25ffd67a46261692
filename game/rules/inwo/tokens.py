"""Action tokens: who may hold how many, and their comings and goings (N5)."""

from collections.abc import Collection, Iterable

from game.rules.core.decisions import Reason, because
from game.rules.core.events import BANK
from game.rules.core.events.inwo import TokenMoved
from game.rules.inwo import card_numbers, freezes
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import NO_LIMIT


def move(state: State, source: str, target: str, reason: str, amount: int = 1) -> None:
    if not amount:
        return
    if source != BANK and (left := state.tokens.pop(source) - amount):
        state.tokens[source] = left
    if target != BANK:
        state.tokens[target] = state.tokens.get(target, 0) + amount
    state.emit(
        TokenMoved(event="token_moved", source=source, target=target, amount=amount, reason=reason)
    )


def spend(state: State, card: str) -> None:
    if not freezes.leads_free(state, card):
        move(state, card, BANK, "spent")
    state.turn.acted += (card,)
    if not state.attack and len(state.pending) <= 1:  # an answer is no action (P2.2)
        note_action(state, state.controller(card))


def note_action(state: State, seat: int) -> None:
    """A seat has done something on its own initiative, which may use up its go (P2.1)."""
    turn = state.turn
    if seat == turn.seat and turn.phase == "main" and not state.solo:
        turn.deed = turn.deed or "action"
        turn.note(seat, "began")


def clear(state: State, card: str, reason: str = "lost") -> None:
    if card in state.tokens:
        move(state, card, BANK, reason, state.tokens[card])


def paralyzed(state: State, card: str) -> bool:
    return card in state.lasting_plays().paralyzed


def _is_hampered(state: State, card: str) -> bool:
    lasting = state.lasting_plays()
    if card in lasting.paralyzed or state.links.get(card, "") in lasting.paralyzed:
        return True
    return lasting.any_freeze and bool(freezes.on(state, card))


def free(state: State, card: str) -> int:
    """The tokens that a card could spend now."""
    held, attack = state.tokens.get(card, 0), state.attack
    if not held or (state.lasting_plays().hampering and _is_hampered(state, card)):
        return 0
    if attack is None:
        return held
    if attack.instant and card == attack.target:  # N12.5
        return 0
    for each in attack.supports:
        if each.card == card and not each.spent:
            held -= 1
    return held


def ready(state: State, cards: Iterable[str]) -> list[str]:
    """Those that could spend a token now."""
    found, all_are_free = [], not (state.attack or state.lasting_plays().hampering)
    for card in cards:
        if card in state.tokens and (all_are_free or free(state, card)):
            found.append(card)
    return found


def has_action(state: State, card: str) -> bool:
    return card in state.tokens or freezes.leads_free(state, card)


def leaders(state: State, cards: Collection[str]) -> list[str]:
    """Those that could lead an attack now."""
    if not freezes.any_lasts(state):
        return ready(state, cards)
    return [card for card in cards if free(state, card) or freezes.leads_free(state, card)]


def most_in_an_attack(survey: Survey, card: str) -> int:
    """N5.7, A4"""
    return max((force.effect.amount or NO_LIMIT for force in survey.on("hoard", card)), default=1)


def stricken(state: State, card: str) -> bool:
    """Whether the card, or any above it, is Devastated (N13.4)."""
    while card and state.devastated:
        if card in state.devastated:
            return True
        card = state.master_of(card)
    return False


def refusal(survey: Survey, card: str) -> Reason | None:
    """Why a card can hold no token at all."""
    state = survey.state
    printed = state.pack.cards[card]
    if printed.kind == "resource":
        return None if "Action" in printed.tags else because("takes_no_token", card)
    if state.devastated and stricken(state, card):
        return because("stricken", card)
    if survey.has("idle", card):
        return because("takes_no_token", card)
    return because("power_gone", card) if printed.power and not survey.power(card) else None  # N5.3


def extra(survey: Survey, card: str) -> int:
    amount = 0
    for force in survey.in_force("extra_token"):
        if survey.is_on(force, card):
            amount += card_numbers.amount_of(survey, force)
    return amount


def room(survey: Survey, card: str) -> int:
    """A card holds no more than a turn of the base game would give it (L2.1)."""
    most = NO_LIMIT if survey.has("hoard", card) else 1 + extra(survey, card)
    left = most - survey.state.tokens.get(card, 0)
    return left if left > 0 and not refusal(survey, card) else 0


def income(survey: Survey, card: str) -> int:
    """What the token step gives a card: one if it has none, and any extra ones (N4.5, N5.2)."""
    space = room(survey, card)
    if not space or survey.has("no_income", card):
        return 0
    return min(space, max(1 + extra(survey, card), 0))


def give_income(survey: Survey, card: str, amount: int) -> None:
    """A card that has given an extra token keeps its link for the turn (N7.4)."""
    turn = survey.state.turn
    move(survey.state, BANK, card, "income", amount)
    if amount and (givers := survey.on("extra_token", card)):
        turn.settled_links += tuple(force.at.source for force in givers)
        turn.topped_up += (card,)


def room_refusal(survey: Survey, card: str) -> Reason | None:
    return None if room(survey, card) else refusal(survey, card) or because("has_tokens", card)
