"""Whom the Servants would attack, and how hard (S3.1 to S3.6). Nothing here changes the game."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.rules.classic import modifiers, rolling
from game.rules.classic.effects_in_force import fits, in_force, worth
from game.rules.classic.state import Attack, State
from game.rules.core import sums
from game.rules.core.decisions import Choice
from game.rules.core.structure import Side
from game.rules.core.sums import Term

WING_BY_FACE: dict[int, Side] = {1: "north", 2: "east", 3: "south", 4: "west"}
ANYWHERE = 5
REINFORCE = 6
# Stands for a die face where the Servants choose their best attack without one.
NO_DIE = 0


class Threat(NamedTuple):
    face: int
    # Several are tied, and a die would choose; none means no attack.
    targets: tuple[str, ...]
    needed: int = 0
    # What the Servants would need if the player spent all that can be spent.
    needed_at_best: int = 0


def lowest(cards: Sequence[str], measure: Callable[[str], int]) -> list[str]:
    if len(cards) < 2:
        return list(cards)
    scores = [measure(card) for card in cards]
    least = min(scores)
    return [card for card, score in zip(cards, scores, strict=True) if score == least]


def _strength_terms(state: State, attack: Attack) -> Iterator[Term]:
    yield Term("strength", "power", state.card(state.servants).power, (state.servants,))
    yield from modifiers.bonus_terms(state, attack, [state.servants])
    if state.options.servants_bonus:
        yield Term("strength", "difficulty", state.options.servants_bonus)
    for rule_card, rule in in_force(state, "servants_strength"):
        if fits(state, rule, attack.target) and (amount := worth(state, rule)):
            yield Term("strength", "rule", amount, (rule_card,))
    for cultist, swell in in_force(state, "swell"):
        yield Term("strength", "rule", swell.amount * state.turn.number, (cultist,))
    cards = (state.card(key) for key in attack.aid)
    if followers := sum(card.power or card.transferable for card in cards):
        yield Term("strength", "uncontrolled", followers)
    yield from modifiers.bonus_terms(state, attack, attack.aid)


def strength(state: State) -> int:
    """The Servants' strength with the bonuses that cover every target (S3.4)."""
    return sums.needed(_strength_terms(state, attack_on(state, "", "")))


def attack_on(state: State, target: str, lead: str) -> Attack:
    """Every uncontrolled Group aids, and as in any attack none joins later (C5.4)."""
    return Attack("destroy", lead, target, tuple(state.pool), committed=True, by_servants=True)


def terms(state: State, attack: Attack) -> list[Term]:
    bare = [
        *_strength_terms(state, attack),
        *modifiers.alignment_terms(state, attack),
        *modifiers.defence_terms(state, attack, attacker=None),
    ]
    if not attack.payments:
        return bare
    paid = [*bare, *modifiers.money_terms(attack, attacking_purses=())]
    wasted = bought_down(state, sums.needed(bare), sums.needed(paid)) - sums.needed(paid)
    return [*paid, Term("defence", "unbribable", wasted)] if wasted else paid


def bought_down(state: State, needed: int, wanted: int) -> int:
    """The roll that the Servants need once money has been spent to bring `needed` to `wanted`."""
    floor = state.options.defence_floor
    return max(wanted, min(needed, floor)) if floor else wanted


def defence_offers(state: State, target: str) -> list[Choice]:
    return rolling.payment_offers(state, target, state.active.illuminati)  # C8.2


def leads(state: State, target: str) -> list[str]:
    """The strongest uncontrolled Groups with the best attack; [""] if there is none (S3.5)."""
    strongest = lowest(state.pool, lambda card: -state.card(card).power) or [""]
    return lowest(
        strongest, lambda lead: -sums.needed(terms(state, attack_on(state, target, lead)))
    )


def attack_strength(state: State, target: str, lead: str) -> int:
    """Their strength, with the alignments and bonuses that count against this target."""
    every = terms(state, attack_on(state, target, lead))
    return sums.needed(term for term in every if term.part != "defence")


def best_needed(state: State, target: str) -> int:
    return sums.needed(terms(state, attack_on(state, target, leads(state, target)[0])))


def targets(state: State, face: int) -> list[str]:
    """The Groups that a die face hits, after every tiebreak but the last (S3.1 to S3.3)."""
    structure = state.active.structure
    exposed = [
        card
        for card in structure.groups
        if state.card(card).power
        and (face not in WING_BY_FACE or structure.nodes[card].wing == WING_BY_FACE[face])
    ]
    if len(exposed) < 2:
        return exposed
    if face != NO_DIE:
        exposed = lowest(exposed, lambda card: state.card(card).power)
        exposed = lowest(exposed, lambda card: -structure.nodes[card].depth)
    return lowest(exposed, lambda card: -best_needed(state, card))


def forecast(state: State) -> list[Threat]:
    """What each face would hit if the turn ended now."""
    state = state.copy()
    state.turn.realigned = ()  # the change will be over by then (C14.7)
    faces = [NO_DIE] if state.options.targeting == "best" else [*WING_BY_FACE, ANYWHERE]
    return [_threat(state, face) for face in faces]


def _threat(state: State, face: int) -> Threat:
    hit = targets(state, face)
    if not hit:
        return Threat(face, ())
    poorest = min(hit, key=state.treasury)
    attack = attack_on(state, poorest, leads(state, poorest)[0])
    all_in = rolling.with_payments(attack, defence_offers(state, poorest))
    return Threat(face, tuple(hit), *(sums.needed(terms(state, each)) for each in (attack, all_in)))


def chance_of_a_loss(threats: Sequence[Threat], *, paying: bool = False) -> float:
    """Over a whole forecast. A 6 is rolled again, so the other faces are equally likely."""
    rolls = (each.needed_at_best if paying else each.needed for each in threats if each.targets)
    return sum(map(sums.chance, rolls)) / len(threats)
