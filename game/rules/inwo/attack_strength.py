"""An attack's strength, term by term, from the state of play as it is now (N10 to N13)."""

from collections.abc import Iterator

from game.rules.core import sums
from game.rules.core.alignments import compare
from game.rules.core.memo import remembered
from game.rules.core.sums import Term
from game.rules.inwo import card_numbers, joining, luck, other_fates, privilege, shields, wariness
from game.rules.inwo.card_numbers import Purpose
from game.rules.inwo.effects_in_force import EffectInForce
from game.rules.inwo.joining import applying
from game.rules.inwo.state_parts import NOBODY, Agents, Attack, BaseRoll, Support
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import Stat, Use

ALIGNMENT_WEIGHT = 4
LOYALTY = 4
AGENTS = 10
AGENTS_AGAINST = 6
FACTION = 5
PLANTED_AGENT = 3
SECRECY = 5
CLOSENESS = {1: 10, 2: 5}
# So many Groups controlled or destroyed add 1 to a Target's defence (L4.7).


def terms(survey: Survey, attack: Attack) -> list[Term]:
    survey = survey.during(attack)
    bonuses = _modifiers(survey, attack, "attack_bonus")
    base = attack.base or base_roll(survey, attack)
    found, waived = [*_strength(survey, attack)], set[str]()
    for force, amount in bonuses:
        found.append(_signed(False, "bonus", amount, force.at.source))
        waived.update(force.effect.traits)
    found += _alignments(survey, attack, base, waived)
    found += _defence(survey, attack, base)
    found += _infiltration(survey, attack)
    if survey.in_force("steady") or "rolled" in survey.state.pack.triggering:
        found += luck.terms(survey, attack)
    if other_fates.is_fair_game(survey, attack.target):
        return found
    for force in applying(survey, "survive", attack):
        if attack.rolled or not _is_secret(survey, force):
            saved = -max(sums.needed(found), 0)
            return [*found, Term("defence", "survives", saved, (force.at.source,))]
    return found


def _is_secret(survey: Survey, force: EffectInForce) -> bool:
    """What was named in secret comes out only as it is needed."""
    state = survey.state
    return not state.solo and any(play.secret for play in state.card(force.at.source).plays)


def base_roll(survey: Survey, attack: Attack) -> BaseRoll:
    target, master = attack.target, survey.state.master_of(attack.target)
    return BaseRoll(
        attack.target_power
        if attack.instant
        else card_numbers.current(survey, target, _resists(attack)),
        attack.kind == "control" and survey.has("defenceless", target),
        tuple(joining.guises(survey, attack.leader)) if attack.leader else (),
        survey.alignments(target),
        survey.alignments(master) if master else (),
        closeness(survey, target, attack.seat),
        _weight(survey, "weigh_matching"),
        _weight(survey, "weigh_opposed"),
    )


def _weight(survey: Survey, family: str) -> int:
    forces = survey.in_force(family)
    return forces[-1].effect.amount if forces else ALIGNMENT_WEIGHT


def _resists(attack: Attack) -> Stat:
    return "resistance" if attack.kind == "control" else "power"


def needed(survey: Survey, attack: Attack) -> int:
    return sums.needed(terms(survey, attack))


def chance(survey: Survey, attack: Attack) -> float:
    return sums.chance_of(terms(survey, attack))


def closeness(survey: Survey, card: str, seat: int) -> int:
    """None against a player's own Group (N10.5)."""
    structure = survey.state.structure_of(card)
    if structure is None or survey.state.controller(card) == seat:
        return 0
    if survey.has("no_closeness", card):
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
            for force in survey.in_force("strike_power")
            if force.at.source == attack.card
            and not force.effect.side
            and survey.meets(force.effect.during, attack, force.at)
        ]
        power = [Term("strength", "power", attack.power, (attack.card,)), *overrides][-1]
        yield power
        yield from _scaled(survey, attack.card, power.amount)
    for card, side in attack.offerings:
        yield _signed(side == "oppose", "offering", survey.state.card(card).power, card)
    if attack.second:
        yield Term("strength", "power", attack.second[1], attack.second[:1])
    if attack.by_copy:
        yield from _contribution(survey, attack, Support(attack.leader, "lead", attack.seat), False)
        yield Term("strength", "agents", AGENTS)
        yield from _against_agents(survey, attack, AGENTS)
    yield from _supports(survey, attack, "lead", "aid")


def _scaled(survey: Survey, plot: str, power: int) -> Iterator[Term]:
    """What plays have multiplied a strike's Power by, or divided it by."""
    for force in survey.in_force("strike_power"):
        if force.at.source == plot and (side := force.effect.side):
            factor = force.effect.amount
            scaled = power * factor if side == "aid" else power // factor
            yield Term("strength", "scaled", scaled - power, (plot,))
            power = scaled


def _for_agents(survey: Survey, attack: Attack, agents: Agents) -> Iterator[Term]:
    for force in applying(survey, "weigh_agents", attack):
        if force.effect.who and survey.matches(force.effect.who, agents.card, force.at):
            yield _signed(agents.side == "oppose", "network", force.effect.amount, force.at.source)


def _against_agents(survey: Survey, attack: Attack, amount: int) -> Iterator[Term]:
    owner = survey.state.controller(attack.target)
    guards = [f for f in applying(survey, "weigh_agents", attack) if not f.effect.who]
    for force in [each for each in guards if each.at.seat == owner][:1]:
        yield Term("defence", "guard", -amount, (force.at.source,))


def _infiltration(survey: Survey, attack: Attack) -> Iterator[Term]:
    """Agents and factions, which no Instant attack counts (N16.2, N16.5, N16.6, N12.3)."""
    state, owner = survey.state, survey.state.controller(attack.target)
    if agents := attack.agents:
        amount = AGENTS if agents.side == "aid" else -AGENTS_AGAINST
        yield _signed(agents.side == "oppose", "agents", abs(amount))
        extras = [*_for_agents(survey, attack, agents)]
        yield from extras
        yield from _against_agents(survey, attack, amount + sums.needed(extras))
    if attack.instant or owner == attack.seat or NOBODY in (owner, attack.seat):
        return
    attacker, defender = state.players[attack.seat], state.players[owner]
    ours, theirs = (state.card(player.illuminati).name for player in (attacker, defender))
    if ours == theirs:
        yield Term("strength", "faction", FACTION)
    for defending, player, rival in ((False, attacker, theirs), (True, defender, ours)):
        if any(state.card(card).name == rival for card in player.agents):
            yield _signed(defending, "planted", PLANTED_AGENT, rival)


def _sort(survey: Survey, force: EffectInForce, attack: Attack) -> str:
    """What it is about the target that changes a strike's Power."""
    traits = (trait for clause in force.effect.during.target for trait in clause.traits)
    return next((trait for trait in traits if trait in survey.traits(attack.target)), attack.target)


def _supports(survey: Survey, attack: Attack, *sides: str) -> Iterator[Term]:
    seen = []
    for support in attack.supports:
        if support.side in sides and not _has_lapsed(survey, attack, support):
            yield from _contribution(survey, attack, support, support.card in seen)
            seen.append(support.card)


def _has_lapsed(survey: Survey, attack: Attack, support: Support) -> bool:
    """Aid that has become illegal is lost (N17.11), unless it counts as it was spent (X3.3)."""
    if support.side == "lead" or support.worth:
        return False
    if attack.instant and not joining.uses_full_power(survey, attack, support.card, support.side):
        return True  # the card that let it in does so no more (N12.4)
    if support.side == "oppose":
        return False
    shielded = joining.immunity_to_aid(survey, attack, support.card, support.seat)
    return bool(shielded or joining.no_aid(survey, attack, support.card))


def worth(survey: Survey, attack: Attack, support: Support) -> tuple[int, bool]:
    """What a token counts before any boost, and whether that is its Group's full Power."""
    card, side = support.card, support.side
    if side != "lead" and not joining.uses_full_power(survey, attack, card, side):
        return joining.global_power(survey, card), False
    if card == attack.target:  # N10.9
        return card_numbers.for_purpose(survey, card, "power", None, extra_factor=1), True
    return survey.power(card), True


def _contribution(survey: Survey, attack: Attack, support: Support, again: bool) -> Iterator[Term]:
    """What one token adds. A boost counts once, however many tokens are spent (N8.7)."""
    card, side = support.card, support.side
    opposing, itself = side == "oppose", card == attack.target
    amount, full = support.worth or worth(survey, attack, support)
    reason = "self_defence" if itself else "power" if side == "lead" else side
    yield _signed(opposing, reason if full else "global", amount, card)
    if card_numbers.goes_by_purpose(survey, card) and (full or not survey.in_force("no_global")):
        uses: tuple[Use, ...] = ("opposing", "defence") if opposing else ("attacking",)
        purpose = Purpose(uses if again else (*uses, "action"), attack)
        yield from _boost(survey, card, "power" if full else "global", purpose, opposing, itself)


@remembered
def _signed(defending: bool, reason: str, amount: int, *names: str) -> Term:
    if defending:
        return Term("defence", reason, -amount, names)
    return Term("strength", reason, amount, names)


def _boost(
    survey: Survey, card: str, stat: Stat, purpose: Purpose, defending: bool, extra: int = 0
) -> Iterator[Term]:
    """What the effects that only this purpose wakes add to a plain number."""
    plain = card_numbers.for_purpose(survey, card, stat, None, extra) if extra else None
    plain = card_numbers.current(survey, card, stat) if plain is None else plain
    if gain := card_numbers.for_purpose(survey, card, stat, purpose, extra) - plain:
        always = card_numbers.changes(survey, card, stat)
        woken = [f for f in card_numbers.changes(survey, card, stat, purpose) if f not in always]
        yield _signed(defending, "boost", gain, *dict.fromkeys(f.at.source for f in woken))


def _modifiers(survey: Survey, attack: Attack, family: str) -> list[tuple[EffectInForce, int]]:
    """Of one card's figures the largest counts, and those marked as further (N10.11)."""
    led_instant = attack.kind == "instant" and attack.leader and family == "attack_bonus"
    forces = (
        _ringleaders_bonuses(survey, attack) if led_instant else applying(survey, family, attack)
    )
    if not forces:
        return []
    best: dict[str, tuple[EffectInForce, int]] = {}
    further = []
    for force in forces:
        source, amount = force.at.source, card_numbers.amount_of(survey, force)
        comes_with_aid = force.effect.during.attacker and source in attack.on_side("aid")
        lent = (force.temporary or comes_with_aid or force.effect.wholly) and attack.seat != NOBODY
        foreign = family == "attack_bonus" and force.at.seat != attack.seat and not lent
        if foreign or not amount or joining.muffled(survey, force, attack):
            continue
        if family == "attack_bonus" and shields.shrugs_off(survey, attack.target, force.at):
            continue
        if force.effect.unprivileged and privilege.is_privileged(survey):
            continue
        if force.effect.further or force.temporary:
            further.append((force, amount))
        elif source not in best or amount > best[source][1]:
            best[source] = (force, amount)
    return [*best.values(), *further]


def _ringleaders_bonuses(survey: Survey, attack: Attack) -> list[EffectInForce]:
    """An attack to destroy that was made Instant keeps only its leader's and its Illuminati's."""
    cards = (attack.leader, survey.state.players[attack.seat].illuminati)
    forces = applying(survey, "attack_bonus", attack._replace(kind="destroy"))
    return [force for force in forces if force.at.source in cards]


def _alignments(survey: Survey, attack: Attack, base: BaseRoll, waived: set[str]) -> list[Term]:
    """The leader's alone count, under whichever guise serves it best (N10.10)."""
    if not (attack.leader and base.target):
        return []
    weights = {"shared": base.matching_weight, "opposed": base.opposed_weight}
    no_penalty = no_bonus = False
    for force in survey.in_force("spin"):
        if attack.kind not in (force.effect.during.attacks or (attack.kind,)):
            continue
        no_penalty = no_penalty or force.at.source in attack.on_side("lead", "aid")
        if force.effect.side != "aid":
            no_bonus = no_bonus or force.at.source in attack.on_side("oppose")
    known = survey.alignments_between(attack.leader, attack.target, _gains_by_match(survey, attack))
    helpful = "shared" if attack.kind == "control" else "opposed"

    def under(guise: tuple[str, ...]) -> list[Term]:
        found = []
        for relation, ours, other in compare(guise, base.target, known):
            good = relation == helpful
            dropped = no_bonus if good else no_penalty or other in waived
            amount = 0 if dropped else weights.get(relation, 0) * (1 if good else -1)
            found.append(Term("alignment", relation, amount, (ours, other)))
        return found

    if len(base.guises) == 1:
        return under(base.guises[0])
    return max(map(under, base.guises), key=sums.needed)


def _gains_by_match(survey: Survey, attack: Attack) -> str:
    """A match helps a leader to control, and a rival's Group not to be destroyed."""
    if attack.kind == "control":
        return attack.leader
    return "" if survey.state.controller(attack.target) == attack.seat else attack.target


def is_bypassed(survey: Survey, attack: Attack, defence: str) -> bool:
    """Whether a card's defence against Assassination is of no use in this one."""
    piercers = {force.at.source for force in survey.in_force("pierce_defences")}
    pierced = attack.kind == "assassination" and not piercers.isdisjoint(attack.attackers)
    return pierced and "Magic" not in survey.traits(defence)


def _defence(survey: Survey, attack: Attack, base: BaseRoll) -> Iterator[Term]:
    state, bare = survey.state, base.defenceless
    yield from _own_defence(survey, attack, base)
    if attack.kind == "control" and base.master and not bare:
        yield from _loyalty(survey, attack, base)
    if base.closeness:
        yield Term("defence", "closeness", -base.closeness)
    if state.solo and state.controller(attack.target) == NOBODY:
        yield from wariness.against(state, attack)
    simple = state.options.simple_secrecy and attack.leader
    if simple and joining.cannot_see(survey, attack.leader, attack, attack.target):  # X5
        yield Term("defence", "secrecy", -SECRECY)
    yield from _supports(survey, attack, "oppose")
    for force, amount in _modifiers(survey, attack, "defence"):
        source = force.at.source
        lost = (bare and state.card(source).kind != "plot") or is_bypassed(survey, attack, source)
        if amount < 0 or not lost:
            yield Term("defence", "guard" if amount > 0 else "weakness", -amount, (source,))


def _own_defence(survey: Survey, attack: Attack, base: BaseRoll) -> Iterator[Term]:
    target, stat = attack.target, _resists(attack)
    found = [_signed(True, f"target_{stat}", base.defence)]
    if card_numbers.goes_by_purpose(survey, target):
        found += _boost(survey, target, stat, Purpose(("defence",), attack), defending=True)
    yield from found
    if stat == "power" and target in survey.state.devastated:  # N13.6
        whole = -sums.needed(found)
        yield Term("defence", "devastated", whole - whole // 2)


def _loyalty(survey: Survey, attack: Attack, base: BaseRoll) -> Iterator[Term]:
    lost = [name for force in applying(survey, "disloyal", attack) for name in force.effect.traits]
    target = attack.target
    known = survey.alignments_between(target, survey.state.master_of(target), target)
    for relation, name, _ in compare(base.target, base.master, known):
        if relation == "shared" and name not in lost:
            yield Term("defence", "loyalty", -LOYALTY, (name,))
