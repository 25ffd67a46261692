"""Power, Global Power, Resistance and arrows as they are now (N9)."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.rules.core.structure import EXITS, Exit, exit_towards
from game.rules.inwo.effects_in_force import EffectInForce
from game.rules.inwo.grammar import ALWAYS
from game.rules.inwo.state_parts import Attack, Figures
from game.rules.inwo.vocabulary import ORDINARY_ATTACKS, AttackKind, Stat, Use

if TYPE_CHECKING:
    from game.rules.inwo.survey import Survey

_STATS: tuple[Stat, ...] = ("power", "global", "resistance")
_OF_ARROWS = ("add_arrow", "all_arrows", "seal_arrows")
# The other families that are named as causes of a card's figures.
_MARKS = ("defenceless", *_OF_ARROWS, "silence", "idle", "paralyze")


class Purpose(NamedTuple):
    """What a number is wanted for, which some effects depend on."""

    uses: tuple[Use, ...]
    attack: Attack | None = None


def is_kind(attack: Attack, kinds: Sequence[AttackKind]) -> bool:
    """Unless it names them, no modifier counts in Instant attacks (N12.3)."""
    kinds = kinds or ORDINARY_ATTACKS
    return attack.kind in kinds or (
        attack.kind == "disaster" and not attack.instant and "destroy" in kinds
    )


def amount_of(survey: "Survey", force: EffectInForce) -> int:
    effect, at = force.effect, force.at
    amount = effect.amount + (at.roll if effect.rolled else 0)
    if effect.per:
        amount *= len(survey.find(effect.per, at))
    if effect.like:
        models = survey.find(effect.like, at, dict.fromkeys((*survey.in_play(), at.source)))
        measure = _unmultiplied if effect.kind in ("set", "raise") else _last_power
        amount += max((measure(survey, card) for card in models), default=0)
    return amount


def _last_power(survey: "Survey", card: str) -> int:
    fallen = (each.power for each in survey.state.fallen if each.card == card)
    return next(fallen, survey.power(card))


def _unmultiplied(survey: "Survey", card: str) -> int:
    forces = [f for f in changes(survey, card, "power") if f.effect.kind != "multiply"]
    return _work_out(survey, card, "power", forces)


def _in_question(survey: "Survey", card: str) -> list[EffectInForce]:
    """The effects on numbers that are on a card, and those that may be at some moment."""
    known = survey.cache.stat_forces
    if card not in known:
        known[card] = [
            force
            for force in survey.in_force("stat")
            if (force.only is None or card in force.only)
            and (not force.steady or survey.matches(force.effect.who, card, force.at))
        ]
    return known[card]


def changes(
    survey: "Survey", card: str, stat: Stat, purpose: Purpose | None = None
) -> list[EffectInForce]:
    found = []
    for force in _in_question(survey, card):
        if (
            stat in force.effect.stats
            and (force.constant or (purpose and _serves(survey, force, purpose)))
            and (force.steady or survey.matches(force.effect.who, card, force.at))
        ):
            found.append(force)
    return found


def goes_by_purpose(survey: "Survey", card: str) -> bool:
    """False if a card's numbers are the same whatever they are wanted for."""
    forces = _in_question(survey, card)
    return bool(forces) and not all(force.constant for force in forces)


def _serves(survey: "Survey", force: EffectInForce, purpose: Purpose) -> bool:
    use, during = force.effect.use, force.effect.during
    if use and use not in purpose.uses:
        return False
    if purpose.attack is None:
        return during == ALWAYS
    any_attack = use == "action" and not during.attacks  # N12.4
    return (any_attack or is_kind(purpose.attack, during.attacks)) and survey.meets(
        during, purpose.attack, force.at
    )


def _work_out(
    survey: "Survey", card: str, stat: Stat, forces: list[EffectInForce], extra_factor: int = 0
) -> int:
    """Set, then multiply by the largest factor, then add (N9.1, N9.2)."""
    printed = survey.state.pack.cards[card]
    base: int = printed.global_power if stat == "global" else getattr(printed, stat)
    if not (forces or extra_factor):
        return base
    factor, added = 1, 0
    if len(forces) > 1:
        forces = sorted(forces, key=lambda force: _is_plot(survey, force))
    for force in forces:
        kind, amount = force.effect.kind, amount_of(survey, force)
        if kind == "add":
            added += amount
        elif kind == "multiply":
            factor = max(factor, amount)
        elif kind == "set":
            base = amount
        else:
            base = max(base, survey.permanent_power(card) if kind == "go_global" else amount)
    return max(base * (factor + extra_factor) + added, 0)


def _is_plot(survey: "Survey", force: EffectInForce) -> bool:
    """What an ability sets is a printed value, on which Plots then work (N9.6)."""
    return survey.state.card(force.at.source).kind == "plot"


def current(survey: "Survey", card: str, stat: Stat) -> int:
    known, key = survey.cache.numbers, (card, stat)
    if (value := known.get(key)) is not None:
        return value
    waiting = survey.working_out
    if key in waiting:  # so that cards which go by each other's Power come to an end
        return 0
    survey.working_out = (*waiting, key)
    value = known[key] = for_purpose(survey, card, stat, None)
    survey.working_out = waiting
    return value


def for_purpose(
    survey: "Survey", card: str, stat: Stat, purpose: Purpose | None, extra_factor: int = 0
) -> int:
    if stat == "resistance" and survey.has("defenceless", card):
        return 0
    value = _work_out(survey, card, stat, changes(survey, card, stat, purpose), extra_factor)
    return min(value, _power_for(survey, card, purpose)) if stat == "global" else value  # N9.4


def _power_for(survey: "Survey", card: str, purpose: Purpose | None) -> int:
    return for_purpose(survey, card, "power", purpose) if purpose else survey.power(card)


def exits(survey: "Survey", card: str) -> tuple[Exit, ...]:
    state = survey.state
    found = state.card(card).exits
    if survey.cache.by_family.keys().isdisjoint(_OF_ARROWS):
        return found
    for force in survey.on("add_arrow", card):
        found += tuple(e for e in EXITS if e == force.at.option and e not in found)
    if survey.has("all_arrows", card):
        found += tuple(exit_ for exit_ in EXITS if exit_ not in found)
    if not survey.has("seal_arrows", card):
        return found
    in_use = [hook.exit for p in state.players for hook in p.aside.values() if hook.master == card]
    if structure := state.structure_of(card):
        nodes = structure.nodes
        in_use += [
            exit_towards(nodes[card].facing, nodes[p].facing) for p in structure.puppets(card)
        ]
    return tuple(exit_ for exit_ in found if exit_ in in_use)


def figures(survey: "Survey", card: str) -> Figures:
    return all_figures(survey, (card,))[card]


def all_figures(survey: "Survey", cards: Iterable[str]) -> Mapping[str, Figures]:
    """Those of at least these cards. Most are as printed, as no effect is on them."""
    found, printed = survey.cache, survey.state.pack.cards
    known = found.figures
    if fresh := [card for card in cards if card not in known]:
        touched = {*found.traits, *survey.state.links}
        for force in found.showing:
            if force.family in _MARKS:
                touched.update(survey.subjects(force, fresh))
        for card in fresh:
            too_global = printed[card].global_power > printed[card].power  # N9.4
            if card in touched or too_global or _in_question(survey, card):
                known[card] = _figures(survey, card)
            else:
                known[card] = printed[card].figures
    return known


def _figures(survey: "Survey", card: str) -> Figures:
    printed, families = survey.state.card(card), survey.cache.by_family
    causes = []
    for stat in _STATS if "stat" in families else ():
        for force in changes(survey, card, stat):
            if force.effect.kind != "add" or amount_of(survey, force):
                causes.append(force.at.source)
    for family in _MARKS:
        if family in families:
            causes += [force.at.source for force in survey.on(family, card)]
    causes += survey.cache.causes.get(card, ())
    power = survey.power(card)
    now = Figures(
        power,
        current(survey, card, "global"),
        current(survey, card, "resistance"),
        survey.traits(card),
        exits(survey, card),
        silenced=survey.silenced(card) and bool(printed.abilities or printed.plays),
        idle=survey.has("idle", card) or bool(printed.power and not power),
    )
    if now == printed.figures:
        return printed.figures
    return now._replace(causes=tuple(dict.fromkeys(causes)))
