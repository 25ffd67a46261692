"""Gathers the standing effects: what a Group or an Illuminati does by being on the table.

Rules ask here, not the cards, so a new source of effects joins in `gather` alone.
A Special is no source: it acts once, when it is played. A rule card lends its abilities:
a twist or a perk to the player's Illuminati, and a cultist to the Servants.
"""

from collections.abc import Iterable

from game.rules.classic.cards import Ability, Effect
from game.rules.classic.state import State


def gather(state: State, cards: Iterable[str], *effects: Effect) -> list[tuple[str, Ability]]:
    """Each ability with one of these effects, and the card that has it, in the order of `cards`."""
    printed, found = state.pack.cards, []
    if state.options.rule_cards:
        cards = _with_rule_cards(state, [*cards])
    for card in cards:
        for ability in printed[card].abilities:
            if ability.effect in effects:
                found.append((card, ability))
    return found


def _with_rule_cards(state: State, cards: list[str]) -> list[str]:
    if state.active.illuminati in cards:
        cards += (*state.options.twists, *state.options.perks)
    if state.servants in cards:
        cards += state.options.cultists
    return cards


def in_force(state: State, *effects: Effect) -> list[tuple[str, Ability]]:
    """As `gather`, for the effects that only rule cards have. They hold whoever has the card."""
    cards = state.options.rule_cards
    return gather(state, cards, *effects) if cards else []  # most games have none


def change(state: State, effect: Effect) -> int:
    """What all the rule cards with this effect add up to."""
    return _sum(in_force(state, effect))


def fits(state: State, ability: Ability, group: str) -> bool:
    """Whether a Group passes an ability's filters. No Group at all passes only if it has none."""
    if ability.alignments and not state.has_alignment(group, ability.alignments):
        return False
    if not (ability.power_from or ability.power_below):
        return True
    if not group:
        return False
    power = state.card(group).power
    return power >= ability.power_from and not 0 < ability.power_below <= power


def worth(state: State, ability: Ability) -> int:
    """Its amount, as often as it counts."""
    if not ability.per:
        return ability.amount
    counted = [state.has_alignment(card, ability.per) for card in state.active.structure.groups]
    return ability.amount * sum(counted)


def bearers(state: State, cards: Iterable[str], *effects: Effect) -> list[str]:
    """Those of the cards that have one of these effects, each once."""
    found: list[str] = []
    for card, _ in gather(state, cards, *effects):
        if card not in found:
            found.append(card)
    return found


def ability_of(state: State, card: str, effect: Effect) -> Ability | None:
    """The first, if the card has several."""
    found = gather(state, (card,), effect)
    return found[0][1] if found else None


def amount_of(state: State, card: str, effect: Effect) -> int:
    """The sum, if the card has several."""
    return _sum(gather(state, (card,), effect))


def _sum(found: list[tuple[str, Ability]]) -> int:
    total = 0
    for _, ability in found:
        total += ability.amount
    return total
