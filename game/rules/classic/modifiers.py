"""The terms of an attack (C6.1)."""

from collections.abc import Iterable, Iterator

from game.rules.classic.cards import RULE_KINDS, Ability
from game.rules.classic.effects_in_force import ability_of, fits, gather, in_force, worth
from game.rules.classic.state import Attack, Player, State
from game.rules.core import sums
from game.rules.core.alignments import compare
from game.rules.core.sums import Term

ALIGNMENT_STEP = 4
NEUTRALIZE_BONUS = 6
OWN_TREASURY_WORTH = 2
POSITION_BY_DEPTH = {1: 10, 2: 5, 3: 2}


def attack_terms(state: State, attack: Attack) -> list[Term]:
    """Every term of an attack by the active player."""
    attacker = state.active
    purses = (attack.lead, attacker.illuminati)
    helpers = [card for card in attacker.structure.nodes if card != attack.target]  # C7.7
    return [
        Term("strength", "power", state.card(attack.lead).power, (attack.lead,)),
        *[Term("strength", "aid", state.card(card).transferable, (card,)) for card in attack.aid],
        *(
            [Term("strength", "neutralize", NEUTRALIZE_BONUS)]
            if attack.kind == "neutralize"
            else []
        ),
        *bonus_terms(state, attack, helpers),
        *alignment_terms(state, attack),
        *defence_terms(state, attack, attacker),
        *_rule_terms(state, attack),
        *money_terms(attack, purses),
    ]


def _rule_terms(state: State, attack: Attack) -> list[Term]:
    """What rule cards make of the alignments, and of the target's Resistance."""
    found = []
    for card, rule in in_force(state, "alignment_change"):
        steps = sums.needed(alignment_terms(state, attack)) // ALIGNMENT_STEP
        found.append(Term("alignment", "rule", steps * rule.amount, (card,)))
    if _defends_by_resistance(state, attack):
        for card, added in resistance_changes(state, attack.target):
            found.append(Term("defence", "rule", -added, (card,)))
    return [term for term in found if term.amount] if found else found


def resistance_changes(state: State, group: str) -> list[tuple[str, int]]:
    """Each rule card that changes a Group's Resistance, and by how much."""
    return [
        (card, state.card(group).resistance if rule.effect == "double_resistance" else rule.amount)
        for card, rule in in_force(state, "double_resistance", "resistance_change")
        if fits(state, rule, group)
    ]


def bonus_terms(state: State, attack: Attack, cards: Iterable[str]) -> Iterator[Term]:
    """What the abilities of these cards add (C14.1). A lead's own figure replaces the other."""
    by_card: dict[str, int] = {}
    for card, bonus in gather(state, cards, "attack_bonus"):
        if _covers(state, bonus, attack):
            amount = worth(state, bonus)
            if card == attack.lead:
                amount = max(amount, bonus.when_leading)
            by_card[card] = by_card.get(card, 0) + amount
    for card, amount in by_card.items():
        if amount:
            reason = "rule" if state.card(card).kind in RULE_KINDS else "bonus"
            yield Term("strength", reason, amount, (card,))


def _covers(state: State, bonus: Ability, attack: Attack) -> bool:
    if attack.kind not in bonus.attacks:
        return False
    if bonus.led_by and not state.has_alignment(attack.lead, bonus.led_by):
        return False
    if not bonus.cards:
        return fits(state, bonus, attack.target)
    return attack.target in bonus.cards or state.has_alignment(attack.target, bonus.alignments)


def alignment_terms(state: State, attack: Attack) -> Iterator[Term]:
    if not attack.lead:
        return
    likeness = -ALIGNMENT_STEP if attack.kind == "destroy" else ALIGNMENT_STEP
    amounts = {"shared": likeness, "opposed": -likeness, "resonant": ALIGNMENT_STEP}
    ours, theirs = lead_alignments(state, attack), state.alignments(attack.target)
    for relation, our_side, their_side in compare(ours, theirs, state.pack.alignments):
        yield Term("alignment", relation, amounts[relation], (our_side, their_side))


def lead_alignments(state: State, attack: Attack) -> tuple[str, ...]:
    alignments = state.alignments(attack.lead)
    pose = ability_of(state, attack.lead, "pose_as")
    if pose and attack.kind in pose.attacks and state.has_alignment(attack.target, pose.alignments):
        kept = (name for name in alignments if name not in (pose.instead_of, *pose.alignments))
        return (*kept, *pose.alignments)  # C14.4
    return alignments


def _defends_by_resistance(state: State, attack: Attack) -> bool:
    return attack.kind != "destroy" or not state.card(attack.target).power  # C7.9


def defence_terms(state: State, attack: Attack, attacker: Player | None) -> Iterator[Term]:
    target = state.card(attack.target)
    by_resistance = _defends_by_resistance(state, attack)
    resist = ability_of(state, attack.target, "resist") if by_resistance else None
    if not by_resistance:
        yield Term("defence", "target_power", -target.power)
    elif resist and state.has_alignment(attack.lead, resist.alignments):
        yield Term("defence", "raised_resistance", -resist.amount)  # C14.6
    else:
        yield Term("defence", "resistance", -target.resistance)

    owner = state.owner(attack.target)
    if owner is None:
        return
    depth = owner.structure.nodes[attack.target].depth
    if owner is not attacker and depth in POSITION_BY_DEPTH:
        yield Term("defence", "position", -POSITION_BY_DEPTH[depth])
    nodes = owner.structure.nodes
    for card, guard in gather(state, nodes, "guard_master", "guard_structure", "stiffen_others"):
        match guard.effect:
            case "guard_master":  # C14.12
                guards = nodes[card].master == attack.target
            case "guard_structure":  # C14.14
                guards = attack.kind in guard.attacks and fits(state, guard, attack.target)
            case _:  # C14.9
                guards = by_resistance and card != attack.target
        if guards:
            yield Term("defence", "guard", -guard.amount, (card,))


def money_terms(attack: Attack, attacking_purses: tuple[str, ...]) -> Iterator[Term]:
    paid: dict[tuple[str, bool], int] = {}
    for card, amount, helping in attack.payments:
        paid[card, helping] = paid.get((card, helping), 0) + amount
    for (card, helping), amount in paid.items():
        if helping or card in attacking_purses:
            yield Term("strength", "money", amount, (card,))
        else:
            each = OWN_TREASURY_WORTH if card == attack.target else 1
            yield Term("defence", "money", -each * amount, (card,))
