"""An attack's strength, term by term, from the state of play as it is now (N10 to N13)."""

from collections.abc import Iterator

from game.rules.core import sums
from game.rules.core.alignments import compare
from game.rules.core.sums import Term
from game.rules.inwo import joining, values
from game.rules.inwo.forces import Force
from game.rules.inwo.joining import applying
from game.rules.inwo.records import Attack, Support
from game.rules.inwo.survey import Survey
from game.rules.inwo.values import Purpose
from game.rules.inwo.vocabulary import Stat, Use

ALIGNMENT_WEIGHT = 4
LOYALTY = 4
AGENTS = 10
CLOSENESS = {1: 10, 2: 5}


def terms(survey: Survey, attack: Attack) -> list[Term]:
    survey = survey.during(attack)
    bonuses = _modifiers(survey, attack, "attack_bonus")
    found = [
        *_strength(survey, attack),
        *(Term("strength", "bonus", amount, (force.at.source,)) for force, amount in bonuses),
        *_alignments(
            survey, attack, {name for force, _ in bonuses for name in force.effect.traits}
        ),
        *_defence(survey, attack),
    ]
    for force in applying(survey, "survive", attack)[:1]:
        found.append(Term("defence", "survives", -max(sums.needed(found), 0), (force.at.source,)))
    return found


def needed(survey: Survey, attack: Attack) -> int:
    return sums.needed(terms(survey, attack))


def closeness(survey: Survey, card: str, seat: int) -> int:
    """None against a player's own Group (N10.5)."""
    structure = survey.state.structure_of(card)
    if structure is None or survey.state.controller(card) == seat:
        return 0
    return CLOSENESS.get(structure.nodes[card].depth, 0)


def _strength(survey: Survey, attack: Attack) -> Iterator[Term]:
    if attack.card:
        overrides = [
            Term(
                "strength",
                "power_on",
                force.effect.amount,
                (attack.card, _sort(survey, force, attack)),
            )
            for force in survey.forces("strike_power")
            if force.at.source == attack.card
            and survey.meets(force.effect.during, attack, force.at)
        ]
        yield [Term("strength", "power", attack.power, (attack.card,)), *overrides][-1]
    if attack.by_copy:
        yield from _contribution(survey, attack, Support(attack.leader, "lead", attack.seat), False)
        yield Term("strength", "agents", AGENTS)
        for force in survey.of_seat("no_agents", survey.state.controller(attack.target))[:1]:
            yield Term("defence", "guard", -AGENTS, (force.at.source,))
    yield from _supports(survey, attack, "lead", "aid")


def _sort(survey: Survey, force: Force, attack: Attack) -> str:
    """What it is about the target that changes a strike's Power."""
    traits = (trait for clause in force.effect.during.target for trait in clause.traits)
    return next((trait for trait in traits if trait in survey.traits(attack.target)), attack.target)


def _supports(survey: Survey, attack: Attack, *sides: str) -> Iterator[Term]:
    seen = []
    for support in attack.supports:
        if support.side in sides:
            yield from _contribution(survey, attack, support, support.card in seen)
            seen.append(support.card)


def _contribution(survey: Survey, attack: Attack, support: Support, again: bool) -> Iterator[Term]:
    """What one token adds. A boost counts once, however many tokens are spent (N8.7)."""
    card, side = support.card, support.side
    opposing = side == "oppose"
    uses: tuple[Use, ...] = ("opposing", "defence") if opposing else ("attacking",)
    purpose = Purpose(uses if again else (*uses, "action"), attack)
    if side != "lead" and not joining.uses_full_power(survey, attack, card, side):
        amount = values.current(survey, card, "global")
        yield _signed(opposing, "global", amount, card)
        yield from _boost(survey, card, "global", purpose, amount, opposing)
        return
    itself = card == attack.target  # N10.9
    plain = values.for_purpose(survey, card, "power", None, itself)
    reason = "self_defence" if itself else "power" if side == "lead" else side
    yield _signed(opposing, reason, plain, card)
    yield from _boost(survey, card, "power", purpose, plain, opposing, itself)


def _signed(defending: bool, reason: str, amount: int, *names: str) -> Term:
    if defending:
        return Term("defence", reason, -amount, names)
    return Term("strength", reason, amount, names)


def _boost(
    survey: Survey,
    card: str,
    stat: Stat,
    purpose: Purpose,
    plain: int,
    defending: bool,
    extra: int = 0,
) -> Iterator[Term]:
    """What the effects that only this purpose wakes add to a plain number."""
    if gain := values.for_purpose(survey, card, stat, purpose, extra) - plain:
        always = values.changes(survey, card, stat)
        woken = [f for f in values.changes(survey, card, stat, purpose) if f not in always]
        yield _signed(defending, "boost", gain, *dict.fromkeys(f.at.source for f in woken))


def _modifiers(survey: Survey, attack: Attack, family: str) -> list[tuple[Force, int]]:
    """Of one card's figures the largest counts, and those marked as further (N10.11)."""
    best: dict[str, tuple[Force, int]] = {}
    further = []
    for force in applying(survey, family, attack):
        source, amount = force.at.source, values.amount_of(survey, force)
        foreign = family == "attack_bonus" and force.at.seat != attack.seat
        if foreign or not amount or joining.muffled(survey, force, attack):
            continue
        if force.effect.further or force.temporary:
            further.append((force, amount))
        elif source not in best or amount > best[source][1]:
            best[source] = (force, amount)
    return [*best.values(), *further]


def _alignments(survey: Survey, attack: Attack, waived: set[str]) -> list[Term]:
    """The leader's alone count, under whichever guise serves it best (N10.10)."""
    if not attack.leader:
        return []
    weights = {
        relation: [ALIGNMENT_WEIGHT, *(f.effect.amount for f in survey.forces(family))][-1]
        for relation, family in (("shared", "weigh_matching"), ("opposed", "weigh_opposed"))
    }
    spinners = [force.at.source for force in survey.forces("spin")]
    no_penalty = any(card in spinners for card in attack.on_side("lead", "aid"))
    no_bonus = any(card in spinners for card in attack.on_side("oppose"))
    helpful = "shared" if attack.kind == "control" else "opposed"

    def under(guise: tuple[str, ...]) -> list[Term]:
        found = []
        theirs = survey.alignments(attack.target)
        for relation, ours, other in compare(guise, theirs, survey.state.pack.alignments):
            good = relation == helpful
            dropped = no_bonus if good else no_penalty or other in waived
            amount = 0 if dropped else weights.get(relation, 0) * (1 if good else -1)
            found.append(Term("alignment", relation, amount, (ours, other)))
        return found

    return max(map(under, joining.guises(survey, attack.leader)), key=sums.needed)


def _defence(survey: Survey, attack: Attack) -> Iterator[Term]:
    target = attack.target
    bare = attack.kind == "control" and survey.has("defenceless", target)
    yield from _own_defence(survey, attack)
    if attack.kind == "control" and not bare:
        yield from _loyalty(survey, attack)
    if amount := closeness(survey, target, attack.seat):
        yield Term("defence", "closeness", -amount)
    yield from _supports(survey, attack, "oppose")
    for force, amount in _modifiers(survey, attack, "defence"):
        if not (bare and amount > 0 and survey.state.card(force.at.source).kind != "plot"):
            reason = "guard" if amount > 0 else "weakness"
            yield Term("defence", reason, -amount, (force.at.source,))


def _own_defence(survey: Survey, attack: Attack) -> Iterator[Term]:
    target = attack.target
    stat: Stat = "resistance" if attack.kind == "control" else "power"
    plain = values.current(survey, target, stat)
    found = [
        Term("defence", f"target_{stat}", -(attack.target_power if attack.instant else plain)),
        *_boost(survey, target, stat, Purpose(("defence",), attack), plain, defending=True),
    ]
    yield from found
    if stat == "power" and target in survey.state.devastated:  # N13.6
        whole = -sums.needed(found)
        yield Term("defence", "devastated", whole - whole // 2)


def _loyalty(survey: Survey, attack: Attack) -> Iterator[Term]:
    master, known = survey.state.master_of(attack.target), survey.state.pack.alignments
    lost = [name for force in applying(survey, "disloyal", attack) for name in force.effect.traits]
    theirs = survey.alignments(master) if master else ()
    for relation, name, _ in compare(survey.alignments(attack.target), theirs, known):
        if relation == "shared" and name not in lost:
            yield Term("defence", "loyalty", -LOYALTY, (name,))
